//! Every query. What to write is decided by [`Entry::put`].

use rusqlite::{Connection, OptionalExtension as _, Params, params};
use surefoot_records::{
    Entry, GameId, NewGame, Origin, Placement, Record, Row, Stamps, Summary, merge_settings,
};

use super::error::{Error, Fault};
use crate::clock::unix_ms;

const ENTRIES: &str = "SELECT summary, record FROM games LEFT JOIN replays USING (number)";

fn key(id: GameId) -> i64 {
    id.bits().cast_signed()
}

fn clamp(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

/// What the column `resumable` holds for an unfinished game. For any other it holds 0.
fn resumable_by(origin: Origin) -> i64 {
    match origin {
        Origin::Player => 1,
        Origin::Pipe => 2,
    }
}

fn summary_bytes<'a>(row: &'a rusqlite::Row) -> Result<&'a [u8], Error> {
    row.get_ref(0)?.as_blob().map_err(|_| Fault::Damaged.into())
}

fn entry_of(row: &rusqlite::Row) -> Result<Entry, Error> {
    Ok(Entry::from_stored(summary_bytes(row)?, row.get(1)?)?)
}

fn find(db: &Connection, clause: &str, values: impl Params) -> Result<Option<Entry>, Error> {
    let mut statement = db.prepare_cached(&format!("{ENTRIES} {clause} LIMIT 1"))?;
    statement.query(values)?.next()?.map(entry_of).transpose()
}

pub(super) fn entry(db: &Connection, id: GameId) -> Result<Option<Entry>, Error> {
    match find(db, "WHERE id = ?", [key(id)])? {
        Some(other) if other.id() != id => Err(Fault::Damaged.into()),
        found => Ok(found),
    }
}

pub(super) fn resumable(db: &Connection, origin: Origin) -> Result<Option<Entry>, Error> {
    // The first condition picks the index.
    let clause = "WHERE resumable AND resumable = ? ORDER BY played DESC, number DESC";
    find(db, clause, [resumable_by(origin)])
}

pub(super) fn last(db: &Connection) -> Result<Option<Entry>, Error> {
    find(db, "WHERE listed ORDER BY played DESC, number DESC", [])
}

/// Calls `visit` with each entry, in the order that they were first stored.
pub(super) fn each_entry(db: &Connection, mut visit: impl FnMut(Entry)) -> Result<(), Error> {
    let mut statement = db.prepare(&format!("{ENTRIES} ORDER BY number"))?;
    statement.query_and_then([], entry_of)?.try_for_each(|entry| entry.map(&mut visit))
}

fn select_summaries(
    db: &Connection,
    sql: &str,
    values: impl Params,
    mut visit: impl FnMut(Summary),
) -> Result<(), Error> {
    let summary_of = |row: &rusqlite::Row| Ok(Summary::from_bytes(summary_bytes(row)?)?);
    let mut statement = db.prepare_cached(sql)?;
    statement
        .query_and_then(values, summary_of)?
        .try_for_each(|game: Result<_, Error>| game.map(&mut visit))
}

pub(super) fn each_summary(db: &Connection, visit: impl FnMut(Summary)) -> Result<(), Error> {
    select_summaries(db, "SELECT summary FROM games", [], visit)
}

pub(super) fn each_in_history(
    db: &Connection,
    (offset, limit): (usize, usize),
    visit: impl FnMut(Summary),
) -> Result<(), Error> {
    let sql = "SELECT summary FROM games WHERE listed
               ORDER BY started DESC, number DESC LIMIT ? OFFSET ?";
    select_summaries(db, sql, [clamp(limit), clamp(offset)], visit)
}

pub(super) fn stamps(db: &Connection) -> Result<Stamps, Error> {
    let sql = "SELECT coalesce(max(played), 0) FROM games WHERE listed";
    let latest: i64 = db.prepare_cached(sql)?.query_one([], |row| row.get(0))?;
    Ok(Stamps { now: unix_ms(), latest: latest.try_into().unwrap_or(0) })
}

/// Saves or imports a game, within the caller's transaction. `game` ends with the id that it got.
pub(super) fn put(db: &Connection, game: &mut Entry, stamps: Stamps) -> Result<Placement, Error> {
    loop {
        let put = game.put(entry(db, game.id())?, stamps);
        put.row.map(|row| write(db, &row)).transpose()?;
        match put.new_game {
            NewGame::Keep => 0,
            NewGame::Set(bytes) => db
                .prepare_cached("REPLACE INTO settings VALUES ('new game', hex(?))")?
                .execute([bytes])?,
            NewGame::Clear => {
                db.prepare_cached("DELETE FROM settings WHERE name = 'new game'")?.execute([])?
            }
        };
        if put.placement != Placement::Forked {
            return Ok(put.placement);
        }
    }
}

pub(super) fn write(db: &Connection, Row { entry, played }: &Row) -> Result<(), Error> {
    let summary = entry.summary();
    let sql = "INSERT INTO games (id, started, played, listed, resumable, summary)
               VALUES (?1, ?2, coalesce(?3, ?2), ?4, ?5, ?6)
               ON CONFLICT (id) DO UPDATE
               SET started = ?2, played = coalesce(?3, played), listed = ?4, resumable = ?5, summary = ?6
               RETURNING number";
    let (started, played) = (clamp(summary.started_unix_ms), played.map(clamp));
    let resumable = if summary.is_resumable() { resumable_by(summary.origin) } else { 0 };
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

/// The game that has had no opening yet. It is not worth a rescue, so a damaged one is none.
pub(super) fn new_game(db: &Connection) -> Result<Option<Record>, Error> {
    let sql = "SELECT unhex(value) FROM settings WHERE name = 'new game'";
    let bytes: Option<Option<Vec<u8>>> = db.query_one(sql, [], |row| row.get(0)).optional()?;
    Ok(bytes.flatten().and_then(|bytes| Record::from_bytes(&bytes).ok()))
}

pub(super) fn settings(db: &Connection) -> Result<Option<String>, Error> {
    let mut statement = db.prepare_cached("SELECT value FROM settings WHERE name = 'settings'")?;
    Ok(statement.query_one([], |row| row.get(0)).optional()?)
}

pub(super) fn change_settings(db: &Connection, changes: &str) -> Result<(), Error> {
    let merged = merge_settings(settings(db)?.as_deref(), changes);
    db.execute("REPLACE INTO settings VALUES ('settings', ?)", [merged])?;
    Ok(())
}
