use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Cell, Error};

/// What a player does to a cell.
///
/// ```
/// use surefoot_rules::{Cell, Move};
///
/// assert_eq!(Move::Flag(Cell::new(2, 3)).to_string(), "flag row 3, column 4");
/// assert_eq!("flag row 3, column 4".parse(), Ok(Move::Flag(Cell::new(2, 3))));
/// ```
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

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = |(verb, cell): (&str, &str)| match verb {
            "open" => cell.parse().ok().map(Self::Open),
            "flag" => cell.parse().ok().map(Self::Flag),
            "chord" => cell.parse().ok().map(Self::Chord),
            _ => None,
        };
        let played = text.trim().split_once(' ').and_then(read);
        played.ok_or_else(|| Error::unlike("move", text, "open row 1, column 2"))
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
