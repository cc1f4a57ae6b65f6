//! Progress in the course and with one's own mistakes.
//!
//! It is stored with the settings, under a key of its own. Two copies merge into one that has every
//! try of both, each once, in whatever order and however often they meet.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// What a player has tried, and how it went.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// For each topic and mistake, when its latest tries were made and whether each was right.
    tries: BTreeMap<String, BTreeSet<(u64, bool)>>,
    /// The best score of a mixed run.
    pub best_run: u32,
    /// Whether the first steps were taken to their end.
    pub first_steps: bool,
}

/// Settings, or a line of an export.
#[derive(Default, Serialize, Deserialize)]
struct Holder {
    #[serde(default)]
    learning: Learning,
}

impl Learning {
    /// Its key in the settings and in an export.
    pub const KEY: &str = "learning";
    /// How many tries are kept of each topic and mistake.
    pub const TRIES_KEPT: usize = 10;

    /// What the stored `settings` hold.
    pub fn in_settings(settings: Option<&str>) -> Self {
        serde_json::from_str::<Holder>(settings.unwrap_or_default()).unwrap_or_default().learning
    }

    /// A change to the settings that merges this into what they hold.
    pub fn into_change(self) -> String {
        serde_json::to_string(&Holder { learning: self }).unwrap_or_default()
    }

    /// Whether nothing has been tried.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The topics and mistakes that have been tried.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.tries.keys().map(String::as_str)
    }

    /// The latest tries of one, oldest first: milliseconds since 1970, and whether it was right.
    pub fn tries(&self, key: &str) -> Vec<(u64, bool)> {
        self.tries.get(key).into_iter().flatten().copied().collect()
    }

    /// One more try, to merge into this. It comes after the others even if the clock was set back.
    pub fn next_try(&self, key: &str, unix_ms: u64, right: bool) -> Self {
        let after = self.tries(key).last().map_or(0, |last| last.0.saturating_add(1));
        let tries = [(key.to_owned(), [(unix_ms.max(after), right)].into())].into();
        Self { tries, ..Self::default() }
    }

    /// Takes in all that `other` has.
    pub fn merge(&mut self, other: Self) {
        for (key, more) in other.tries {
            let tries = self.tries.entry(key).or_default();
            tries.extend(more);
            while tries.len() > Self::TRIES_KEPT {
                tries.pop_first();
            }
        }
        self.best_run = self.best_run.max(other.best_run);
        self.first_steps |= other.first_steps;
    }

    /// Whether merging `other` would add nothing.
    pub fn includes(&self, other: Self) -> bool {
        let mut merged = self.clone();
        merged.merge(other);
        merged == *self
    }
}
