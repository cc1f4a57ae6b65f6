//! A line to type in.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Context, Id, Key, Layout, Margin, Sense, TextEdit, Ui, vec2};
use surefoot_play::look::Ink;
use surefoot_play::{Entry, Field, Input};

use crate::controls::HEIGHT;
use crate::pen::{Pen, put};
use crate::style;

fn id(field: Field) -> Id {
    Id::unique(("entry", field))
}

/// Makes `entry` ready for typing.
pub(crate) fn focus(ctx: &Context, entry: &Entry) {
    ctx.memory_mut(|memory| memory.request_focus(id(entry.field)));
    select_all(ctx, entry);
}

pub(super) fn show(ui: &mut Ui, pen: &mut Pen, entry: &Entry) {
    let layout = if entry.short { Layout::left_to_right(Align::Center) } else { *ui.layout() };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), layout, |ui| {
        let label = pen.line(ui, &entry.label, style::plain(style::TEXT), Ink::Text);
        let (room, _) = ui.allocate_exact_size(label.size().max(vec2(112.0, 0.0)), Sense::hover());
        put(ui, label, Align2::LEFT_CENTER, room.left_center());

        let mut value = entry.value.clone();
        let line = TextEdit::singleline(&mut value).id(id(entry.field)).return_key(None);
        let line = ui.add(line.margin(Margin::symmetric(8, 6)).desired_width(f32::INFINITY));
        if line.gained_focus() {
            line.scroll_to_me(None);
            if !line.contains_pointer() || !ui.input(|input| input.pointer.any_down()) {
                select_all(ui, entry);
            }
        }
        if value != entry.value {
            pen.inputs.push(Input::Text(entry.field, value));
        }
        if let Some(submit) = entry.submit
            && line.has_focus()
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            pen.ask(submit);
        }
        line.accessible_name(&entry.label);
    });
}

/// Lets what is typed next replace the whole line, as when tabbing through any form.
fn select_all(ctx: &Context, entry: &Entry) {
    let mut state = TextEdit::load_state(ctx, id(entry.field)).unwrap_or_default();
    let end = CCursor::new(entry.value.chars().count());
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), end)));
    state.store(ctx, id(entry.field));
}
