//! Playing by keys and mouse, and paging.

mod analysis;
mod bench;
mod friends;
mod languages;
mod pictures;
mod presses;
mod random;
#[cfg(unix)]
mod whole;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use surefoot_play::{BoardSize, Command, Input, Page, Reply};
use surefoot_records::{GameId, read_game};
use surefoot_rules::{Cell, Cover, Grid, Level, Mines, Move};

use self::bench::Bench;
use super::abilities::Colours;

#[test]
fn expert_on_the_usual_screen_shows_every_hint_whole() {
    let mut bench = Bench::plain(Level::Expert);
    let mut longest = 0;
    for _ in 0..200 {
        bench.key(KeyCode::Char('i'));
        let Some(message) = bench.app.scene(0).message else { continue };
        assert!(bench.shows(&message.text) && bench.shows("? Help"), "{}", bench.text());
        longest = longest.max(message.text.len());
    }
    assert!(longest > 80, "no hint took two lines");
}

#[test]
fn a_click_anywhere_on_a_cell_hits_that_cell_at_every_scale() {
    for (rows, zoom) in [(1, "--"), (2, "--+"), (3, "++")] {
        let mut bench = Bench::new(
            BoardSize::Custom(Grid::new(90, 90).unwrap(), Mines::Count(9)),
            Colours::True,
            true,
        );
        bench.keys(zoom);
        bench.key(KeyCode::End);
        bench.key(KeyCode::PageDown);
        for at in Rect::new(bench.caret.x, bench.caret.y, 2 * rows, rows).positions() {
            let before = bench.app.game().cover(Cell::new(89, 89));
            bench.mouse(MouseEventKind::Down(MouseButton::Right), at);
            bench.mouse(MouseEventKind::Up(MouseButton::Right), at);
            assert_ne!(bench.app.game().cover(Cell::new(89, 89)), before, "{at} at scale {rows}");
        }
    }
}

#[test]
fn the_mouse_scrolls_and_no_key_plays_on_a_cell_out_of_sight() {
    let board = BoardSize::Custom(Grid::new(90, 90).unwrap(), Mines::Count(9));
    let mut bench = Bench::new(board, Colours::None, true);
    let bar = bench.screen.area.positions().find(|&at| bench.screen[at].symbol() == "▴").unwrap();
    bench.mouse(MouseEventKind::Down(MouseButton::Left), Position { y: bar.y + 1, ..bar });
    bench.mouse(MouseEventKind::Up(MouseButton::Left), bar);
    assert!(!bench.shows("▴") && !bench.shows("[■]"), "{}", bench.text());
    bench.mouse(MouseEventKind::ScrollDown, bar);
    assert!(bench.shows("▴"), "{}", bench.text());

    bench.key(KeyCode::Char('f'));
    assert!(bench.shows("[■]") && bench.app.game().flags() == 0, "{}", bench.text());
    bench.key(KeyCode::Char('f'));
    assert!(bench.shows("[⚑]"), "{}", bench.text());
}

#[test]
fn odds_far_from_any_number_are_written_once_on_small_tiles() {
    let mut bench = Bench::plain(Level::Expert);
    bench.keys(" o");
    let scene = bench.app.scene(0);
    let far = scene.grid.cells().filter(|&cell| scene.tile(cell).interior).count();
    assert!(far > 400 && bench.shows("other cells 21%"), "{}", bench.text());
    assert_eq!(bench.text().matches('■').count(), far);
    bench.event(Event::Resize(130, 40));
    assert!(bench.text().matches("21%").count() >= far, "{}", bench.text());

    let mut bench = Bench::plain(Level::Expert);
    bench.lose();
    bench.keys("yo");
    assert!(
        bench.shows("other cells 21%") && bench.text().matches('■').count() > 400,
        "{}",
        bench.text()
    );
}

