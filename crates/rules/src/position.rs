use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Error, Grid};

/// What a player sees of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Seen {
    /// Not open. A question mark counts as hidden.
    Hidden,
    /// Not open, and flagged: an opinion, not a fact.
    Flagged,
    /// Open, and touching this many mines.
    Open(u8),
}

impl Seen {
    /// Whether the cell shows a number.
    #[inline]
    pub const fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    const fn code(self) -> u8 {
        match self {
            Self::Hidden => Position::HIDDEN,
            Self::Flagged => Position::FLAGGED,
            Self::Open(count) if count > 8 => 8,
            Self::Open(count) => count,
        }
    }
}

/// What a player knows: the open numbers, the flags and the total of mines. It need not be
/// possible; the solver says whether it is.
///
/// ```
/// use surefoot_rules::{Cell, Position, Seen};
///
/// let position = Position::parse("1.. / F..", 2)?;
/// assert_eq!(position.get(Cell::new(0, 0)), Seen::Open(1));
/// assert_eq!(position.to_string(), "1..\nF..");
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Grid, usize, Vec<u8>)", into = "(Grid, usize, Vec<u8>)")]
pub struct Position {
    grid: Grid,
    mines: usize,
    codes: Vec<u8>,
}

impl Position {
    /// The code of a hidden cell in [`Position::codes`].
    pub const HIDDEN: u8 = 9;
    /// The code of a flagged cell in [`Position::codes`].
    pub const FLAGGED: u8 = 10;

    /// A board with nothing open.
    pub fn hidden(grid: Grid, mines: usize) -> Self {
        Self { grid, mines, codes: vec![Self::HIDDEN; grid.len()] }
    }

    /// The position whose [`Position::codes`] these are.
    ///
    /// # Errors
    /// If there is not one known code for each cell.
    pub fn from_codes(grid: Grid, mines: usize, codes: Vec<u8>) -> Result<Self, Error> {
        grid.check_len(codes.len())?;
        match codes.iter().position(|&code| code > Self::FLAGGED) {
            Some(at) => Err(Error::Symbol { cell: grid.cell(at), given: codes[at].to_string() }),
            None => Ok(Self::from_known_codes(grid, mines, codes)),
        }
    }

    pub(crate) fn from_known_codes(grid: Grid, mines: usize, codes: Vec<u8>) -> Self {
        Self { grid, mines, codes }
    }

    /// Reads what `Display` writes: `.` hidden, `F` flagged and a digit open, with rows parted by
    /// white space or `/`.
    ///
    /// # Errors
    /// If the rows are ragged or hold another symbol.
    pub fn parse(text: &str, mines: usize) -> Result<Self, Error> {
        let (grid, codes) = Grid::read(text, |symbol| SYMBOLS.find(symbol).map(|code| code as u8))?;
        Ok(Self { grid, mines, codes })
    }

    /// The board's shape.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The total of mines, flagged or not.
    #[inline]
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// What shows at `cell`. Off the board nothing does, so it is hidden.
    #[inline]
    pub fn get(&self, cell: Cell) -> Seen {
        match self.grid.contains(cell).then(|| self.codes[self.grid.index(cell)]) {
            Some(count @ 0..=8) => Seen::Open(count),
            Some(Self::FLAGGED) => Seen::Flagged,
            _ => Seen::Hidden,
        }
    }

    /// Changes what shows at `cell`, if it is on the board. A count above 8 is taken as 8.
    #[inline]
    pub fn set(&mut self, cell: Cell, seen: Seen) {
        if self.grid.contains(cell) {
            self.codes[self.grid.index(cell)] = seen.code();
        }
    }

    /// One byte a cell, row by row: its number, [`Position::HIDDEN`] or [`Position::FLAGGED`].
    #[inline]
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }
}

/// The text form of each code.
const SYMBOLS: &str = "012345678.F";

impl TryFrom<(Grid, usize, Vec<u8>)> for Position {
    type Error = Error;

    fn try_from((grid, mines, codes): (Grid, usize, Vec<u8>)) -> Result<Self, Error> {
        Self::from_codes(grid, mines, codes)
    }
}

impl From<Position> for (Grid, usize, Vec<u8>) {
    fn from(position: Position) -> Self {
        (position.grid, position.mines, position.codes)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid
            .write(f, |cell| char::from(SYMBOLS.as_bytes()[usize::from(self.get(cell).code())]))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({}, {} mines)", self.to_string().replace('\n', "/"), self.mines)
    }
}
