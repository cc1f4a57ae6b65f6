//! What decides which statistics a game counts in, and whether it may set a record.

use serde::{Deserialize, Serialize};

/// From when a game was assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// It never was.
    None,
    /// It began as a game for the records, so it counts there as not won.
    Midway,
    /// It never was a game for the records.
    Throughout,
}

/// Where a game's moves come from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Origin {
    /// A person.
    #[default]
    Player,
    /// A pipe or a file, which line mode reads.
    Pipe,
}

/// Whether a game's mines were shown before it ended. It only ever rises.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Exposure {
    /// They were not.
    #[default]
    Unseen,
    /// An export or a review held them. A win still counts, but not its time.
    Seen,
    /// A game code held them. The game may be going on elsewhere, so it counts only once it ends.
    HandedOver,
}
