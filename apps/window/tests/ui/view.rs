use egui::{Event, Key, Rect, Role, Vec2, ViewportId, vec2};
use egui_kittest::kittest::Queryable;
use surefoot_play::{Command, Input};
use surefoot_rules::{Cell, Cover, Level, Move};

use crate::events::{LEFT, RIGHT, click, wheel};
use crate::table::Table;

/// The numbers that are written beside the board and above it, and where they are.
fn rulers(table: &Table) -> [Vec<(usize, Rect)>; 2] {
    let board = table.ui.get_by_role(Role::Grid).rect();
    let numbers = table.texts().into_iter().filter_map(|(text, at)| Some((text.parse().ok()?, at)));
    let by_the_board = numbers.filter(|(_, rect)| board.expand(16.0).intersects(*rect));
    let (rows, cols) = by_the_board.partition(|(_, rect)| rect.right() < board.left());
    [rows, cols]
}

#[test]
fn the_board_is_centred_under_the_face_with_36_px_cells() {
    let table = Table::level(Level::Mini);
    let board = table.rect(Cell::new(0, 0)) | table.rect(Cell::new(4, 6));
    assert_eq!(board.size(), vec2(7.0, 5.0) * 36.0);
    assert_eq!(board, table.ui.get_by_role(Role::Grid).rect());
    assert_eq!(board.center().x, table.ui.ctx.content_rect().center().x);
    assert_eq!(board.center().x, table.ui.get_by_label_contains("face").rect().center().x);
}

#[test]
fn cells_lie_on_whole_pixels_at_any_scale_and_take_their_own_clicks() {
    let mut table = Table::level(Level::Mini);
    let cell = Cell::new(3, 5);
    for scale in [1.1, 1.25, 1.5, 1.75, 2.0] {
        table.ui.set_pixels_per_point(scale);
        table.settle();
        let rect = table.rect(cell);
        for edge in [rect.left(), rect.top(), rect.right(), rect.bottom()] {
            assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at {scale}");
        }
        for (corner, cover) in
            [(rect.shrink(1.0).min, Cover::Flag), (rect.shrink(1.0).max, Cover::Hidden)]
        {
            table.frame(click(corner, RIGHT));
            assert_eq!(table.game().cover(cell), cover, "at {scale}");
        }
    }
}

#[test]
fn cells_shrink_to_show_a_board_that_nearly_fits() {
    let mut table = Table::level(Level::Expert);
    table.ui.set_size(vec2(1024.0, 640.0));
    table.settle();
    assert_eq!(table.ui.query_all_by_role(Role::GridCell).count(), 480);
    assert!(table.rect(Cell::new(0, 0)).width() < 36.0);
}

#[test]
fn the_largest_board_pans_zooms_and_follows_the_cursor() {
    let mut table = Table::custom(2000, 2000, 800_000);
    table.ui.set_size(vec2(500.0, 500.0));
    table.settle();
    assert!(table.ui.query_all_by_role(Role::GridCell).count() < 200);

    let middle = Cell::new(1000, 1000);
    let before = table.at(middle);
    table.frame([Event::PointerMoved(before), wheel(vec2(5.0, -7.0))]);
    table.settle();
    assert_eq!(table.at(middle), before + vec2(5.0, -7.0));

    let before = table.at(middle);
    table.frame([Event::PointerMoved(before), Event::Zoom(2.0)]);
    assert_eq!(table.rect(middle).size(), Vec2::splat(72.0));
    assert!(table.at(middle).distance(before) < 1.5);

    table.key(Key::End);
    table.key(Key::PageDown);
    assert!(table.shows("row 2000, column 2000, hidden"));
    assert_eq!(table.game().open_cells(), 0);
}

