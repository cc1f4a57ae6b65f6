//! A month of daily boards.

use egui::{Align2, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, vec2};
use surefoot_play::look::Ink;
use surefoot_play::{Button, Calendar, Tone};

use crate::pen::{Pen, put};
use crate::{controls, style};

const HEADER: f32 = 20.0;
const WEEK: f32 = 38.0;

pub(super) fn show(ui: &mut Ui, pen: &mut Pen, Calendar { weekdays, blanks, days }: &Calendar) {
    let weeks = (blanks + days.len()).div_ceil(7) as f32;
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), HEADER + weeks * WEEK));
    let size = vec2(whole.width() / 7.0, WEEK);
    for (column, name) in weekdays.iter().enumerate() {
        let name = pen.line(ui, name, style::bold(12.0), Ink::Quiet);
        put(ui, name, Align2::CENTER_TOP, whole.min + vec2((column as f32 + 0.5) * size.x, 0.0));
    }
    for (place, day) in (*blanks..).zip(days) {
        let corner = vec2((place % 7) as f32 * size.x, HEADER + (place / 7) as f32 * WEEK);
        let (rect, button) =
            (Rect::from_min_size(whole.min + corner, size).shrink(1.0), &day.button);
        let sense = if button.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, Id::unique(("day", place)), sense);
        let spoken = Button { label: day.spoken.clone(), selected: None, ..button.clone() };
        let response = controls::react(ui, pen, &spoken, Role::Button, response);
        controls::light(ui, pen, &response);
        let ink = match day.tone {
            _ if !button.enabled => Ink::Line,
            Tone::Plain => Ink::Text,
            tone => {
                ui.painter().rect_filled(rect, 8, pen.ink(Ink::of_tone(tone)).gamma_multiply(0.14));
                Ink::of_tone(tone)
            }
        };
        if button.selected == Some(true) {
            ui.painter().rect_stroke(
                rect,
                8,
                Stroke::new(1.5, pen.ink(Ink::Accent)),
                StrokeKind::Inside,
            );
        }
        put(
            ui,
            pen.line(ui, &button.label, style::bold(13.5), ink),
            Align2::CENTER_TOP,
            rect.center_top() + vec2(0.0, 1.0),
        );
        put(
            ui,
            pen.line(ui, &button.detail, style::plain(11.5), ink),
            Align2::CENTER_BOTTOM,
            rect.center_bottom() - vec2(0.0, 1.0),
        );
    }
}
