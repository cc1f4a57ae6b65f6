//! What the window says outside its footer: its title, a warning, and words for a screen reader.

use egui::accesskit::Live;
use egui::{
    Align2, Context, Frame, Id, Margin, Rect, Role, Ui, UiBuilder, ViewportCommand,
    accesskit_root_id,
};
use surefoot_play::Scene;
use surefoot_play::look::Ink;
use surefoot_rules::Status;
use surefoot_text::say;

use crate::pen::{Pen, put};
use crate::{fit, style};

pub(crate) fn title(scene: &Scene, is_tight: bool) -> String {
    // A tight window has nowhere else to say it.
    if let Some(message) = scene.message.as_ref().filter(|_| is_tight && scene.status.is_over()) {
        return message.text.clone();
    }
    let state = match scene.status {
        Status::Won => "won",
        Status::Lost => "lost",
        _ if scene.paused => "paused",
        _ => "other",
    };
    say!(scene.words, window_title, game = &*scene.title, state)
}

/// Names the window for screen readers, and in its title bar unless that has `shown` the same.
pub(crate) fn retitle(ctx: &Context, shown: &mut String, scene: &Scene, is_tight: bool) {
    let title = title(scene, is_tight);
    ctx.accesskit_node_builder(accesskit_root_id(), |node| {
        node.set_label(title.as_str());
        node.set_language(scene.words.language().tag());
    });
    if *shown != title {
        shown.clone_from(&title);
        ctx.send_viewport_cmd(ViewportCommand::Title(title));
    }
}

/// Shows a lasting warning along the foot of `window`, and returns its height.
pub(crate) fn banner(ui: &mut Ui, pen: &Pen, window: Rect, warning: &str) -> f32 {
    let margin = Margin::symmetric(fit::MARGIN as i8, 6);
    let (font, width) = (style::plain(style::SMALL), window.width() - margin.sum().x);
    let text = ui.painter().layout(warning.to_owned(), font, pen.ink(Ink::OnAccent), width);
    let height = (text.size().y + margin.sum().y).ceil();
    let mut ui =
        ui.new_child(UiBuilder::new().max_rect(window.with_min_y(window.bottom() - height)));
    Frame::new().fill(pen.ink(Ink::Hint)).inner_margin(margin).show(&mut ui, |ui| {
        ui.take_available_width();
        ui.label(text);
    });
    height
}

pub(crate) fn invite_drop(ui: &Ui, pen: &Pen, board: Rect) {
    ui.painter().rect_filled(board, 8, pen.ink(Ink::Accent).gamma_multiply(0.9));
    let text = pen.line(ui, &say!(pen.words, window_drop), style::bold(22.0), Ink::OnAccent);
    put(ui, text, Align2::CENTER_CENTER, board.center());
}

/// Tells a screen reader what just happened. Each announcement is a new node, so that the same
/// words twice are spoken twice.
pub(crate) fn announce(ctx: &Context, scene: &Scene) {
    let (count, words) = scene.announcement;
    if !words.is_empty() {
        ctx.accesskit_node_builder(Id::unique(("announcement", count)), |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(words);
        });
    }
}
