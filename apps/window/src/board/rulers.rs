//! The numbers of the rows and columns. They show only when they help, and their room is always kept.

use std::ops::Range;

use eframe::egui::{Align2, Ui, pos2};
use surefoot_play::look::Ink;
use surefoot_play::{Message, Scene};
use surefoot_rules::Cell;

use super::View;
use crate::pen::{Pen, put};
use crate::style;

const SIZE: f32 = 11.0;

/// The width of the widest number up to `count`.
pub(crate) fn ruler_width(count: usize) -> f32 {
    (0.6 * SIZE * (count.max(1).ilog10() + 1) as f32).ceil()
}

pub(super) fn show(ui: &Ui, pen: &Pen, view: &View, scene: &Scene) {
    let (tray, (rows, cols)) = (view.tray(), view.visible());
    let scrolls = !tray.expand(1.0).contains_rect(view.board());
    if scene.paused || !(scrolls || scene.message.as_ref().is_some_and(Message::names_cells)) {
        return;
    }
    let number = |index: usize, cursor: usize| {
        let is_cursor = scene.cursor_visible && index == cursor;
        let (font, ink) = if is_cursor {
            (style::bold(SIZE), Ink::Text)
        } else {
            (style::plain(SIZE), Ink::Quiet)
        };
        pen.line(ui, &(index + 1).to_string(), font, ink)
    };
    for row in rows {
        let y = view.cell_rect(Cell::new(row, 0)).center().y;
        if tray.y_range().contains(y) {
            let at = pos2(tray.left() - 7.0, y);
            put(ui, number(row, scene.cursor.row()), Align2::RIGHT_CENTER, at);
        }
    }
    for col in spaced(cols, view.cell_size()) {
        let x = view.cell_rect(Cell::new(0, col)).center().x;
        if tray.x_range().contains(x) {
            let at = pos2(x, tray.top() - 3.0);
            put(ui, number(col, scene.cursor.col()), Align2::CENTER_BOTTOM, at);
        }
    }
}

/// The columns to number: all of them, or every second or fifth where the numbers would touch.
fn spaced(cols: Range<usize>, cell_size: f32) -> impl Iterator<Item = usize> {
    let needed = ruler_width(cols.end) + 6.0;
    let step = [1, 2].into_iter().find(|&step| step as f32 * cell_size >= needed).unwrap_or(5);
    cols.filter(move |col| (col + 1) % step == 0)
}
