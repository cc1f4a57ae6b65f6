//! A table of cells, a row a line: what boards and positions have in common.

use surefoot_rules::{Cell, Grid};

use super::lines::{CELL_LETTERS, Line};
use crate::error::{counted, quoted};
use crate::{Error, Format, Place};

/// What the cells of one kind of table look like.
pub(super) struct Alphabet<T> {
    pub format: Format,
    /// The cell that a character other than a digit stands for.
    pub symbol: fn(char) -> Option<T>,
    /// The cell that a number stands for.
    pub number: fn(u8) -> Option<T>,
    /// What a cell may be, for messages.
    pub allowed: &'static str,
}

/// The cells of a table, row by row.
pub(super) struct Table<T> {
    pub grid: Grid,
    pub cells: Vec<T>,
    /// The number of each row's line.
    lines: Vec<usize>,
}

impl<T> Table<T> {
    /// Where `cell` stands in the file.
    pub(super) fn place(&self, cell: Cell) -> Place {
        Place::At(self.lines[cell.row()], cell.col() + 1)
    }
}

impl<T> Alphabet<T> {
    /// Reads the first table, skipping titles, and leaves `lines` after the blank line that ends it.
    pub(super) fn read<'a>(
        &self,
        lines: &mut impl Iterator<Item = Line<'a>>,
    ) -> Result<Table<T>, Error> {
        let mut title = None;
        let first = lines.find(|&line| {
            let skipped = line.is_blank() || line.has_word();
            title = if skipped { Some(line) } else { title };
            !skipped
        });
        let first = first.ok_or_else(|| self.no_rows())?;
        let rest = lines
            .take_while(|line| !line.is_blank() || line.is_rule())
            .filter(|line| !line.is_rule());
        let rows = std::iter::once(first).chain(rest).flat_map(|line| {
            // Rows may share a line, parted by slashes; the slash of "n/a" parts nothing.
            let parted = line.text.contains('/')
                && !line.text.contains(|c: char| c.is_alphabetic() && !CELL_LETTERS.contains(c));
            let parts = line.text.split(move |c| parted && c == '/');
            parts.map(move |text| Line { text, ..line }).filter(|row| row.tokens().next().is_some())
        });
        let table = self.read_rows(rows)?;
        match title.and_then(|title| self.mistyped_row(title, table.grid.cols())) {
            Some(error) => Err(error),
            None => Ok(table),
        }
    }

    /// Reads a table of exactly these rows.
    pub(super) fn read_rows<'a>(
        &self,
        rows: impl Iterator<Item = Line<'a>>,
    ) -> Result<Table<T>, Error> {
        let rows: Vec<Line> = rows.take(Grid::MAX_SIDE + 1).collect();
        if let Some(row) = rows.get(Grid::MAX_SIDE) {
            return Err(self.too_long(Place::At(row.number, 1), "rows"));
        }
        // "19" is one cell in a column of codes, and two in any other table.
        let column = rows.iter().all(|row| {
            let mut tokens = row.tokens();
            tokens.next().is_some_and(|token| token.len() < 3 && self.cell(token).is_some())
                && tokens.next().is_none()
        });
        let mut cells = Vec::new();
        let mut widths = Vec::with_capacity(rows.len());
        for &row in &rows {
            let start = cells.len();
            for (text, number) in self.split(row, column).zip(1..) {
                let place = Place::At(row.number, number);
                if number > Grid::MAX_SIDE {
                    return Err(self.too_long(place, "columns"));
                }
                cells.push(self.cell(text).ok_or_else(|| self.unknown(place, text))?);
            }
            if let Some(number) = empty_field(row) {
                return Err(self.format.error(Place::At(row.number, number), "this cell is empty"));
            }
            widths.push(cells.len() - start);
        }
        let cols = commonest(&widths);
        if let Some((row, &width)) = rows.iter().zip(&widths).find(|(_, width)| **width != cols) {
            let others = if rows.len() == 2 { "the first has" } else { "others have" };
            let cause = format!("this row has {}, but {others} {cols}", counted(width, "cell"));
            return Err(self.format.error(Place::At(row.number, width.min(cols) + 1), cause));
        }
        let grid = Grid::new(rows.len(), cols).map_err(|_| self.no_rows())?;
        Ok(Table { grid, cells, lines: rows.iter().map(|row| row.number).collect() })
    }

    /// The text of each cell in a row. Cells may run together, unless that would cut up a number
    /// in a row whose cells are otherwise kept apart.
    fn split<'a>(&self, row: Line<'a>, column: bool) -> impl Iterator<Item = &'a str> {
        let packed = !column && row.tokens().nth(1).is_none();
        row.tokens().flat_map(move |token| {
            let apart = packed || token.chars().all(|c| (self.symbol)(c).is_some());
            token.split_inclusive(move |_| apart)
        })
    }

    fn cell(&self, text: &str) -> Option<T> {
        match *text.as_bytes() {
            [ones @ b'0'..=b'9'] => (self.number)(ones - b'0'),
            [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (self.number)((tens - b'0') * 10 + ones - b'0')
            }
            [symbol] => (self.symbol)(symbol.into()),
            // Spreadsheets and NumPy write 12 as 12.0 or 1.2e+01.
            [b'0'..=b'9', .., b'0'..=b'9'] if text.contains(['.', '+']) => {
                // Not `parse`, whose tables would add 13 KB to the phone's download.
                let number: f64 = serde_json::from_str(text).ok()?;
                (self.number)(Some(number as u8).filter(|&whole| f64::from(whole) == number)?)
            }
            _ => None,
        }
    }

    /// The fault in a line that passed for a title, but is as wide as the rows and mostly cells.
    fn mistyped_row(&self, title: Line, cols: usize) -> Option<Error> {
        let cells: Vec<&str> = self.split(title, false).take(cols + 2).collect();
        let mut faults = cells.iter().zip(1..).filter(|(text, _)| self.cell(text).is_none());
        let (text, number) = faults.next()?;
        let mostly_cells = 3 * (1 + faults.count()) < cols;
        ((cols..=cols + 1).contains(&cells.len()) && mostly_cells)
            .then(|| self.unknown(Place::At(title.number, number), text))
    }

    fn unknown(&self, place: Place, text: &str) -> Error {
        let cause = format_args!("{} is not a cell; a cell is {}", quoted(text), self.allowed);
        self.format.error(place, cause).made_final()
    }

    fn too_long(&self, place: Place, side: &str) -> Error {
        let cause = format_args!("a board has at most {} {side}", Grid::MAX_SIDE);
        self.format.error(place, cause).made_final()
    }

    fn no_rows(&self) -> Error {
        let cause = format_args!("no line is a row of cells; a cell is {}", self.allowed);
        self.format.refusal(cause).made_final()
    }
}

/// The column of a field left empty between two cells of a spreadsheet's row.
fn empty_field(row: Line) -> Option<usize> {
    let filled = |text: &str| Line { text, ..row }.tokens().next().is_some();
    let mut fields = row.text.split([',', ';']).skip_while(|field| !filled(field));
    let gap = fields.position(|field| !filled(field))?;
    fields.any(filled).then_some(gap + 1)
}

/// The width that most rows have; of several, the earliest.
fn commonest(widths: &[usize]) -> usize {
    let mut rows = vec![0_usize; widths.iter().max().map_or(0, |widest| widest + 1)];
    widths.iter().for_each(|&width| rows[width] += 1);
    widths.iter().rev().copied().max_by_key(|&width| rows[width]).unwrap_or(0)
}
