//! Mines remaining, the face and the clock.

use egui::accesskit::Action;
use egui::emath::GuiRounding;
use egui::{Align2, Id, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use surefoot_play::look::{Art, Ink, Skin};
use surefoot_play::{Command, Face, Scene};
use surefoot_text::{msg, say};

use crate::pen::{Pen, put};
use crate::{fit, style};

const GAUGE: Vec2 = vec2(92.0, 38.0);
const SMALL_GAUGE: Vec2 = vec2(44.0, 26.0);

/// Draws the header over a board of this width, and returns where the face is.
pub(crate) fn show(
    ui: &Ui,
    pen: &mut Pen,
    room: Rect,
    board: f32,
    scene: &Scene,
    held: bool,
) -> Rect {
    let side = room.height() - 6.0;
    let middle = room.center() + vec2(0.0, 1.0);
    let is_tight = room.height() <= fit::TIGHT_HEADER;
    // On a wide board the gauges stay near the face, where one glance takes in all three.
    let reach = if is_tight { room.width() - 12.0 } else { (board + 8.0).max(260.0) };
    let reach = vec2(reach.min(584.0) / 2.0, 0.0);
    let (counter, clock) = (scene.counter_text(), scene.clock_text());
    let gauges = [
        (
            Align2::LEFT_CENTER,
            middle - reach,
            Art::Flag,
            &counter,
            msg!(window_counter, value = &*counter),
        ),
        (
            Align2::RIGHT_CENTER,
            middle + reach,
            Art::Watch,
            &clock,
            msg!(window_clock, value = &*clock),
        ),
    ];
    let is_classic = pen.palette.skin() == Skin::Classic;
    for ((anchor, at, art, value, spoken), digits) in gauges.into_iter().zip(scene.segments()) {
        let rect = if is_classic {
            segments(ui, pen, anchor, at, &digits, if is_tight { 24.0 } else { 36.0 })
        } else {
            gauge(ui, pen, anchor, at, Some(art).filter(|_| !is_tight), value)
        };
        let gauge = ui.interact(rect, Id::unique(art), Sense::hover());
        gauge.widget_info(|| WidgetInfo::labeled(Role::Label, true, pen.words.say(&spoken)));
    }

    // The mouse presses the face through `Pointer`, in order with its clicks on the board.
    let rect = Rect::from_center_size(middle, Vec2::splat(side));
    let face = ui.interact(rect, Id::unique("face"), Sense::hover());
    let mood = match scene.face {
        Face::Smile => "smile",
        Face::Wink => "wink",
        Face::Sad => "sad",
        Face::Happy => "happy",
    };
    face.widget_info(|| {
        WidgetInfo::labeled(Role::Button, true, say!(pen.words, window_face, mood))
    });
    ui.ctx().accesskit_node_builder(face.id, |node| node.add_action(Action::Click));
    if ui.input(|input| input.has_accesskit_action_request(face.id, Action::Click)) {
        pen.ask(Command::NewGame);
    }
    if is_classic {
        pen.art(ui, if held { Art::Pressed } else { Art::Tile }, middle, side);
    } else if face.hovered() {
        ui.painter().circle_filled(middle, side / 2.0 + 3.0, pen.ink(Ink::Line));
    }
    let size = match (is_classic, held) {
        (true, _) => (0.66 * side / 2.0).round() * 2.0,
        (false, true) => side - 6.0,
        (false, false) => side,
    };
    pen.art(ui, Art::Face(scene.face), middle, size);
    rect
}

/// A number in a well, which is small if it has no picture.
fn gauge(ui: &Ui, pen: &mut Pen, anchor: Align2, at: Pos2, art: Option<Art>, value: &str) -> Rect {
    let size = if value.len() > 4 || art.is_none() { 16.0 } else { 22.0 };
    let digits = pen.line(ui, value, style::bold(size), Ink::Text);
    let (least, beside, inset) =
        if art.is_some() { (GAUGE, 48.0, 12.0) } else { (SMALL_GAUGE, 12.0, 6.0) };
    let rect = anchor.anchor_size(at, least.max(vec2(digits.size().x + beside, 0.0)));
    ui.painter().rect_filled(rect, inset - 2.0, pen.ink(Ink::Well));
    art.inspect(|&art| pen.art(ui, art, rect.left_center() + vec2(20.0, 0.0), 32.0));
    put(ui, digits, Align2::RIGHT_CENTER, rect.right_center() + vec2(-inset, 1.0));
    rect
}

fn segments(
    ui: &Ui,
    pen: &mut Pen,
    anchor: Align2,
    at: Pos2,
    digits: &[Option<u8>],
    height: f32,
) -> Rect {
    let pitch = (height * Art::SEGMENTS_WIDTH).round_to_pixels(ui.pixels_per_point());
    let rect = anchor.anchor_size(at, vec2(pitch * digits.len() as f32 + 2.0, height));
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    ui.painter().rect_filled(rect, 0, pen.ink(Ink::Display));
    for (nth, &digit) in digits.iter().enumerate() {
        let centre = rect.left_center() + vec2(1.0 + nth as f32 * pitch + height / 2.0, 0.5);
        pen.art(ui, Art::Segments(digit), centre, height);
    }
    rect
}
