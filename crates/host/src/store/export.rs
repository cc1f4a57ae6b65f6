//! Writes exports, replays and codes, but never over what cannot be had again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use rusqlite::Connection;
use surefoot_records::{
    Entry, ExportLine, Exported, GameFile, Placement, Stamps, export_lines, is_export,
};
use surefoot_text::{Phrase, msg};

use super::error::Error;
use super::{Overwrite, Store, rows};
use crate::file::{reason, shown};
use crate::folder::{sibling, store_file};
use crate::replace::Replacement;

impl Store {
    /// Writes every game to a file: as a table if its name ends in `.csv`, and otherwise whole. An
    /// older file of that name stays whole until the new one is.
    ///
    /// # Errors
    /// If the store cannot be read, or the file cannot or must not be written.
    pub fn export(&mut self, path: &Path, overwrite: Overwrite) -> Result<Exported, Error> {
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) {
            return self.write_spreadsheet(path, overwrite);
        }
        let failed = |error: io::Error| cannot_write(path, reason(&error));
        if let Some(head) = self.head_of_old_file(path, overwrite)? {
            if !is_export(&head) {
                return Err(Error::WouldDestroy(msg!(file_is_not_export, file = shown(path))));
            }
            self.check_backup(path)?;
        }
        let mut new = Replacement::begin(path).map_err(failed)?;
        let exported = self.export_to(&mut new.file)?.map_err(failed)?;
        new.finish().map_err(failed).map(|()| exported)
    }

    /// Writes every game to `out`, those that could not be saved too. The inner result is that of
    /// the writing.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn export_to(&mut self, out: impl Write) -> Result<io::Result<Exported>, Error> {
        let (unsaved, shown) = self.unsaved.for_export();
        let secret = self.read(|db| {
            let mut secret = Vec::new();
            rows::each_summary(db, |it| secret.extend(it.has_secret_mines().then_some(it.id)))?;
            Ok(secret)
        })?;
        let shown = self.show_mines(&secret).max(shown);

        let (mut out, mut written) = (BufWriter::with_capacity(1 << 16, out), Ok(()));
        // After a rescue the scan starts again.
        let mut sent = HashSet::new();
        let mut learning = self.learning()?;
        let mut write = |line| {
            if let Some(line) =
                std::mem::take(&mut learning).added_to(line).filter(|_| written.is_ok())
            {
                written = writeln!(out, "{line}");
            }
        };
        let mut send = |mut entry: Entry| {
            entry.show_mines();
            write(Some(entry.export_line()));
        };
        self.read(|db| {
            rows::each_entry(db, |entry| {
                if !unsaved.iter().any(|it| entry.is_within(it)) && sent.insert(entry.id()) {
                    send(entry);
                }
            })
        })?;
        let exported = Exported { games: sent.len() + unsaved.len(), shown };
        unsaved.into_iter().for_each(send);
        write(None);
        Ok(written.and_then(|()| out.flush()).map(|()| exported))
    }

    /// Writes one game's `bytes` to a file.
    ///
    /// # Errors
    /// If the file cannot or must not be written.
    pub fn write_game(
        &self,
        path: &Path,
        format: GameFile,
        bytes: &[u8],
        overwrite: Overwrite,
    ) -> Result<(), Error> {
        if self.head_of_old_file(path, overwrite)?.is_some_and(|head| !format.is_own(&head)) {
            let file = shown(path);
            return Err(Error::WouldDestroy(match format {
                GameFile::Code => msg!(file_is_not_code, file),
                GameFile::Rawvf | GameFile::Evf => msg!(file_is_not_replay, file),
            }));
        }
        let write = |mut new: Replacement| new.file.write_all(bytes).and_then(|()| new.finish());
        Replacement::begin(path).and_then(write).map_err(|it| cannot_write(path, reason(&it)))
    }

    /// The start of the file that writing to `path` would destroy, if that has to be judged.
    pub(super) fn head_of_old_file(
        &self,
        path: &Path,
        overwrite: Overwrite,
    ) -> Result<Option<Vec<u8>>, Error> {
        if self.is_at(path) {
            return Err(cannot_write(path, msg!(file_is_store)));
        }
        let holds_anything = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0);
        if overwrite == Overwrite::Always || !holds_anything {
            return Ok(None);
        }
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(1 << 16).read_to_end(&mut head));
        read.map(|_| Some(head)).map_err(|error| cannot_write(path, reason(&error)))
    }

    /// Refuses unless the store has all of every game of the export at `path`.
    fn check_backup(&mut self, path: &Path) -> Result<(), Error> {
        let (file, unsaved, learning) = (&*shown(path), self.unsaved.entries(), self.learning()?);
        let count_missing = |db: Option<&Connection>| {
            let unreadable = |error| {
                let cause = surefoot_text::store::cause(&error);
                Error::WouldDestroy(msg!(file_has_unreadable_game, file, cause))
            };
            let mut missing = 0_usize;
            for line in
                export_lines(File::open(path).map_err(|it| cannot_write(path, reason(&it)))?)
            {
                let line = line.map_err(unreadable)?;
                if !db.map_or(Ok(false), |db| has_line(db, &line))? {
                    let (game, learnt) = line.read().map_err(unreadable)?;
                    if !learning.includes(learnt) {
                        return Err(Error::WouldDestroy(msg!(file_has_other_learning, file)));
                    }
                    let Some(game) = game else { continue };
                    let waits = unsaved.iter().any(|it| game.is_within(it));
                    missing +=
                        usize::from(!waits && !db.map_or(Ok(false), |db| has_game(db, game))?);
                }
            }
            Ok(missing)
        };
        match self
            .read(|db| count_missing(Some(db)).map(Some))?
            .map_or_else(|| count_missing(None), Ok)?
        {
            0 => Ok(()),
            games => Err(Error::WouldDestroy(msg!(file_has_other_games, file, games))),
        }
    }

    /// Whether `path` is one of the store's own files, which nothing may be written over.
    pub fn is_at(&self, path: &Path) -> bool {
        // A file that does not exist yet is known by its folder and its name.
        let resolve = |file: &Path| {
            let file = std::path::absolute(file).ok()?;
            let unborn = || Some(fs::canonicalize(file.parent()?).ok()?.join(file.file_name()?));
            fs::canonicalize(&file).ok().or_else(unborn)
        };
        let Some((folder, path)) = self.folder.as_ref().zip(resolve(path)) else { return false };
        let own = ["", "-wal", "-shm"].map(|suffix| sibling(&store_file(folder), suffix));
        own.iter().any(|file| resolve(file).is_some_and(|file| file == path))
    }
}

pub(super) fn cannot_write(path: &Path, cause: Phrase) -> Error {
    Error::Other(msg!(file_cannot_write, file = shown(path), cause))
}

/// Whether the store would write this very line again, as it would nearly all of a backup's.
fn has_line(db: &Connection, line: &ExportLine) -> Result<bool, Error> {
    let stored = line.id().map_or(Ok(None), |id| rows::entry(db, id))?;
    Ok(stored.is_some_and(|stored| stored.export_line() == line.text))
}

/// Whether importing `game` would add nothing.
fn has_game(db: &Connection, mut game: Entry) -> Result<bool, Error> {
    loop {
        match game.put(rows::entry(db, game.id())?, Stamps { now: 0, latest: 0 }).placement {
            Placement::Forked => {}
            placement => return Ok(placement == Placement::Known),
        }
    }
}
