//! What every store decides alike, whether it is SQLite or IndexedDB.

use std::cmp::Ordering;

use surefoot_rules::Action;

use crate::bytes::{Packed, pack_action};
use crate::{Error, GameId, Record, Summary};

/// A game as a store keeps it: a summary and, unless it was a quick restart, the whole record.
///
/// To save or import one, a store repeats this within one transaction:
///
/// ```
/// # use std::collections::HashMap;
/// # use surefoot_records::{Entry, GameId, Placement};
/// fn put(store: &mut HashMap<GameId, Entry>, mut entry: Entry) {
///     loop {
///         match entry.place(store.get(&entry.id())) {
///             Placement::Forked => continue,
///             Placement::Known => {}
///             Placement::New | Placement::Further | Placement::Amended => {
///                 store.insert(entry.id(), entry);
///             }
///         }
///         return;
///     }
/// }
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub(crate) summary: Summary,
    pub(crate) game: Option<Vec<u8>>,
}

/// What a store does with an [`Entry`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    /// Write it: the store has no such game.
    New,
    /// Write it: it goes on from the stored game.
    Further,
    /// Write it: the moves are the same, but not the clock or whether the player has left.
    Amended,
    /// Do nothing: the store has all of it.
    Known,
    /// The stored game went another way, so both are kept. The entry has taken another id: look that
    /// one up, and ask again.
    Forked,
}

impl Entry {
    /// The entry for a game played here. To save after every move, use a [`Scribe`](crate::Scribe).
    pub fn of(record: &Record) -> Self {
        Self { summary: record.summary(), game: Some(record.to_bytes()) }
    }

    /// The entry for a game from a file.
    pub(crate) fn imported(record: &Record) -> Self {
        let summary = Summary { imported: true, listed: true, ..record.summary() };
        Self { summary, game: Some(record.to_bytes()) }
    }

    /// An entry from what a store kept: the bytes of [`Entry::summary`], and [`Entry::game`].
    ///
    /// # Errors
    /// If the summary is damaged, or comes from a newer release.
    pub fn from_stored(summary: &[u8], game: Option<Vec<u8>>) -> Result<Self, Error> {
        Ok(Self { summary: Summary::from_bytes(summary)?, game })
    }

    /// The key to store it under.
    pub fn id(&self) -> GameId {
        self.summary.id
    }

    /// The game in brief.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The bytes of the whole game. A quick restart has none, and a store drops any that it holds.
    pub fn game(&self) -> Option<&[u8]> {
        self.game.as_deref().filter(|_| self.summary.listed)
    }

    /// Checks the game's bytes, at less cost than [`Entry::record`].
    ///
    /// # Errors
    /// If they are missing or damaged, or come from a newer release.
    pub fn check(&self) -> Result<(), Error> {
        match self.game() {
            None if self.summary.listed => Err(Error::Damaged),
            game => game.map(Packed::read).transpose().map(drop),
        }
    }

    /// The game, to resume or to view. One that was imported in progress goes on as assisted.
    ///
    /// # Errors
    /// If it was a quick restart, is damaged, or comes from a newer release.
    pub fn record(&self) -> Result<Record, Error> {
        let mut record = Record::from_bytes(self.game().ok_or(Error::NotKept)?)?;
        if self.summary.imported && !self.summary.progress.is_over() && record.source.is_none() {
            record.expose();
        }
        Ok(record)
    }

    /// Decides what to do with this entry, given the one that is `stored` under its id.
    ///
    /// A game only ever grows, so two versions of one are either steps of the same story or have
    /// parted. That needs no memory of who saved what, and the same game always finds the same fork.
    pub fn place(&mut self, stored: Option<&Self>) -> Placement {
        let Some(stored) = stored else { return Placement::New };
        let imported = self.summary.imported;
        let Some(ours) = self.game.as_deref() else { return Placement::Known };
        let Some(theirs) = stored.game() else {
            let stale = imported && self.summary.clicks <= stored.summary.clicks;
            return if stale { Placement::Known } else { Placement::Further };
        };
        if ours == theirs {
            return Placement::Known;
        }
        let Ok(ours) = Packed::read(ours) else { return Placement::Known };
        match Packed::read(theirs).ok().and_then(|theirs| compare(&ours, &theirs)) {
            Some(Ordering::Greater) => Placement::Further,
            Some(Ordering::Equal) if !imported => Placement::Amended,
            Some(_) => Placement::Known,
            None => {
                let record = Record { id: self.summary.id.next(), ..ours.record };
                (self.summary.id, self.game) = (record.id, Some(record.to_bytes_with(&ours.cells)));
                Placement::Forked
            }
        }
    }
}

/// Which game goes on from the other; `None` if they part. A pause is no reason to part.
fn compare(ours: &Packed, theirs: &Packed) -> Option<Ordering> {
    let story = |packed: &Packed| -> Vec<(u64, usize)> {
        let replay = &packed.record.replay;
        let told = replay.events.iter().filter(|event| event.action != Action::Pause);
        told.map(|event| (event.at_ms, pack_action(replay.grid, event.action))).collect()
    };
    let same_board =
        ours.record.replay.grid == theirs.record.replay.grid && ours.cells.agree(&theirs.cells);
    let (ours, theirs) = (story(ours), story(theirs));
    let same_way = ours.iter().zip(&theirs).all(|(a, b)| a == b);
    (same_board && same_way).then(|| ours.len().cmp(&theirs.len()))
}
