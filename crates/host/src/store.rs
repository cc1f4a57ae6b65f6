//! The store on disk that the terminal and the window share: one SQLite file.
//!
//! Every save is a transaction of its own, on disk before it returns. A store that cannot be used
//! fails each call and is tried afresh at the next, so saving goes on once there is room again. One
//! that is damaged is set aside whole, and what can still be read is copied to a new one. One from a
//! newer release is never written to.

mod database;
mod error;
mod export;
mod import;
mod rescue;
mod rows;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};
use surefoot_records::{GameId, Overview, Record, Scribe, Summary};

use database::{Access, Database};
pub use error::Error;

/// The player's games and settings. Calls block.
#[derive(Debug)]
pub struct Store {
    /// The data folder, if the platform has one.
    folder: Option<PathBuf>,
    database: Option<Database>,
    warning: Option<String>,
    scribe: Scribe,
}

impl Store {
    /// Opens the store in `SUREFOOT_HOME`, or else in the platform's data folder, with a sentence
    /// for the player if something is wrong. Nothing is created before the first save.
    pub fn open() -> (Self, Option<String>) {
        Self::unopened().start()
    }

    /// As [`Store::open`], in `folder`.
    pub fn open_in(folder: &Path) -> (Self, Option<String>) {
        Self::new(Some(folder.to_owned())).start()
    }

    /// The store of [`Store::open`], untouched until the first call, which then reports any fault.
    pub fn unopened() -> Self {
        Self::new(crate::data_folder())
    }

    /// Another way into the same store, for another thread.
    pub(crate) fn twin(&self) -> Self {
        Self::new(self.folder.clone())
    }

    fn new(folder: Option<PathBuf>) -> Self {
        // A name that starts with "file:" would otherwise be a URI to SQLite.
        let folder = folder.map(|folder| std::path::absolute(&folder).unwrap_or(folder));
        Self { folder, database: None, warning: None, scribe: Scribe::default() }
    }

    fn start(mut self) -> (Self, Option<String>) {
        // Reading what a start needs finds any damage there while a warning can still be given.
        let failure = self.read(|db| rows::settings(db).and_then(|_| rows::resumable(db))).err();
        let warning = self.take_warning().or(failure.map(|error| error.warning()));
        (self, warning)
    }

    /// A sentence for the player, if a call since the last found the store damaged and set it aside.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// Keeps a game. If another instance has taken the same game another way, both are kept.
    ///
    /// # Errors
    /// If the store cannot be written.
    pub fn save(&mut self, record: &Record) -> Result<(), Error> {
        let entry = self.scribe.entry(record);
        self.write(|db| rows::put(db, entry.clone()).map(drop))
    }

    /// The settings as they were last saved.
    pub fn settings(&mut self) -> Option<String> {
        self.read(rows::settings).ok().flatten()
    }

    /// Keeps the settings.
    ///
    /// # Errors
    /// If the store cannot be written.
    pub fn save_settings(&mut self, settings: &str) -> Result<(), Error> {
        self.write(|db| rows::put_settings(db, settings))
    }

    /// Of the unfinished games that the player has not left, the one played last.
    pub fn resumable(&mut self) -> Option<Record> {
        self.read(rows::resumable).ok()??.record().ok()
    }

    /// The game that was played last, finished or not.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn last(&mut self) -> Result<Option<Record>, Error> {
        self.read(rows::last)
    }

    /// A game from the history.
    ///
    /// # Errors
    /// If the store cannot be read, or has no such game.
    pub fn load(&mut self, id: GameId) -> Result<Record, Error> {
        self.read(|db| rows::record(db, id))?.ok_or(Error::NoSuchGame)
    }

    /// The statistics of every game.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn overview(&mut self) -> Result<Overview, Error> {
        Ok(Overview::of(&self.read(rows::summaries)?))
    }

    /// Up to `limit` games of the history, newest first, after the first `offset`.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn history(&mut self, offset: usize, limit: usize) -> Result<Vec<Summary>, Error> {
        self.read(|db| rows::history(db, offset, limit))
    }

    /// Runs `query` on one snapshot of the store. A store that does not exist answers the default.
    fn read<T: Default>(
        &mut self,
        mut query: impl FnMut(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with(Access::Read, |connection| query(&*connection.transaction()?))
            .map(Option::unwrap_or_default)
    }

    /// Runs `change` as one transaction.
    fn write<T: Default>(
        &mut self,
        mut change: impl FnMut(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let done = self.with(Access::Write, |connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        });
        done.map(Option::unwrap_or_default)
    }

    /// Runs `work`, and once more on a new store if it finds this one damaged.
    fn with<T>(
        &mut self,
        access: Access,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let folder = self.folder.clone().ok_or(Error::NoFolder)?;
        let file = database::identity(&folder);
        let mut attempt = |database: &mut Option<Database>| {
            let current = database.take().filter(|it| it.serves(&folder, access));
            *database =
                current.map_or_else(|| Database::open(&folder, access), |it| Ok(Some(it)))?;
            let answer = database.as_mut().map(|it| it.run(&mut work)).transpose();
            answer.inspect_err(|_| database.take().into_iter().for_each(Database::abandon))
        };
        let answer = match attempt(&mut self.database) {
            Err(Error::Damaged { .. }) => {
                let rescued = rescue::set_aside(&folder, file);
                rescued.and_then(|warning| {
                    self.warning = warning.or(self.warning.take());
                    attempt(&mut self.database)
                })
            }
            answer => answer,
        };
        answer.map_err(|error| error.at(&database::path(&folder)))
    }
}