#[test]
fn small_odds_never_run_together_nor_into_a_number() {
    for (unicode, rows) in [(true, ["₃₃³³", "₃₃1"]), (false, ["3_3_", "3_1"])] {
        let mut bench = Bench::new(BoardSize::Level(Level::Mini), Colours::None, unicode);
        bench.event(Event::Paste("0 1 9\n0 1 11\n".to_owned()));
        bench.keys("--o");
        let (odds, text) = (bench.find(rows[1]), bench.text());
        assert!(text.contains(rows[0]), "{text}");
        let lined = |x| bench.screen[(x, odds.y)].modifier.contains(Modifier::UNDERLINED);
        assert!(lined(odds.x) && !lined(odds.x + 2), "{text}");
    }
    let mut bench = Bench::plain(Level::Expert);
    bench.keys(" o");
    bench.key(KeyCode::Home);
    assert!(bench.shows("row 9, column 1: 21%"), "{}", bench.text());
}

#[test]
fn a_press_sinks_its_cells_and_losing_focus_cancels_it() {
    let mut bench = Bench::plain(Level::Expert);
    let at = bench.caret;
    for (button, sunk) in [(MouseButton::Left, 1), (MouseButton::Middle, 9)] {
        bench.mouse(MouseEventKind::Down(button), at);
        assert_eq!(bench.text().matches('■').count(), 480 - sunk);
        bench.event(Event::FocusLost);
        bench.mouse(MouseEventKind::Up(button), at);
        assert_eq!(bench.text().matches('■').count(), 480);
    }
    bench.mouse(MouseEventKind::Down(MouseButton::Left), at);
    bench.mouse(MouseEventKind::Drag(MouseButton::Left), Position::new(at.x + 2, at.y));
    bench.mouse(MouseEventKind::Up(MouseButton::Left), Position::new(at.x + 2, at.y));
    assert_eq!(bench.app.scene(0).cursor, Cell::new(8, 16));
    assert_eq!(bench.app.game().cover(Cell::new(8, 16)), Cover::Open);
}

#[test]
fn keys_alone_reach_the_end_of_a_long_page_and_change_a_setting() {
    let mut bench = Bench::plain(Level::Beginner);
    bench.key(KeyCode::Char('?'));
    assert!(!bench.shows("Click the face"));
    (0..60).for_each(|_| bench.key(KeyCode::Down));
    assert!(bench.shows("Click the face"), "{}", bench.text());

    bench.input(Input::Command(Command::Show(Page::Settings)));
    for _ in 0..20 {
        if bench.shows("▸ [ ] Question marks") {
            bench.key(KeyCode::Enter);
        }
        bench.key(KeyCode::Down);
    }
    assert!(bench.app.settings().question_marks);
}

#[test]
fn tab_stops_at_every_button_in_both_directions() {
    for keys in [&[KeyCode::Tab, KeyCode::Tab][..], &[KeyCode::BackTab]] {
        let mut bench = Bench::plain(Level::Mini);
        bench.input(Input::Command(Command::Show(Page::Open)));
        keys.iter().for_each(|&key| bench.key(key));
        bench.key(KeyCode::Enter);
        assert_eq!(bench.app.scene(0).panel.unwrap().title, "Open a file");
    }
}

#[test]
fn the_box_for_a_code_says_what_it_wants_instead() {
    let mut bench = Bench::plain(Level::Mini);
    bench.input(Input::Command(Command::Show(Page::Open)));
    bench.key(KeyCode::Enter);
    assert!(bench.shows("paste a game code"), "{}", bench.text());
}

#[test]
fn a_proof_offers_no_pause() {
    let mut bench = Bench::plain(Level::Expert);
    bench.lose();
    bench.input(Input::Command(Command::Proof));
    let text = bench.text();
    assert!(text.contains("Step") && !text.contains("Pause"), "{text}");
}

