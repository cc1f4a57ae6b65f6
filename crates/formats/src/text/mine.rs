//! `.mine` files: a line `COLSxROWSxMINES`, then a position.

use surefoot_rules::{Grid, Layout, Position};

use super::board::check_counts;
use super::lines::{Line, lines, opening_lines};
use super::table::{Alphabet, Table};
use crate::error::counted;
use crate::{Error, Format, Loaded, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open(u8),
    Covered,
    Flag,
    /// A mine without a flag: exposed by a loss, or given away by the file.
    Mine,
}

const MARKS: Alphabet<Mark> = Alphabet {
    format: Format::Mine,
    symbol: |symbol| match symbol {
        'H' | 'h' | '.' | '#' => Some(Mark::Covered),
        'F' | 'f' | 'M' => Some(Mark::Flag),
        '?' | 'm' => Some(Mark::Mine),
        _ => None,
    },
    number: |count| (count <= 8).then_some(Mark::Open(count)),
    allowed: "a digit from 0 to 8, H when covered, F or M for a flag, or m or ? for a mine",
};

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
        let mut lines = opening_lines(text).skip_while(|line| line.has_word());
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

    fn read(self, text: &str) -> Result<Table<Mark>, Error> {
        let refuse = |cause: String| Format::Mine.error(Place::At(self.line, 1), cause);
        let grid = Grid::new(self.rows, self.cols).map_err(|error| refuse(error.to_string()))?;
        let table = MARKS.read_rows(lines(text).skip(self.line).filter(|line| !line.is_blank()))?;
        if table.grid != grid {
            let size = |grid: Grid| {
                format!("{} of {}", counted(grid.rows(), "row"), counted(grid.cols(), "cell"))
            };
            return Err(refuse(format!(
                "this line announces {}, but the file has {}",
                size(grid),
                size(table.grid)
            )));
        }
        Ok(table)
    }
}

pub(super) fn read_position(
    text: &str,
    header: Header,
    mines: Option<usize>,
) -> Result<Position, Error> {
    let table = header.read(text)?;
    let code = |mark: &Mark| match *mark {
        Mark::Open(count) => count,
        Mark::Flag => Position::FLAGGED,
        Mark::Covered | Mark::Mine => Position::HIDDEN,
    };
    Position::from_codes(
        table.grid,
        mines.unwrap_or(header.mines),
        table.cells.iter().map(code).collect(),
    )
    .map_err(|error| Format::Mine.refusal(error))
}

/// The layout of a position in which every mine is marked, to be played afresh.
pub(super) fn read_board(text: &str, header: Header) -> Result<Loaded, Error> {
    let table = header.read(text)?;
    let is_mine = |mark| matches!(mark, Mark::Flag | Mark::Mine);
    let layout = Layout::from_fn(table.grid, |cell| is_mine(table.cells[table.grid.index(cell)]));
    if layout.mines() != header.mines {
        let cause = format!(
            "a board needs every mine marked, but this position has {} and marks {}",
            counted(header.mines, "mine"),
            layout.mines(),
        );
        return Err(Format::Mine.error(Place::At(header.line, 1), cause));
    }
    let counts = table.cells.iter().map(|mark| match *mark {
        Mark::Open(count) => Some(count),
        _ => None,
    });
    check_counts(Format::Mine, &table, counts, &layout)?;
    Ok(crate::Board::new(layout).into())
}
