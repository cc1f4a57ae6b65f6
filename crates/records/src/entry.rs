//! A game in the form that every store keeps, whether it is SQLite or IndexedDB.

use crate::bytes::Packed;
use crate::{Error, Exposure, GameId, Record, Summary};

/// A game as a store keeps it: a summary and, unless it was a quick restart, the whole record.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub(crate) summary: Summary,
    pub(crate) game: Option<Vec<u8>>,
}

impl Entry {
    /// The entry for a game played here. To save after every move, use [`Unsaved`](crate::Unsaved).
    pub fn of(record: &Record) -> Self {
        Self { summary: record.summary(), game: Some(record.to_bytes()) }
    }

    /// The entry for a game from a file.
    pub(crate) fn imported(record: Record) -> Self {
        let mut entry = Self::of(&record);
        entry.summary.listed = true;
        entry.into_imported()
    }

    /// The entry as an import takes it. Whoever had the file could see its mines.
    #[must_use]
    pub fn into_imported(mut self) -> Self {
        self.summary.imported = true;
        self.show_mines();
        self
    }

    /// An entry from what a store kept: the bytes of [`Entry::summary`], and [`Entry::game`].
    ///
    /// # Errors
    /// If either is missing or damaged, or comes from a newer release.
    pub fn from_stored(summary: &[u8], game: Option<Vec<u8>>) -> Result<Self, Error> {
        let entry = Self { summary: Summary::from_bytes(summary)?, game };
        match entry.packed() {
            None if entry.summary.listed => Err(Error::Damaged),
            Some(Err(error)) => Err(error),
            _ => Ok(entry),
        }
    }

    /// As [`Entry::from_stored`], for a damaged store: a whole game needs no summary.
    ///
    /// # Errors
    /// If the game is lost, or comes from a newer release.
    pub fn recover(summary: &[u8], game: Option<Vec<u8>>) -> Result<Self, Error> {
        let known = match Summary::from_bytes(summary) {
            Ok(summary) if !summary.listed => return Ok(Self { summary, game: None }),
            Err(newer @ Error::Newer(_)) => return Err(newer),
            known => known.ok(),
        };
        let mut entry = Self::of(&Record::from_bytes(&game.ok_or(Error::Damaged)?)?);
        entry.summary.listed = true;
        entry.summary.imported = known.is_some_and(|summary| summary.imported);
        Ok(entry)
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

    /// As [`Entry::game`], but a quick restart has them too until it is stored. Empty for none.
    pub fn bytes(&self) -> &[u8] {
        self.game.as_deref().unwrap_or_default()
    }

    pub(crate) fn packed(&self) -> Option<Result<Packed<'_>, Error>> {
        self.game().map(Packed::read)
    }

    /// The game, to resume or to view.
    ///
    /// # Errors
    /// If it was a quick restart, is damaged, or comes from a newer release.
    pub fn record(&self) -> Result<Record, Error> {
        Record::from_bytes(self.game().ok_or(Error::NotKept)?)
    }

    /// Notes that the mines are about to be shown, and says whether that costs the game its place
    /// in the records. If so, a store writes it back first.
    pub fn show_mines(&mut self) -> bool {
        self.summary.has_secret_mines() && self.expose(Exposure::Seen)
    }

    /// Adds to the summary what an earlier release left out, and says whether there was anything. If
    /// so, a store writes it back.
    pub fn complete(&mut self) -> bool {
        let lacks = self.summary.flagless.is_none();
        if lacks {
            self.summary.flagless = self.record().map_or(Some(false), |it| it.summary().flagless);
        }
        lacks
    }

    /// Raises the exposure, and says whether it was lower.
    pub(crate) fn expose(&mut self, exposure: Exposure) -> bool {
        let rises = exposure > self.summary.exposure;
        if rises {
            self.summary.exposure = exposure;
            self.rewrite(|record| record.exposure = exposure);
        }
        rises
    }

    /// Changes fields of the record without unpacking its cells. The summary is the caller's care.
    pub(crate) fn rewrite(&mut self, change: impl FnOnce(&mut Record)) {
        if let Some(Ok(Packed { mut record, cells })) = self.game.as_deref().map(Packed::read) {
            change(&mut record);
            self.game = Some(record.to_bytes_with(&cells));
        }
    }
}
