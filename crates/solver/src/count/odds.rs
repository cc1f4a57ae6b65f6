//! A cell's odds.

use super::weight::Weight;
use crate::field::State;

/// What the count says about a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Odds {
    Safe,
    Mine,
    /// The chance of a mine, strictly between 0 and 1.
    Chance(f64),
}

impl Odds {
    /// From the layouts with and without a mine. Certainty is an empty set, never a rounded ratio.
    pub(crate) fn of<W: Weight>(mined: W, clear: W) -> Self {
        match (mined.is_none(), clear.is_none()) {
            (true, _) => Self::Safe,
            (_, true) => Self::Mine,
            _ => Self::Chance(
                mined.over(mined + clear).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
            ),
        }
    }

    pub(crate) fn chance(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Chance(chance) => chance,
        }
    }

    pub(crate) fn state(self) -> State {
        match self {
            Self::Safe => State::Safe,
            Self::Mine => State::Mine,
            Self::Chance(_) => State::Unknown,
        }
    }
}
