//! Making and checking a [`Grid`], a [`Cell`] or a [`Seed`], where that can fail. It stands apart
//! from them because an [`Error`] holds them.

use std::str::FromStr;

use crate::error::{Error, quoted};
use crate::{Cell, Grid, Seed};

impl Grid {
    /// A board of `rows` by `cols`.
    ///
    /// # Errors
    /// If either is 0 or above [`Grid::MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let check = |side, n: usize| match n {
            1..=Self::MAX_SIDE => Ok(n as u16),
            _ => Err(Error::Side { side, given: n.to_string() }),
        };
        Ok(Self { rows: check("rows", rows)?, cols: check("columns", cols)? })
    }

    /// A board whose sides someone typed.
    ///
    /// # Errors
    /// If either is not a whole number from 1 to [`Grid::MAX_SIDE`].
    pub fn parse(rows: &str, cols: &str) -> Result<Self, Error> {
        let read = |side, text: &str| {
            text.trim().parse().map_err(|_| Error::Side { side, given: quoted(text) })
        };
        Self::new(read("rows", rows)?, read("columns", cols)?)
    }

    /// Passes on a cell that is on the board.
    ///
    /// # Errors
    /// If it is not.
    pub fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) { Ok(cell) } else { Err(Error::OffBoard { cell, grid: self }) }
    }

    pub(crate) fn check_len(self, given: usize) -> Result<(), Error> {
        if given == self.len() { Ok(()) } else { Err(Error::CellCount { grid: self, given }) }
    }

    /// Reads the text form shared by layouts and positions: one character a cell, with rows
    /// parted by white space or `/`.
    pub(crate) fn read<T>(
        text: &str,
        symbol: impl Fn(char) -> Option<T>,
    ) -> Result<(Self, Vec<T>), Error> {
        let parted = text.split(|c: char| c == '/' || c.is_whitespace());
        let rows: Vec<&str> = parted.filter(|row| !row.is_empty()).collect();
        let grid = Self::new(rows.len(), rows.first().map_or(0, |row| row.chars().count()))?;
        let mut cells = Vec::with_capacity(grid.len());
        for (r, row) in rows.iter().enumerate() {
            let given = row.chars().count();
            if given != grid.cols() {
                return Err(Error::Ragged { row: r + 1, given, cols: grid.cols() });
            }
            for (c, given) in row.chars().enumerate() {
                let bad = || Error::Symbol { cell: Cell::new(r, c), given: format!("{given:?}") };
                cells.push(symbol(given).ok_or_else(bad)?);
            }
        }
        Ok((grid, cells))
    }
}

impl TryFrom<(usize, usize)> for Grid {
    type Error = Error;

    fn try_from((rows, cols): (usize, usize)) -> Result<Self, Error> {
        Self::new(rows, cols)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |part: &str, name| {
            part.trim().strip_prefix(name)?.trim_start().parse::<usize>().ok()?.checked_sub(1)
        };
        let cell = |(row, col)| Some(Self::new(number(row, "row")?, number(col, "column")?));
        let read = text.split_once(',').and_then(cell);
        read.ok_or_else(|| Error::unlike("cell", text, "row 1, column 2"))
    }
}

impl Seed {
    /// The seed with this value.
    ///
    /// # Errors
    /// If it is above [`Seed::MAX`].
    pub fn new(value: u64) -> Result<Self, Error> {
        let seed = Self::from_entropy(value);
        if seed.get() == value { Ok(seed) } else { Err(Error::Seed(value.to_string())) }
    }
}

impl TryFrom<u64> for Seed {
    type Error = Error;

    fn try_from(value: u64) -> Result<Self, Error> {
        Self::new(value)
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.trim().parse().map_err(|_| Error::Seed(quoted(text)))?)
    }
}
