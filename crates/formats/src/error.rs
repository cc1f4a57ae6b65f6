use std::fmt;

use surefoot_rules::Cell;

use crate::MAX_FILE_BYTES;

/// A kind of file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A table of counts, cell codes, or `*` and `.`.
    Table,
    /// A board or a position in JSON.
    Json,
    /// A table of what a player sees.
    Position,
    /// A `.mine` position.
    Mine,
    /// A game ID of Simon Tatham's Mines.
    Tatham,
    /// An MBF board.
    Mbf,
    /// A replay from Minesweeper Arbiter.
    Avf,
    /// A replay from Viennasweeper.
    Rmv,
    /// A replay from Minesweeper Clone.
    Mvf,
    /// A replay from Metasweeper.
    Evf,
    /// A replay as text.
    Rawvf,
}

impl Format {
    /// An error at a place in a file of this format.
    #[cold]
    pub(crate) fn error(self, place: Place, cause: impl fmt::Display) -> Error {
        Error { place: Some(place), ..self.refusal(cause) }
    }

    /// An error about a whole file of this format.
    #[cold]
    pub(crate) fn refusal(self, cause: impl fmt::Display) -> Error {
        Error { format: Some(self), ..Error::unknown(cause) }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Table => "board",
            Self::Json => "JSON",
            Self::Position => "position",
            Self::Mine => ".mine position",
            Self::Tatham => "Tatham game ID",
            Self::Mbf => "MBF board",
            Self::Avf => "AVF replay",
            Self::Rmv => "RMV replay",
            Self::Mvf => "MVF replay",
            Self::Evf => "EVF replay",
            Self::Rawvf => "RAWVF replay",
        })
    }
}

/// Where in a file something is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// This many bytes from the start.
    Byte(usize),
    /// A line, from 1.
    Line(usize),
    /// A line and a column, both from 1. A table's columns are its cells, however they are spaced.
    At(usize, usize),
    /// A cell of a table that is not laid out in lines.
    Cell(Cell),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(offset) => write!(f, "byte {offset}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::At(line, column) => write!(f, "line {line}, column {column}"),
            Self::Cell(cell) => cell.fmt(f),
        }
    }
}

/// Why a file was refused. It prints as one clause, safe for a terminal: format, place and cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    format: Option<Format>,
    place: Option<Place>,
    cause: String,
    /// Whether the fault stands whatever follows it in the file.
    is_final: bool,
}

impl Error {
    /// The error for a file of more than [`MAX_FILE_BYTES`].
    pub fn too_large() -> Self {
        Self::unknown(format_args!(
            "the file is larger than the limit of {} MB",
            MAX_FILE_BYTES >> 20
        ))
    }

    /// An error about a file whose format was not recognised.
    pub(crate) fn unknown(cause: impl fmt::Display) -> Self {
        Self { format: None, place: None, cause: cause.to_string(), is_final: false }
    }

    /// The same error with a remark that may explain it.
    pub(crate) fn adding(self, remark: impl fmt::Display) -> Self {
        Self { cause: format!("{} ({remark})", self.cause), ..self }
    }

    /// The same error, which nothing further on in the file could take back.
    pub(crate) fn made_final(self) -> Self {
        Self { is_final: true, ..self }
    }

    pub(crate) fn is_final(&self) -> bool {
        self.is_final
    }

    /// The same error, about a table whose "lines" were its rows.
    pub(crate) fn in_rows(mut self) -> Self {
        if let Some(Place::At(row, column)) = self.place {
            self.place = Some(Place::Cell(Cell::new(row - 1, column - 1)));
        }
        self
    }

    /// The format that the file was taken for, if any.
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// Where the fault is, unless it concerns the whole file.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.format, self.place) {
            (Some(format), Some(place)) => write!(f, "{format}, {place}: {}", self.cause),
            (Some(format), None) => write!(f, "{format}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Error {}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    match bytes.len() {
        0 => Err(Error::unknown("the file is empty")),
        1..=MAX_FILE_BYTES => Ok(()),
        _ => Err(Error::too_large()),
    }
}

/// Quotes a file's text for a message: short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = text.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("\"{shown}{more}\"")
}

/// "1 mine", "2 mines".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
