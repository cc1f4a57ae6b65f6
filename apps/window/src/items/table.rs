//! A table, whose rows may be pressed.

use egui::{Align2, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use surefoot_play::Table;
use surefoot_play::look::Ink;
use surefoot_text::{Phrase, msg};

use crate::controls::{self, INSET};
use crate::pen::{Pen, put};
use crate::style;

const SIZE: f32 = 13.5;
const GAP: f32 = 12.0;
/// The space above and below a row's text.
const PAD: f32 = 4.0;

pub(super) fn show(ui: &mut Ui, pen: &mut Pen, table: &Table) {
    let widths = column_widths(ui, pen, table, ui.available_width() - 2.0 * INSET);
    if !table.header.is_empty() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 26.0));
        let mut left = rect.left() + INSET;
        for (name, width) in table.header.iter().zip(&widths) {
            let name = pen.line(ui, name, style::bold(12.0), Ink::Quiet);
            put(ui, name, Align2::LEFT_CENTER, pos2(left, rect.center().y));
            left += width + GAP;
        }
    }
    for (nth, (cells, command)) in table.rows.iter().enumerate() {
        let texts: Vec<_> = (cells.iter().zip(&widths).enumerate())
            .map(|(column, (text, &width))| {
                let is_name = column == 0 && table.header.is_empty();
                let ink = pen.ink(if is_name { Ink::Quiet } else { Ink::Text });
                ui.painter().layout(text.clone(), style::plain(SIZE), ink, width + 0.5)
            })
            .collect();
        let height = texts.iter().map(|text| text.size().y).fold(0.0, f32::max) + 2.0 * PAD;
        let (sense, role) = if command.is_some() {
            (Sense::click(), Role::Button)
        } else {
            (Sense::hover(), Role::Label)
        };
        let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), height.ceil()), sense);
        row.widget_info(|| WidgetInfo::labeled(role, true, pen.words.say(&spoken(table, cells))));
        if nth > 0 || !table.header.is_empty() {
            let rule = Stroke::new(1.0, pen.ink(Ink::Well));
            ui.painter().hline(rect.x_range().shrink(INSET), rect.top(), rule);
        }
        controls::light(ui, pen, &row);
        let mut left = rect.left() + INSET;
        for (text, width) in texts.into_iter().zip(&widths) {
            put(ui, text, Align2::LEFT_TOP, pos2(left, rect.top() + PAD));
            left += width + GAP;
        }
        if let Some(command) = command.filter(|_| pen.pressed(&row)) {
            pen.ask(command);
        }
    }
}

/// Columns share spare room. Short of room the widest wrap, and if that is not enough the last go.
fn column_widths(ui: &Ui, pen: &Pen, table: &Table, room: f32) -> Vec<f32> {
    const NARROWEST_WRAP: f32 = 84.0;
    let count = table.rows.iter().map(|row| row.0.len()).fold(table.header.len(), usize::max);
    let natural = |column: usize| {
        let cells = table.rows.iter().filter_map(|row| row.0.get(column).map(String::as_str));
        let width = |text| pen.line(ui, text, style::plain(SIZE), Ink::Text).size().x.ceil();
        cells.chain(table.header.get(column).map(String::as_str)).map(width).fold(0.0, f32::max)
    };
    let mut widths: Vec<f32> = (0..count).map(natural).collect();
    // Lists of names and values get equal columns where they can, so that several line up.
    let equal = ((room + GAP) / count as f32 - GAP).floor();
    if table.header.is_empty() && widths.iter().all(|&width| width <= equal) {
        return vec![equal; count];
    }
    let total =
        |widths: &[f32], cap: f32| widths.iter().map(|it| it.min(cap) + GAP).sum::<f32>() - GAP;
    while widths.len() > 2 && total(&widths, NARROWEST_WRAP) > room {
        widths.pop();
    }
    let mut cap = room;
    while cap > NARROWEST_WRAP && total(&widths, cap) > room {
        cap = (cap - 4.0).max(NARROWEST_WRAP);
    }
    let share = (room - total(&widths, cap)).max(0.0) / widths.len() as f32;
    widths.iter().map(|width| (width.min(cap) + share).floor()).collect()
}

fn spoken(table: &Table, cells: &[String]) -> Phrase {
    let named = |(nth, value): (usize, &String)| match table.header.get(nth) {
        Some(name) if !name.is_empty() => {
            msg!(window_table_cell, column = &**name, value = &**value)
        }
        _ => value.as_str().into(),
    };
    Phrase::series(cells.iter().enumerate().filter(|(_, value)| !value.is_empty()).map(named))
}
