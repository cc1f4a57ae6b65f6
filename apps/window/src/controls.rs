//! The things to press: pills, rows, switches and chips.

use egui::{
    Align2, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, lerp, pos2,
    vec2,
};
use surefoot_play::Button;
use surefoot_play::look::Ink;

use crate::pen::{Pen, put};
use crate::style;

/// The height of a pill, or of a row of a page.
pub(crate) const HEIGHT: f32 = 32.0;
/// The space at the ends of a row.
pub(crate) const INSET: f32 = 10.0;
/// The space at both ends of a pill, together.
pub(crate) const PILL_PADDING: f32 = 24.0;

const LABEL: f32 = 14.0;
const TIGHT_LABEL: f32 = 12.0;
const KEY: f32 = 11.5;
const KEY_GAP: f32 = 7.0;
const RADIUS: u8 = 8;

/// How much a pill stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    Main,
}

fn sense(button: &Button) -> Sense {
    if button.enabled { Sense::click() } else { Sense::hover() }
}

/// Takes the room for `button`, and does all that every control does except paint.
fn control(ui: &mut Ui, pen: &mut Pen, button: &Button, role: Role, size: Vec2) -> Response {
    let (_, response) = ui.allocate_exact_size(size, sense(button));
    react(ui, pen, button, role, response)
}

/// Names a control for screen readers, and asks for its command when it is pressed.
pub(crate) fn react(
    ui: &Ui,
    pen: &mut Pen,
    button: &Button,
    role: Role,
    response: Response,
) -> Response {
    let info = WidgetInfo::labeled(role, button.enabled, &button.label);
    response.widget_info(|| WidgetInfo { selected: button.selected, ..info.clone() });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        if !button.detail.is_empty() {
            node.set_description(button.detail.as_str());
        }
        if let Some(key) = button.key {
            node.set_keyboard_shortcut(key);
        }
    });
    // A press on a menu's title may slide down to an entry, and choose it by letting go.
    let slid = role == Role::MenuItem
        && button.enabled
        && response.contains_pointer()
        && ui.ctx().drag_stopped_id().is_none()
        && ui.input(|input| input.pointer.primary_released());
    if pen.pressed(&response) || slid && pen.is_meant(&response) {
        pen.ask(button.command);
    }
    response
}

/// Rings a control that has the keyboard's focus, and keeps it in view.
pub(crate) fn focus_ring(ui: &Ui, pen: &Pen, response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, pen.ink(Ink::Cursor));
        ui.painter().rect_stroke(response.rect, RADIUS, ring, StrokeKind::Inside);
    }
}

/// Lights a row under the pointer or with the focus.
pub(crate) fn light(ui: &Ui, pen: &Pen, response: &Response) {
    if response.sense.senses_click() && response.contains_pointer() || response.has_focus() {
        ui.painter().rect_filled(response.rect, RADIUS, pen.ink(Ink::Well));
    }
    focus_ring(ui, pen, response);
}

/// A copy of `ui` to paint `button` with: pale if it cannot be pressed.
fn faded_if_disabled(ui: &mut Ui, button: &Button) -> Ui {
    let mut copy = ui.new_child(Default::default());
    copy.multiply_opacity(if button.enabled { 1.0 } else { 0.45 });
    copy
}

/// The width of the words of a pill, which wants [`PILL_PADDING`] more.
pub(crate) fn pill_words(ui: &Ui, pen: &Pen, button: &Button, with_key: bool) -> f32 {
    let width = |text, size| pen.line(ui, text, style::bold(size), Ink::Text).size().x.ceil();
    let key = button.key.filter(|_| with_key).map_or(0.0, |key| width(key, KEY) + KEY_GAP);
    width(&button.label, LABEL) + key
}

/// Adds a pill to a page.
pub(crate) fn pill(ui: &mut Ui, pen: &mut Pen, button: &Button, weight: Weight) {
    let size = vec2(pill_words(ui, pen, button, false) + PILL_PADDING, HEIGHT);
    let response = control(ui, pen, button, Role::Button, size);
    paint_pill(ui, pen, button, &response, weight, false);
}

/// Puts a pill at `rect`.
pub(crate) fn pill_at(
    ui: &mut Ui,
    pen: &mut Pen,
    button: &Button,
    id: Id,
    rect: Rect,
    with_key: bool,
) {
    let response = react(ui, pen, button, Role::Button, ui.interact(rect, id, sense(button)));
    paint_pill(ui, pen, button, &response, Weight::Plain, with_key);
}

