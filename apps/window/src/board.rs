//! The board: its cells, and what lies on and around them.

mod access;
mod cells;
mod ending;
mod rulers;
mod scrollbars;
mod view;
mod zoom;

use eframe::egui::{
    Align2, EventFilter, FocusDirection, Id, Key, Rect, Sense, Ui, UiBuilder, vec2,
};
use surefoot_play::Scene;
use surefoot_play::look::{Art, Ink};

pub(crate) use self::rulers::ruler_width;
pub(crate) use self::view::{View, snap};
pub(crate) use self::zoom::Zoom;
use crate::pen::{Pen, put};
use crate::style;

/// The widget that has the focus while the keyboard plays.
pub(crate) fn id() -> Id {
    Id::unique("board")
}

pub(crate) fn show(ui: &mut Ui, pen: &mut Pen, view: &mut View, scene: &Scene, has_keys: bool) {
    scrollbars::show(ui, pen, view);
    rulers::show(ui, pen, view, scene);
    let tray = view.tray();
    ui.painter().rect_filled(tray.expand(4.0), 9, pen.ink(Ink::Board));
    let builder = UiBuilder::new().scope_id(id()).max_rect(tray);
    let mut inside = ui.new_child(builder.sense(Sense::focusable_noninteractive()));
    inside.set_clip_rect(tray);
    inside.set_min_size(tray.size());
    if has_keys {
        keep_focus(ui);
    }
    cells::paint(&inside, pen, view, scene);
    if scene.cursor_visible && !scene.paused {
        pen.art(&inside, Art::Cursor, view.cell_rect(scene.cursor).center(), view.cell_size());
    }
    if let Some((col, row)) = scene.pointer {
        pen.art(
            &inside,
            Art::Pointer,
            view.origin() + vec2(col, row) * view.cell_size(),
            Art::SIDE,
        );
    }
    access::describe(&mut inside, pen, view, scene);
    if scene.paused && scene.panel.is_none() {
        say_paused(ui, pen, tray);
    }
    ending::celebrate(ui, pen, view, scene);
}

/// Keeps the focus on the board, so that arrows move the cursor. Tab still leaves it.
fn keep_focus(ui: &Ui) {
    let tabbed = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        if !tabbed {
            memory.move_focus(FocusDirection::None);
            if memory.focused().is_none() {
                memory.request_focus(id());
            }
        }
        let all_but_tab = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        memory.set_focus_lock_filter(id(), all_but_tab);
    });
}

fn say_paused(ui: &Ui, pen: &Pen, tray: Rect) {
    ui.painter().rect_filled(tray.expand(4.0), 9, pen.ink(Ink::Paper).gamma_multiply(0.6));
    let word = pen.line(ui, "Paused", style::bold(24.0), Ink::Text);
    let card = Rect::from_center_size(tray.center(), word.size() + vec2(56.0, 20.0));
    ui.painter().add(ui.visuals().popup_shadow.as_shape(card, 14));
    ui.painter().rect_filled(card, 14, pen.ink(Ink::Card));
    put(ui, word, Align2::CENTER_CENTER, card.center());
}
