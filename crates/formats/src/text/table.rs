//! A table of symbols, a row a line: what boards and positions have in common.

use surefoot_rules::{Cell, Grid};
use surefoot_words::{Phrase, msg};

use super::lines::Line;
use crate::error::quoted;
use crate::legend::{Legend, Meaning, Symbol};
use crate::{Error, Format, Place, Remedy};

/// The symbols that one kind of table may hold.
#[derive(Clone, Copy)]
pub(super) struct Alphabet<'a> {
    pub format: Format,
    /// Whether a symbol has a usual meaning.
    pub is_usual: fn(Symbol) -> bool,
    /// What a cell may be, as a key of `read_cells`.
    pub allowed: &'static str,
    pub legend: &'a Legend,
}

/// How sure it is that a table's blanks are cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Blanks {
    None,
    /// Spaces, in lines that had to be filled up to one length.
    Ragged,
    /// Spaces, in lines of one length.
    Even,
    /// Empty fields.
    Fields,
    /// They lie inside a frame, or under the labels of columns.
    Framed,
}

/// The cells of a table, row by row.
pub(super) struct Table {
    pub grid: Grid,
    /// Each symbol that occurs.
    pub symbols: Vec<Symbol>,
    /// For each cell, its symbol's index.
    pub cells: Vec<u8>,
    /// The number of each row's line.
    pub lines: Vec<usize>,
    pub blanks: Blanks,
}

impl Table {
    /// Where the cell with this index stands in the file.
    pub(super) fn place(&self, index: usize) -> Place {
        let cell: Cell = self.grid.cell(index);
        Place::At(self.lines[cell.row()], cell.col() + 1)
    }

    pub(super) fn has(&self, symbol: Symbol) -> bool {
        self.symbols.contains(&symbol)
    }

    /// The index of a symbol that fills the first column, both sides or the border and stands
    /// nowhere else, as a bullet or a frame does; and the table without it.
    pub(super) fn inside_margin(&self, legend: &Legend) -> Option<(usize, Self)> {
        let (mark, (rows, cols)) = (self.cells[0], self.grid.into());
        let mut symbols = self.symbols.clone();
        let symbol = symbols.remove(mark.into());
        let is_drawn = matches!(symbol, Symbol::Char(c) if "#*-+•█▓▒■⬛".contains(c));
        (is_drawn && rows > 1 && cols > 2 && legend.get(symbol).is_none()).then_some(())?;
        let right = usize::from(self.cells[cols - 1] == mark);
        let top = usize::from(self.cells[1] == mark) * right;
        let grid = Grid::new(rows - 2 * top, cols - 1 - right).ok()?;
        let is_inside = |index: usize| {
            (top..rows - top).contains(&(index / cols))
                && (1..cols - right).contains(&(index % cols))
        };
        self.cells.iter().enumerate().all(|(at, &it)| is_inside(at) != (it == mark)).then(|| {
            let inside = self.cells.iter().filter(|&&it| it != mark);
            let cells = inside.map(|&it| it - u8::from(it > mark)).collect();
            let lines = self.lines[top..rows - top].to_vec();
            (mark.into(), Self { grid, symbols, cells, lines, blanks: self.blanks })
        })
    }

    /// The error for a symbol that could mean `one` or `other`.
    pub(super) fn doubt(
        &self,
        format: Format,
        symbol: Symbol,
        [one, other]: [Meaning; 2],
    ) -> Error {
        let first = self.cells.iter().position(|&index| self.symbols[usize::from(index)] == symbol);
        let [name, first_meaning, second] =
            [symbol.to_string(), one.to_string(), other.to_string()];
        let cause = msg!(
            read_ambiguous,
            blank = symbol == Symbol::Blank,
            symbol = name,
            one = first_meaning,
            other = second
        );
        let remedy = Remedy::Legend(format!("{symbol}={one}"));
        format.error(self.place(first.unwrap_or(0)), cause).with_remedy(remedy)
    }

    /// The note that tells the `meanings` of the symbols for which `is_told`, unless there is none.
    pub(super) fn note(
        &self,
        meanings: &[Meaning],
        is_told: impl Fn(Symbol, Meaning) -> bool,
    ) -> Option<Phrase> {
        let told = self.symbols.iter().zip(meanings).filter(|&(&symbol, &it)| is_told(symbol, it));
        let told: Vec<String> =
            told.map(|(symbol, meaning)| format!("{symbol}={meaning}")).collect();
        (!told.is_empty()).then(|| msg!(read_legend, size = self.grid, legend = told.join(", ")))
    }
}

/// The cells read so far.
pub(super) struct Cells<'a> {
    alphabet: Alphabet<'a>,
    symbols: Vec<Symbol>,
    cells: Vec<u8>,
    /// The index of each symbol of one byte that has been met.
    by_byte: [Option<u8>; 256],
}

impl<'a> Cells<'a> {
    pub(super) fn new(alphabet: Alphabet<'a>) -> Self {
        Self { alphabet, symbols: Vec::new(), cells: Vec::new(), by_byte: [None; 256] }
    }

    /// Adds the cell that `text` is, if it is one.
    #[inline]
    pub(super) fn push(&mut self, text: &str) -> Option<()> {
        let known =
            if let [byte] = *text.as_bytes() { self.by_byte[usize::from(byte)] } else { None };
        let index = known.or_else(|| self.index_of(text))?;
        self.cells.push(index);
        Some(())
    }

