//! What a front end tells the game.

use surefoot_input::{MouseEvent, Point, TouchEvent};
use surefoot_rules::{Assist, Cell, Move};

use crate::command::{Command, Direction, Field};
use crate::request::Reply;

/// A key, as every front end reports it. Keys held with Ctrl, Alt or Meta are not the game's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A printable key in either case, the space bar included.
    Char(char),
    /// An arrow, in the board's own directions.
    Arrow(Direction),
    /// An arrow with Shift held.
    ShiftArrow(Direction),
    /// Enter.
    Enter,
    /// Escape.
    Escape,
    /// Backspace or Delete.
    Backspace,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// A function key.
    F(u8),
}

/// Something that happened.
#[derive(Debug, Clone)]
pub enum Input {
    /// A button or a menu entry was pressed.
    Command(Command),
    /// A key was pressed. While a page is open the front end moves its own focus, and sends on only
    /// the keys that it has no use for.
    Key(Key),
    /// The mouse did something over this cell, or off the board. Send every event, in order.
    Mouse(MouseEvent, Option<Cell>),
    /// The mouse is now here, in cells from the board's corner, or off the board. Send it for each
    /// of its moves, and before each [`Input::Mouse`]. It changes nothing in the scene.
    Pointer(Option<Point>),
    /// A finger did something on or around the board.
    Touch(TouchEvent),
    /// A move was asked for by name: typed, or through a screen reader.
    Play(Move),
    /// A screen reader activated this cell: it is opened, flagged or chorded, as a tap would.
    Activate(Cell),
    /// The front end has shown the player this help by itself.
    Helped(Assist),
    /// A screen reader moved its focus to this cell.
    Focus(Cell),
    /// This text was pasted, other than into a line.
    Paste(String),
    /// A line now holds this text.
    Text(Field, String),
    /// A pinch or the wheel left cells this many logical pixels wide.
    Zoomed(f32),
    /// The front end now draws the board turned, rows as columns, or no longer does. Keys follow.
    Turned(bool),
    /// The front end cannot draw the letters of the scene's language.
    NoFont,
    /// The window was minimised, or the app went to the background or is closing.
    Hidden,
    /// The date and time of day, which can jump, as when the device has slept.
    WallClock {
        /// Milliseconds since 1970.
        unix_ms: u64,
        /// How far local time is ahead of UTC.
        utc_offset_seconds: i32,
    },
    /// A menu or a list of the front end's own is about to show how many mistakes are due.
    MenuOpened,
    /// The time named by [`crate::App::wake_at`] has come.
    Tick,
    /// A request has been answered.
    Reply(Reply),
}
