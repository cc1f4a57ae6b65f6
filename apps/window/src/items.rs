//! Draws the items of any page or menu.

mod calendar;
mod chart;
pub(crate) mod entry;
mod qr;
mod table;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align2, FocusDirection, Frame, Key, Label, Margin, Role, Stroke, TextStyle, Ui, UiBuilder, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Button, Item};

use crate::controls::{self, HEIGHT, INSET, Weight};
use crate::pen::{Pen, put};
use crate::style;

/// What holds the items.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holder {
    Page,
    Menu,
}

pub(crate) fn show(ui: &mut Ui, pen: &mut Pen, items: &[Item], holder: Holder) {
    let (role, height) = match holder {
        Holder::Page => (Role::Button, HEIGHT),
        Holder::Menu => (Role::MenuItem, 28.0),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    // Text is not counted, so that an error that comes and goes moves no focus.
    let mut nth = 0;
    for item in items {
        nth += usize::from(!matches!(item, Item::Notice(_) | Item::Error(_) | Item::Text(_)));
        let scope = UiBuilder::new().id_salt(nth);
        ui.scope_builder(scope, |ui| match item {
            Item::Button(button) => controls::row(ui, pen, button, role, height),
            Item::Toggle(button) => controls::switch(ui, pen, button, height),
            Item::Table(table) => table::show(ui, pen, table),
            Item::Heading(text) => heading(ui, pen, text, nth == 1),
            Item::Text(text) => {
                inset(ui, |ui| _ = pen.say(ui, text, style::plain(14.0), Ink::Text))
            }
            Item::Notice(it) => inset(ui, |ui| notice(ui, pen, &it.text, Ink::of_tone(it.tone))),
            Item::Error(text) => inset(ui, |ui| notice(ui, pen, text, Ink::Bad)),
            Item::Actions(buttons) => inset(ui, |ui| actions(ui, pen, buttons)),
            Item::Choice(label, options) => inset(ui, |ui| choice(ui, pen, label, options)),
            Item::Entry(line) => inset(ui, |ui| entry::show(ui, pen, line)),
            Item::Chart(chart) => inset(ui, |ui| chart::show(ui, pen, chart)),
            Item::Calendar(month) => inset(ui, |ui| calendar::show(ui, pen, month)),
            Item::Code(text) => inset(ui, |ui| code(ui, pen, text)),
            Item::Qr(code) => inset(ui, |ui| qr::show(ui, pen, code)),
        });
    }
}

/// Makes Up and Down go through the items in order, as Tab does. Call it before [`show`].
pub(crate) fn step_focus(ui: &Ui) {
    for (key, way) in
        [(Key::ArrowDown, FocusDirection::Next), (Key::ArrowUp, FocusDirection::Previous)]
    {
        if ui.input(|input| input.key_pressed(key)) {
            ui.memory_mut(|memory| memory.move_focus(way));
        }
    }
}

/// Lines `content` up with the text of the rows.
fn inset(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    Frame::new().inner_margin(Margin::symmetric(INSET as i8, 4)).show(ui, content);
    ui.spacing_mut().item_spacing.y = 0.0;
}

/// A heading with no words is a rule.
fn heading(ui: &mut Ui, pen: &Pen, text: &str, first: bool) {
    if text.is_empty() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 9.0));
        let rule = Stroke::new(1.0, pen.ink(Ink::Line));
        ui.painter().hline(rect.x_range().shrink(INSET), rect.center().y, rule);
        return;
    }
    ui.add_space(if first { 0.0 } else { 8.0 });
    inset(ui, |ui| {
        let heading = pen.say(ui, text, style::bold(style::SMALL), Ink::Accent);
        ui.ctx().accesskit_node_builder(heading.id, |node| {
            node.set_role(Role::Heading);
            node.set_label(text);
        });
    });
}

fn notice(ui: &mut Ui, pen: &Pen, text: &str, ink: Ink) {
    let notice = pen.say(ui, text, style::bold(14.0), ink);
    ui.ctx().accesskit_node_builder(notice.id, |node| node.set_live(Live::Polite));
}

fn actions(ui: &mut Ui, pen: &mut Pen, buttons: &[Button]) {
    ui.add_space(4.0);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    ui.horizontal_wrapped(|ui| {
        for (nth, button) in buttons.iter().enumerate() {
            let weight = if nth == 0 { Weight::Main } else { Weight::Plain };
            controls::pill(ui, pen, button, weight);
        }
    });
}

/// Puts the options beside their label where they fit, and under it where they don't.
fn choice(ui: &mut Ui, pen: &mut Pen, label: &str, options: &[Button]) {
    let width = |text, font| pen.line(ui, text, font, Ink::Text).size().x.ceil();
    let chips: f32 =
        options.iter().map(|it| width(&it.label, style::bold(style::SMALL)) + 24.0).sum();
    let spare = ui.available_width() - width(label, style::plain(style::TEXT)) - chips;
    let group = UiBuilder::new().accessibility_role(Role::RadioGroup).accessibility_label(label);
    if spare < INSET {
        pen.say(ui, label, style::plain(style::TEXT), Ink::Text);
    }
    ui.scope_builder(group, |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        ui.horizontal_wrapped(|ui| {
            if spare >= INSET {
                let label = pen.line(ui, label, style::plain(style::TEXT), Ink::Text);
                let (_, room) = ui.allocate_space(vec2(ui.available_width() - chips - 1.0, 26.0));
                put(ui, label, Align2::LEFT_CENTER, room.left_center());
            }
            options.iter().for_each(|option| controls::chip(ui, pen, option));
        });
    });
}

fn code(ui: &mut Ui, pen: &Pen, text: &str) {
    Frame::new().fill(pen.ink(Ink::Well)).corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.take_available_width();
        let font = TextStyle::Monospace.resolve(ui.style());
        let mut job =
            LayoutJob::simple(text.to_owned(), font, pen.ink(Ink::Text), ui.available_width());
        job.wrap.break_anywhere = true;
        ui.add(Label::new(ui.painter().layout_job(job)).selectable(true));
    });
}
