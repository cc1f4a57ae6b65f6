//! Sets a damaged store aside, and copies what can still be read to a new one.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use surefoot_review::wording::{count, date};

use super::database::{self, Database, Identity, sibling};
use super::{Error, rows};
use crate::file::shown;

/// Moves the `damaged` file out of the way and tells where, unless another instance already has.
pub(super) fn set_aside(folder: &Path, damaged: Option<Identity>) -> Result<Option<String>, Error> {
    let _lock = database::lock(folder)?;
    if damaged.is_none() || database::identity(folder) != damaged {
        return Ok(None);
    }
    let (path, today) = (database::path(folder), date(crate::unix_ms()));
    let mut names = (1..).map(|n| folder.join(format!("damaged-{today}-{n}.db")));
    let aside = names.find(|name| !name.exists()).ok_or_else(Error::damaged)?;
    fs::rename(&path, &aside)?;
    for suffix in ["-wal", "-shm", "-journal"] {
        match fs::rename(sibling(&path, suffix), sibling(&aside, suffix)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    let recovered = match salvage(&aside, folder) {
        Ok(0) | Err(_) => String::new(),
        Ok(games) => format!("; {} recovered from it", count(games, "game was", "games were")),
    };
    Ok(Some(format!("The store was damaged, and is set aside as {}{recovered}.", shown(&aside))))
}

fn salvage(aside: &Path, folder: &Path) -> Result<usize, Error> {
    let (old, new) = (Database::peek(aside)?, Database::create(folder)?);
    let (old, new) = (old.connection(), new.connection().unchecked_transaction()?);
    // Without this, SQLite reads nothing at all from a file that was cut short.
    old.pragma_update(None, "writable_schema", true)?;
    if let Ok(Some(settings)) = rows::settings(old) {
        rows::put_settings(&new, &settings)?;
    }
    let mut saved = HashSet::new();
    // A bad page ends a scan, so come at it from both sides.
    for backwards in [false, true] {
        _ = rows::each_entry(old, backwards, |entry| {
            if let Some(entry) = entry.ok().filter(|entry| !saved.contains(&entry.id())) {
                rows::write(&new, &entry, Some(rows::dated(entry.summary())))?;
                saved.insert(entry.id());
            }
            Ok(())
        });
    }
    new.commit()?;
    Ok(saved.len())
}
