//! What a mouse and a keyboard send.

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId,
    TouchId, TouchPhase, Vec2,
};

pub(crate) const LEFT: PointerButton = PointerButton::Primary;
pub(crate) const RIGHT: PointerButton = PointerButton::Secondary;
pub(crate) const MIDDLE: PointerButton = PointerButton::Middle;

pub(crate) fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub(crate) fn click(at: Pos2, which: PointerButton) -> [Event; 3] {
    [Event::PointerMoved(at), button(at, which, true), button(at, which, false)]
}

pub(crate) fn stroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

pub(crate) fn wheel(delta: Vec2) -> Event {
    let (unit, source) = (MouseWheelUnit::Point, MouseWheelSource::Wheel);
    Event::MouseWheel { unit, delta, source, phase: TouchPhase::Move, modifiers: Modifiers::NONE }
}

pub(crate) fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}
