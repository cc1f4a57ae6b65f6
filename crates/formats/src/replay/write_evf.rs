//! Writing a game as EVF, version 4, with no checksum.

use surefoot_rules::{
    Action, Cell, Click, Cover, Event, Game, Layout, Measures, Move, Outcome, Pointer, Replay,
    Rules, Status,
};
use surefoot_words::msg;

use super::evf::{FAIR, FLAGLESS, LATEST, WON};
use super::script::{self, Step};
use crate::{Error, printable};

/// The name that an EVF file of Surefoot's gives its program, before the version.
const PROGRAM: &str = "Surefoot";

/// Modes of play.
const STANDARD: u16 = 0;
const KNOWN_BOARD: u16 = 1;
const NO_GUESS: u16 = 5;

/// Codes of events.
const MOVE: u8 = 1;
const LONG_WAIT: u8 = 255;

/// What an EVF file says of a game, besides its moves.
#[derive(Debug, Clone, Copy, Default)]
pub struct Credits<'a> {
    /// The player's name.
    pub player: &'a str,
    /// When it began, in milliseconds since 1970; 0 if that is not known.
    pub started_unix_ms: u64,
    /// Whether its board needs no guess.
    pub no_guess: bool,
}

/// A game as an EVF replay.
///
/// # Errors
/// If its board or its time is more than the format holds.
pub fn evf(replay: &Replay, credits: Credits) -> Result<Vec<u8>, Error> {
    let too_large = |_| Error::unknown(msg!(write_evf_too_large));
    let (layout, time_ms) = (script::layout(replay), replay.time_ms());
    let sides = [replay.grid.rows(), replay.grid.cols()].map(u8::try_from);
    let (rows, cols) = (sides[0].map_err(too_large)?, sides[1].map_err(too_large)?);
    let events = countable(&script::events(replay, &layout), replay.rules, &layout);

    let assisted = script::is_assisted(replay);
    let won = replay.game().is_ok_and(|game| game.status() == Status::Won);
    let on_mine =
        |it: &Event| matches!(it.action, Action::Move(Move::Flag(at)) if layout.is_mine(at));
    let summary = [(won, WON), (won && !assisted, FAIR), (!events.iter().any(on_mine), FLAGLESS)];
    let summary = summary.into_iter().filter(|it| it.0).map(|it| it.1).sum();
    let mode = match credits.no_guess {
        _ if assisted => KNOWN_BOARD,
        true => NO_GUESS,
        false => STANDARD,
    };
    let mut out = vec![LATEST, summary, 0, rows, cols];
    out.extend((layout.mines() as u16).to_be_bytes());
    out.push(Pointer::CELL as u8);
    out.extend(mode.to_be_bytes());
    out.extend((Measures::of(&layout).bbbv as u16).to_be_bytes());
    out.extend(u32::try_from(time_ms).map_err(too_large)?.to_be_bytes());
    // No country.
    out.extend(b"XX");
    for ms in [0, time_ms] {
        out.extend(credits.started_unix_ms.saturating_add(ms).saturating_mul(1000).to_be_bytes());
    }
    // No contest, id or device follows the names.
    let version = env!("CARGO_PKG_VERSION");
    out.extend(format!("{PROGRAM} {version}\0{}\0\0\0\0\0", printable(credits.player)).bytes());
    let bits = |eight: &[u8]| {
        (0..8)
            .zip(eight)
            .map(|(bit, &code)| u8::from(code == Layout::MINE) << (7 - bit))
            .sum::<u8>()
    };
    out.extend(layout.codes().chunks(8).map(bits));
    // No metrics.
    out.extend([0, 0]);
    write_steps(&mut out, replay, &events);
    // The end, and the length of no checksum.
    out.extend([0, 0, 0]);
    Ok(out)
}

/// Whether a file that begins with `head` is an EVF replay that Surefoot wrote.
pub fn is_own_evf(head: &[u8]) -> bool {
    const PROGRAM_AT: usize = 34;
    head.first() == Some(&LATEST)
        && head.get(PROGRAM_AT..).is_some_and(|it| it.starts_with(PROGRAM.as_bytes()))
}

