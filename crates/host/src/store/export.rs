//! Writes every game as JSON Lines.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::database::{self, sibling};
use super::{Error, Store, rows};
use crate::file::{reason, shown};

impl Store {
    /// Writes every game to a file, and says how many there were. An older file of that name stays
    /// whole until the new one is.
    ///
    /// # Errors
    /// If the store cannot be read, or the file cannot be written.
    pub fn export(&mut self, path: &Path) -> Result<usize, Error> {
        let failed = |cause: String| Error::Export { file: shown(path), cause };
        if self.is_at(path) {
            return Err(failed("it is the store itself".into()));
        }
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // A device or a pipe cannot be replaced.
        let direct =
            fs::metadata(path).is_ok_and(|it| !it.is_file() || it.permissions().readonly());
        let draft = if direct {
            path.to_owned()
        } else {
            sibling(&target, &format!(".{}.part", std::process::id()))
        };
        let mut file = File::create(&draft).map_err(|error| failed(reason(&error)))?;
        let written = self.export_to(&mut file).and_then(|games| {
            let finish = || {
                if direct {
                    Ok(())
                } else {
                    file.sync_all().and_then(|()| fs::rename(&draft, &target))
                }
            };
            games.and_then(|games| finish().map(|()| games)).map_err(|error| failed(reason(&error)))
        });
        if written.is_err() && !direct {
            _ = fs::remove_file(&draft);
        }
        written
    }

    /// Writes every game to `out`. The inner result is that of the writing.
    ///
    /// # Errors
    /// If the store cannot be read.
    pub fn export_to(&mut self, out: impl Write) -> Result<io::Result<usize>, Error> {
        let (mut out, mut written) = (BufWriter::with_capacity(1 << 16, out), Ok(()));
        // After a rescue the scan starts again.
        let mut sent = HashSet::new();
        self.read(|db| {
            rows::each_entry(db, false, |entry| {
                let entry = entry?;
                if written.is_ok() && !sent.contains(&entry.id()) {
                    written = writeln!(out, "{}", entry.export_line());
                    sent.insert(entry.id());
                }
                Ok(())
            })
        })?;
        Ok(written.and_then(|()| out.flush()).map(|()| sent.len()))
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
        let own = ["", "-wal", "-shm"].map(|suffix| sibling(&database::path(folder), suffix));
        own.iter().any(|file| resolve(file).is_some_and(|file| file == path))
    }
}
