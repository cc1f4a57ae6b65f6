use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{Cell, Error, Grid};

/// Where the mines are: the truth about a board. Clones share their cells.
///
/// Its text form has `*` for a mine and `.` elsewhere, with rows parted by white space or `/`.
///
/// ```
/// use surefoot_rules::{Cell, Layout};
///
/// let layout: Layout = "*.. / ..*".parse()?;
/// assert_eq!(layout.mines(), 2);
/// assert_eq!(layout.count(Cell::new(0, 1)), Some(2));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout {
    grid: Grid,
    mines: usize,
    codes: Arc<Vec<u8>>,
}

impl Layout {
    /// The code of a mine in [`Layout::codes`].
    pub const MINE: u8 = 9;

    /// The layout with a mine wherever `is_mine` says, asked row by row.
    pub fn from_fn(grid: Grid, mut is_mine: impl FnMut(Cell) -> bool) -> Self {
        let mut mask = Vec::with_capacity(grid.len());
        grid.cells().for_each(|cell| mask.push(u8::from(is_mine(cell))));
        Self::from_mask(grid, mask)
    }

    /// The layout with mines at these cells. A cell given twice holds one mine.
    ///
    /// # Errors
    /// If a cell is off the board.
    pub fn from_mines(grid: Grid, mines: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let mut mask = vec![0; grid.len()];
        for cell in mines {
            mask[grid.index(grid.check(cell)?)] = 1;
        }
        Ok(Self::from_mask(grid, mask))
    }

    /// Counts neighbours from a mask of 0 and 1, a row at a time so that the sums vectorise.
    pub(crate) fn from_mask(grid: Grid, mask: Vec<u8>) -> Self {
        let cols = grid.cols();
        let mut codes = Vec::with_capacity(grid.len());
        let mut columns = vec![0_u8; cols + 2];
        for (row, here) in mask.chunks(cols).enumerate() {
            columns.fill(0);
            for near in mask.chunks(cols).take(row + 2).skip(row.saturating_sub(1)) {
                columns[1..].iter_mut().zip(near).for_each(|(sum, mine)| *sum += mine);
            }
            let sums = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
            let code = |(((a, b), c), &mine)| if mine == 1 { Self::MINE } else { a + b + c };
            codes.extend(sums.zip(here).map::<u8, _>(code));
        }
        let mines = mask.iter().map(|&mine| usize::from(mine)).sum();
        Self { grid, mines, codes: Arc::new(codes) }
    }

    /// The board's shape.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// How many mines there are.
    #[inline]
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether `cell` is on the board and holds a mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.codes[self.grid.index(cell)] == Self::MINE
    }

    /// How many mines a safe cell touches; `None` for a mine or a cell off the board.
    #[inline]
    pub fn count(&self, cell: Cell) -> Option<u8> {
        let code = self.grid.contains(cell).then(|| self.codes[self.grid.index(cell)]);
        code.filter(|&code| code != Self::MINE)
    }

    /// The mines, row by row.
    pub fn mine_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let mines = self.codes.iter().enumerate().filter(|(_, code)| **code == Self::MINE);
        mines.map(|(index, _)| self.grid.cell(index))
    }

    /// One byte a cell, row by row: its count, or [`Layout::MINE`].
    #[inline]
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (grid, mask) = Grid::read(text, |symbol| ".*".find(symbol).map(|mine| mine as u8))?;
        Ok(Self::from_mask(grid, mask))
    }
}

impl TryFrom<String> for Layout {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.write(f, |cell| if self.is_mine(cell) { '*' } else { '.' })
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({})", self.to_string().replace('\n', "/"))
    }
}