/// The same game and count of clicks, as ms_toollib counts them. It has no question marks, ignores
/// a chord off the board, and forgets wasted clicks before the first opening, which so follow it.
fn countable(events: &[Event], rules: Rules, layout: &Layout) -> Vec<Event> {
    let Ok(mut game) = Game::new(layout.clone(), rules.with_chording(true)) else {
        return Vec::new();
    };
    // A mine is never open while a game goes on, so a chord there does nothing.
    let idle_chord = layout.mine_cells().next().map(Move::Chord).map(Action::Move);
    let wasted =
        |click| if click == Click::Double { idle_chord } else { Some(Action::Miss(click)) };
    let (mut kept, mut early) = (Vec::new(), Vec::new());
    for &Event { at_ms, action } in events {
        let had_flag = matches!(action, Action::Move(it) if game.cover(it.cell()) == Cover::Flag);
        let (begun, outcome) = (game.status() != Status::Ready, action.apply(&mut game));
        let mut keep =
            |action: Option<Action>| kept.extend(action.map(|action| Event { at_ms, action }));
        match (action, outcome) {
            (Action::Move(_), Outcome::Opened(_)) if !begun => {
                let is_flag = |&cell: &Cell| game.cover(cell) == Cover::Flag;
                for cell in layout.grid().cells().filter(is_flag) {
                    if let Some(nth) = early.iter().position(|&it| it == Click::Right) {
                        early.swap_remove(nth);
                        keep(Some(Action::Move(Move::Flag(cell))));
                    }
                }
                keep(Some(action));
                early.drain(..).for_each(|click| keep(wasted(click)));
            }
            (Action::Move(played), _) if !begun => early.push(played.click()),
            (Action::Miss(click), _) if !begun => early.push(click),
            (Action::Miss(click), _) => keep(wasted(click)),
            (Action::Move(_), Outcome::Marked(Cover::Hidden)) if !had_flag => {
                keep(wasted(Click::Right))
            }
            (Action::Move(_), _) => keep(Some(action)),
            _ => {}
        }
    }
    kept
}

fn write_steps(out: &mut Vec<u8>, replay: &Replay, events: &[Event]) {
    let side = |cells: usize| cells as i16 * Pointer::CELL;
    // The one place off the board that the format has.
    let off_board =
        |at_ms| Pointer { at_ms, x: side(replay.grid.cols()), y: side(replay.grid.rows()) };
    let mut last = Pointer { at_ms: 0, x: 0, y: 0 };
    let mut write = |code: u8, at: Pointer| {
        let at = if at.cell(replay.grid).is_some() { at } else { off_board(at.at_ms) };
        let mut wait = at.at_ms.saturating_sub(last.at_ms).min(u32::MAX.into());
        while wait > u8::MAX.into() {
            let part = u16::try_from(wait).unwrap_or(u16::MAX);
            out.push(LONG_WAIT);
            out.extend(part.to_be_bytes());
            wait -= u64::from(part);
        }
        out.extend([code, wait as u8]);
        out.extend([at.x - last.x, at.y - last.y].into_iter().flat_map(i16::to_be_bytes));
        last = Pointer { at_ms: at.at_ms.max(last.at_ms), ..at };
    };
    // The first event must be a move, with no long wait before it.
    write(MOVE, off_board(0));
    for step in script::steps(replay, events) {
        let (click, at) = match step {
            Step::Click(click, at) => (click, at),
            Step::Miss(click, at_ms) => (click, off_board(at_ms)),
            Step::ToggleQuestionMarks(_) => continue,
            Step::Move(to) => {
                write(MOVE, to);
                continue;
            }
        };
        let press = match click {
            Click::Left => 2,
            Click::Right => 4,
            Click::Double => 6,
        };
        write(press, at);
        write(press + 1, at);
    }
}
