//! What every part of a frame draws with.

use std::sync::Arc;

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, Color32, FontId, Galley, Label, Pos2, Rect, Response, RichText, TextureId, Ui, Vec2,
    pos2,
};
use surefoot_play::look::{Art, Ink, Palette};
use surefoot_play::{Command, Input};

use crate::sprites::Sprites;
use crate::style;

/// The whole of a texture.
pub(crate) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

/// Colours, art and text, and a place to leave what the player asked for while the scene, which
/// borrows the game, is being drawn.
pub(crate) struct Pen<'a> {
    pub(crate) palette: Palette,
    pub(crate) sprites: &'a mut Sprites,
    pub(crate) inputs: Vec<Input>,
}

impl Pen<'_> {
    pub(crate) fn ink(&self, ink: Ink) -> Color32 {
        style::colour(self.palette, ink)
    }

    pub(crate) fn ask(&mut self, command: Command) {
        self.inputs.push(Input::Command(command));
    }

    pub(crate) fn texture(&mut self, ui: &Ui, art: Art, side: f32) -> TextureId {
        self.sprites.get(ui.ctx(), art, self.palette, side)
    }

    /// Paints `art` on whole pixels, as near to `centre` as can be.
    pub(crate) fn art(&mut self, ui: &Ui, art: Art, centre: Pos2, side: f32) {
        let size = Vec2::splat(side.round_to_pixels(ui.pixels_per_point()));
        let corner = (centre - size / 2.0).round_to_pixels(ui.pixels_per_point());
        let texture = self.texture(ui, art, side);
        ui.painter().image(texture, Rect::from_min_size(corner, size), WHOLE, Color32::WHITE);
    }

    /// Lays out one line.
    pub(crate) fn line(&self, ui: &Ui, text: &str, font: FontId, ink: Ink) -> Arc<Galley> {
        self.cut(ui, text, font, ink, f32::INFINITY)
    }

    /// Lays out one line, which ends in an ellipsis if it would be wider than `width`.
    pub(crate) fn cut(
        &self,
        ui: &Ui,
        text: &str,
        font: FontId,
        ink: Ink,
        width: f32,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, self.ink(ink));
        job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
        ui.painter().layout_job(job)
    }

    /// Adds a paragraph.
    pub(crate) fn say(&self, ui: &mut Ui, text: &str, font: FontId, ink: Ink) -> Response {
        ui.add(Label::new(RichText::new(text).font(font).color(self.ink(ink))).wrap())
    }
}

/// Paints text with its `anchor` at `at`, and returns where it lies.
pub(crate) fn put(ui: &Ui, text: Arc<Galley>, anchor: Align2, at: Pos2) -> Rect {
    let rect = anchor.anchor_size(at, text.size());
    ui.painter().galley(rect.min, text, Color32::PLACEHOLDER);
    rect
}
