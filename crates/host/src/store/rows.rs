//! Every query. What to write is decided by [`Entry::place`].

use rusqlite::{Connection, OptionalExtension as _, Params, Row, params};
use surefoot_records::{Entry, GameId, Placement, Record, Summary};

use super::Error;

const ENTRIES: &str = "SELECT summary, record FROM games LEFT JOIN replays USING (number)";

fn key(id: GameId) -> i64 {
    id.bits().cast_signed()
}

fn clamp(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn summary_bytes<'a>(row: &'a Row) -> Result<&'a [u8], Error> {
    row.get_ref(0)?.as_blob().map_err(|_| Error::damaged())
}

/// An entry that is known to be whole, so that a damaged one is never exported or written over.
fn entry_of(row: &Row) -> Result<Entry, Error> {
    let entry = Entry::from_stored(summary_bytes(row)?, row.get(1)?)?;
    entry.check()?;
    Ok(entry)
}

fn find(db: &Connection, clause: &str, values: impl Params) -> Result<Option<Entry>, Error> {
    let mut statement = db.prepare_cached(&format!("{ENTRIES} {clause} LIMIT 1"))?;
    statement.query(values)?.next()?.map(entry_of).transpose()
}

fn find_record(
    db: &Connection,
    clause: &str,
    values: impl Params,
) -> Result<Option<Record>, Error> {
    Ok(find(db, clause, values)?.map(|entry| entry.record()).transpose()?)
}

pub(super) fn record(db: &Connection, id: GameId) -> Result<Option<Record>, Error> {
    find_record(db, "WHERE id = ? AND listed", [key(id)])
}

pub(super) fn resumable(db: &Connection) -> Result<Option<Entry>, Error> {
    find(db, "WHERE resumable ORDER BY played DESC, number DESC", [])
}

pub(super) fn last(db: &Connection) -> Result<Option<Record>, Error> {
    find_record(db, "WHERE listed ORDER BY played DESC, number DESC", [])
}

/// Calls `visit` with each entry in the order that they were first stored, or the reverse.
pub(super) fn each_entry(
    db: &Connection,
    backwards: bool,
    mut visit: impl FnMut(Result<Entry, Error>) -> Result<(), Error>,
) -> Result<(), Error> {
    let order = if backwards { "DESC" } else { "ASC" };
    let mut statement = db.prepare(&format!("{ENTRIES} ORDER BY number {order}"))?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        visit(entry_of(row))?;
    }
    Ok(())
}

fn select_summaries(
    db: &Connection,
    sql: &str,
    values: impl Params,
) -> Result<Vec<Summary>, Error> {
    let summary_of = |row: &Row| Ok(Summary::from_bytes(summary_bytes(row)?)?);
    db.prepare_cached(sql)?.query_and_then(values, summary_of)?.collect()
}

pub(super) fn summaries(db: &Connection) -> Result<Vec<Summary>, Error> {
    select_summaries(db, "SELECT summary FROM games", [])
}

pub(super) fn history(db: &Connection, offset: usize, limit: usize) -> Result<Vec<Summary>, Error> {
    let sql = "SELECT summary FROM games WHERE listed
               ORDER BY started DESC, number DESC LIMIT ? OFFSET ?";
    select_summaries(db, sql, [clamp(limit), clamp(offset)])
}

/// Saves or imports a game, within the caller's transaction.
pub(super) fn put(db: &Connection, mut entry: Entry) -> Result<Placement, Error> {
    let placement = loop {
        let stored = find(db, "WHERE id = ?", [key(entry.id())])?;
        match entry.place(stored.as_ref()) {
            Placement::Forked => {}
            Placement::Known => return Ok(Placement::Known),
            placement => break placement,
        }
    };
    let summary = entry.summary();
    let played = if summary.imported {
        Some(dated(summary))
    } else if placement == Placement::Amended && !summary.is_resumable() {
        None
    } else {
        // Later than every other game, even if the clock was set back.
        let sql = "SELECT coalesce(max(played), 0) FROM games WHERE listed";
        let latest: i64 = db.prepare_cached(sql)?.query_one([], |row| row.get(0))?;
        Some(clamp(crate::unix_ms()).max(latest.saturating_add(1)))
    };
    write(db, &entry, played)?;
    Ok(placement)
}

/// When a game from elsewhere was last played, as near as can be told.
pub(super) fn dated(summary: &Summary) -> i64 {
    clamp(summary.started_unix_ms.saturating_add(summary.time_ms).min(crate::unix_ms()))
}

/// Writes an entry over any with its id. With no `played`, that stays as it is.
pub(super) fn write(db: &Connection, entry: &Entry, played: Option<i64>) -> Result<(), Error> {
    let summary = entry.summary();
    let sql = "INSERT INTO games (id, started, played, listed, resumable, summary)
               VALUES (?1, ?2, coalesce(?3, ?2), ?4, ?5, ?6)
               ON CONFLICT (id) DO UPDATE
               SET started = ?2, played = coalesce(?3, played), listed = ?4, resumable = ?5, summary = ?6
               RETURNING number";
    let (started, resumable) = (clamp(summary.started_unix_ms), summary.is_resumable());
    let values =
        params![key(summary.id), started, played, summary.listed, resumable, summary.to_bytes()];
    let number: i64 = db.prepare_cached(sql)?.query_one(values, |row| row.get(0))?;
    match entry.game() {
        Some(game) => {
            db.prepare_cached("REPLACE INTO replays VALUES (?, ?)")?.execute((number, game))
        }
        None => db.prepare_cached("DELETE FROM replays WHERE number = ?")?.execute([number]),
    }?;
    Ok(())
}

pub(super) fn settings(db: &Connection) -> Result<Option<String>, Error> {
    let mut statement = db.prepare_cached("SELECT value FROM settings WHERE name = 'settings'")?;
    Ok(statement.query_one([], |row| row.get(0)).optional()?)
}

pub(super) fn put_settings(db: &Connection, settings: &str) -> Result<(), Error> {
    db.execute("REPLACE INTO settings VALUES ('settings', ?)", [settings])?;
    Ok(())
}
