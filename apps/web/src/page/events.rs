//! The browser's events, as inputs. Points are CSS pixels from the top left of the board's field.

use surefoot_input::{Button as MouseButton, MouseEvent, Point, TouchEvent};
use surefoot_play::{Command, Direction, Input, Key, Reply, Request, System};
use surefoot_rules::Cell;
use surefoot_text::msg;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::sheet;

#[wasm_bindgen]
impl Engine {
    /// The field has this size, on a screen that is `upright` or not, where the cells of a small
    /// board may grow as far as `largest_cell`.
    pub fn resize(&mut self, width: f32, height: f32, upright: bool, largest_cell: f32) {
        self.viewport.resize(Point::new(width, height), upright, largest_cell);
    }

    /// The date and the time of day are these, in a zone so far ahead of UTC.
    pub fn set_date(&mut self, unix_ms: f64, utc_offset_seconds: i32) {
        self.send(Input::WallClock { unix_ms: unix_ms as u64, utc_offset_seconds });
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

    /// Whether a press that lands at this point of the screen was meant for what stood there before.
    pub fn is_stray(&self, on_board: bool, x: f32, y: f32) -> bool {
        let gap_ms = self.app.settings().double_tap_ms.into();
        self.presses.is_stray(on_board, Point::new(x, y), self.now, gap_ms)
    }

    /// A press has ended at this point of the screen, and is about to take effect.
    pub fn released(&mut self, x: f32, y: f32) {
        self.presses.release(Point::new(x, y), self.now);
    }

    /// A finger landed. One that is `stray` can still pan, or finish a double tap.
    pub fn finger_down(&mut self, finger: i32, x: f32, y: f32, stray: bool) {
        let caught = self.viewport.catch();
        let cell = self.cell_at(x, y).filter(|_| !caught && !stray);
        let (at, cell_size) = (Point::new(x, y), self.viewport.camera().cell_size());
        self.send(Input::Touch(TouchEvent::Down { finger, at, cell, cell_size }));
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
    pub fn mouse_down(&mut self, button: i32, shift: bool, ctrl: bool, x: f32, y: f32) {
        let button = mouse_button(button, shift, ctrl, self.browser.system);
        self.ctrl_click = ctrl && self.browser.system == System::Mac;
        self.mouse(button.map(MouseEvent::Press), x, y);
    }

    /// The mouse moved. Says whether it has reached another cell, which a held button would show.
    pub fn mouse_move(&mut self, x: f32, y: f32) -> bool {
        let crossed = self.cell_at(x, y) != self.hovered;
        self.mouse(crossed.then_some(MouseEvent::Move), x, y);
        crossed
    }

    /// A mouse button came up.
    pub fn mouse_up(&mut self, button: i32, x: f32, y: f32) {
        // Ctrl may have been let go before the button.
        let button = mouse_button(button, false, self.ctrl_click, self.browser.system);
        self.mouse(button.map(MouseEvent::Release), x, y);
    }

    /// The wheel moved the board.
    pub fn pan(&mut self, x: f32, y: f32) {
        self.viewport.pan(Point::new(x, y));
        self.send(Input::Pointer(None));
    }

    /// The wheel scaled the board about a point.
    pub fn zoom(&mut self, factor: f32, x: f32, y: f32) {
        self.viewport.zoom(factor, Point::new(x, y));
        let size = self.viewport.camera().cell_size();
        self.viewport.finish_zoom();
        self.send(Input::Pointer(None));
        // Not rounded, or a touchpad's small steps would come to nothing.
        self.send(Input::Zoomed(size));
    }

    /// A key with this DOM name went down. Says whether it was one of the game's.
    pub fn key(&mut self, name: &str, shift: bool, repeat: bool) -> bool {
        let Some(key) = key_named(name, shift) else { return false };
        if !repeat || self.app.settings().keys.usual(key).is_some_and(Key::repeats) {
            self.send(Input::Key(key));
        }
        true
    }

    /// The keyboard's or a screen reader's focus reached a cell.
    pub fn focus(&mut self, row: usize, col: usize) {
        let Ok(cell) = self.app.game().grid().check(Cell::new(row, col)) else { return };
        self.send(Input::Focus(cell));
        self.viewport.reveal(cell, [cell; 2]);
    }

    /// A screen reader activated a cell: it is opened or flagged, as the switch says.
    pub fn activate(&mut self, row: usize, col: usize) {
        let Ok(cell) = self.app.game().grid().check(Cell::new(row, col)) else { return };
        self.send(Input::Activate(cell));
    }

    /// A button that carries this number was pressed. Gives the link to share, if it asks for that.
    pub fn command(&mut self, number: usize) -> Option<String> {
        let command = self.commands.get(number)?;
        self.send(Input::Command(command));
        match self.requests.last()? {
            Request::Copy(link) if self.browser.shares(command) && link.contains('#') => {
                Some(link.clone())
            }
            _ => None,
        }
    }

    /// This text was pasted, other than into a line.
    pub fn paste(&mut self, text: String) {
        self.send(Input::Paste(text));
    }

    /// The address's `query` asks for the daily board of `day`, or with none for today's.
    pub fn daily(&mut self, day: &str, query: &str) {
        let launch = super::launch::from_query(query);
        match (!day.is_empty()).then(|| day.parse()).transpose() {
            Ok(_) if launch.fair || launch.strict => self.reply(Reply::Failed(msg!(daily_fixed))),
            Ok(day) => self.send(Input::Command(Command::Daily(day))),
            Err(_) => {
                let given = String::from_iter(day.chars().take(40));
                self.reply(Reply::Failed(msg!(daily_refused, given)));
            }
        }
    }

    /// The scrubber was moved.
    pub fn seek(&mut self, step: usize) {
        self.send(Input::Command(Command::Seek(step)));
    }

    /// The line that carries this number now holds `text`.
    pub fn text(&mut self, field: usize, text: String) {
        if let Some(field) = sheet::field(field) {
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

impl Engine {
    fn cell_at(&self, x: f32, y: f32) -> Option<Cell> {
        self.viewport.cell_at(Point::new(x, y))
    }

    fn mouse(&mut self, event: Option<MouseEvent>, x: f32, y: f32) {
        self.hovered = self.cell_at(x, y);
        let place = self.hovered.map(|_| self.viewport.in_cells(Point::new(x, y)));
        self.send(Input::Pointer(place));
        if let Some(event) = event {
            self.send(Input::Mouse(event, self.hovered));
        }
    }

    fn finish_zoom(&mut self) {
        if let Some(size) = self.viewport.finish_zoom() {
            self.send(Input::Zoomed(size));
        }
    }
}

pub(super) fn mouse_button(
    number: i32,
    shift: bool,
    ctrl: bool,
    system: System,
) -> Option<MouseButton> {
    match number {
        0 if ctrl && system == System::Mac => Some(MouseButton::Right),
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
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "F1" => Key::F(1),
        "F2" => Key::F(2),
        other => Key::Char(other.parse().ok()?),
    })
}
