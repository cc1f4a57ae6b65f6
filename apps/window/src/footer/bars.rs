//! The replay's scrubber, the progress of a slow deal, and the race with a ghost.

use egui::accesskit::{Action, ActionData};
use egui::{
    Align2, EventFilter, Id, Key, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, lerp, pos2,
    vec2,
};
use surefoot_play::look::Ink;
use surefoot_play::{Command, Race, Timeline};
use surefoot_text::say;

use crate::pen::{Pen, put};
use crate::style;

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
    let info = WidgetInfo::labeled(Role::ProgressIndicator, true, say!(pen.words, window_progress));
    bar.widget_info(|| WidgetInfo { value, ..info.clone() });
}

pub(super) fn race(ui: &Ui, pen: &Pen, room: Rect, race: &Race) {
    const ROW: f32 = 17.0;
    const LEAD: f32 = 92.0;
    const LONGEST_NAME: f32 = 80.0;
    let whole = Rect::from_center_size(room.center(), vec2(room.width().min(520.0), 2.0 * ROW));
    let names =
        race.names.each_ref().map(|it| pen.line(ui, it, style::plain(style::SMALL), Ink::Quiet));
    let left = whole.left() + names[0].size().x.max(names[1].size().x).min(LONGEST_NAME) + 8.0;
    for (nth, name) in names.into_iter().enumerate() {
        let y = whole.top() + (nth as f32 + 0.5) * ROW;
        let at = pos2(whole.left(), y - name.size().y / 2.0);
        ui.painter().with_clip_rect(room.with_max_x(left - 4.0)).galley(
            at,
            name,
            pen.ink(Ink::Quiet),
        );
        let rail = Rect::from_min_max(pos2(left, y - 4.0), pos2(whole.right() - LEAD, y + 4.0));
        let done = rail.with_max_x(lerp(rail.x_range(), race.shares[nth]));
        ui.painter().rect_filled(rail, 4, pen.ink(Ink::Line));
        ui.painter().rect_filled(done, 4, pen.ink([Ink::Accent, Ink::Quiet][nth]));
    }
    let ink = if race.is_behind { Ink::Bad } else { Ink::Good };
    let lead = pen.line(ui, &race.lead, style::bold(style::SMALL), ink);
    put(ui, lead, Align2::RIGHT_CENTER, whole.right_center());
    let bars = ui.interact(whole, Id::unique("race"), Sense::hover());
    bars.widget_info(|| WidgetInfo::labeled(Role::Label, true, &race.spoken));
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
    slider.widget_info(|| {
        WidgetInfo::slider(true, timeline.step as f64, say!(pen.words, window_scrubber))
    });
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
    if let Some(pointer) = slider.interact_pointer_pos().filter(|_| pen.is_meant(&slider)) {
        step = ((pointer.x - rail.left()) / rail.width() * timeline.steps as f32).round() as usize;
    }
    if step.min(timeline.steps) != timeline.step {
        pen.ask(Command::Seek(step.min(timeline.steps)));
    }
}
