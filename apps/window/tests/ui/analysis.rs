use std::sync::Arc;

use egui::{Color32, ColorImage, Event, Role};
use egui_kittest::kittest::Queryable;
use surefoot_play::{Command, Excerpt, Glyph, Input, ReadPosition, Reply, Source};
use surefoot_rules::{Cell, Level, Position};

use crate::events::{LEFT, RIGHT};
use crate::table::Table;

#[test]
fn cells_are_set_by_brush_by_right_click_and_by_typing() {
    let mut table = Table::level(Level::Beginner);
    table.command(Command::Analyse(Source::Empty));
    table.type_text("01");
    table.press(Role::RadioButton, "3");
    table.click(Cell::new(4, 4), LEFT);
    table.click(Cell::new(4, 5), RIGHT);
    let scene = table.scene();
    let glyphs =
        [(0, 0), (0, 1), (4, 4), (4, 5)].map(|(row, col)| scene.tile(Cell::new(row, col)).glyph);
    assert_eq!(glyphs, [Glyph::Number(0), Glyph::Number(1), Glyph::Number(3), Glyph::Flag]);
}

#[test]
fn every_brush_fits_the_smallest_window() {
    let mut table = Table::level(Level::Mini);
    table.frame([Event::Paste("...\n121".to_owned())]);
    table.settle();
    let window = table.ui.ctx.content_rect();
    let brushes = Vec::from_iter(table.ui.get_all_by_role(Role::RadioButton).map(|it| it.rect()));
    assert_eq!(brushes.len(), 11);
    assert!(
        brushes.iter().all(|&it| window.contains_rect(it) && it.width() >= 28.0),
        "{brushes:?}"
    );
}

#[test]
fn a_pasted_picture_with_no_board_is_refused_and_the_game_stays() {
    let mut table = Table::begun();
    let blank = ColorImage::filled([200, 100], Color32::WHITE);
    table.frame([Event::PasteImage(Arc::new(blank))]);
    table.settle();
    assert!(table.shows("No Minesweeper board was found") && table.scene().live);
}

#[test]
fn a_doubtful_cell_is_shown_beside_its_picture_until_it_is_confirmed() {
    let (mut table, cell) = (Table::level(Level::Beginner), Cell::new(1, 1));
    let read = ReadPosition {
        position: Position::parse("... / 121", 2).unwrap(),
        doubtful: vec![cell],
        excerpts: vec![Excerpt { cell, rgba: vec![255; Excerpt::SIDE.pow(2) * 4] }],
    };
    table.ui.state_mut().driver().input(Input::Reply(Reply::Picture(Ok(read))));
    table.settle();
    assert!(table.shows("That cell in the picture"));
    table.press(Role::Button, "Confirm");
    assert!(!table.shows("That cell in the picture"));
}