    /// Adds a whole row at once, if it is only symbols of one byte that have been met before.
    fn push_known(&mut self, row: &str) -> bool {
        let indices = row.bytes().map(|byte| self.by_byte[usize::from(byte)]);
        let is_known = row.len() <= Grid::MAX_SIDE && indices.clone().all(|index| index.is_some());
        if is_known {
            self.cells.extend(indices.map(Option::unwrap_or_default));
        }
        is_known
    }

    fn index_of(&mut self, text: &str) -> Option<u8> {
        let symbol = Symbol::parse(text)?;
        let index = match self.symbols.iter().position(|&known| known == symbol) {
            Some(index) => index,
            None if self.alphabet.knows(symbol) => {
                self.symbols.push(symbol);
                self.symbols.len() - 1
            }
            None => return None,
        };
        let index = index.try_into().ok();
        if let [byte] = *text.as_bytes() {
            self.by_byte[usize::from(byte)] = index;
        }
        index
    }

    /// The table with a row for each of `rows`, unless it is empty, too large or not full.
    pub(super) fn finish(self, rows: &[Line], blanks: Blanks) -> Option<Table> {
        let grid = Grid::new(rows.len(), self.cells.len().checked_div(rows.len())?).ok()?;
        let lines = rows.iter().map(|row| row.number).collect();
        (grid.len() == self.cells.len()).then_some(Table {
            grid,
            symbols: self.symbols,
            cells: self.cells,
            lines,
            blanks,
        })
    }
}

impl Alphabet<'_> {
    fn knows(self, symbol: Symbol) -> bool {
        symbol == Symbol::Blank || (self.is_usual)(symbol) || self.legend.get(symbol).is_some()
    }

    pub(super) fn is_cell(self, text: &str) -> bool {
        Symbol::parse(text).is_some_and(|symbol| self.knows(symbol))
    }

    /// Reads a table of exactly these rows, in which blanks only part the cells.
    pub(super) fn read(self, rows: &[Line]) -> Result<Table, Error> {
        if let Some(row) = rows.get(Grid::MAX_SIDE) {
            return Err(self.too_long(Place::At(row.number, 1), "rows"));
        }
        // "19" is one cell in a column of codes, and two in any other table.
        let column = rows.iter().all(|row| {
            let mut tokens = row.tokens();
            let is_code = |token: &str| token.len() < 3 && token != "-1" && self.is_cell(token);
            tokens.next().is_some_and(is_code) && tokens.next().is_none()
        });
        let mut cells = Cells::new(self);
        let mut widths = Vec::with_capacity(rows.len());
        for &row in rows {
            if !column && cells.push_known(row.text) {
                widths.push(row.text.len());
                continue;
            }
            let mut width = 0;
            self.split(row, column).try_for_each(|text| {
                width += 1;
                if width > Grid::MAX_SIDE {
                    return Err(self.too_long(Place::At(row.number, width), "columns"));
                }
                cells.push(text).ok_or_else(|| self.unknown(Place::At(row.number, width), text))
            })?;
            if let Some(number) = empty_field(row) {
                return Err(self
                    .format
                    .error(Place::At(row.number, number), msg!(read_empty_cell)));
            }
            widths.push(width);
        }
        let cols = commonest(&widths);
        if let Some((row, &width)) = rows.iter().zip(&widths).find(|(_, width)| **width != cols) {
            let cause = if rows.len() == 2 {
                msg!(read_unlike_first, width, columns = cols)
            } else {
                msg!(read_unlike_others, width, columns = cols)
            };
            return Err(self.format.error(Place::At(row.number, width.min(cols) + 1), cause));
        }
        cells.finish(rows, Blanks::None).ok_or_else(|| self.no_rows())
    }

    /// The text of each cell in a row. Cells may run together, unless that would cut up a number
    /// in a row whose cells are otherwise kept apart.
    pub(super) fn split<'a>(self, row: Line<'a>, column: bool) -> impl Iterator<Item = &'a str> {
        let packed = !column && row.tokens().nth(1).is_none();
        let is_sign = move |c: char| !c.is_ascii_digit() && self.knows(Symbol::Char(c));
        row.tokens().flat_map(move |token| {
            let apart =
                packed || token.len() == 1 || token.chars().all(is_sign) || !token.is_ascii();
            token.split_inclusive(move |_| apart)
        })
    }

    pub(super) fn unknown(self, place: Place, text: &str) -> Error {
        let cause = msg!(
            read_no_cell,
            given = quoted(text),
            cells = msg!(read_cells, allowed = self.allowed)
        );
        let error = self.format.error(place, cause).made_final();
        match Symbol::parse(text) {
            Some(Symbol::Char(symbol)) if !symbol.is_control() && self.format != Format::Mine => {
                let meaning = if (self.is_usual)(Symbol::Number(9)) { "mine" } else { "hidden" };
                error.with_remedy(Remedy::Legend(format!("{symbol}={meaning}")))
            }
            _ => error,
        }
    }

    pub(super) fn too_long(self, place: Place, side: &str) -> Error {
        let cause = msg!(read_too_long, side, most = Grid::MAX_SIDE);
        self.format.error(place, cause).made_final()
    }

    pub(super) fn no_rows(self) -> Error {
        let cause = msg!(read_no_rows, cells = msg!(read_cells, allowed = self.allowed));
        self.format.refusal(cause).made_final()
    }
}

/// The column of a field left empty between two cells of a spreadsheet's row.
fn empty_field(row: Line) -> Option<usize> {
    if !row.text.contains(',') && !row.text.contains(';') {
        return None;
    }
    let filled = |text: &str| !Line { text, ..row }.is_empty();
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