#[test]
fn the_qr_code_on_screen_is_the_games_or_else_the_page_says_what_it_needs() {
    let mut bench = Bench::plain(Level::Expert);
    bench.input(Input::Play(Move::Open(Cell::new(8, 8))));
    bench.event(Event::Resize(80, 14));
    bench.key(KeyCode::Char('g'));
    bench.key(KeyCode::Enter);
    assert!(bench.shows("The QR code needs a terminal of"), "{}", bench.text());

    bench.event(Event::Resize(80, 60));
    let items = bench.app.scene(0).panel.unwrap().items;
    let surefoot_play::Item::Qr(qr) = &items[0] else { panic!("no QR code in {items:?}") };
    // With no colours, blocks and reversed spaces are the light modules.
    let light = |x: u16, y: u16| {
        let cell = &bench.screen[(x, y / 2)];
        cell.symbol() == ["▀", "▄"][usize::from(y % 2)]
            || !cell.modifier.is_empty() && cell.symbol() == " "
    };
    let corner =
        bench.screen.area.positions().find(|at| bench.screen[*at].symbol() == "▄").unwrap();
    let (left, top) = (corner.x - 1, corner.y * 2);
    let side = qr.side as u16;
    let dark = Rect::new(left, top, side, side).positions().map(|at| !light(at.x, at.y));
    assert_eq!(dark.collect::<Vec<_>>(), qr.dark);
}

#[test]
fn the_words_give_way_to_a_board_that_then_fits() {
    for (level, width, height, cells) in
        [(Level::Expert, 80, 21, 480), (Level::Beginner, 40, 14, 81)]
    {
        let mut bench = Bench::plain(level);
        bench.event(Event::Resize(width, height));
        assert_eq!(bench.text().matches('■').count(), cells, "{}", bench.text());
    }
}

#[test]
fn the_least_screen_shows_a_long_hint_a_part_at_a_time() {
    let mut bench = Bench::plain(Level::Expert);
    bench.event(Event::Resize(24, 8));
    bench.keys(" ii");
    let hint = bench.app.scene(0).message.unwrap().text;
    let part = |bench: &Bench| bench.text().lines().skip(5).take(2).collect::<String>();
    let (first, mut read) = (part(&bench), part(&bench));
    assert!(bench.shows("Tab More  ? Help"), "{}", bench.text());
    while bench.shows("Tab More") {
        bench.click("T");
        read += &part(&bench);
    }
    assert_eq!(read.replace(' ', ""), hint.replace(' ', ""));
    assert!(bench.shows("Space Open"), "{}", bench.text());
    bench.key(KeyCode::Tab);
    assert_eq!(part(&bench), first);
}

#[test]
fn a_page_scrolls_by_its_arrows_and_no_key_presses_a_button_out_of_sight() {
    let mut bench = Bench::plain(Level::Expert);
    bench.event(Event::Resize(60, 8));
    bench.key(KeyCode::Char('m'));
    assert!(bench.shows("▸ • Expert"), "{}", bench.text());
    (0..2).for_each(|_| bench.click("▾"));
    assert!(!bench.shows("Expert"), "{}", bench.text());
    bench.key(KeyCode::Enter);
    assert!(bench.shows("▸ • Expert"), "{}", bench.text());
    bench.click("▴");
    assert!(bench.shows("Pocket"), "{}", bench.text());
}

#[test]
fn a_code_pasted_on_the_board_opens_its_game() {
    let mut giver = Bench::plain(Level::Expert);
    giver.keys(" g");
    giver.key(KeyCode::Enter);
    let code = giver.app.scene(0).panel.unwrap().items.into_iter().find_map(|item| match item {
        surefoot_play::Item::Code(code) => Some(code),
        _ => None,
    });
    let mut taker = Bench::seeded(2, BoardSize::Level(Level::Mini), Colours::None, true);
    taker.event(Event::Paste(code.unwrap()));
    assert_eq!(taker.app.game().position(), giver.app.game().position(), "{}", taker.text());
}

fn large() -> Bench {
    let board = BoardSize::Custom(Grid::new(100, 100).unwrap(), Mines::Count(1500));
    Bench::new(board, Colours::None, true)
}

#[test]
fn the_large_counter_and_clock_are_all_digits() {
    let mut bench = Bench::new(BoardSize::Level(Level::Beginner), Colours::True, true);
    bench.event(Event::Resize(120, 40));
    let text = bench.text();
    assert_eq!((text.matches("┃ ┃").count(), text.contains('•')), (2, false), "{text}");
}

