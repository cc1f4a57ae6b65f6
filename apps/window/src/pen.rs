//! What every part of a frame draws with.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Label, PointerButton, Pos2, Rect, Response, RichText,
    TextureId, Ui, Vec2, WidgetText, pos2,
};
use surefoot_play::look::{Art, Ink, Palette};
use surefoot_play::{Command, Input, unbroken};

use crate::clicks::{Clicks, Target};
use crate::sprites::Sprites;
use crate::style;

/// The whole of a texture.
pub(crate) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

/// Colours, art and text, and a place to leave what the player asked for while the scene, which
/// borrows the game, is being drawn.
pub(crate) struct Pen<'a> {
    pub(crate) palette: Palette,
    pub(crate) words: &'a surefoot_text::Words,
    pub(crate) sprites: &'a mut Sprites,
    pub(crate) clicks: &'a mut Clicks,
    pub(crate) inputs: Vec<Input>,
}

impl Pen<'_> {
    pub(crate) fn ink(&self, ink: Ink) -> Color32 {
        style::colour(self.palette, ink)
    }

    pub(crate) fn ask(&mut self, command: Command) {
        self.inputs.push(Input::Command(command));
    }

    /// Whether a control was pressed, other than by the stray half of a double click.
    pub(crate) fn pressed(&mut self, control: &Response) -> bool {
        if control.clicked_by(PointerButton::Primary) {
            self.is_meant(control)
        } else {
            control.clicked()
        }
    }

    /// Whether the pointer's latest press was meant for `control`.
    pub(crate) fn is_meant(&mut self, control: &Response) -> bool {
        self.clicks.is_meant_for(Target::Control(control.id))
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

    /// Lays out centred lines, none of which ends between a word and its number.
    pub(crate) fn paragraph(
        &self,
        ui: &Ui,
        text: &str,
        font: FontId,
        ink: Ink,
        width: f32,
    ) -> Arc<Galley> {
        let job = LayoutJob::simple(unbroken(text), font, self.ink(ink), width);
        ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
    }

    /// Adds a paragraph.
    pub(crate) fn say(&self, ui: &mut Ui, text: &str, font: FontId, ink: Ink) -> Response {
        label(ui, RichText::new(unbroken(text)).font(font).color(self.ink(ink)), text)
    }
}

/// Adds `shown` text, which a screen reader finds as the plain `text`.
pub(crate) fn label(ui: &mut Ui, shown: impl Into<WidgetText>, text: &str) -> Response {
    let label = ui.add(Label::new(shown).wrap());
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(text));
    label
}

/// Paints text with its `anchor` at `at`, and returns where it lies.
pub(crate) fn put(ui: &Ui, text: Arc<Galley>, anchor: Align2, at: Pos2) -> Rect {
    let rect = anchor.anchor_size(at, text.size());
    ui.painter().galley(rect.min, text, Color32::PLACEHOLDER);
    rect
}
