//! The name of a mistake.

use std::fmt;

use serde::{Deserialize, Serialize};
use surefoot_records::GameId;

/// Names a mistake on every device. It prints as its key in [`surefoot_records::Learning`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MistakeId {
    /// The game.
    pub game: GameId,
    /// The index of the move in its replay.
    pub event: usize,
}

impl fmt::Display for MistakeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.game, self.event)
    }
}
