//! What an import, an export or a rescue did.

use serde::{Deserialize, Serialize};

use crate::Placement;

/// Something to say about one file of an import.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark<Text> {
    /// The file's name, safe to print.
    pub file: String,
    /// What to say.
    pub text: Text,
}

/// What an import did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Report<Text> {
    /// Games that the store did not have.
    pub added: usize,
    /// Games that had gone further elsewhere.
    pub updated: usize,
    /// Games that the store already had.
    pub known: usize,
    /// Whether a file held progress in the course, which was merged.
    pub has_learning: bool,
    /// The files that could not be read, each with a clause that says why.
    pub skipped: Vec<Remark<Text>>,
    /// Sentences about files that were read, such as that one held several boards.
    pub notes: Vec<Remark<Text>>,
}

impl<Text> Report<Text> {
    /// Counts what became of one game.
    pub fn count(&mut self, placement: Placement) {
        match placement {
            Placement::New => self.added += 1,
            Placement::Further | Placement::Amended => self.updated += 1,
            Placement::Known => self.known += 1,
            Placement::Forked => {}
        }
    }

    /// Whether no file held a game, or progress in the course.
    pub fn found_nothing(&self) -> bool {
        self.added + self.updated + self.known == 0 && !self.has_learning
    }
}

/// What an export did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Exported {
    /// Games that it holds.
    pub games: usize,
    /// Unfinished games that it cost their place in the records, since it holds their mines.
    pub shown: usize,
}

/// What was rescued from a damaged store.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovered {
    /// Where the damaged store is kept.
    pub aside: String,
    /// Games that could be read.
    pub games: usize,
    /// Games that it is known to have held, and that could not.
    pub lost: usize,
}
