//! The replay's scrubber, and the progress of a slow deal.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{
    EventFilter, Id, Key, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2, vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Command, Timeline};

use crate::pen::Pen;

/// Paints a rail across `room`, filled up to `done`, and returns where it lies.
fn rail(ui: &Ui, pen: &Pen, room: Rect, done: f32) -> Rect {
    let rail = Rect::from_center_size(room.center(), vec2(room.width() - 20.0, 6.0));
    ui.painter().rect_filled(rail, 3, pen.ink(Ink::Line));
    ui.painter().rect_filled(rail.with_max_x(lerp(rail.x_range(), done)), 3, pen.ink(Ink::Accent));
    rail
}

pub(super) fn progress(ui: &Ui, pen: &Pen, room: Rect, done: f32) {
    let bar = ui.interact(rail(ui, pen, room, done), Id::unique("progress"), Sense::hover());
    let value = Some(f64::from(done * 100.0).round());
    let info = WidgetInfo::labeled(Role::ProgressIndicator, true, "Progress");
    bar.widget_info(|| WidgetInfo { value, ..info.clone() });
}

pub(super) fn scrubber(ui: &Ui, pen: &mut Pen, room: Rect, timeline: &Timeline) {
    let share = |step: usize| step as f32 / timeline.steps.max(1) as f32;
    let rail = rail(ui, pen, room, share(timeline.step));
    let place = |step| pos2(lerp(rail.x_range(), share(step)), rail.center().y);
    for &guess in &timeline.guesses {
        let corners = [vec2(0.0, 7.0), vec2(-5.0, 0.0), vec2(0.0, -7.0), vec2(5.0, 0.0)];
        let diamond = corners.map(|corner| place(guess) + corner).to_vec();
        let rim = Stroke::new(1.0, pen.ink(Ink::Paper));
        ui.painter().add(Shape::convex_polygon(diamond, pen.ink(Ink::Guess), rim));
    }
    let slider = ui.interact(room, Id::unique("scrubber"), Sense::click_and_drag());
    let rim = Stroke::new(if slider.has_focus() { 4.0 } else { 2.0 }, pen.ink(Ink::Accent));
    ui.painter().circle(place(timeline.step), 7.0, pen.ink(Ink::Card), rim);
    slider.widget_info(|| WidgetInfo::slider(true, timeline.step as f64, "Step"));
    ui.ctx().accesskit_node_builder(slider.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(timeline.steps as f64);
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            node.add_action(action);
        }
    });

    let focused = slider.has_focus();
    let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(slider.id, arrows));
    let mut step = ui.input(|input| {
        let count = |key, action| {
            let keys = if focused { input.num_presses(key) } else { 0 };
            keys + input.num_accesskit_action_requests(slider.id, action)
        };
        let set = input.accesskit_action_requests(slider.id, Action::SetValue).last();
        match set.and_then(|request| request.data.as_ref()) {
            Some(&ActionData::NumericValue(step)) => step as usize,
            _ => (timeline.step + count(Key::ArrowRight, Action::Increment))
                .saturating_sub(count(Key::ArrowLeft, Action::Decrement)),
        }
    });
    if let Some(pointer) = slider.interact_pointer_pos() {
        step = ((pointer.x - rail.left()) / rail.width() * timeline.steps as f32).round() as usize;
    }
    if step.min(timeline.steps) != timeline.step {
        pen.ask(Command::Seek(step.min(timeline.steps)));
    }
}
