//! Mines remaining, the face and the clock.

use eframe::egui::accesskit::Action;
use eframe::egui::{Align2, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use surefoot_play::look::{Art, Ink};
use surefoot_play::{Command, Face, Scene};

use crate::pen::{Pen, put};
use crate::style;

const FACE: f32 = 46.0;
const GAUGE: Vec2 = vec2(92.0, 38.0);

/// Draws the header over a board of this width, and returns where the face is.
pub(crate) fn show(
    ui: &Ui,
    pen: &mut Pen,
    room: Rect,
    board: f32,
    scene: &Scene,
    held: bool,
) -> Rect {
    let middle = room.center() + vec2(0.0, 1.0);
    // On a wide board the gauges stay near the face, where one glance takes in all three.
    let reach = vec2((board + 8.0).clamp(260.0, 584.0) / 2.0, 0.0);
    let (counter, clock) = (scene.counter_text(), scene.clock_text());
    gauge(ui, pen, Align2::LEFT_CENTER, middle - reach, Art::Flag, "Mines remaining", &counter);
    gauge(ui, pen, Align2::RIGHT_CENTER, middle + reach, Art::Watch, "Seconds", &clock);

    // The mouse presses the face through `Pointer`, in order with its clicks on the board.
    let rect = Rect::from_center_size(middle, Vec2::splat(FACE));
    let face = ui.interact(rect, Id::unique("face"), Sense::hover());
    let mood = match scene.face {
        Face::Smile => "smiling",
        Face::Wink => "winking",
        Face::Sad => "sad",
        Face::Happy => "happy",
    };
    face.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("New game, {mood} face")));
    ui.ctx().accesskit_node_builder(face.id, |node| node.add_action(Action::Click));
    if ui.input(|input| input.has_accesskit_action_request(face.id, Action::Click)) {
        pen.ask(Command::NewGame);
    }
    if face.hovered() {
        ui.painter().circle_filled(middle, FACE / 2.0 + 3.0, pen.ink(Ink::Line));
    }
    pen.art(ui, Art::Face(scene.face), middle, if held { FACE - 6.0 } else { FACE });
    rect
}

fn gauge(ui: &Ui, pen: &mut Pen, side: Align2, at: Pos2, art: Art, name: &str, value: &str) {
    let size = if value.len() > 4 { 16.0 } else { 22.0 };
    let digits = pen.line(ui, value, style::bold(size), Ink::Text);
    let rect = side.anchor_size(at, GAUGE.max(vec2(digits.size().x + 48.0, 0.0)));
    ui.painter().rect_filled(rect, 10, pen.ink(Ink::Well));
    pen.art(ui, art, rect.left_center() + vec2(20.0, 0.0), 32.0);
    put(ui, digits, Align2::RIGHT_CENTER, rect.right_center() + vec2(-12.0, 1.0));
    let gauge = ui.interact(rect, Id::unique(name), Sense::hover());
    gauge.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
}
