//! The odds overlay.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Grid};

/// How likely a hidden cell is to hold a mine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Chance {
    /// Certainly safe.
    Safe,
    /// Certainly a mine.
    Mine,
    /// Uncertain, so from 1 to 99 however near the ends it lies.
    Percent(u8),
}

/// The chance of every hidden cell, in one byte a cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    grid: Grid,
    exact: bool,
    percents: Vec<u8>,
}

impl Odds {
    /// The chance at `cell`, unless it is open or off the board.
    pub fn at(&self, cell: Cell) -> Option<Chance> {
        let index = self.grid.contains(cell).then(|| self.grid.index(cell))?;
        match *self.percents.get(index)? {
            0 => Some(Chance::Safe),
            100 => Some(Chance::Mine),
            percent @ 1..100 => Some(Chance::Percent(percent)),
            _ => None,
        }
    }

    /// Whether the percentages are exact rather than estimates. Certainties always are.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
