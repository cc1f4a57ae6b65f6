//! What `--board` names: a file, a game code or a Tatham ID.

use std::path::Path;

use surefoot_records::{GameId, Kind, Record, is_game_code, read_game};
use surefoot_rules::Error::NoSafeCell;
use surefoot_rules::{Action, Assist, Event, Replay, Rules};

use crate::file::{FileError, read_file};
use crate::{entropy, unix_ms};

/// The game that `--board` names, and what to say about it.
pub(super) fn load(path: &Path) -> Result<(Record, Vec<String>), FileError> {
    let bytes = match path.to_str() {
        Some(text) if (is_game_code(text) || is_game_id(text)) && !path.exists() => {
            text.as_bytes().to_vec()
        }
        _ => read_file(path)?,
    };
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

/// Whether `text` starts like an ID of Simon Tatham's Mines, such as `9x9n10:`.
fn is_game_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(size, _)| {
        size.starts_with(|c: char| c.is_ascii_digit()) && size.contains('x')
    })
}
