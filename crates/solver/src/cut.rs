//! Positions whose edges are cut. Beyond such an edge is taken to be a line of hidden cells.

use surefoot_rules::{Cell, Edges, Grid, Position, Seen};

use crate::Impossible;

/// The row or column of a cell above or left of the board, in a proof.
const BEFORE: usize = Grid::MAX_SIDE + 1;
/// The same, below or right of it.
const AFTER: usize = Grid::MAX_SIDE + 3;

/// A cut position as a whole one with an unknown total.
pub(crate) struct Padded {
    pub(crate) position: Position,
    /// Where the first cell of the cut position is.
    origin: Cell,
}

impl Padded {
    pub(crate) fn new(inner: &Position) -> Self {
        let (grid, Edges { top, bottom, left, right }) = (inner.grid(), inner.cut());
        let [top, bottom, left, right] = [top, bottom, left, right].map(usize::from);
        let Ok(outer) = Grid::new(grid.rows() + top + bottom, grid.cols() + left + right) else {
            // The largest boards have no room to grow, so the numbers on a cut go unused.
            let mut position = inner.clone().with_cut(Edges::default());
            let on_cut = grid.cells().filter(|&cell| inner.is_on_cut(cell));
            on_cut.for_each(|cell| position.set(cell, Seen::Hidden));
            return Self { position, origin: Cell::default() };
        };
        let position = Position::hidden(outer, 0).with_total(None);
        let mut this = Self { position, origin: Cell::new(top, left) };
        grid.cells().for_each(|cell| this.position.set(this.outer(cell), inner.get(cell)));
        this
    }

    /// Where a cell of the cut position is in this one.
    pub(crate) fn outer(&self, cell: Cell) -> Cell {
        Cell::new(cell.row() + self.origin.row(), cell.col() + self.origin.col())
    }

    /// The same conflict, by the cells of the cut position.
    pub(crate) fn conflict(&self, mut why: Impossible) -> Impossible {
        if let Impossible::Numbers(numbers) = &mut why {
            for (cell, _) in numbers {
                *cell = Cell::new(cell.row() - self.origin.row(), cell.col() - self.origin.col());
            }
        }
        why
    }
}

/// The neighbours of a cell, in order, counting the cells beyond a cut, which it may be one of.
pub(crate) fn neighbours(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    let (grid, cut) = (position.grid(), position.cut());
    let rows = beside(cell.row(), grid.rows(), cut.top, cut.bottom);
    let cols = beside(cell.col(), grid.cols(), cut.left, cut.right);
    let block = rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)));
    block.filter(move |&other| other != cell)
}

/// The rows or columns within one of `at`, in order.
fn beside(
    at: usize,
    side: usize,
    before: bool,
    after: bool,
) -> impl Iterator<Item = usize> + Clone {
    let inside = match at {
        BEFORE => 0..1,
        AFTER => side - 1..side,
        _ => at.saturating_sub(1)..side.min(at + 2),
    };
    let before = (before && (at == 0 || at == BEFORE)).then_some(BEFORE);
    let after = (after && (at + 1 == side || at == AFTER)).then_some(AFTER);
    inside.chain(before).chain(after)
}
