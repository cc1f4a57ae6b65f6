//! `.mine` files: a line `COLSxROWSxMINES`, then a position.

use surefoot_rules::Grid;
use surefoot_words::{Phrase, msg};

use super::lines::{Line, lines, opening_lines};
use super::table::{Alphabet, Table};
use super::total::Total;
use super::{board, position};
use crate::legend::{Legend, Meaning, Symbol};
use crate::{Error, Format, Loaded, LoadedPosition, Place};

/// The line that gives the size.
#[derive(Debug, Clone, Copy)]
pub(super) struct Header {
    line: usize,
    cols: usize,
    rows: usize,
    mines: usize,
}

impl Header {
    pub(super) fn find(text: &str) -> Option<Self> {
        let mut lines = opening_lines(text).skip_while(|line| line.has_word(&Legend::default()));
        let line = lines.next()?;
        let mut tokens = line.tokens();
        let token = tokens.next().filter(|_| tokens.next().is_none())?;
        let mut numbers = token.split(['x', 'X']).map(|number| number.parse().ok());
        let mut next = || numbers.next().flatten();
        let header = Self { line: line.number, cols: next()?, rows: next()?, mines: next()? };
        // "1x2x1" is also the top row of a plain board, typed without spaces.
        let is_row = match lines.next().map(|row: Line| row.tokens().map(str::len).sum::<usize>()) {
            Some(width) => width == token.len() && width != header.cols,
            None => !token.contains(|c| ('3'..='9').contains(&c)),
        };
        (numbers.next().is_none() && !is_row).then_some(header)
    }

    fn read(self, text: &str, alphabet: Alphabet) -> Result<Table, Error> {
        let refuse = |cause: Phrase| Format::Mine.error(Place::At(self.line, 1), cause);
        let grid = Grid::new(self.rows, self.cols).map_err(|error| refuse(error.into()))?;
        let mut below = lines(text).skip(self.line).filter(|line| !line.is_blank());
        let mut rows: Vec<Line> = below.by_ref().take(self.rows).collect();
        // Credits may follow, but no more rows.
        rows.extend(below.take_while(|line| !line.has_word(alphabet.legend)).take(Grid::MAX_SIDE));
        let table = alphabet.read(&rows)?;
        if table.grid != grid {
            let size =
                |grid: Grid| msg!(read_rows_of_cells, rows = grid.rows(), columns = grid.cols());
            return Err(refuse(msg!(
                read_other_size,
                stated = size(grid),
                found = size(table.grid)
            )));
        }
        Ok(table)
    }
}

pub(super) fn read_position(
    text: &str,
    header: Header,
    mines: Option<usize>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    let legend = legend.or(&"m=hidden,M=flag".parse()?);
    let alphabet = position::alphabet(Format::Mine, &legend);
    let total = Total::All(mines.unwrap_or(header.mines));
    position::interpret(&header.read(text, alphabet)?, total, alphabet).map(Into::into)
}

/// The layout of a position in which every mine is marked, to be played afresh.
pub(super) fn read_board(text: &str, header: Header) -> Result<Loaded, Error> {
    let table = header.read(
        text,
        Alphabet {
            format: Format::Mine,
            is_usual: |symbol| meaning(symbol).is_some(),
            allowed: "mine",
            legend: &Legend::default(),
        },
    )?;
    let meanings: Vec<Meaning> =
        table.symbols.iter().map(|&it| meaning(it).unwrap_or(Meaning::Safe)).collect();
    let marked =
        table.cells.iter().filter(|&&it| meanings[usize::from(it)] == Meaning::Mine).count();
    if marked != header.mines {
        let cause = msg!(read_unmarked_mines, mines = header.mines, marked);
        return Err(Format::Mine.error(Place::At(header.line, 1), cause));
    }
    board::load(&table, &meanings, Format::Mine)
}

fn meaning(symbol: Symbol) -> Option<Meaning> {
    match symbol {
        Symbol::Number(count @ 0..=8) => Some(Meaning::Number(count as u8)),
        Symbol::Char('H' | 'h' | '.' | '#') => Some(Meaning::Safe),
        Symbol::Char('F' | 'f' | 'M' | 'm' | '?') => Some(Meaning::Mine),
        _ => None,
    }
}
