//! What `--board` names: a file, a game code or a Tatham ID.

use std::path::Path;

use surefoot_records::{GameId, Kind, Record, read_game};
use surefoot_rules::Error::NoSafeCell;
use surefoot_rules::{Action, Assist, Event, Replay, Rules};

use crate::file::{FileError, read_game_file};
use crate::{entropy, unix_ms};

/// The game that `--board` names, and what to say about it.
pub(super) fn load(path: &Path) -> Result<(Record, Vec<String>), FileError> {
    let bytes = read_game_file(path)?;
    let now = unix_ms();
    let id = GameId::new(now, entropy());
    let (layout, notes) = match read_game(&bytes, id, now) {
        Ok((record, notes)) if record.source.is_none() => return Ok((record, notes)),
        // Another program's replay is somebody else's game: only its board is of use here.
        Ok((record, _)) => (record.replay.layout, Vec::new()),
        // A board with no safe cell is no game, but it can still be printed.
        Err(surefoot_records::Error::Rules(NoSafeCell)) => surefoot_formats::read(&bytes)
            .map_or((None, Vec::new()), |it| (it.replay.layout, it.notes)),
        Err(error) => return Err(FileError::new(path, error)),
    };
    let layout = layout.ok_or_else(|| FileError::new(path, "the file holds no board to play"))?;
    let (kind, mut replay) = (Kind::of(&layout), Replay::new(layout, Rules::default()));
    replay.events.push(Event { at_ms: 0, action: Action::Assist(Assist::Chosen) });
    Ok((Record::new(id, now, replay, kind), notes))
}
