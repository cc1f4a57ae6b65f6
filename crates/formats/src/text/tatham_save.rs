//! Games saved by Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, with the board and each move.

use surefoot_rules::{Action, Cell, Event, Move};
use surefoot_words::{Phrase, msg};

use super::lines::{Line, lines, opening_lines};
use super::tatham::Id;
use crate::error::quoted;
use crate::{Error, Format, Loaded, Place};

pub(super) fn resembles(text: &str) -> bool {
    opening_lines(text).any(|line| line.text.trim_start().starts_with("SAVEFILE:"))
}

/// A line's key, and the line with only its value as text.
fn entry(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let (key, rest) = line.text.split_once(':')?;
    Some((key.trim(), Line { text: rest.split_once(':')?.1.trim(), ..line }))
}

pub(super) fn read(text: &str) -> Result<Loaded, Error> {
    let entries = || lines(text).filter_map(entry);
    let get = |key: &str| {
        let found = entries().find(|(found, _)| *found == key).map(|(_, value)| value);
        found.ok_or_else(|| Format::TathamSave.refusal(msg!(read_no_line, key)))
    };
    let refuse =
        |line: Line, cause: Phrase| Format::TathamSave.error(Place::Line(line.number), cause);
    let (game, description, position) = (get("GAME")?, get("DESC")?, get("STATEPOS")?);
    if game.text != "Mines" {
        return Err(refuse(game, msg!(read_other_game, given = quoted(game.text))));
    }
    let id = Id { params: get("CPARAMS")?.text, description: Some(description.text) };
    let mut loaded = Loaded::from(id.board().map_err(|cause| refuse(description, cause))?);
    let (grid, given) = (loaded.replay.grid, loaded.replay.events.len());
    // The first state is the board. Those past this position were undone.
    let states: usize =
        position.text.parse().map_err(|_| refuse(position, msg!(read_no_number)))?;
    let mut steps = entries().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
    for _ in 1..states {
        let (key, step) = steps.next().ok_or_else(|| refuse(position, msg!(read_missing_move)))?;
        match key {
            "SOLVE" => break,
            "RESTART" => loaded.replay.events.truncate(given),
            _ => {
                for text in step.text.split_terminator(';') {
                    let played = move_in(text).filter(|played| grid.contains(played.cell()));
                    let played = played
                        .ok_or_else(|| refuse(step, msg!(read_bad_move, given = quoted(text))))?;
                    let is_given = loaded.first.is_some_and(|first| played == Move::Open(first));
                    loaded.replay.events.extend(
                        (!is_given).then_some(Event { at_ms: 0, action: Action::Move(played) }),
                    );
                }
            }
        }
    }
    // The file has no times, so the game is taken up where it stands.
    if loaded.replay.events.len() > given
        && let (Ok(game), Some(layout)) = (loaded.replay.game(), loaded.replay.layout.clone())
    {
        return Ok(Loaded::part_way(layout, game.covers().to_vec()));
    }
    Ok(loaded)
}

/// Reads `O4,3`: a letter, a column and a row.
fn move_in(text: &str) -> Option<Move> {
    let (letter, place) = text.split_at_checked(1)?;
    let (col, row) = place.split_once(',')?;
    let cell = Cell::new(row.parse().ok()?, col.parse().ok()?);
    match letter {
        "O" => Some(Move::Open(cell)),
        "F" => Some(Move::Flag(cell)),
        "C" => Some(Move::Chord(cell)),
        _ => None,
    }
}
