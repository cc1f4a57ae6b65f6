use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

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

/// Some of a board's four edges.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edges {
    /// The edge above the first row.
    pub top: bool,
    /// The edge below the last row.
    pub bottom: bool,
    /// The edge before the first column.
    pub left: bool,
    /// The edge after the last column.
    pub right: bool,
}

impl Edges {
    /// Whether there is at least one.
    pub const fn any(self) -> bool {
        self.top || self.bottom || self.left || self.right
    }

    /// The name of each: `top`, `bottom`, `left` or `right`.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let all = [
            (self.top, "top"),
            (self.bottom, "bottom"),
            (self.left, "left"),
            (self.right, "right"),
        ];
        all.into_iter().filter_map(|(is_one, name)| is_one.then_some(name))
    }
}

/// What a player knows: the open numbers, the flags and usually the total of mines. It may be only
/// part of a board. It need not be possible; the solver says whether it is.
///
/// ```
/// use surefoot_rules::{Cell, Position, Seen};
///
/// let position = Position::parse("1.. / F..", 2)?;
/// assert_eq!(position.get(Cell::new(0, 0)), Seen::Open(1));
/// assert_eq!(position.to_string(), "1..\nF..");
/// assert_eq!(format!("{position:#}"), "mines 2\n1..\nF..");
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Position {
    grid: Grid,
    total: Option<usize>,
    cut: Edges,
    codes: Vec<u8>,
}

impl Position {
    /// The code of a hidden cell in [`Position::codes`].
    pub const HIDDEN: u8 = 9;
    /// The code of a flagged cell in [`Position::codes`].
    pub const FLAGGED: u8 = 10;

    /// A board with nothing open.
    pub fn hidden(grid: Grid, mines: usize) -> Self {
        Self::from_known_codes(grid, mines, vec![Self::HIDDEN; grid.len()])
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
        Self { grid, total: Some(mines), cut: Edges::default(), codes }
    }

    /// Reads what `Display` writes: `.` hidden, `F` flagged and a digit open, with rows parted by
    /// white space or `/`.
    ///
    /// # Errors
    /// If the rows are ragged or hold another symbol.
    pub fn parse(text: &str, mines: usize) -> Result<Self, Error> {
        let (grid, codes) = Grid::read(text, |symbol| SYMBOLS.find(symbol).map(|code| code as u8))?;
        Ok(Self::from_known_codes(grid, mines, codes))
    }

    /// The board's shape.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The total of mines, flagged or not; 0 if [`Position::total`] is unknown.
    #[inline]
    pub fn mines(&self) -> usize {
        self.total.unwrap_or(0)
    }

    /// The total of mines, if it is known.
    #[inline]
    pub fn total(&self) -> Option<usize> {
        self.total
    }

    /// The same position with another total, or an unknown one. While an edge is cut, the total
    /// stays unknown.
    #[must_use]
    pub fn with_total(self, total: Option<usize>) -> Self {
        Self { total: total.filter(|_| !self.cut.any()), ..self }
    }

    /// The edges at which the board may go on, so that a number there may touch mines beyond them.
    #[inline]
    pub fn cut(&self) -> Edges {
        self.cut
    }

    /// Whether `cell` lies along a cut edge.
    pub fn is_on_cut(&self, cell: Cell) -> bool {
        (self.cut.top && cell.row() == 0)
            || (self.cut.bottom && cell.row() + 1 == self.grid.rows())
            || (self.cut.left && cell.col() == 0)
            || (self.cut.right && cell.col() + 1 == self.grid.cols())
    }

    /// The same position with these edges cut. Any cut makes the total unknown.
    #[must_use]
    pub fn with_cut(self, cut: Edges) -> Self {
        Self { total: self.total.filter(|_| !cut.any()), cut, ..self }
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
        (position.grid, position.mines(), position.codes)
    }
}

/// The serialised form. In text, a position with no cut edge leaves out the last field.
#[derive(Deserialize)]
struct Stored(Grid, Option<usize>, Vec<u8>, #[serde(default)] Edges);

impl TryFrom<Stored> for Position {
    type Error = Error;

    fn try_from(Stored(grid, total, codes, cut): Stored) -> Result<Self, Error> {
        Ok(Self::from_codes(grid, 0, codes)?.with_total(total).with_cut(cut))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { grid, total, codes, cut } = self;
        if serializer.is_human_readable() && !cut.any() {
            (grid, total, codes).serialize(serializer)
        } else {
            (grid, total, codes, cut).serialize(serializer)
        }
    }
}

/// The rows. With `{:#}` a line such as `mines 10`, `mines unknown` or `cut top left` comes first.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.total {
            _ if !f.alternate() => {}
            Some(total) => writeln!(f, "mines {total}")?,
            None if self.cut.any() => {
                writeln!(f, "cut {}", Vec::from_iter(self.cut.names()).join(" "))?
            }
            None => writeln!(f, "mines unknown")?,
        }
        self.grid
            .write(f, |cell| char::from(SYMBOLS.as_bytes()[usize::from(self.get(cell).code())]))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.to_string().replace('\n', "/");
        match self.total {
            Some(total) => write!(f, "Position({rows}, {total} mines)"),
            None => write!(f, "Position({rows}, cut {:?})", Vec::from_iter(self.cut.names())),
        }
    }
}
