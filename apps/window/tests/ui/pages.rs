use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{DroppedFile, Event, Key, Modifiers, OutputCommand, Role, Theme};
use egui_kittest::kittest::{NodeT, Queryable};
use surefoot_play::{BoardSize, Command, Input, Page};
use surefoot_rules::{Cell, Grid, Level, Move};
use surefoot_window::Picked;

use crate::events::stroke;
use crate::table::Table;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn board_file(table: &Table) -> PathBuf {
    let path = table.home.path().join("board.txt");
    std::fs::write(&path, "X 1 0\n1 1 0\n").unwrap();
    path
}

#[test]
fn a_level_is_chosen_from_the_menu() {
    let mut table = Table::level(Level::Mini);
    table.press(Role::Button, "Game");
    table.press(Role::MenuItem, "Expert");
    assert_eq!(table.game().grid(), Grid::new(16, 30).unwrap());
    assert_eq!(table.game().open_cells(), 0);
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let mut table = Table::level(Level::Beginner);
    table.press(Role::Button, "Game");
    table.ui.get_by_label_contains("Custom").click();
    table.settle();
    table.type_text("2001");
    assert!(table.shows("2000") || table.shows("2,000"));
    assert!(table.ui.get_all_by_label("Play").any(|it| it.accesskit_node().is_disabled()));

    table.key(Key::Backspace);
    table.key(Key::Backspace);
    table.key(Key::Tab);
    table.type_text("12");
    table.key(Key::Enter);
    assert_eq!((table.page(), table.game().grid()), (None, Grid::new(20, 12).unwrap()));
}

#[test]
fn the_custom_board_takes_the_focus_each_time_it_opens() {
    let mut table = Table::level(Level::Beginner);
    for rows in [12, 14] {
        table.press(Role::Button, "Game");
        table.ui.get_by_label_contains("Custom").click();
        table.settle();
        table.type_text(&rows.to_string());
        table.key(Key::Enter);
        assert_eq!(table.game().grid().rows(), rows);
    }
}

#[test]
fn a_key_that_a_menu_shows_works_while_it_is_open() {
    let mut table = Table::begun();
    table.press(Role::Button, "Game");
    table.type_text("n");
    assert_eq!(table.game().open_cells(), 0);
    assert!(table.ui.query_by_role(Role::Menu).is_none());
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut table = Table::level(Level::Mini);
    table.ui.input_mut().system_theme = Some(Theme::Dark);
    table.settle();
    assert_eq!(table.ui.ctx.theme(), Theme::Dark);
    table.press(Role::Button, "View");
    table.press(Role::RadioButton, "Light");
    assert_eq!(table.ui.ctx.theme(), Theme::Light);
}

#[test]
fn a_dropped_file_opens() {
    let mut table = Table::level(Level::Mini);
    let file = Arc::new(Dropped(board_file(&table)));
    table.ui.input_mut().dropped_files.push(file);
    table.settle();
    assert_eq!(table.game().grid(), Grid::new(2, 3).unwrap());
}

#[test]
fn files_dropped_together_get_one_report() {
    let mut table = Table::level(Level::Mini);
    for name in ["first.avf", "second.avf"] {
        let path = table.home.path().join(name);
        std::fs::write(&path, "no replay").unwrap();
        table.ui.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    }
    table.settle();
    let said = table.scene().message.unwrap().text;
    assert!(said.contains("first.avf") && said.contains("second.avf"), "{said}");
}

#[test]
fn with_no_file_dialog_the_name_is_typed() {
    let mut table = Table::with(BoardSize::Level(Level::Mini), |_| Picked::NoDialog);
    table.frame(stroke(Key::O, Modifiers::COMMAND));
    table.wait_for("the page that asks for a name", |table| table.page() == Some(Page::Path));
    table.settle();
    table.type_text(board_file(&table).to_str().unwrap());
    table.key(Key::Enter);
    assert_eq!(table.game().grid(), Grid::new(2, 3).unwrap());
}

#[test]
fn a_game_is_handed_over_by_qr_code_or_by_copy_and_paste() {
    let mut table = Table::begun();
    table.type_text("g");
    assert!(table.shows("QR code of this game"));
    table.ui.get_by_label("Copy the code").click();
    table.ui.step();
    let [OutputCommand::CopyText(code)] = &table.ui.output().platform_output.commands[..] else {
        panic!("nothing was copied");
    };
    let mut other = Table::level(Level::Mini);
    other.frame([Event::Paste(code.clone())]);
    other.settle();
    assert_eq!(other.game().covers(), table.game().covers());
}

#[test]
fn a_page_opens_at_its_top_each_time() {
    let mut table = Table::level(Level::Mini);
    let heading =
        |table: &Table| table.ui.get_by_role_and_label(Role::Heading, "Keys").rect().top();
    table.key(Key::F1);
    let at_first = heading(&table);
    table.key(Key::PageDown);
    assert!(heading(&table) < at_first);
    table.key(Key::Escape);
    table.key(Key::F1);
    assert_eq!(heading(&table), at_first);
}

/// A Beginner window with this many games won.
fn with_wins(games: usize) -> Table {
    let mut table = Table::level(Level::Beginner);
    for _ in 0..games {
        let mut next = Some(Cell::new(4, 4));
        table.ui.state_mut().driver().input(Input::Command(Command::NewGame));
        while let Some(cell) = next {
            table.ui.state_mut().driver().input(Input::Play(Move::Open(cell)));
            next = table.hidden(false).pop();
        }
    }
    table.settle();
    table
}

#[test]
fn the_buttons_of_records_show_whole_however_long_it_is() {
    for games in [1, 12] {
        let mut table = with_wins(games);
        table.type_text("r");
        let window = table.ui.ctx.content_rect();
        assert!(window.contains_rect(table.button("History")));
        table.click_at(table.button("History").center_bottom() - egui::Vec2::Y);
        assert_eq!(table.page(), Some(Page::History));
    }
}

#[test]
fn the_columns_of_history_keep_apart_and_its_next_page_opens_at_the_top() {
    let mut table = with_wins(61);
    table.command(Command::Show(Page::History));
    let place = |table: &Table, name| table.texts().into_iter().find(|it| it.0 == name).unwrap().1;
    let (top, row) = (place(&table, "Result").top(), place(&table, "Won").y_range());
    let card = table.texts().into_iter().skip_while(|it| it.0 != "Result");
    let cells = Vec::from_iter(card.filter(|it| row.contains(it.1.center().y)));
    assert!(cells.len() >= 4, "{cells:?}");
    assert!(cells.is_sorted_by(|a, b| a.1.right() + 10.0 < b.1.left()), "{cells:?}");

    table.key(Key::PageDown);
    assert!(place(&table, "Result").top() < top);
    table.press(Role::Button, "Older");
    assert_eq!((table.scene().panel.unwrap().part, place(&table, "Result").top()), (1, top));
}
