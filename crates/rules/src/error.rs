use crate::{Cell, Grid, Seed};

/// Why a value was refused. Each prints as one clause that names the value and what is allowed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{side} must be a whole number from 1 to {}, not {given}", Grid::MAX_SIDE)]
    #[non_exhaustive]
    Side { side: &'static str, given: String },
    #[error(
        "mines must be a count such as 10, or a chance from 0 to below 1 such as 0.1 or 10%, \
         not {0}"
    )]
    Mines(String),
    #[error("{0} could be a count or a chance: write a count as 1000 and a chance as 0.1")]
    AmbiguousMines(String),
    #[error("a board of {grid} has room for at most {most} mines{why}, not {given}")]
    #[non_exhaustive]
    TooManyMines { grid: Grid, given: usize, most: usize, why: &'static str },
    #[error("a seed must be a whole number from 0 to {most}, not {0}", most = Seed::MAX)]
    Seed(String),
    #[error("the {what} must be {allowed}, not {given}")]
    #[non_exhaustive]
    Unknown { what: &'static str, given: String, allowed: String },
    #[error(
        "{cell} is off the board, whose rows run from 1 to {} and columns from 1 to {}",
        grid.rows(), grid.cols()
    )]
    #[non_exhaustive]
    OffBoard { cell: Cell, grid: Grid },
    #[error("a board of {grid} has {} cells, not {given}", grid.len())]
    #[non_exhaustive]
    CellCount { grid: Grid, given: usize },
    #[error("a layout of {given} does not fit a board of {grid}")]
    #[non_exhaustive]
    Shape { grid: Grid, given: Grid },
    #[error("row {row} has a length of {given}, but row 1 has a length of {cols}")]
    #[non_exhaustive]
    Ragged { row: usize, given: usize, cols: usize },
    #[error("{cell} holds {given}, which is not a cell of a board")]
    #[non_exhaustive]
    Symbol { cell: Cell, given: String },
    #[error("every cell of this board is a mine, so it cannot be played")]
    NoSafeCell,
    #[error("event {number} of the replay {why}")]
    #[non_exhaustive]
    Event { number: usize, why: &'static str },
    /// Mines were to move to where they would change a number or the total.
    #[error("the new layout does not fit what the board shows")]
    Misfit,
}

impl Error {
    /// Refuses text that is not written like `example`.
    pub(crate) fn unlike(what: &'static str, given: &str, example: &str) -> Self {
        Self::Unknown { what, given: quoted(given), allowed: format!("written like \"{example}\"") }
    }

    /// Refuses text that is none of `names`.
    pub(crate) fn unknown(what: &'static str, given: &str, names: &[&str]) -> Self {
        let allowed = match names.split_last() {
            Some((last, rest)) => format!("{} or {last}", rest.join(", ")),
            None => String::new(),
        };
        Self::Unknown { what, given: quoted(given), allowed }
    }
}

/// Quotes typed text for a message: short, and with nothing that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if text.chars().nth(LONGEST).is_some() {
        shown.push_str("...");
    }
    format!("\"{shown}\"")
}
