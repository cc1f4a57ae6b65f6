//! The analysis board's row of what a click can do, in the header's place.

use egui::{Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use surefoot_play::Brush;
use surefoot_play::look::{self, Ink, Layer};

use crate::controls;
use crate::pen::Pen;

/// The room for one brush that shows a tile, where the window is wide enough.
const WIDEST: f32 = 40.0;
/// The space around a tile, for the ring of the chosen one.
const AROUND: f32 = 3.0;

pub(crate) fn show(ui: &mut Ui, pen: &mut Pen, room: Rect, brushes: &[Brush]) {
    let worded = |it: &Brush| controls::pill_words(ui, pen, &it.button, false) + 16.0;
    let words: Vec<_> = brushes.iter().map(|it| it.tile.is_none().then(|| worded(it))).collect();
    let tiles = words.iter().filter(|words| words.is_none()).count() as f32;
    let taken: f32 = words.iter().flatten().map(|width| width + 2.0 * AROUND).sum();
    let side = ((room.width() - 8.0 - taken) / tiles).min(WIDEST).min(room.height()).floor();
    let mut left = (room.center().x - (taken + tiles * side) / 2.0).floor();
    for (nth, (Brush { button, tile }, words)) in brushes.iter().zip(words).enumerate() {
        let size = words.map_or(vec2(side, side), |width| vec2(width + 2.0 * AROUND, side));
        let rect = Rect::from_min_size(pos2(left, (room.center().y - side / 2.0).floor()), size);
        left = rect.right();
        let id = Id::unique(("brush", nth));
        let Some(tile) = *tile else {
            controls::pill_at(ui, pen, button, id, rect.shrink(AROUND), false);
            continue;
        };
        let response = ui.interact(rect, id, Sense::click());
        let response = controls::react(ui, pen, button, Role::RadioButton, response);
        controls::light(ui, pen, &response);
        ui.painter().rect_filled(rect.shrink(AROUND), 4, pen.ink(Ink::Line));
        for layer in look::layers(tile) {
            if let Layer::Full(art) = layer {
                pen.art(ui, art, rect.center(), side - 2.0 * AROUND);
            }
        }
        if button.selected == Some(true) {
            let ring = Stroke::new(AROUND, pen.ink(Ink::Accent));
            ui.painter().rect_stroke(rect, 8, ring, StrokeKind::Inside);
        }
    }
}
