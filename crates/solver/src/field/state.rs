//! A cell of a field, and what is known about it.

use crate::Certainty;

/// A cell's index in a field, which has a border so that every cell has eight neighbours.
pub(crate) type Site = usize;

/// What is known about a site.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Unknown,
    /// Hidden, and certainly a mine.
    Mine,
    /// Hidden, and certainly safe.
    Safe,
    /// Showing its number: a clue.
    Open,
    Border,
}

impl State {
    pub(crate) fn certainty(self) -> Option<Certainty> {
        match self {
            Self::Safe => Some(Certainty::Safe),
            Self::Mine => Some(Certainty::Mine),
            Self::Unknown | Self::Open | Self::Border => None,
        }
    }
}