#[test]
fn a_hint_numbers_the_rows_and_the_columns() {
    for (level, width, height, columns) in
        [(Level::Expert, 80, 24, "5─────────10────────15"), (Level::Mini, 80, 24, "5     6     7")]
    {
        let mut bench = Bench::plain(level);
        bench.event(Event::Resize(width, height));
        bench.key(KeyCode::Char(' '));
        assert!(!bench.text().contains("5│"));
        bench.key(KeyCode::Char('i'));
        let text = bench.text();
        assert!(text.contains("5│") && text.contains(columns), "{text}");
    }
}

#[test]
fn a_zoom_does_not_outlast_its_size_of_board() {
    let mut bench = large();
    bench.key(KeyCode::Char('+'));
    bench.input(Input::Command(Command::Level(Level::Expert)));
    assert!(!bench.text().contains(['▸', '▾']), "{}", bench.text());
}

#[test]
fn a_scroll_bar_dragged_past_its_end_goes_to_the_end() {
    let mut bench = large();
    let thumb = bench.screen.area.positions().find(|&at| bench.screen[at].symbol() == "┃").unwrap();
    bench.mouse(MouseEventKind::Down(MouseButton::Left), thumb);
    for (y, gone, left) in [(0, '▴', '▾'), (23, '▾', '▴')] {
        bench.mouse(MouseEventKind::Drag(MouseButton::Left), Position { y, ..thumb });
        assert!(!bench.text().contains(gone) && bench.text().contains(left), "{}", bench.text());
    }
}

#[test]
fn every_offer_shows_and_its_key_works_even_on_a_narrow_screen() {
    for width in [80, 40] {
        let mut bench = Bench::plain(Level::Beginner);
        bench.event(Event::Resize(width, 24));
        let check = |bench: &Bench, offers: &[&str]| {
            assert!(offers.iter().all(|it| bench.shows(it)), "{}", bench.text());
        };
        bench.keys(" x");
        check(&bench, &["X-ray shows every mine", "Y Show the mines", "Esc Cancel"]);
        bench.keys("y");
        check(&bench, &["*"]);
        bench.lose();
        check(&bench, &["N New game", "Y Show why", "U Undo", "T Retry", "V Replay", "? Help"]);

        let mut viewer = Bench::seeded(2, BoardSize::Level(Level::Mini), Colours::None, true);
        viewer.event(Event::Resize(width, 24));
        viewer.event(Event::Paste(bench.app.game_code().unwrap()));
        viewer.key(KeyCode::End);
        check(&viewer, &["P Play", "Y Show why", "T Retry", "1 Keep", "Esc Close", "? Help"]);
        viewer.keys("1");
        check(&viewer, &["now in your history"]);
    }
}

#[test]
fn the_menu_fits_the_usual_screen() {
    let mut bench = Bench::plain(Level::Expert);
    bench.keys("m");
    assert!(
        bench.shows("New game") && bench.shows("About") && !bench.shows("▾"),
        "{}",
        bench.text()
    );
}

#[test]
fn historys_columns_stand_apart_and_its_next_page_opens_at_the_top() {
    let mut bench = Bench::plain(Level::Intermediate);
    bench.lose();
    let code = bench.app.game_code().unwrap();
    let (game, _) = read_game(code.as_bytes(), GameId::new(0, 0), 1).unwrap();
    let games = || Input::Reply(Reply::History(vec![game.summary(); 31]));
    bench.input(Input::Command(Command::Show(Page::History)));
    bench.input(games());
    let text = bench.text();
    let row = text.lines().find(|line| line.contains("Intermediate")).unwrap();
    let cells = row.split("  ").filter(|cell| cell.contains(|it: char| it.is_ascii_graphic()));
    assert_eq!(cells.count(), 8, "{text}");

    bench.key(KeyCode::End);
    assert!(!bench.shows("Result"), "{}", bench.text());
    bench.key(KeyCode::Enter);
    bench.input(games());
    assert!(
        bench.app.scene(0).panel.unwrap().part == 1 && bench.shows("Result"),
        "{}",
        bench.text()
    );
}
