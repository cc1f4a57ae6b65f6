//! The code of a challenge, which holds a board and a game on it; and of its result, which holds two.

use std::sync::Arc;

use surefoot_rules::{Action, Event, Layout, Outcome, Replay, StartRule};

use crate::code::{PREFIX, code_layout};
use crate::range::{Decoder, Encoder};
use crate::record::first_cell;
use crate::run::Run;
use crate::wire::{CHALLENGE_VERSION, Reader, Setup, Writer};
use crate::{Error, GameId, Help, Kind, Occasion, Record, base32};

/// How many characters of a player's name are sent.
pub const LONGEST_NAME: usize = 32;

/// Leaves a link of 2,000 characters 200 for its address.
const ROOM: usize = 1800;
/// What the moves' times may be rounded to, in order to fit. The time of the game is always exact.
const UNITS_MS: [u64; 4] = [1, 10, 100, 1000];

/// The code that challenges a friend to beat `record`. `name` is the player's own, and another
/// program's replay keeps that of its player.
///
/// # Errors
/// If the game is not over, ended on its first cell, or is too long.
pub fn challenge_code(record: &Record, name: &str) -> Result<String, Error> {
    match record.replay.rules.moves_mines() {
        true => code(&[&on_last_layout(record)?], name),
        false => code(&[record], name),
    }
}

/// The game as if its mines had always lain where they ended. Moves that were undone are left out,
/// since those might go otherwise there. The fair rule counts as help.
fn on_last_layout(record: &Record) -> Result<Record, Error> {
    let (mut game, mut kept, mut undoable) = (record.replay.begin()?, Vec::new(), Vec::new());
    for &event in &record.replay.events {
        if event.action == Action::Undo && game.can_undo() {
            let since = kept.split_off(undoable.pop().unwrap_or(0));
            kept.extend(
                since.into_iter().filter(|it: &Event| !matches!(it.action, Action::Move(_))),
            );
        }
        undoable
            .extend((event.action.apply(&mut game) != Outcome::Unchanged).then_some(kept.len()));
        kept.extend(
            Some(event).filter(|it| !matches!(it.action, Action::Undo | Action::MinesMoved)),
        );
    }
    let help = if record.replay.rules.fair { Help::Throughout } else { record.summary().help };
    let mut plain = Record { earlier_help: Some(help), kind: record.last_kind(), ..record.clone() };
    let Replay { rules, layout, later_layouts, events, .. } = &mut plain.replay;
    *rules = rules.with_fair(false).with_strict(false);
    (*layout, *later_layouts, *events) = (game.layout().cloned(), Vec::new(), kept);
    Ok(plain)
}

/// The code that shows the sender of a challenge how `record`, the answer to it, compares.
///
/// # Errors
/// If it is no challenge, and otherwise as [`challenge_code`].
pub fn result_code(record: &Record, name: &str) -> Result<String, Error> {
    code(&[record.rival.as_ref().ok_or(Error::NoRival)?, record], name)
}

/// The first of `games` is the challenge, and any second the answer.
fn code(games: &[&Record], name: &str) -> Result<String, Error> {
    let run = |game: &&Record| {
        if !game.replay.game()?.status().is_over() && game.source.is_none() {
            return Err(Error::NotOver);
        }
        let name = surefoot_formats::printable(game.source.as_ref().map_or(name, |it| &it.player));
        Run::of(game, name.trim().chars().take(LONGEST_NAME).collect())
    };
    let runs = || games.iter().map(run).collect::<Result<Vec<_>, _>>();
    let Record { id, replay, kind, .. } = games[0];
    let chording = runs()?.iter().any(Run::has_chord) || replay.game()?.rules().chording;
    let layout = replay.layout.as_ref().ok_or(Error::NothingToBeat)?;
    // As it will arrive, since a click that opened nothing is not the first.
    let sent = run(&games[0])?.into_record(*id, layout, replay.rules, *kind);
    first_cell(&sent.replay).ok_or(Error::NothingToBeat)?;
    // The first cell is given, so it is no guess.
    let kind = Kind { start: StartRule::Safe, ..*kind };
    let rules = replay.rules.with_chording(chording).with_question_marks(false);
    // Everyone's try at a daily board has the same name, but hardly the same time.
    let id = GameId::of_content([id.bits(), replay.time_ms()].map(u64::to_le_bytes).as_flattened());

    let mut code = String::new();
    for unit_ms in UNITS_MS {
        let (mut out, mut encoder) = (Writer::new(CHALLENGE_VERSION), Encoder::new());
        out.setup(Setup { grid: replay.grid, kind, rules });
        out.id(id);
        out.number(unit_ms);
        out.flags(&[games.len() > 1]);
        code_layout(&mut encoder, replay.grid, Some(layout));
        for mut run in runs()? {
            run.write(&mut out);
            run.code(&mut encoder, layout, unit_ms);
        }
        out.bytes(&encoder.finish());
        code = format!("{PREFIX}{}", base32::encode(&out.finish()));
        if code.len() <= ROOM {
            break;
        }
    }
    Ok(code)
}

/// Reads the fields of the code that is `bytes`. A challenge is its untouched board, and a result is
/// the game that answered it. Either has the sender's game as its rival.
pub(crate) fn unpack(mut from: Reader, bytes: &[u8], unix_ms: u64) -> Result<Record, Error> {
    let Setup { grid, kind, rules } = from.setup()?;
    let (id, unit_ms, [is_result]) = (from.id()?, from.number::<u64>()?.max(1), from.flags()?);
    let sent = Run::read(&mut from, grid)?;
    let answer = is_result.then(|| Run::read(&mut from, grid)).transpose()?;

    let mut decoder = Decoder::new(from.rest());
    let layout: Layout = code_layout(&mut decoder, grid, None);
    let mut game = |mut run: Run, id| {
        run.code(&mut decoder, &layout, unit_ms);
        let record = run.into_record(id, &layout, rules, kind);
        record.replay.game()?;
        first_cell(&record.replay).ok_or(Error::Damaged).map(|_| record)
    };
    let rival = Some(Arc::new(game(sent, id.next())?));
    let record = match answer {
        Some(run) => game(run, GameId::of_content(bytes))?,
        None => Record::new(id, unix_ms, Replay::new(layout.clone(), rules), kind),
    };
    Ok(Record { occasion: Some(Occasion::Challenge), rival, ..record })
}
