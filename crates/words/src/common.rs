//! The phrases that every subject needs: lists, a cell, a size, and what the rules refuse.

use surefoot_rules::{Cell, Error, Grid, Seed};

use crate::{Phrase, msg};

impl Phrase {
    /// Sentences, one after another.
    pub fn sentences(all: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Vec::from_iter(all), |first, second| msg!(two_sentences, first, second))
    }

    /// "a, b, c".
    pub fn series(all: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Vec::from_iter(all), |first, second| msg!(series, first, second))
    }

    /// "a; b; c", for members that have commas of their own.
    pub fn clauses(all: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Vec::from_iter(all), |first, second| msg!(clauses, first, second))
    }

    /// "a, b and c".
    pub fn list(all: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Vec::from_iter(all);
        match all.pop() {
            Some(last) if !all.is_empty() => msg!(list, others = Self::series(all), last),
            only => only.unwrap_or_default(),
        }
    }

    /// Puts `join` between each of `all` and the next. Halving keeps a long list shallow.
    pub fn joined(mut all: Vec<Self>, join: fn(Self, Self) -> Self) -> Self {
        if all.len() < 2 {
            return all.pop().unwrap_or_default();
        }
        let rest = all.split_off(all.len() / 2);
        join(Self::joined(all, join), Self::joined(rest, join))
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        msg!(cell, row = cell.row() + 1, column = cell.col() + 1)
    }
}

impl From<Grid> for Phrase {
    fn from(grid: Grid) -> Self {
        msg!(read_size, rows = grid.rows(), columns = grid.cols())
    }
}

/// A clause, for the faults that a file can have.
impl From<Error> for Phrase {
    fn from(error: Error) -> Self {
        match error {
            Error::Side { side, given, .. } => msg!(read_side, side, given, most = Grid::MAX_SIDE),
            Error::Seed(given) => msg!(read_seed, given, most = Seed::MAX.to_string()),
            Error::OffBoard { cell, grid, .. } => {
                msg!(read_off_board, cell, rows = grid.rows(), columns = grid.cols())
            }
            Error::NoSafeCell => msg!(read_no_safe_cell),
            other => other.to_string().into(),
        }
    }
}
