use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;

/// What a player does to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// Opens a hidden cell.
    Open(Cell),
    /// Steps a hidden cell through flag, question mark (where those are on) and blank.
    Flag(Cell),
    /// Opens the unflagged neighbours of a number that has exactly that many flags around it.
    Chord(Cell),
}

impl Move {
    /// The cell that the move is made on.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) => cell,
        }
    }

    /// The kind of click that the move counts as.
    pub const fn click(self) -> Click {
        match self {
            Self::Open(_) => Click::Left,
            Self::Flag(_) => Click::Right,
            Self::Chord(_) => Click::Double,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self {
            Self::Open(_) => "open",
            Self::Flag(_) => "flag",
            Self::Chord(_) => "chord",
        };
        write!(f, "{verb} {}", self.cell())
    }
}

/// The three kinds of click that a game's figures count, whatever device made them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Click {
    /// An opening.
    Left,
    /// A flag.
    Right,
    /// A chord.
    Double,
}
