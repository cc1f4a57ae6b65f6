//! The panel of figures beside the board.

use egui::{Align2, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use surefoot_play::Figure;
use surefoot_play::look::Ink;
use surefoot_text::say;

use crate::pen::{Pen, put};
use crate::style;

pub(crate) const WIDTH: f32 = 172.0;
const ROW: f32 = 18.0;
const INSET: f32 = 8.0;

/// The height that so many figures need.
pub(crate) fn height(rows: usize) -> f32 {
    rows as f32 * ROW + 2.0 * INSET
}

pub(crate) fn show(ui: &Ui, pen: &Pen, room: Rect, figures: &[Figure]) {
    if figures.is_empty() {
        return;
    }
    let card = room.with_max_y(room.bottom().min(room.top() + height(figures.len())));
    ui.painter().rect_filled(card, 8, pen.ink(Ink::Well));
    let inside = card.shrink(INSET);
    let step = inside.height() / figures.len() as f32;
    for (nth, Figure { name, value, in_full }) in figures.iter().enumerate() {
        let row = Rect::from_min_size(
            inside.min + vec2(0.0, nth as f32 * step),
            vec2(inside.width(), step),
        );
        let shown = pen.line(ui, value, style::bold(style::SMALL), Ink::Text);
        let left = put(ui, shown, Align2::RIGHT_CENTER, row.right_center()).left() - row.left();
        let label = pen.cut(ui, name, style::plain(style::SMALL), Ink::Quiet, left - 4.0);
        put(ui, label, Align2::LEFT_CENTER, row.left_center());
        ui.interact(row, Id::unique(("panel", nth)), Sense::hover()).widget_info(|| {
            WidgetInfo::labeled(
                Role::Label,
                true,
                say!(pen.words, window_figure, name = &**name, value = &**in_full),
            )
        });
    }
}
