//! The odds overlay.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Grid, Position};
use surefoot_solver::{Analysis, Budget, Certainty, analyse};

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

impl Chance {
    /// The percentage of a cell that is not certain.
    pub(crate) fn percent(probability: f64) -> u8 {
        ((probability * 100.0).round() as u8).clamp(1, 99)
    }
}

/// The chance of every hidden cell, in one byte a cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    grid: Grid,
    exact: bool,
    percents: Vec<u8>,
}

/// The percentage that stands for an open cell.
const OPEN: u8 = u8::MAX;

/// The chance of every hidden cell, unless the position is impossible.
pub(crate) fn odds(position: &Position, budget: &Budget) -> Option<Odds> {
    analyse(position, budget).ok().map(|analysis| Odds::of(position, &analysis))
}

impl Odds {
    /// Rounds the analysis of `position`.
    pub fn of(position: &Position, analysis: &Analysis) -> Self {
        let percent = |cell| match analysis.certainty(cell) {
            _ if position.get(cell).is_open() => OPEN,
            Some(Certainty::Safe) => 0,
            Some(Certainty::Mine) => 100,
            None => Chance::percent(analysis.probability(cell)),
        };
        let grid = position.grid();
        Self { grid, exact: analysis.is_exact(), percents: grid.cells().map(percent).collect() }
    }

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
