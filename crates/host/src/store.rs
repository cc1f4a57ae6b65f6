//! The store on disk that the terminal and the window share: one SQLite file.
//!
//! Every save is a transaction of its own, on disk before it returns. What could not be saved waits
//! in memory, and is tried again. A store that is damaged is set aside whole, and what can still be
//! read is copied to a new one. One from a newer release is never written to.

mod database;
mod error;
mod export;
mod import;
mod pages;
mod rescue;
mod rows;
mod salvage;
mod spreadsheet;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};
use surefoot_records::{
    Entry, GameId, Learning, Origin, Overview, Record, Recovered, Row, Selection, Summary, Unsaved,
    Update,
};
use surefoot_text::{Phrase, msg};

use crate::file::shown;
use crate::folder::{data_folder, store_file};
use database::{Access, Database};
pub use error::{Error, Fault};

/// The player's games and settings. Calls block.
#[derive(Debug)]
pub struct Store {
    /// The data folder, if the platform has one.
    folder: Option<PathBuf>,
    database: Option<Database>,
    /// What a rescue did that the player has not been told of.
    recovered: Option<Recovered>,
    /// Anything else that the player has not been told of.
    notice: Option<Phrase>,
    unsaved: Unsaved,
}

/// What to do if a file of the name exists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overwrite {
    /// Replace it only if Surefoot wrote it in the same format, and no game would go missing.
    IfSafe,
    /// Replace it.
    Always,
}

impl Store {
    /// The store in `SUREFOOT_HOME`, or else in the platform's data folder. It is untouched until
    /// the first call, and nothing is created before the first save.
    pub fn open() -> Self {
        Self::new(data_folder())
    }

    /// As [`Store::open`], in `folder`.
    pub fn open_in(folder: &Path) -> Self {
        Self::new(Some(folder.to_owned()))
    }

    fn new(folder: Option<PathBuf>) -> Self {
        // A name that starts with "file:" would otherwise be a URI to SQLite.
        let folder = folder.map(|folder| std::path::absolute(&folder).unwrap_or(folder));
        Self { folder, database: None, recovered: None, notice: None, unsaved: Unsaved::default() }
    }

    /// Another way into the same store, for another thread. It knows the games that are unsaved
    /// now, if it is `to_export` them.
    pub(crate) fn twin(&mut self, to_export: bool) -> Self {
        let mut twin = Self::new(self.folder.clone());
        if to_export {
            twin.unsaved = self.unsaved.copy_for_export();
        }
        twin
    }

