use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Cell;

/// The shape of a board. Cells are indexed row by row.
///
/// ```
/// use surefoot_rules::{Cell, Grid};
///
/// let grid = Grid::new(16, 30)?;
/// assert_eq!(grid.index(Cell::new(1, 2)), 32);
/// assert_eq!(grid.neighbours(Cell::new(0, 0)).count(), 3);
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct Grid {
    pub(crate) rows: u16,
    pub(crate) cols: u16,
}

#[allow(clippy::len_without_is_empty, reason = "a grid is never empty")]
impl Grid {
    /// The most rows or columns that a board may have.
    pub const MAX_SIDE: usize = 2000;

    pub(crate) const fn of_level(rows: u16, cols: u16) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The cell at coordinates that may lie off any side of the board.
    pub fn cell_at(self, row: i64, col: i64) -> Option<Cell> {
        let cell = Cell { row: row.try_into().ok()?, col: col.try_into().ok()? };
        self.contains(cell).then_some(cell)
    }

    /// The index of a cell that is on the board.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.cols() + cell.col()
    }

    /// The cell at an index below [`Grid::len`].
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        let (index, cols) = (index as u32, self.cols as u32);
        Cell { row: (index / cols) as u16, col: (index % cols) as u16 }
    }

    /// The middle cell; of several, the lower right.
    pub const fn centre(self) -> Cell {
        Cell { row: self.rows / 2, col: self.cols / 2 }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell { row, col }))
    }

    /// `cell` and its neighbours, row by row.
    #[inline]
    pub fn block(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let around = |n: u16, side: u16| n.saturating_sub(1)..n.saturating_add(2).min(side);
        let cols = around(cell.col, self.cols);
        around(cell.row, self.rows)
            .flat_map(move |row| cols.clone().map(move |col| Cell { row, col }))
    }

    /// The up to eight cells around `cell`, row by row.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.block(cell).filter(move |&other| other != cell)
    }

    /// Writes what [`Grid::read`] reads, a row a line.
    pub(crate) fn write(
        self,
        f: &mut fmt::Formatter<'_>,
        symbol: impl Fn(Cell) -> char,
    ) -> fmt::Result {
        self.cells().try_for_each(|cell| {
            let gap = if cell.col == 0 && cell.row > 0 { "\n" } else { "" };
            write!(f, "{gap}{}", symbol(cell))
        })
    }
}

impl From<Grid> for (usize, usize) {
    fn from(grid: Grid) -> Self {
        (grid.rows(), grid.cols())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
