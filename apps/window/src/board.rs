//! The board: its cells, and what lies on and around them.

mod access;
mod cells;
mod ending;
mod focus;
mod rulers;
mod scrollbars;
mod trail;
mod view;
mod zoom;

use egui::{Align2, Rect, Sense, Ui, UiBuilder, vec2};
use surefoot_play::Scene;
use surefoot_play::look::{Art, Ink, Skin};
use surefoot_text::say;

pub(crate) use self::focus::id;
pub(crate) use self::rulers::ruler_width;
pub(crate) use self::view::{View, snap};
pub(crate) use self::zoom::Zoom;
use crate::pen::{Pen, put};
use crate::style;

pub(crate) fn show(ui: &mut Ui, pen: &mut Pen, view: &mut View, scene: &Scene, has_keys: bool) {
    scrollbars::show(ui, pen, view);
    rulers::show(ui, pen, view, scene);
    let tray = view.tray();
    let (frame, radius) = if pen.palette.skin() == Skin::Classic { (3.0, 0) } else { (4.0, 9) };
    ui.painter().rect_filled(tray.expand(frame), radius, pen.ink(Ink::Board));
    let builder = UiBuilder::new().scope_id(id()).max_rect(tray);
    let mut inside = ui.new_child(builder.sense(Sense::focusable_noninteractive()));
    inside.set_clip_rect(tray);
    inside.set_min_size(tray.size());
    if has_keys {
        focus::keep(ui);
    }
    cells::paint(&inside, pen, view, scene);
    if scene.cursor_visible {
        pen.art(&inside, Art::Cursor, view.cell_rect(scene.cursor).center(), view.cell_size());
    }
    trail::paint(&inside, pen, view, scene);
    access::describe(&mut inside, pen, view, scene);
    if scene.paused && scene.panel.is_none() {
        say_paused(ui, pen, tray);
    }
    ending::celebrate(ui, pen, view, scene);
}

fn say_paused(ui: &Ui, pen: &Pen, tray: Rect) {
    ui.painter().rect_filled(tray.expand(4.0), 9, pen.ink(Ink::Paper).gamma_multiply(0.6));
    let word = pen.line(ui, &say!(pen.words, window_paused), style::bold(24.0), Ink::Text);
    let card = Rect::from_center_size(tray.center(), word.size() + vec2(56.0, 20.0));
    ui.painter().add(ui.visuals().popup_shadow.as_shape(card, 14));
    ui.painter().rect_filled(card, 14, pen.ink(Ink::Card));
    put(ui, word, Align2::CENTER_CENTER, card.center());
}