    /// Closes the file until the next call.
    pub(crate) fn close(&mut self) {
        match self.database.take().zip(self.folder.as_deref()) {
            Some((it, folder))
                if !it.serves(folder, Access::Read) || rescue::is_under_way(folder) =>
            {
                it.abandon()
            }
            _ => {}
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.database.is_some()
    }

    /// What a rescue did or a pipe cost, if the player has not been told yet.
    pub fn take_warning(&mut self) -> Option<Phrase> {
        let folder = self.folder.as_ref()?;
        let Some(recovered) = rescue::take_report(folder).or(self.recovered.take()) else {
            return self.notice.take();
        };
        let aside = msg!(store_set_aside, aside = shown(&folder.join(&recovered.aside)));
        Some(Phrase::sentences([aside, surefoot_text::store::recovered(&recovered)]))
    }

    /// Keeps a game. If another instance has taken the same game another way, both are kept.
    pub fn save(&mut self, game: impl Into<Update>) -> Result<(), Error> {
        self.unsaved.push(game.into());
        self.flush()
    }

    /// What waits to be saved. Whatever is added to it goes with the next [`Store::flush`].
    pub fn unsaved(&mut self) -> &mut Unsaved {
        &mut self.unsaved
    }

    /// Saves whatever waits.
    ///
    /// # Errors
    /// If the store cannot be written. Nothing is forgotten, so a later call can succeed.
    pub fn flush(&mut self) -> Result<(), Error> {
        while let Some(entry) = self.unsaved.first() {
            self.write(|db| rows::put(db, &mut entry.clone(), rows::stamps(db)?).map(drop))?;
            self.unsaved.first_is_stored();
        }
        if let Some(changes) = self.unsaved.settings() {
            self.write(|db| rows::change_settings(db, &changes))?;
            self.unsaved.settings_are_stored(&changes);
        }
        Ok(())
    }

    /// The settings as they were last saved.
    pub fn settings(&mut self) -> Result<Option<String>, Error> {
        self.read(rows::settings)
    }

    /// Progress in the course, saved or not.
    pub fn learning(&mut self) -> Result<Learning, Error> {
        let mut learning = Learning::in_settings(self.settings()?.as_deref());
        learning.merge(Learning::in_settings(self.unsaved.settings().as_deref()));
        Ok(learning)
    }

    /// The stored form of those of these games that the store has, in their order.
    pub fn games(&mut self, ids: &[GameId]) -> Result<Vec<Vec<u8>>, Error> {
        let stored = self.read(|db| ids.iter().map(|&id| rows::entry(db, id)).collect())?;
        let mut stored = Vec::into_iter(stored);
        let games = ids.iter().filter_map(|&id| {
            let saved = stored.next().flatten();
            Some(self.unsaved.find(id).or(saved)?.game()?.to_vec())
        });
        Ok(games.collect())
    }

    /// The game that `origin` played last, of those that are neither over nor left. A pipe that has
    /// none gets a copy of the player's.
    pub fn resumable(&mut self, origin: Origin) -> Result<Option<Record>, Error> {
        let found = self.read(|db| {
            let new = if origin == Origin::Player { rows::new_game(db)? } else { None };
            new.map_or_else(|| record(rows::resumable(db, origin)?), |new| Ok(Some(new)))
        })?;
        if found.is_some() || origin == Origin::Player {
            return Ok(found);
        }
        let theirs = self.read(|db| record(rows::resumable(db, Origin::Player)?))?;
        if self.show_mines(theirs.as_ref().map(|game| game.id).as_slice()) > 0 {
            self.notice = Some(msg!(store_copied_for_pipe));
        }
        Ok(theirs.map(|game| game.continued_by(origin)))
    }

    /// If the store knows a `game` that has come from elsewhere, keeps the further of the two, and
    /// gives that unless it is `game`.
    pub fn merge(&mut self, game: &Record) -> Result<Option<Record>, Error> {
        if self.read(|db| rows::entry(db, game.id))?.is_none() {
            return Ok(None);
        }
        let arrived = Entry::of(game);
        self.write(|db| {
            let mut entry = arrived.clone();
            rows::put(db, &mut entry, rows::stamps(db)?)?;
            record(rows::entry(db, entry.id())?.filter(|kept| kept.game() != arrived.game()))
        })
    }

    /// Notes that the mines of these games are about to be shown, and says how many of them that
    /// costs their place in the records. A store that cannot be written must not stop a backup.
    pub fn show_mines(&mut self, games: &[GameId]) -> usize {
        self.amend(games, Entry::show_mines)
    }

    /// Writes back each of these games of which `change` says so, if it can, and counts them.
    fn amend(&mut self, games: &[GameId], change: fn(&mut Entry) -> bool) -> usize {
        let amend_all = |db: &Connection| {
            let mut changed = 0;
            for &id in games {
                if let Some(mut entry) = rows::entry(db, id)?
                    && change(&mut entry)
                {
                    rows::write(db, &Row { entry, played: None })?;
                    changed += 1;
                }
            }
            Ok(changed)
        };
        if games.is_empty() { 0 } else { self.write(amend_all).unwrap_or(0) }
    }

    /// The game that was played last, finished or not.
    pub fn last(&mut self) -> Result<Option<Record>, Error> {
        self.read(|db| record(rows::last(db)?))
    }

    /// A game from the history.
    ///
    /// # Errors
    /// If the store cannot be read, or has no such game.
    pub fn load(&mut self, id: GameId) -> Result<Record, Error> {
        let found = match self.unsaved.find(id) {
            None => self.read(|db| record(rows::entry(db, id)?))?,
            unsaved => record(unsaved)?,
        };
        found.ok_or_else(|| Error::Other(msg!(store_no_such_game)))
    }

    /// The statistics of every game, saved or not.
    pub fn overview(&mut self) -> Result<Overview, Error> {
        let overview = self.read_overview()?;
        let is_outdated = self.amend(&overview.incomplete, Entry::complete) > 0;
        if is_outdated { self.read_overview() } else { Ok(overview) }
    }

    fn read_overview(&mut self) -> Result<Overview, Error> {
        let mut unsaved = std::mem::take(&mut self.unsaved);
        let stored = self.read(|db| {
            let mut games = Vec::new();
            rows::each_summary(db, |game| games.push(game))?;
            let mut overview = Overview::of(&unsaved.over(games));
            for id in overview.best_games() {
                let game = unsaved.find(id).or(rows::entry(db, id)?);
                game.inspect(|game| overview.note_pause(game));
            }
            Ok(Some(overview))
        });
        self.unsaved = unsaved;
        Ok(stored?.unwrap_or_else(|| Overview::of(&self.unsaved.over(Vec::new()))))
    }

    /// Up to `limit` games of the history, saved or not, newest first, after the first `offset`.
    pub fn history(&mut self, offset: usize, limit: usize) -> Result<Vec<Summary>, Error> {
        let range = self.unsaved.history_range(offset, limit);
        let stored = self.read(|db| {
            let mut games = Vec::new();
            rows::each_in_history(db, range, |game| games.push(game)).map(|()| games)
        })?;
        Ok(self.unsaved.history(stored, range.0, offset, limit))
    }

    /// The first `limit` games of `selection` that are saved.
    pub fn select(&mut self, selection: Selection, limit: usize) -> Result<Vec<GameId>, Error> {
        let needed = if selection == Selection::default() { limit } else { usize::MAX };
        let mut ranked = self.read(|db| {
            let mut ranked = Vec::new();
            let rank = |game: Summary| ranked.extend(selection.rank(&game).zip(Some(game.id)));
            rows::each_in_history(db, (0, needed), rank).map(|()| ranked)
        })?;
        ranked.sort_by_key(|it| it.0);
        Ok(ranked.into_iter().take(limit).map(|it| it.1).collect())
    }

    /// Calls `visit` with each of these games that is saved, once, holding one at a time.
    pub fn each_of(&mut self, games: &[GameId], mut visit: impl FnMut(Entry)) -> Result<(), Error> {
        // After a rescue it goes on where it was.
        let mut left = games;
        self.read(|db| {
            while let [id, rest @ ..] = left {
                rows::entry(db, *id)?.map(&mut visit);
                left = rest;
            }
            Ok(())
        })
    }

    /// Runs `query` on one snapshot of the store. A store that does not exist answers the default.
    fn read<T: Default>(
        &mut self,
        mut query: impl FnMut(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with(Access::Read, |connection| query(&*connection.transaction()?))
    }

    /// Runs `change` as one transaction.
    fn write<T: Default>(
        &mut self,
        mut change: impl FnMut(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.with(Access::Write, |connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        })
    }

    /// Runs `work`, and again if a rescue, here or in another instance, has replaced the store.
    fn with<T: Default>(
        &mut self,
        access: Access,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        const TRIES: usize = 4;
        let folder = &self.folder.clone().ok_or_else(|| Error::Other(msg!(store_no_folder)))?;
        let mut attempts = || {
            let (mut damaged, mut may_rescue) = (None, true);
            for _ in 0..TRIES {
                if damaged.is_some() || rescue::is_under_way(folder) {
                    self.close();
                    self.recovered = rescue::run(folder, damaged.take())?.or(self.recovered.take());
                }
                if !self.database.as_ref().is_some_and(|it| it.serves(folder, access)) {
                    self.close();
                }
                let file = database::identity(folder);
                let mut attempt = || {
                    if self.database.is_none() {
                        self.database = Database::open(folder, access)?;
                    }
                    self.database.as_mut().map_or_else(|| Ok(T::default()), |it| it.run(&mut work))
                };
                let replaced = || {
                    rescue::is_under_way(folder)
                        || file.is_some() && file != database::identity(folder)
                };
                match attempt() {
                    Ok(_) if access == Access::Write && replaced() => {}
                    Ok(answer) => return Ok(answer),
                    Err(error) => {
                        self.database.take().into_iter().for_each(Database::abandon);
                        if !may_rescue || !matches!(error, Error::Store(_, Fault::Damaged)) {
                            return Err(error);
                        }
                        (damaged, may_rescue) = (file, false);
                    }
                }
            }
            Err(Fault::Damaged.into())
        };
        attempts().map_err(|error| error.at(&store_file(folder)))
    }
}

/// The game of an entry. A quick restart has none.
fn record(entry: Option<Entry>) -> Result<Option<Record>, Error> {
    Ok(entry.filter(|it| it.game().is_some()).map(|it| it.record()).transpose()?)
}
