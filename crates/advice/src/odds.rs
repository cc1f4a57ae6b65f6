//! The odds overlay.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Grid, Position};
use surefoot_solver::{Analysis, Budget, Certainty, analyse};

use crate::situation::Situation;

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
    pub fn percent(probability: f64) -> u8 {
        ((probability * 100.0).round() as u8).clamp(1, 99)
    }
}

/// The chance of every hidden cell, in one byte a cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    grid: Grid,
    exact: bool,
    percents: Vec<u8>,
    interior: Option<Chance>,
    spares_guess: bool,
}

/// The percentage that stands for an open cell.
const OPEN: u8 = u8::MAX;

/// The chance of every hidden cell, unless the position is impossible. While the start rule
/// protects the first cell opened, each is safe.
pub fn odds(situation: &Situation, budget: &Budget) -> Option<Odds> {
    let position = &situation.position;
    if situation.is_protected() {
        let (grid, interior) = (position.grid(), Some(Chance::Safe));
        return Some(Odds {
            grid,
            exact: true,
            percents: vec![0; grid.len()],
            interior,
            spares_guess: false,
        });
    }
    let analysis = analyse(position, budget).ok()?;
    Some(Odds { spares_guess: situation.spares_guess(&analysis), ..Odds::of(position, &analysis) })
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
        let percents = grid.cells().map(percent).collect();
        let odds = Self {
            grid,
            exact: analysis.is_exact(),
            percents,
            interior: None,
            spares_guess: false,
        };
        let interior = grid.cells().find(|&it| odds.is_interior(it)).and_then(|it| odds.at(it));
        Self { interior, ..odds }
    }

    /// Gives no chance for these cells.
    pub(crate) fn without(mut self, cells: &[Cell]) -> Self {
        for &cell in cells.iter().filter(|&&cell| self.grid.contains(cell)) {
            self.percents[self.grid.index(cell)] = OPEN;
        }
        self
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

    /// Whether `cell` is hidden and no number touches it.
    pub fn is_interior(&self, cell: Cell) -> bool {
        self.at(cell).is_some() && self.grid.neighbours(cell).all(|near| self.at(near).is_some())
    }

    /// The chance that all cells share which no number touches, if there are any.
    pub fn interior(&self) -> Option<Chance> {
        self.interior
    }

    /// Whether the fair rule makes any guess safe, whatever its percentage.
    pub fn spares_guess(&self) -> bool {
        self.spares_guess
    }

    /// Whether the percentages are exact rather than estimates. Certainties always are.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
