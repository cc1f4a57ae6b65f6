//! Games from outside: codes, links, exports, boards and other programs' replays.

use surefoot_formats::{Loaded, decode_text};
use surefoot_rules::{Action, Assist, Event, StartRule};

use crate::code::read_code;
use crate::export::read_lines;
use crate::{Entry, Error, GameId, Kind, Record, is_export, is_game_code};

/// Reads one game, with notes for the player: a code, a link, a game of an export, or any board or
/// replay that Surefoot knows.
///
/// A game to be played gets `id`, starts at `unix_ms`, and counts as assisted. One that can only be
/// watched keeps an id of its own, so that opening it twice stores it once.
///
/// # Errors
/// If the bytes are none of these, or are damaged.
pub fn read_game(bytes: &[u8], id: GameId, unix_ms: u64) -> Result<(Record, Vec<String>), Error> {
    if is_export(bytes) {
        let text = decode_text(bytes);
        let mut games = read_lines(&text).filter(|it| !matches!(it, Ok(it) if it.game.is_none()));
        let entry = games.next().ok_or(Error::NotKept)??;
        let mut record = entry.record()?;
        if !entry.summary.progress.is_over() && record.source.is_none() {
            (record.id, record.left) = (id, false);
        }
        let more = games.next().map(|_| "The file holds several games; this is the first.".into());
        return Ok((record, more.into_iter().collect()));
    }
    let head = &bytes[..bytes.len().min(LINK_BYTES)];
    let loaded = if bytes.len() <= CODE_BYTES && is_game_code(&decode_text(head)) {
        match read_code(&decode_text(bytes), id, unix_ms) {
            Ok(record) => return Ok((record, Vec::new())),
            // A board's title may start as a code does.
            Err(error) => surefoot_formats::read(bytes).map_err(|_| error)?,
        }
    } else {
        surefoot_formats::read(bytes)?
    };

    let Loaded { mut replay, source, seed, grade, notes, .. } = loaded;
    let layout = replay.game()?.layout().cloned().ok_or(Error::Damaged)?;
    // Other programs keep the first click safe, and a board's stored first cell was not a guess.
    let given = source.is_some() || !replay.events.is_empty();
    let start = if given { StartRule::Safe } else { StartRule::Any };
    let kind = Kind { start, no_guess: grade.is_some(), grade, ..Kind::of(&layout) };
    if source.is_none() {
        replay.events.insert(0, Event { at_ms: 0, action: Action::Assist(Assist::Chosen) });
    }
    let started = source.as_ref().and_then(|source| source.played_unix_ms).unwrap_or(unix_ms);
    let mut record = Record { seed, source, ..Record::new(id, started, replay, kind) };
    if record.source.is_some() {
        name_by_content(&mut record);
    }
    Ok((record, notes))
}

/// How far into a file a code's prefix may lie.
const LINK_BYTES: usize = 4096;
/// More than the code of the largest board takes, even as UTF-16.
const CODE_BYTES: usize = 8 << 20;

/// Reads every game of a file for a store to import. A game that carries no date gets `unix_ms`.
///
/// # Errors
/// As [`read_game`]. One bad line refuses a whole export, and is named.
pub fn read_entries(bytes: &[u8], unix_ms: u64) -> Result<Vec<Entry>, Error> {
    if is_export(bytes) {
        return read_lines(&decode_text(bytes)).collect();
    }
    // The export of an empty store is empty.
    if bytes.is_empty() {
        return Ok(Vec::new());
    }
    let (mut record, _) = read_game(bytes, GameId::from_bits(0), unix_ms)?;
    if record.source.is_none() {
        name_by_content(&mut record);
    }
    record.left = true;
    thin_track(&mut record);
    Ok(vec![Entry::imported(&record)])
}

/// Names a game by its board, its moves and who played them, whatever its file is called.
fn name_by_content(record: &mut Record) {
    let track = std::mem::take(&mut record.replay.track);
    let bare = Record { id: GameId::from_bits(0), started_unix_ms: 0, ..record.clone() };
    (record.id, record.replay.track) = (GameId::of_content(&bare.to_bytes()), track);
}

/// Keeps as much of a mouse's path as fits an Expert game into 4 KB, and always enough to follow it.
/// All of it would be ten times the rest of the game.
fn thin_track(record: &mut Record) {
    const ROOM: usize = 3800;
    const POINT_BYTES: usize = 6;
    const FEWEST_POINTS: usize = 100;
    let mut track = std::mem::take(&mut record.replay.track);
    let points = FEWEST_POINTS.max(ROOM.saturating_sub(record.to_bytes().len()) / POINT_BYTES);
    // The last point stays, since it may end the game's time.
    let last = track.pop();
    let gap_ms = last.map_or(0, |last| last.at_ms.div_ceil(points as u64));
    track.dedup_by(|next, kept| next.at_ms.saturating_sub(kept.at_ms) < gap_ms);
    track.extend(last);
    record.replay.track = track;
}