#[test]
fn a_hint_numbers_the_rows_and_columns_and_moves_no_cell() {
    let mut table = Table::begun();
    let corner = table.rect(Cell::new(0, 0));
    assert_eq!(rulers(&table), [[], []]);
    table.type_text("i");
    let [rows, cols] = rulers(&table);
    assert_eq!((rows.len(), cols.len(), table.rect(Cell::new(0, 0))), (9, 9, corner));
    for ((row, beside), (col, above)) in rows.into_iter().zip(cols) {
        let cell = table.at(Cell::new(row - 1, col - 1));
        assert!(beside.y_range().contains(cell.y) && above.x_range().contains(cell.x));
    }
}

#[test]
fn a_board_that_scrolls_is_always_numbered_and_no_numbers_touch() {
    let mut table = Table::custom(2000, 2000, 800_000);
    table.ui.set_size(vec2(500.0, 500.0));
    for keys in ["0", "--------"] {
        table.type_text(keys);
        let [rows, cols] = rulers(&table);
        assert!(rows.iter().any(|it| it.0 == 1000) && cols.iter().any(|it| it.0 == 1000));
        assert!(rows.iter().all(|it| it.1.left() >= 0.0), "{rows:?}");
        assert!(cols.is_sorted_by(|a, b| a.1.right() + 4.0 < b.1.left()), "{cols:?}");
    }
}

#[test]
fn cells_grow_to_fill_a_maximised_window_and_zoom_from_there() {
    let mut table = Table::level(Level::Beginner);
    let size = table.ui.ctx.content_rect().size();
    let maximise = |table: &mut Table, on| {
        table.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default().maximized = Some(on);
        table.settle();
    };
    let side = |table: &Table| table.rect(Cell::new(4, 4)).width();
    table.ui.set_size(vec2(1200.0, 750.0));
    maximise(&mut table, true);
    assert_eq!(side(&table), 60.0);
    table.type_text("-");
    assert!((37.0..60.0).contains(&side(&table)));
    table.type_text("0");
    table.frame([Event::PointerMoved(table.at(Cell::new(4, 4))), Event::Zoom(1.1)]);
    assert_eq!(side(&table), 66.0);
    table.type_text("0");
    table.ui.set_size(size);
    maximise(&mut table, false);
    assert_eq!(side(&table), 36.0);
}

#[test]
fn shrunken_cells_never_zoom_the_wrong_way() {
    let mut table = Table::level(Level::Expert);
    let side = |table: &Table| table.rect(Cell::new(8, 15)).width();
    table.ui.set_size(vec2(1024.0, 600.0));
    table.settle();
    let shrunken = side(&table);
    table.frame([Event::Text("-".into())]);
    let smaller = side(&table);
    assert!(smaller < shrunken);
    table.frame([Event::PointerMoved(table.at(Cell::new(8, 15))), Event::Zoom(1.1)]);
    assert!(side(&table) > smaller);
}

#[test]
fn a_window_far_too_small_keeps_its_game() {
    let mut table = Table::begun();
    let (size, open) = (table.ui.ctx.content_rect().size(), table.game().open_cells());
    table.type_text("i");
    for height in (70..170).step_by(4) {
        table.ui.set_size(vec2(120.0, height as f32));
        table.frame([]);
        // egui panics at a press beside the thumb of a scroll bar that is shorter than its thumb.
        for bar in
            table.ui.query_all_by_role(Role::ScrollBar).map(|it| it.rect()).collect::<Vec<_>>()
        {
            click(bar.right_center() + vec2(1.0, 0.0), LEFT)
                .into_iter()
                .for_each(|it| table.frame([it]));
        }
    }
    table.ui.set_size(size);
    table.settle();
    assert!(table.shows("row 9, column 9, ") && table.game().open_cells() == open);
}

