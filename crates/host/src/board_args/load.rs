//! The game that `--board` or `--daily` names.

use std::path::Path;

use surefoot_formats::Legend;
use surefoot_records::{Day, GameId, Kind, Record, read_game_with};
use surefoot_rules::{Action, Assist, Event, Replay, Rules};
use surefoot_text::Phrase;

use super::reading::refusal;
use crate::file::{FileError, read_game_file};
use crate::{entropy, today, unix_ms};

/// The game that `--board` names, and what to say about it.
pub(super) fn load(path: &Path, legend: &Legend) -> Result<(Record, Vec<Phrase>), FileError> {
    let bytes = read_game_file(path)?;
    let now = unix_ms();
    let id = GameId::new(now, entropy());
    let (layout, notes) = match read_game_with(&bytes, legend, id, now) {
        Ok((record, notes)) if record.source.is_none() || record.rival.is_some() => {
            return Ok((record, notes));
        }
        // Another program's replay is somebody else's game: only its board is of use here.
        Ok((record, _)) => (record.replay.layout, Vec::new()),
        // A board with no safe cell is no game, but it can still be printed.
        Err(surefoot_records::Error::NoSafeCell) => surefoot_formats::read_with(&bytes, legend)
            .map_or((None, Vec::new()), |it| (it.replay.layout, it.notes)),
        Err(error) => return Err(refusal(path, &error)),
    };
    let layout = layout.ok_or_else(|| FileError::new(path, "the file holds no board to play"))?;
    let (kind, mut replay) = (Kind::of(&layout), Replay::new(layout, Rules::default()));
    replay.events.push(Event { at_ms: 0, action: Action::Assist(Assist::Chosen) });
    Ok((Record::new(id, now, replay, kind), notes))
}

/// The board of `day`, or else of today.
pub(super) fn daily(day: Option<Day>) -> Option<Record> {
    let (now, today) = (unix_ms(), today());
    Record::daily(day.unwrap_or(today), today, GameId::new(now, entropy()), now)
}
