//! The browser's events, as inputs. Points are CSS pixels from the top left of the board's field.

use surefoot_play::{Command, Direction, Input, Key, MouseButton, MouseEvent, Point, TouchEvent};
use surefoot_rules::{Cell, Cover, Move};
use wasm_bindgen::prelude::*;

use super::{Session, sheet::FIELDS};

#[wasm_bindgen]
impl Session {
    /// The field has this size, on a screen that is `upright` or not.
    pub fn resize(&mut self, width: f32, height: f32, upright: bool) {
        self.viewport.resize(Point::new(width, height), upright);
    }

    /// Time has passed.
    pub fn tick(&mut self) {
        self.viewport.tick(self.now);
        self.send(Input::Tick);
    }

    /// The page went to the background, or is closing.
    pub fn hide(&mut self) {
        self.send(Input::Hidden);
    }

    /// A finger landed.
    pub fn finger_down(&mut self, finger: i32, x: f32, y: f32) {
        let caught = self.viewport.catch();
        let cell = self.cell_at(x, y).filter(|_| !caught);
        self.send(Input::Touch(TouchEvent::Down { finger, at: Point::new(x, y), cell }));
    }

    /// A finger moved.
    pub fn finger_move(&mut self, finger: i32, x: f32, y: f32) {
        self.send(Input::Touch(TouchEvent::Move { finger, at: Point::new(x, y) }));
    }

    /// A finger lifted.
    pub fn finger_up(&mut self, finger: i32) {
        self.send(Input::Touch(TouchEvent::Up { finger }));
        self.viewport.release(self.now);
        self.finish_zoom();
    }

    /// The system took the fingers or the mouse away.
    pub fn cancel_presses(&mut self) {
        self.send(Input::Touch(TouchEvent::Cancel));
        self.send(Input::Mouse(MouseEvent::Cancel, None));
        self.finish_zoom();
    }

    /// A mouse button went down; buttons have the DOM's numbers.
    pub fn mouse_down(&mut self, button: i32, shift: bool, x: f32, y: f32) {
        self.mouse(mouse_button(button, shift).map(MouseEvent::Press), x, y);
    }

    /// The mouse moved with a button held.
    pub fn mouse_move(&mut self, x: f32, y: f32) {
        self.mouse(Some(MouseEvent::Move), x, y);
    }

    /// A mouse button came up.
    pub fn mouse_up(&mut self, button: i32, x: f32, y: f32) {
        self.mouse(mouse_button(button, false).map(MouseEvent::Release), x, y);
    }

    /// The wheel moved the board.
    pub fn pan(&mut self, x: f32, y: f32) {
        self.viewport.pan(Point::new(x, y));
    }

    /// The wheel scaled the board about a point.
    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.viewport.zoom(factor, Point::new(x, y));
        let size = self.viewport.camera().cell_size();
        self.viewport.finish_zoom();
        // Not rounded, or a touchpad's small steps would come to nothing.
        self.send(Input::Zoomed(size));
    }

    /// A key with this DOM name went down. Says whether it was one of the game's.
    pub fn key(&mut self, name: &str, shift: bool, repeat: bool) -> bool {
        let Some(key) = key_named(name, shift) else { return false };
        if key.repeats() || !repeat {
            self.send(Input::Key(key));
        }
        true
    }

    /// The keyboard's or a screen reader's focus reached a cell.
    pub fn focus(&mut self, row: usize, col: usize) {
        let Ok(cell) = self.app.game().grid().check(Cell::new(row, col)) else { return };
        self.send(Input::Focus(cell));
        self.viewport.reveal(cell);
    }

    /// A screen reader activated a cell: it is opened or flagged, as the switch says.
    pub fn activate(&mut self, row: usize, col: usize) {
        let Ok(cell) = self.app.game().grid().check(Cell::new(row, col)) else { return };
        let played = match self.app.game().cover(cell) {
            Cover::Open => Move::Chord(cell),
            _ if self.app.scene(self.now).flag_mode => Move::Flag(cell),
            _ => Move::Open(cell),
        };
        self.send(Input::Play(played));
    }

    /// A button that carries this number was pressed.
    pub fn command(&mut self, number: usize) {
        if let Some(command) = self.commands.get(number) {
            self.send(Input::Command(command));
        }
    }

    /// The scrubber was moved.
    pub fn seek(&mut self, step: usize) {
        self.send(Input::Command(Command::Seek(step)));
    }

    /// The line that carries this number now holds `text`.
    pub fn text(&mut self, field: usize, text: String) {
        if let Some(&field) = FIELDS.get(field) {
            self.send(Input::Text(field, text));
        }
    }

    /// The system's back gesture closed the page on top.
    pub fn back(&mut self) {
        self.send(Input::Command(Command::Back));
    }

    /// The whole sheet was dismissed.
    pub fn close_pages(&mut self) {
        while self.app.page().is_some() {
            self.back();
        }
    }
}

impl Session {
    fn cell_at(&self, x: f32, y: f32) -> Option<Cell> {
        self.viewport.camera().cell_at(Point::new(x, y))
    }

    fn mouse(&mut self, event: Option<MouseEvent>, x: f32, y: f32) {
        if let Some(event) = event {
            self.send(Input::Mouse(event, self.cell_at(x, y)));
        }
    }

    fn finish_zoom(&mut self) {
        if let Some(size) = self.viewport.finish_zoom() {
            self.send(Input::Zoomed(size));
        }
    }
}

fn mouse_button(number: i32, shift: bool) -> Option<MouseButton> {
    match number {
        0 if shift => Some(MouseButton::ShiftLeft),
        0 => Some(MouseButton::Left),
        1 => Some(MouseButton::Middle),
        2 => Some(MouseButton::Right),
        _ => None,
    }
}

fn key_named(name: &str, shift: bool) -> Option<Key> {
    let arrow = if shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match name {
        "ArrowUp" => arrow(Direction::Up),
        "ArrowDown" => arrow(Direction::Down),
        "ArrowLeft" => arrow(Direction::Left),
        "ArrowRight" => arrow(Direction::Right),
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        other => Key::Char(other.parse().ok()?),
    })
}
