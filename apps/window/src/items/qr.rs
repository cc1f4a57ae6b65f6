//! A QR code whose modules are whole pixels, so that a camera reads it.

use egui::emath::GuiRounding;
use egui::{Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use surefoot_play::Qr;
use surefoot_play::look::Ink;
use surefoot_text::say;

use crate::pen::Pen;
use crate::{fit, style};

/// The light margin that the standard asks for, in modules.
const QUIET: usize = 4;
/// A small code grows to this side, in points.
const COMFORTABLE: f32 = 220.0;

pub(super) fn show(ui: &mut Ui, pen: &Pen, code: &Qr) {
    let (modules, scale) = ((code.side + 2 * QUIET) as f32, ui.pixels_per_point());
    let room = ui.available_width().min(ui.ctx().content_rect().height() - fit::AROUND_PAGE);
    let pixels = (room.min(COMFORTABLE.max(4.0 * modules)) * scale / modules).floor();
    if pixels < 2.0 {
        pen.say(ui, &say!(pen.words, window_qr_no_room), style::plain(style::SMALL), Ink::Quiet);
        return;
    }
    let module = Vec2::splat(pixels / scale);
    let size = module * modules;
    let (rect, picture) =
        ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
    picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(pen.words, window_qr)));
    let corner = (rect.center() - size / 2.0).round_to_pixels(scale);
    ui.painter().rect_filled(Rect::from_min_size(corner, size), 8, pen.ink(Ink::Chalk));
    let mut mesh = Mesh::default();
    for (index, _) in code.dark.iter().enumerate().filter(|(_, dark)| **dark) {
        let place = vec2((index % code.side + QUIET) as f32, (index / code.side + QUIET) as f32);
        mesh.add_colored_rect(
            Rect::from_min_size(corner + place * module, module),
            pen.ink(Ink::Soot),
        );
    }
    ui.painter().add(mesh);
}
