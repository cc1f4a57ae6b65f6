//! The short animations of a win and a loss. They only change how the finished game is drawn.

use std::f32::consts::{PI, TAU};

use egui::emath::easing;
use egui::{Rect, Stroke, Ui, Vec2, vec2};
use surefoot_play::look::Ink;
use surefoot_play::{Glyph, Scene, Tile};
use surefoot_rules::{Cell, Status};

use super::view::View;
use crate::pen::Pen;

/// How long the wave takes to cross what shows of the board, in milliseconds.
const CROSSING: f32 = 420.0;
/// How long it takes to pass one cell.
const PASSING: f32 = 260.0;
/// How long the confetti flies.
const FLIGHT: f32 = 1100.0;

/// A wave from the last move: it turns up the mines of a loss, and makes a win's flags hop.
#[derive(Debug, Clone, Copy)]
pub(super) struct Wave {
    from: Cell,
    age: f32,
    /// How many cells it has to cross.
    reach: f32,
    won: bool,
}

impl Wave {
    pub(super) fn of(scene: &Scene, view: &View) -> Option<Self> {
        let ending = scene.ending.filter(|ending| (ending.age_ms as f32) < FLIGHT)?;
        let reach = view.tray().size().length().max(1.0) / view.cell_size();
        let won = scene.status == Status::Won;
        Some(Self { from: ending.at, age: ending.age_ms as f32, reach, won })
    }

    /// What to draw at `cell` now, and where its picture lies.
    pub(super) fn pose(self, cell: Cell, tile: Tile, rect: Rect) -> (Tile, Rect) {
        let apart = |a: usize, b: usize| a.abs_diff(b) as f32;
        let away = apart(cell.row(), self.from.row()).hypot(apart(cell.col(), self.from.col()));
        let passed = (self.age - CROSSING * (away / self.reach).min(1.0)) / PASSING;
        match tile.glyph {
            _ if passed >= 1.0 => (tile, rect),
            Glyph::Mine if passed < 0.0 => (Tile::default(), rect),
            Glyph::Mine => (tile, rect.scale_from_center(easing::back_out(passed))),
            Glyph::Flag | Glyph::Number(_) if self.won && passed > 0.0 => {
                (tile, rect.translate(vec2(0.0, -0.18 * rect.height() * (PI * passed).sin())))
            }
            _ => (tile, rect),
        }
    }
}

/// Throws confetti for a win, a shower of gold for a best time, or a ring for a loss, and asks for frames while anything moves.
pub(super) fn celebrate(ui: &Ui, pen: &Pen, view: &View, scene: &Scene) {
    let Some(wave) = Wave::of(scene, view) else { return };
    ui.ctx().request_repaint();
    if !wave.won {
        let spread = (wave.age / CROSSING).min(1.0);
        let ring = Stroke::new(6.0, pen.ink(Ink::Blast).gamma_multiply(0.7 * (1.0 - spread)));
        let radius = view.cell_size() * (0.5 + 3.0 * easing::cubic_out(spread));
        ui.painter_at(view.tray()).circle_stroke(view.cell_rect(wave.from).center(), radius, ring);
        return;
    }
    let (flown, tray) = (wave.age / FLIGHT, view.tray());
    let (pieces, inks): (u8, &[Ink]) = match scene.ending.is_some_and(|it| it.is_best) {
        true => (240, &[Ink::Skin, Ink::SkinEdge, Ink::Skin, Ink::Flag]),
        false => (80, &[Ink::Skin, Ink::Flag, Ink::One, Ink::Two, Ink::Accent]),
    };
    for (piece, &ink) in (0..pieces).map(f32::from).zip(inks.iter().cycle()) {
        // Steps of an irrational number scatter evenly, and the same in every frame.
        let (way, force) = ((piece * 0.618_034).fract(), 0.25 + (piece * 0.414_214).fract());
        let thrown = Vec2::angled(TAU * way) * force * easing::cubic_out(flown);
        let at =
            tray.center() + (thrown * 0.5 + vec2(0.0, 0.3 * flown * flown - 0.1)) * tray.size();
        let half = 4.0 * Vec2::angled(piece + 9.0 * flown * force);
        let colour = pen.ink(ink).gamma_multiply((4.0 * (1.0 - flown)).min(1.0));
        ui.painter().line_segment([at - half, at + half], Stroke::new(5.0, colour));
    }
}