fn paint_pill(
    ui: &mut Ui,
    pen: &Pen,
    button: &Button,
    response: &Response,
    weight: Weight,
    with_key: bool,
) {
    let (ui, rect) = (&faded_if_disabled(ui, button), response.rect);
    let strong = weight == Weight::Main || button.selected == Some(true);
    let (fill, edge, label, key) = match strong {
        true => (Ink::Accent, Ink::Accent, Ink::OnAccent, Ink::OnAccent),
        false if response.is_pointer_button_down_on() => {
            (Ink::Line, Ink::Line, Ink::Text, Ink::Text)
        }
        false if response.hovered() => (Ink::Well, Ink::Line, Ink::Text, Ink::Quiet),
        false => (Ink::Card, Ink::Line, Ink::Text, Ink::Quiet),
    };
    let fill = pen.ink(fill).gamma_multiply(if strong && response.hovered() { 0.88 } else { 1.0 });
    ui.painter().rect(rect, RADIUS, fill, Stroke::new(1.0, pen.ink(edge)), StrokeKind::Inside);
    let is_tight = pill_words(ui, pen, button, false) + PILL_PADDING / 2.0 > rect.width();
    let font = style::bold(if is_tight { TIGHT_LABEL } else { LABEL });
    let label = pen.cut(ui, &button.label, font, label, rect.width());
    let key = button.key.filter(|_| with_key).map(|name| pen.line(ui, name, style::bold(KEY), key));
    let shift = key.as_ref().map_or(0.0, |key| (key.size().x + KEY_GAP) / 2.0);
    let label = put(ui, label, Align2::CENTER_CENTER, rect.center() - vec2(shift, 0.0));
    if let Some(key) = key {
        put(ui, key, Align2::LEFT_CENTER, label.right_center() + vec2(KEY_GAP, 1.0));
    }
    focus_ring(ui, pen, response);
}

/// One option of a choice.
pub(crate) fn chip(ui: &mut Ui, pen: &mut Pen, button: &Button) {
    let chosen = button.selected == Some(true);
    let (fill, ink) = if chosen { (Ink::Accent, Ink::OnAccent) } else { (Ink::Well, Ink::Text) };
    let room = ui.max_rect().width() - 20.0;
    let label = pen.cut(ui, &button.label, style::bold(style::SMALL), ink, room);
    let response =
        control(ui, pen, button, Role::RadioButton, vec2(label.size().x.ceil() + 20.0, 26.0));
    let ui = &faded_if_disabled(ui, button);
    let fill = if response.hovered() && !chosen { Ink::Line } else { fill };
    ui.painter().rect_filled(response.rect, RADIUS, pen.ink(fill));
    put(ui, label, Align2::CENTER_CENTER, response.rect.center());
    focus_ring(ui, pen, &response);
}

/// A whole line to press, with a tick if it is chosen.
pub(crate) fn row(ui: &mut Ui, pen: &mut Pen, button: &Button, role: Role, height: f32) {
    let response = control(ui, pen, button, role, vec2(ui.available_width(), height));
    light(ui, pen, &response);
    let (ui, mut room) = (&faded_if_disabled(ui, button), response.rect.shrink2(vec2(INSET, 0.0)));
    if button.selected == Some(true) {
        let tick = [vec2(-12.0, 0.0), vec2(-8.0, 4.0), vec2(-1.0, -4.5)];
        let tick = tick.map(|corner| room.right_center() + corner).to_vec();
        ui.painter().line(tick, Stroke::new(2.2, pen.ink(Ink::Accent)));
        room.max.x -= 22.0;
    }
    caption(ui, pen, button, room);
}

pub(crate) fn switch(ui: &mut Ui, pen: &mut Pen, button: &Button, height: f32) {
    let response = control(ui, pen, button, Role::Switch, vec2(ui.available_width(), height));
    light(ui, pen, &response);
    let (ui, room) = (&faded_if_disabled(ui, button), response.rect.shrink2(vec2(INSET, 0.0)));
    let on = ui.ctx().animate_bool_responsive(response.id, button.selected == Some(true));
    let track = Align2::RIGHT_CENTER.anchor_size(room.right_center(), vec2(32.0, 18.0));
    let blend = |off, lit| pen.ink(off).lerp_to_gamma(pen.ink(lit), on);
    ui.painter().rect_filled(track, 9, blend(Ink::Line, Ink::Accent));
    let knob = pos2(lerp(track.x_range().shrink(9.0), on), track.center().y);
    ui.painter().circle_filled(knob, 5.0 + 1.5 * on, blend(Ink::Quiet, Ink::OnAccent));
    caption(ui, pen, button, room.with_max_x(track.left() - INSET));
}

/// Writes a row's name and detail from the left of `room`, and its key at the right.
fn caption(ui: &Ui, pen: &Pen, button: &Button, mut room: Rect) {
    if let Some(key) = button.key {
        let key = pen.line(ui, key, style::bold(KEY + 1.0), Ink::Quiet);
        room.max.x = put(ui, key, Align2::RIGHT_CENTER, room.right_center()).left() - INSET;
    }
    // A translation may be longer than the row.
    let fits = |&size: &f32| {
        pen.line(ui, &button.label, style::plain(size), Ink::Text).size().x <= room.width()
    };
    let size = [style::TEXT, style::SMALL].into_iter().find(fits).unwrap_or(style::SMALL - 2.0);
    let label = pen.cut(ui, &button.label, style::plain(size), Ink::Text, room.width());
    room.min.x = put(ui, label, Align2::LEFT_CENTER, room.left_center()).right() + 8.0;
    if room.width() > 24.0 {
        let detail =
            pen.cut(ui, &button.detail, style::plain(style::SMALL), Ink::Quiet, room.width());
        put(ui, detail, Align2::LEFT_CENTER, room.left_center() + vec2(0.0, 1.0));
    }
}
