//! What a face tells the game.

use surefoot_input::{MouseEvent, TouchEvent};
use surefoot_rules::{Cell, Move};

use crate::{Command, Reply};

/// A key, as every face reports it. Keys held with Ctrl, Alt or Meta are not the game's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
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

impl Key {
    /// Whether holding the key down should press it again. A flag or a pause that repeated would
    /// flicker, and a new game would deal board after board.
    pub fn repeats(self) -> bool {
        use Command::{Skip, Step, Undo, ZoomIn, ZoomOut};
        matches!(
            crate::keys::command(self, false),
            Some(Step(_) | Skip(_) | Undo | ZoomIn | ZoomOut)
        )
    }
}

/// A way across the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

/// A line that the player can type in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// A custom board's rows.
    Rows,
    /// A custom board's columns.
    Cols,
    /// A custom board's mines.
    Mines,
    /// A custom board's seed.
    Seed,
    /// A game code to open.
    Code,
    /// Where the phone app is hosted.
    Address,
    /// The name of a file.
    Path,
}

/// Something that happened.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Input {
    /// A button or a menu entry was pressed.
    Command(Command),
    /// A key was pressed. While a page is open the face moves its own focus, and sends on only
    /// the keys that it has no use for.
    Key(Key),
    /// The mouse did something over this cell, or off the board. Send every event, in order.
    Mouse(MouseEvent, Option<Cell>),
    /// A finger did something on or around the board.
    Touch(TouchEvent),
    /// A move was asked for by name: typed, or through a screen reader.
    Play(Move),
    /// A screen reader moved its focus to this cell.
    Focus(Cell),
    /// A line now holds this text.
    Text(Field, String),
    /// A pinch or the wheel left cells this many logical pixels wide.
    Zoomed(f32),
    /// The face now draws the board turned, rows as columns, or no longer does. Keys follow.
    Turned(bool),
    /// The window was minimised, or the app went to the background or is closing.
    Hidden,
    /// The time named by [`crate::App::wake_at`] has come.
    Tick,
    /// A request has been answered.
    Reply(Reply),
}
