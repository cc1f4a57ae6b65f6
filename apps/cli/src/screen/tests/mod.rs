//! The view over the real game, with no terminal and no clock.

mod random;
#[cfg(unix)]
mod session;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;
use surefoot_play::{
    App, Board, Budget, Command, Input, Launch, Page, Platform, Reply, Request, Startup,
};
use surefoot_records::Overview;
use surefoot_rules::{Cell, Cover, Grid, Level, Mines, Move};

use super::abilities::{Abilities, Colours};
use super::view::View;

struct Bench {
    app: App,
    view: View,
    screen: Buffer,
    caret: Position,
    now: u64,
}

impl Bench {
    fn new(board: Board, colours: Colours, unicode: bool) -> Self {
        let mut launch = Launch::default();
        launch.board = Some(board);
        let mut bench = Self {
            app: App::new(Startup::new(Platform::Terminal, launch, 1, 0)),
            view: View::new(Abilities {
                colours,
                unicode,
                background: None,
                tells_background: false,
            }),
            screen: Buffer::empty(Rect::new(0, 0, 80, 24)),
            caret: Position::ORIGIN,
            now: 0,
        };
        bench.input(Input::Tick);
        bench
    }

    fn plain(level: Level) -> Self {
        Self::new(Board::Level(level), Colours::None, true)
    }

    /// Gives the game an input, does the work that it asks for, and draws.
    fn input(&mut self, input: Input) {
        let mut inputs = vec![input];
        while let Some(input) = inputs.pop() {
            self.app.handle(input, self.now);
            inputs
                .extend(self.app.take_requests().into_iter().filter_map(answer).map(Input::Reply));
        }
        self.screen.reset();
        let scene = self.app.scene(self.now);
        self.caret = self.view.draw(&scene, self.app.settings(), &mut self.screen).at;
    }

    fn event(&mut self, event: Event) {
        if let Event::Resize(width, height) = event {
            self.screen.resize(Rect::new(0, 0, width, height));
        }
        let input = self.view.handle(&event, &self.app.scene(self.now));
        self.input(input.unwrap_or(Input::Tick));
    }

    fn key(&mut self, code: KeyCode) {
        self.event(Event::Key(code.into()));
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) {
        let modifiers = KeyModifiers::NONE;
        self.event(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }));
    }

    fn text(&self) -> String {
        let rows = self.screen.content.chunks(self.screen.area.width.max(1).into());
        rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"])).collect()
    }

    /// Clicks where `symbol` last shows.
    fn click(&mut self, symbol: &str) {
        let at = self.screen.area.positions().filter(|&at| self.screen[at].symbol() == symbol);
        let at = at.last().unwrap_or_else(|| panic!("no {symbol} in\n{}", self.text()));
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
    }

    /// Whether `text` shows whole, however it is wrapped.
    fn shows(&self, text: &str) -> bool {
        let letters = |text: &str| text.replace([' ', '\n', '│'], "");
        letters(&self.text()).contains(&letters(text))
    }
}

fn answer(request: Request) -> Option<Reply> {
    match request {
        Request::Work(ticket, job) => {
            Some(Reply::Answer(ticket, job.run(&Budget::default(), |_| {})))
        }
        Request::Overview => Some(Reply::Overview(Overview::of(&[]))),
        Request::History { .. } => Some(Reply::History(Vec::new())),
        _ => None,
    }
}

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
            Board::Custom(Grid::new(90, 90).unwrap(), Mines::Count(9)),
            Colours::True,
            true,
        );
        zoom.chars().for_each(|key| bench.key(KeyCode::Char(key)));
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
    let board = Board::Custom(Grid::new(90, 90).unwrap(), Mines::Count(9));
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
    bench.key(KeyCode::Char('o'));
    assert!(bench.shows("other cells 21%"), "{}", bench.text());
    assert_eq!(bench.text().matches('■').count(), 479, "all but the cursor's");
    bench.event(Event::Resize(130, 40));
    assert_eq!(bench.text().matches("21%").count(), 480);
}

#[test]
fn plain_odds_differ_from_the_digits_beside_them() {
    let mut bench = Bench::plain(Level::Mini);
    bench.event(Event::Paste("0 1 9\n0 1 11\n".to_owned()));
    "--o".chars().for_each(|key| bench.key(KeyCode::Char(key)));
    assert!(bench.shows("3333") && bench.shows("331"), "{}", bench.text());
    let cells = &bench.screen.content;
    let safe = (0..cells.len()).filter(|&at| cells[at].symbol() == "✓");
    let styles = safe.map(|at| [2, 4].map(|right| cells[at + right].modifier));
    let [[odds, next_odds], [more_odds, number]] = Vec::from_iter(styles)[..] else {
        panic!("not two safe cells in\n{}", bench.text())
    };
    assert_ne!(odds, next_odds);
    assert!([odds, next_odds, more_odds].iter().all(|it| it.contains(Modifier::UNDERLINED)));
    assert!(!number.contains(Modifier::UNDERLINED));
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
    for (typed, answer) in [("", "paste a game code"), ("/games/best.avf", "a file's name")] {
        let mut bench = Bench::plain(Level::Mini);
        bench.input(Input::Command(Command::Show(Page::Open)));
        typed.chars().for_each(|letter| bench.key(KeyCode::Char(letter)));
        bench.key(KeyCode::Enter);
        assert!(bench.shows(answer), "{}", bench.text());
    }
}

#[test]
fn a_proof_offers_no_pause() {
    let mut bench = Bench::plain(Level::Expert);
    bench.input(Input::Play(Move::Open(Cell::new(8, 8))));
    let layout = bench.app.game().layout().unwrap();
    let mine = layout.grid().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    bench.input(Input::Play(Move::Open(mine)));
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
    " ii".chars().for_each(|key| bench.key(KeyCode::Char(key)));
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
    " g".chars().for_each(|key| giver.key(KeyCode::Char(key)));
    let code = giver.app.scene(0).panel.unwrap().items.into_iter().find_map(|item| match item {
        surefoot_play::Item::Code(code) => Some(code),
        _ => None,
    });
    let mut taker = Bench::plain(Level::Mini);
    taker.event(Event::Paste(code.unwrap()));
    assert_eq!(taker.app.game().position(), giver.app.game().position());
}

fn large() -> Bench {
    let board = Board::Custom(Grid::new(100, 100).unwrap(), Mines::Count(1500));
    Bench::new(board, Colours::None, true)
}

#[test]
fn the_large_counter_and_clock_are_all_digits() {
    let mut bench = Bench::new(Board::Level(Level::Beginner), Colours::True, true);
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
