//! Which games of the history to list, and in which order.

use surefoot_rules::{Level, Mines};

use crate::{Kind, Progress, Summary};

/// The rows, columns and mines of the ranking sites' Beginner.
pub const RANKED_BEGINNER: (usize, usize, usize) = (8, 8, 10);

/// A board that the history can be narrowed to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardFilter {
    /// A level.
    Level(Level),
    /// See [`RANKED_BEGINNER`].
    RankedBeginner,
}

impl BoardFilter {
    /// Each of them.
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.iter().copied().map(Self::Level).chain([Self::RankedBeginner])
    }

    /// What to type for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(level) => level.name(),
            Self::RankedBeginner => "8x8",
        }
    }

    /// Whether a board of this shape and kind is one.
    pub fn admits(self, grid: surefoot_rules::Grid, kind: Kind) -> bool {
        let Mines::Count(mines) = kind.mines else {
            return kind.level.map(Self::Level) == Some(self);
        };
        match self {
            Self::Level(level) => kind.level.or(Level::matching(grid, mines)) == Some(level),
            Self::RankedBeginner => {
                kind.level.is_none() && (grid.rows(), grid.cols(), mines) == RANKED_BEGINNER
            }
        }
    }
}

/// An order of games. All but the first put the wins before the rest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    /// The newest first.
    #[default]
    Date,
    /// The fastest first.
    Time,
    /// The highest 3BV first.
    Bbbv,
    /// The highest 3BV/s first.
    Speed,
}

/// A part of the history, in some order. By default it is all of it, the newest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Selection {
    /// Only games on this board.
    pub board: Option<BoardFilter>,
    /// Only games that are won, or lost.
    pub result: Option<Progress>,
    /// The order.
    pub order: Order,
}

impl Selection {
    /// Where `game` goes, the lowest first, unless it is left out. Equals keep their order.
    pub fn rank(self, game: &Summary) -> Option<u64> {
        let on_board = self.board.is_none_or(|it| it.admits(game.grid, game.kind));
        let last = u64::MAX;
        (on_board && self.result.is_none_or(|it| it == game.progress)).then(|| match self.order {
            Order::Time if game.progress == Progress::Won => game.time_ms,
            Order::Date | Order::Time => last,
            Order::Bbbv => last - game.bbbv as u64,
            Order::Speed => last - (game.bbbv_per_second().unwrap_or(0.0) * 1e6) as u64,
        })
    }
}
