use std::fmt;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Grid, Mines};

use crate::Request;

/// Why no board was dealt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum DealError {
    /// The progress callback asked to stop.
    #[error("the deal was cancelled")]
    Cancelled,
    /// The first cell is not on the board.
    #[error("the first cell, {first}, is off a board of {grid}")]
    OffBoard {
        /// The first cell.
        first: Cell,
        /// The board.
        grid: Grid,
    },
    /// No layout qualifies, whatever the seed.
    #[error("no {} can be cleared without a guess from {}", Wanted(request), request.first)]
    Impossible {
        /// What was asked for.
        request: Request,
        /// See [`DealError::fewer_mines`].
        fewer_mines: Option<usize>,
    },
    /// The budget ran out. Another seed might succeed.
    #[error("no {} was found that can be cleared without a guess from {}", Wanted(request), request.first)]
    NotFound {
        /// What was asked for.
        request: Request,
        /// See [`DealError::fewer_mines`].
        fewer_mines: Option<usize>,
    },
}

impl DealError {
    /// A smaller count of mines with which the same request succeeded, if one was found.
    pub fn fewer_mines(&self) -> Option<usize> {
        match *self {
            Self::Impossible { fewer_mines, .. } | Self::NotFound { fewer_mines, .. } => {
                fewer_mines
            }
            Self::Cancelled | Self::OffBoard { .. } => None,
        }
    }
}

/// A request in words: "hard 9x9 board with 10 mines".
struct Wanted<'a>(&'a Request);

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Request { spec, grade, .. } = self.0;
        if let Some(grade) = grade {
            write!(f, "{grade} ")?;
        }
        write!(f, "{} board with ", spec.grid())?;
        match spec.mines() {
            Mines::Count(1) => write!(f, "1 mine"),
            mines => write!(f, "{mines} mines"),
        }
    }
}
