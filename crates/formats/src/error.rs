use std::fmt;

use surefoot_rules::Cell;
use surefoot_words::{Phrase, msg};

/// The size above which a file is refused unread.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A kind of file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
    /// A game saved by Simon Tatham's Mines.
    TathamSave,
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
    pub(crate) fn error(self, place: Place, cause: impl Into<Phrase>) -> Error {
        Error { place: Some(place), ..self.refusal(cause) }
    }

    /// An error about a whole file of this format.
    #[cold]
    pub(crate) fn refusal(self, cause: impl Into<Phrase>) -> Error {
        Error { format: Some(self), ..Error::unknown(cause) }
    }
}

impl From<Format> for Phrase {
    fn from(format: Format) -> Self {
        msg!(read_format, format = format!("{format:?}").to_ascii_lowercase())
    }
}

/// Where in a file something is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

impl From<Place> for Phrase {
    fn from(place: Place) -> Self {
        match place {
            Place::Byte(offset) => msg!(read_byte, offset),
            Place::Line(line) => msg!(read_line, line),
            Place::At(line, column) => msg!(read_line_and_column, line, column),
            Place::Cell(cell) => cell.into(),
        }
    }
}

/// What a program could offer, besides a change to the file, to get a refused file read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// A way to read one position after another.
    Batch,
    /// A way to give a [`Legend`](crate::Legend), such as this one.
    Legend(String),
}

/// Why a file was refused. It prints as one clause, safe for a terminal: format, place and cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    format: Option<Format>,
    place: Option<Place>,
    cause: Phrase,
    remedy: Option<Remedy>,
    /// Whether the fault stands whatever follows it in the file.
    is_final: bool,
}

impl Error {
    /// The error for a file of more than [`MAX_FILE_BYTES`].
    pub fn too_large() -> Self {
        Self::unknown(msg!(read_too_large, megabytes = MAX_FILE_BYTES >> 20))
    }

    pub(crate) fn lacks_total(&self) -> bool {
        self.cause == msg!(read_no_total)
    }

    /// An error about a file whose format was not recognised.
    pub(crate) fn unknown(cause: impl Into<Phrase>) -> Self {
        Self { format: None, place: None, cause: cause.into(), remedy: None, is_final: false }
    }

    /// The same error with a remark that may explain it.
    pub(crate) fn adding(self, remark: Phrase) -> Self {
        Self { cause: msg!(read_remark, cause = self.cause, remark), ..self }
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// What the program could offer to get the file read.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.remedy.as_ref()
    }

    /// The same error, which nothing further on in the file could take back.
    pub(crate) fn made_final(self) -> Self {
        Self { is_final: true, ..self }
    }

    /// The same error, which the rest of a file that was cut short might take back.
    pub(crate) fn made_tentative(self) -> Self {
        Self { is_final: false, ..self }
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

impl From<Error> for Phrase {
    fn from(Error { format, place, cause, .. }: Error) -> Self {
        match (format, place) {
            (Some(format), Some(place)) => msg!(read_fault_at, format, place, cause),
            (Some(format), None) => msg!(read_fault, format, cause),
            (None, _) => cause,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for Error {}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    match bytes.len() {
        0 => Err(Error::unknown(msg!(file_empty))),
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
