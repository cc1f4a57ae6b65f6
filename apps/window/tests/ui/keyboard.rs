use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use surefoot_play::Page;
use surefoot_rules::{Cell, Cover, Level, Status};

use crate::events::stroke;
use crate::table::Table;

fn walk_to(table: &mut Table, cell: Cell) {
    let start = [Key::Home, Key::PageUp];
    let keys = [&start[..], &vec![Key::ArrowDown; cell.row()], &vec![Key::ArrowRight; cell.col()]];
    table.frame(keys.concat().into_iter().flat_map(|key| stroke(key, Modifiers::NONE)));
}

#[test]
fn a_game_is_won_with_the_keyboard_alone() {
    let mut table = Table::level(Level::Mini);
    walk_to(&mut table, Cell::new(2, 3));
    assert!(table.scene().cursor_visible);
    table.key(Key::Enter);
    while let Some(&cell) = table.hidden(false).first() {
        walk_to(&mut table, cell);
        table.frame([Event::Text(" ".into())]);
        assert!(table.is_open(cell));
    }
    assert_eq!(table.game().status(), Status::Won);
    table.key(Key::F2);
    assert_eq!(table.game().open_cells(), 0);
}

#[test]
fn a_held_key_repeats_a_step_but_not_a_flag() {
    let mut table = Table::level(Level::Beginner);
    walk_to(&mut table, Cell::new(0, 0));
    for (key, text) in [(Key::L, "l"), (Key::F, "f")] {
        let [down, up] = stroke(key, Modifiers::NONE);
        (0..2).for_each(|_| table.frame([down.clone(), Event::Text(text.into())]));
        table.frame([up]);
    }
    assert_eq!(table.game().cover(Cell::new(0, 2)), Cover::Flag);
}

#[test]
fn letters_work_on_a_cyrillic_layout_and_not_with_alt() {
    let mut table = Table::level(Level::Beginner);
    for (modifiers, text, flags) in [(Modifiers::ALT, "f", 0), (Modifiers::NONE, "а", 1)] {
        let [down, up] = stroke(Key::F, modifiers);
        table.frame([down, Event::Text(text.into()), up]);
        assert_eq!(table.game().flags(), flags);
    }
}

#[test]
fn the_menu_bar_works_by_keys_and_gives_them_back_to_the_board() {
    let mut table = Table::begun();
    table.key(Key::F10);
    table.key(Key::ArrowRight);
    assert!(table.ui.query_by_role(Role::Menu).is_some());
    table.key(Key::Escape);
    assert!(table.ui.query_by_role(Role::Menu).is_none());
    assert_eq!((table.page(), table.game().status()), (None, Status::Playing));

    table.key(Key::F10);
    table.key(Key::Enter);
    assert_eq!(table.game().open_cells(), 0, "the first entry is a new game");
    table.key(Key::Enter);
    assert_ne!(table.game().open_cells(), 0);
}

#[test]
fn a_page_keeps_its_keys_from_the_board() {
    let mut table = Table::begun();
    let (cursor, open) = (table.scene().cursor, table.game().open_cells());
    table.key(Key::F1);
    assert_eq!(table.page(), Some(Page::Help));
    table.key(Key::ArrowDown);
    table.type_text("f ");
    table.key(Key::Escape);
    assert_eq!((table.page(), table.scene().cursor), (None, cursor));
    assert_eq!((table.game().open_cells(), table.game().flags()), (open, 0));
}

#[test]
fn tab_reaches_the_buttons_and_a_letter_returns_to_the_board() {
    let mut table = Table::begun();
    table.key(Key::Tab);
    table.key(Key::Tab);
    assert!(table.ui.get_by_label("Odds").is_focused());
    table.key(Key::Enter);
    assert!(table.shows("chance of a mine"));

    table.type_text("h");
    table.key(Key::Home);
    assert_eq!(table.scene().cursor.col(), 0);
}
