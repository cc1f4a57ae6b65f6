//! A board as a table, with its rows and columns numbered.

use std::io::{self, Write};
use std::ops::Range;

use surefoot_rules::{Cell, Grid};

use crate::span::around;

/// The most rows or columns that are printed.
const MOST: usize = 60;

/// The part of a board to print, and how wide a line may be.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) rows: Range<usize>,
    pub(super) cols: Range<usize>,
    pub(super) width: usize,
}

impl Table {
    /// The whole of `grid`, or of a large one the part around `focus`.
    pub(super) fn new(grid: Grid, focus: Cell, columns: Option<u16>) -> Self {
        let width = columns.map_or(usize::MAX, usize::from);
        let rows = around(focus.row(), MOST, grid.rows());
        Self { rows, cols: around(focus.col(), MOST, grid.cols()), width }
    }

    /// Writes a `symbol` of up to two characters for each cell. A table too wide for a line is cut
    /// into bands of columns.
    pub(super) fn write(
        &self,
        out: &mut impl Write,
        symbol: impl Fn(Cell) -> String,
    ) -> io::Result<()> {
        let digits = |span: &Range<usize>| span.end.to_string().len();
        let (margin, step) = (digits(&self.rows), digits(&self.cols).max(2) + 1);
        let room = (self.width.saturating_sub(margin + 2) / step).max(1);
        let band = self.cols.len().div_ceil(self.cols.len().div_ceil(room));
        for start in self.cols.clone().step_by(band) {
            let cols = start..self.cols.end.min(start + band);
            let numbers: String = cols.clone().map(|col| format!("{:>step$}", col + 1)).collect();
            writeln!(out, "\n{:margin$}  {numbers}", "")?;
            writeln!(out, "{:margin$} +{}", "", "-".repeat(numbers.len()))?;
            for row in self.rows.clone() {
                let cells =
                    cols.clone().map(|col| format!("{:>step$}", symbol(Cell::new(row, col))));
                writeln!(out, "{:>margin$} |{}", row + 1, cells.collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}
