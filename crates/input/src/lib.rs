//! Turns presses and touches into moves. Time comes in as an argument, so nothing here waits.
//!
//! A [`Mouse`] and a [`Touch`] each take events and say what they mean. Neither changes the game.

mod mouse;
mod touch;

pub use mouse::{Button, Conventions, Mouse, MouseEvent};
pub use touch::{Gesture, Point, Touch, TouchEvent, TouchSettings};

use surefoot_rules::Cell;

/// What a press in progress would do, shown by sinking the cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    /// It would open this cell.
    Cell(Cell),
    /// It would chord this cell.
    Chord(Cell),
}

impl Preview {
    /// Whether `cell` is under the press.
    pub fn covers(self, cell: Cell) -> bool {
        match self {
            Self::Cell(at) => at == cell,
            Self::Chord(at) => at.distance(cell) <= 1,
        }
    }
}
