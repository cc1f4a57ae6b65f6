//! What an import did.

use std::fmt;

use surefoot_review::wording::count;

use crate::Placement;

/// A file that an import could not read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// Its name, safe to print.
    pub file: String,
    /// What is wrong with it.
    pub cause: String,
}

/// What an import did. It prints as one sentence.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Games that the store did not have.
    pub added: usize,
    /// Games that had gone further elsewhere.
    pub updated: usize,
    /// Games that the store already had.
    pub known: usize,
    /// The files that could not be read.
    pub skipped: Vec<Skipped>,
}

impl Report {
    /// Counts what became of one game.
    pub fn count(&mut self, placement: Placement) {
        match placement {
            Placement::New => self.added += 1,
            Placement::Further | Placement::Amended => self.updated += 1,
            Placement::Known => self.known += 1,
            Placement::Forked => {}
        }
    }

    /// Notes a file that could not be read. Both texts must be safe to print.
    pub fn skip(&mut self, file: String, cause: String) {
        self.skipped.push(Skipped { file, cause });
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Imported {}", count(self.added, "game", "games"))?;
        if self.updated > 0 {
            write!(f, "; brought {} up to date", self.updated)?;
        }
        if self.known > 0 {
            write!(f, "; {} already here", count(self.known, "was", "were"))?;
        }
        if !self.skipped.is_empty() {
            write!(f, "; skipped {}", count(self.skipped.len(), "file", "files"))?;
        }
        f.write_str(".")
    }
}
