//! A replay's mouse: its pointer, its trail and its clicks.

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use surefoot_play::Scene;
use surefoot_play::look::{Art, Ink};
use surefoot_rules::Click;

use super::view::View;
use crate::pen::Pen;

pub(super) fn paint(ui: &Ui, pen: &mut Pen, view: &View, scene: &Scene) {
    let place = |(col, row)| view.origin() + vec2(col, row) * view.cell_size();
    let line = &scene.trail.line;
    for (nth, pair) in line.windows(2).enumerate() {
        let colour =
            pen.ink(Ink::Guess).gamma_multiply(0.25 + 0.75 * (nth + 1) as f32 / line.len() as f32);
        ui.painter().line_segment([place(pair[0]), place(pair[1])], Stroke::new(2.0, colour));
    }
    let radius = (view.cell_size() * 0.2).max(4.0);
    for click in &scene.trail.clicks {
        let (at, ink) =
            (place(click.at), |ink| pen.ink(ink).gamma_multiply(0.3 + 0.7 * click.strength));
        match click.kind {
            Click::Left => ui.painter().circle_filled(at, radius * 0.8, ink(Ink::Accent)),
            Click::Double => {
                ui.painter().circle_stroke(at, radius * 1.4, Stroke::new(2.5, ink(Ink::Hint)))
            }
            Click::Right => {
                let square = Rect::from_center_size(at, Vec2::splat(2.0 * radius));
                ui.painter().rect_stroke(
                    square,
                    0,
                    Stroke::new(2.5, ink(Ink::Bad)),
                    StrokeKind::Middle,
                )
            }
        };
    }
    scene.pointer.inspect(|&at| pen.art(ui, Art::Pointer, place(at), Art::SIDE));
}