#[test]
fn the_board_follows_a_window_that_is_dragged() {
    let side =
        |table: &Table| table.ui.get_all_by_role(Role::GridCell).next().unwrap().rect().width();
    let mut expert = Table::level(Level::Expert);
    for step in (0..=24).rev() {
        let before = side(&expert);
        expert.resize(700.0 + 18.0 * step as f32, 450.0 + 13.0 * step as f32);
        assert!(side(&expert) <= before, "the cells grew at step {step}");
        assert_eq!(expert.ui.query_all_by_role(Role::GridCell).count(), 480, "step {step}");
    }
    expert.resize(440.0, 432.0);
    assert_eq!(side(&expert), 16.0);

    let mut beginner = Table::level(Level::Beginner);
    beginner.resize(900.0, 700.0);
    assert_eq!(side(&beginner), 54.0);
    beginner.type_text("n+");
    assert_eq!(beginner.ui.ctx.content_rect().size(), vec2(900.0, 700.0));
    assert!(side(&beginner) > 54.0);
    beginner.type_text("0");
    beginner.command(Command::Level(Level::Mini));
    assert_eq!(side(&beginner), 36.0, "another board gets a window of its own size");
}

/// Expert in a window that shows about a seventh of it, opened in the middle.
fn zoomed_in() -> Table {
    let mut table = Table::level(Level::Expert);
    table.resize(440.0, 500.0);
    table.type_text("++++");
    table.ui.state_mut().driver().input(Input::Play(Move::Open(Cell::new(8, 15))));
    table.settle();
    table
}

/// Checks that the cells that the message is about show whole, and says whether they could.
fn focus_shows(table: &mut Table) -> bool {
    let ([first, last], cursor) = (table.scene().focus, table.scene().cursor);
    let board = table.ui.get_by_role(Role::Grid).rect();
    let (cols, rows) = (last.col() - first.col() + 1, last.row() - first.row() + 1);
    let size = vec2(cols as f32, rows as f32) * table.rect(cursor).width();
    let fits = size.x <= board.width() && size.y <= board.height();
    assert!(
        !fits || board.contains_rect(table.rect(first) | table.rect(last)),
        "{first} to {last}"
    );
    fits
}

#[test]
fn what_a_hint_names_comes_into_view() {
    let mut table = zoomed_in();
    let mut checked = 0;
    for press in 0..40 {
        table.command(Command::Hint);
        checked += usize::from(press % 4 < 3 && table.scene().rulers && focus_shows(&mut table));
    }
    assert!(checked > 15, "{checked}");
}

#[test]
fn next_guess_scrolls_to_the_guess() {
    let mut table = zoomed_in();
    let (safe, mines) = (table.lone(), table.hidden(true));
    let guesses = [safe[0], safe[safe.len() - 1], mines[0]];
    for cell in guesses {
        table.ui.state_mut().driver().input(Input::Play(Move::Open(cell)));
    }
    table.settle();
    table.command(Command::Replay);
    table.command(Command::Seek(0));
    for cell in guesses {
        table.press(Role::Button, "Next guess");
        assert!(table.ui.get_by_role(Role::Grid).rect().contains_rect(table.rect(cell)), "{cell}");
    }
}

#[test]
fn the_odds_of_the_cells_away_from_the_numbers_are_written_once() {
    let mut table = Table::level(Level::Expert);
    table.click(Cell::new(8, 15), LEFT);
    table.type_text("o");
    let percents = table.texts().into_iter().filter(|(text, _)| text.ends_with('%'));
    let (others, on_cells): (Vec<_>, Vec<_>) =
        percents.partition(|it| it.0.starts_with("Other cells"));
    assert!(others.len() == 1 && on_cells.len() < 40, "{others:?} {on_cells:?}");
    assert!(table.ui.query_all_by_label_contains("% chance of a mine").count() > 300);
}

#[test]
fn no_line_ends_between_a_word_and_its_number() {
    let mut table = Table::begun();
    table.type_text("iii");
    let said = table.scene().message.unwrap().text;
    assert!(said.contains("column ") && table.shows(&said), "{said}");
    let painted = table.texts().into_iter().map(|it| it.0).collect::<String>();
    assert!(painted.contains("column\u{a0}") && !painted.contains("column "), "{painted}");
}
