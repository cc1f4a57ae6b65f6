//! Makes a board of a part of another, and turns it.

use surefoot_rules::{Cell, Grid, Layout, Position, Seen};

/// A rectangle of a board, as it is to be shown.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Part {
    first: Cell,
    size: Grid,
    /// Whether its rows and its columns run backwards.
    mirrored: [bool; 2],
    /// Whether rows become columns.
    turned: bool,
}

impl Part {
    /// The whole of `grid`, and before that the parts that hold `cells` and their neighbours with up
    /// to three more on each side, from the smallest. Each is mirrored, in a way that `variant` picks.
    pub(crate) fn around(cells: &[Cell], grid: Grid, variant: usize) -> Vec<Self> {
        let spans = |at: fn(Cell) -> usize, side: usize| {
            let (least, most) =
                (cells.iter().map(|&it| at(it)).min(), cells.iter().map(|&it| at(it)).max());
            let margins = (1..=4).flat_map(|before| (1..=4).map(move |after| (before, after)));
            let span = |(before, after): (usize, usize)| {
                Some((least?.saturating_sub(before), (most? + after + 1).min(side)))
            };
            let mut spans =
                Vec::from_iter(margins.filter_map(span).filter(|it| it.1 - it.0 >= side.min(5)));
            spans.sort_unstable();
            spans.dedup();
            spans
        };
        let part = |(top, bottom): (usize, usize), (left, right): (usize, usize)| {
            let size = Grid::new(bottom - top, right - left).ok()?;
            let mirrored = [[true, false], [false, true], [true, true]][variant % 3];
            // A phone is upright, and a terminal has room for 16 rows.
            let turned = size.cols() > size.rows() && size.cols() <= 12;
            Some(Self { first: Cell::new(top, left), size, mirrored, turned })
        };
        let cols = spans(Cell::col, grid.cols());
        let mut parts = Vec::new();
        for rows in spans(Cell::row, grid.rows()) {
            parts.extend(cols.iter().filter_map(|&cols| part(rows, cols)));
        }
        parts.sort_by_key(|part| part.size.len());
        parts.extend(part((0, grid.rows()), (0, grid.cols())));
        parts
    }

    /// The cell of the old board that `cell` of the new one shows.
    pub(crate) fn source(self, cell: Cell) -> Cell {
        let (row, col) =
            if self.turned { (cell.col(), cell.row()) } else { (cell.row(), cell.col()) };
        let along = |at: usize, side: usize, back: bool| if back { side - 1 - at } else { at };
        Cell::new(
            self.first.row() + along(row, self.size.rows(), self.mirrored[0]),
            self.first.col() + along(col, self.size.cols(), self.mirrored[1]),
        )
    }

    /// The new board. The numbers at its edges count only its own mines.
    pub(crate) fn of(self, position: &Position, layout: &Layout) -> Option<(Position, Layout)> {
        let (rows, cols) = self.size.into();
        let grid = if self.turned { Grid::new(cols, rows).ok()? } else { self.size };
        let layout = Layout::from_fn(grid, |cell| layout.is_mine(self.source(cell)));
        let mut part = Position::hidden(grid, layout.mines());
        for cell in grid.cells() {
            let seen = position.get(self.source(cell));
            part.set(cell, if seen.is_open() { Seen::Open(layout.count(cell)?) } else { seen });
        }
        Some((part, layout))
    }
}
