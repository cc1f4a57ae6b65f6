//! The numbers of the rows and columns. They show only when they help, and their room is always kept.

use egui::{Align2, Ui, pos2};
use surefoot_play::Scene;
use surefoot_play::look::Ink;
use surefoot_rules::Cell;

use super::view::View;
use crate::pen::{Pen, put};
use crate::style;

const SIZE: f32 = 11.0;

/// The width of the widest number up to `count`.
pub(crate) fn ruler_width(count: usize) -> f32 {
    (0.6 * SIZE * (count.max(1).ilog10() + 1) as f32).ceil()
}

pub(super) fn show(ui: &Ui, pen: &Pen, view: &View, scene: &Scene) {
    let (tray, (rows, cols)) = (view.tray(), view.visible());
    let scrolls = view.camera().thumbs().iter().any(Option::is_some);
    if scene.paused || !(scrolls || scene.rulers) {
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
    let step = view.camera().label_step(ruler_width(cols.end));
    for col in cols.filter(|col| (col + 1) % step == 0) {
        let x = view.cell_rect(Cell::new(0, col)).center().x;
        if tray.x_range().contains(x) {
            let at = pos2(x, tray.top() - 3.0);
            put(ui, number(col, scene.cursor.col()), Align2::CENTER_BOTTOM, at);
        }
    }
}
