use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0. Its text form counts from 1, as people do.
///
/// ```
/// use surefoot_rules::Cell;
///
/// assert_eq!(Cell::new(0, 4).to_string(), "row 1, column 5");
/// assert_eq!("row 1, column 5".parse(), Ok(Cell::new(0, 4)));
/// ```
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
#[serde(from = "(u16, u16)", into = "(u16, u16)")]
pub struct Cell {
    pub(crate) row: u16,
    pub(crate) col: u16,
}

impl Cell {
    /// The cell at `row` and `col`. Absurd values saturate, and so lie off every board.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        const fn narrow(n: usize) -> u16 {
            if n > u16::MAX as usize { u16::MAX } else { n as u16 }
        }
        Self { row: narrow(row), col: narrow(col) }
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// How many king's moves away `other` is.
    #[inline]
    pub fn distance(self, other: Self) -> usize {
        usize::from(self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)))
    }
}

impl From<(u16, u16)> for Cell {
    fn from((row, col): (u16, u16)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (u16, u16) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row() + 1, self.col() + 1)
    }
}
