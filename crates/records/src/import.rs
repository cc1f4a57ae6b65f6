//! Games from outside: codes, links, exports, boards and other programs' replays.

use surefoot_formats::{Legend, Loaded, decode_text, files_in_set, read_with};
use surefoot_rules::StartRule;
use surefoot_words::{Phrase, msg};

use crate::reading::read_code;
use crate::record::CHOSEN;
use crate::{Entry, Error, GameId, Kind, Learning, Record, export_lines, is_export, is_game_code};

/// Reads one game, with notes for the player: a code, a link, a game of an export, or any board or
/// replay that Surefoot knows.
///
/// A board gets `id`, starts at `unix_ms`, and counts as assisted. A game keeps a name of its own,
/// so that opening it twice stores it once.
///
/// # Errors
/// If the bytes are none of these, or are damaged.
pub fn read_game(bytes: &[u8], id: GameId, unix_ms: u64) -> Result<(Record, Vec<Phrase>), Error> {
    read_game_with(bytes, &Legend::default(), id, unix_ms)
}

/// As [`read_game`], with the meanings of some of a board's symbols given.
pub fn read_game_with(
    bytes: &[u8],
    legend: &Legend,
    id: GameId,
    unix_ms: u64,
) -> Result<(Record, Vec<Phrase>), Error> {
    if is_export(bytes) {
        let entries = exported_games(bytes);
        let mut games = entries.filter(|it| !matches!(it, Ok(it) if it.game.is_none()));
        let record = games.next().ok_or(Error::NotKept)??.record()?;
        let more = games.next().map(|_| msg!(read_first_game));
        return Ok((record, more.into_iter().collect()));
    }
    let head = &bytes[..bytes.len().min(LINK_BYTES)];
    let loaded = if bytes.len() <= CODE_BYTES && is_game_code(&decode_text(head)) {
        match read_code(&decode_text(bytes), unix_ms) {
            Ok(record) => return Ok((record, Vec::new())),
            // A board's title may start as a code does.
            Err(error) => read_with(bytes, legend).map_err(|_| error)?,
        }
    } else {
        read_with(bytes, legend)?
    };

    let Loaded { mut replay, source, seed, grade, notes, .. } = loaded;
    let layout = replay.game()?.layout().cloned().ok_or(Error::Damaged)?;
    // Other programs keep the first click safe, and a board's stored first cell was not a guess.
    let given = source.is_some() || !replay.events.is_empty();
    let start = if given { StartRule::Safe } else { StartRule::Any };
    let kind = Kind { start, no_guess: grade.is_some(), grade, ..Kind::of(&layout) };
    if source.is_none() {
        replay.events.insert(0, CHOSEN);
    }
    let started = source.as_ref().map_or(unix_ms, |source| source.played_unix_ms.unwrap_or(0));
    let mut record = Record { seed, source, ..Record::new(id, started, replay, kind) };
    if record.source.is_some() {
        name_by_content(&mut record);
    }
    Ok((record, notes))
}

fn exported_games(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, Error>> {
    export_lines(bytes).filter_map(|line| line.and_then(|it| Ok(it.read()?.0)).transpose())
}

/// The progress in the course that a file holds, if it is an export.
pub fn read_learning(bytes: &[u8]) -> Learning {
    let lines = export_lines(if is_export(bytes) { bytes } else { &[] }).flatten();
    let mut all = Learning::default();
    for line in lines.filter(|line| line.text.contains(Learning::KEY)) {
        all.merge(line.read().map(|it| it.1).unwrap_or_default());
    }
    all
}

/// How far into a file a code's prefix may lie.
const LINK_BYTES: usize = 4096;
/// More than the code of the largest board takes, even as UTF-16.
const CODE_BYTES: usize = 8 << 20;

/// Reads every game of a file for a store to import, with notes for the player. A board is dated
/// `unix_ms`.
///
/// # Errors
/// As [`read_game`]. One bad line refuses a whole export, and is named.
pub fn read_entries(bytes: &[u8], unix_ms: u64) -> Result<(Vec<Entry>, Vec<Phrase>), Error> {
    read_entries_with(bytes, &Legend::default(), unix_ms)
}

/// As [`read_entries`], with the meanings of some of a board's symbols given.
pub fn read_entries_with(
    bytes: &[u8],
    legend: &Legend,
    unix_ms: u64,
) -> Result<(Vec<Entry>, Vec<Phrase>), Error> {
    // The export of an empty store is empty.
    if bytes.is_empty() || is_export(bytes) {
        let entries = exported_games(bytes);
        return Ok((entries.collect::<Result<_, _>>()?, Vec::new()));
    }
    if let Ok(set @ [_, ..]) = files_in_set(bytes).as_deref() {
        let game = |(nth, file): (usize, &&[u8])| {
            let read = read_game(file, UNNAMED, unix_ms).map(|(record, _)| kept(record));
            read.map_err(|cause| Error::InSet { number: nth + 1, cause: cause.into() })
        };
        return Ok((set.iter().enumerate().map(game).collect::<Result<_, _>>()?, Vec::new()));
    }
    let (mut record, notes) = read_game_with(bytes, legend, UNNAMED, unix_ms)?;
    if record.id == UNNAMED {
        name_by_content(&mut record);
    } else if record.source.is_none() {
        // A code hands a game over, to be gone on with.
        return Ok((vec![Entry::imported(record)], notes));
    }
    Ok((vec![kept(record)], notes))
}

/// The entry for a game from a file that is no export or code.
pub(crate) fn kept(mut record: Record) -> Entry {
    record.left = true;
    thin_track(&mut record);
    Entry::imported(record)
}

const UNNAMED: GameId = GameId::from_bits(0);

/// Names a game by its board, its moves and who played them, whatever its file is called.
fn name_by_content(record: &mut Record) {
    let track = std::mem::take(&mut record.replay.track);
    let bare = Record { id: UNNAMED, started_unix_ms: 0, ..record.clone() };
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
