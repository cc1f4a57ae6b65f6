//! Games on a board that others play too.

use serde::{Deserialize, Serialize};
use surefoot_deal::Day;

/// Why a board is the same for several players. Its first cell is then given, and only the first try
/// at it counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    /// It is this day's board.
    Daily(Day, Timing),
    /// Somebody sent their game, to be beaten.
    Challenge,
}

/// When a daily board was begun, by the player's own calendar.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    /// On its day.
    OnTime,
    /// After it.
    Late,
    /// Before it, which is no try at all.
    Early,
}

impl Timing {
    /// Of the board of `day`, if it is begun `today`.
    pub fn of(day: Day, today: Day) -> Self {
        match today.cmp(&day) {
            std::cmp::Ordering::Less => Self::Early,
            std::cmp::Ordering::Equal => Self::OnTime,
            std::cmp::Ordering::Greater => Self::Late,
        }
    }
}
