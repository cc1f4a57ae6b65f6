//! The part of a screenshot that a doubtful cell is checked against.

use egui::{
    Color32, ColorImage, Id, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions,
    Ui, WidgetInfo,
};
use surefoot_play::Excerpt;
use surefoot_play::look::Ink;
use surefoot_text::say;

use crate::pen::{Pen, WHOLE};

/// The excerpt that was last shown, and its texture.
#[derive(Default)]
pub(super) struct ExcerptView(Option<(Excerpt, TextureHandle)>);

impl ExcerptView {
    pub(super) fn show(&mut self, ui: &Ui, pen: &Pen, rect: Rect, excerpt: &Excerpt) {
        self.0.take_if(|(shown, _)| shown != excerpt);
        let (_, texture) = self.0.get_or_insert_with(|| {
            let image = ColorImage::from_rgba_unmultiplied([Excerpt::SIDE; 2], &excerpt.rgba);
            (excerpt.clone(), ui.ctx().load_texture("excerpt", image, TextureOptions::LINEAR))
        });
        ui.painter().image(texture.id(), rect, WHOLE, Color32::WHITE);
        let ring = Stroke::new(2.0, pen.ink(Ink::Guess));
        ui.painter().rect_stroke(rect.scale_from_center(1.0 / 3.0), 2, ring, StrokeKind::Outside);
        let picture = ui.interact(rect, Id::unique("excerpt"), Sense::hover());
        picture.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, say!(pen.words, picture_excerpt))
        });
    }
}
