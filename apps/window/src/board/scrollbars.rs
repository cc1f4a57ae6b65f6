//! Bars in the margin that show, and move, the part of a large board that is in view.

use egui::{Rangef, Rect, Sense, Ui, Vec2};
use surefoot_play::Thumb;
use surefoot_play::look::Ink;

use super::view::View;
use crate::pen::Pen;

pub(super) fn show(ui: &Ui, pen: &Pen, view: &mut View) {
    for axis in 0..2 {
        let Some(thumb) = view.camera().thumbs()[axis] else { continue };
        let tray = view.tray();
        let lane = Rangef::new(tray.max[1 - axis] + 5.0, tray.max[1 - axis] + 15.0);
        let along = |start: f32, length: f32| match Rangef::new(start, start + length) {
            span if axis == 0 => Rect::from_x_y_ranges(span, lane),
            span => Rect::from_x_y_ranges(lane, span),
        };
        let (start, length) = (tray.min[axis], tray.size()[axis]);
        let place = |thumb: Thumb| along(start + thumb.start, thumb.length);

        let bar = ui.interact(along(start, length), super::focus::id().with(axis), Sense::DRAG);
        if let Some(pointer) = bar.interact_pointer_pos() {
            // A press beside the thumb brings it there; from then on it follows the drag.
            let jumps = ui.input(|input| input.pointer.any_pressed());
            let shift = match place(thumb) {
                thumb if jumps && !thumb.contains(pointer) => pointer - thumb.center(),
                _ if jumps => Vec2::ZERO,
                _ => bar.drag_delta(),
            };
            let mut by = Vec2::ZERO;
            by[axis] = -shift[axis] * thumb.gain;
            view.pan(by);
        }
        let ink = if bar.hovered() || bar.dragged() { Ink::Accent } else { Ink::TileEdge };
        let moved = view.camera().thumbs()[axis].unwrap_or(thumb);
        ui.painter().rect_filled(place(moved).shrink(2.0), 3, pen.ink(ink));
    }
}
