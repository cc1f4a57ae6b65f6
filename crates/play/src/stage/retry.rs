//! The same board again: from just before its mistake, or else from its first opening.

use surefoot_records::{Kind, Record};
use surefoot_rules::{Cell, Error, Game, Replay, Start, Status};
use surefoot_text::msg;

use super::interface::Transition;
use crate::context::Context;

/// Leads to a new game on the board of `replay`.
pub(super) fn retry(replay: &Replay, kind: Kind, cursor: Cell, cx: &mut Context) -> Transition {
    let again = before_the_loss(replay).and_then(|lost| match lost {
        Some((game, at_ms)) => Ok((taken_up(&game, replay, Some(at_ms)), msg!(retry_from_mistake))),
        // The start rule and a no-guess deal hold only for the cell that was opened first.
        None => Ok((after_the_opening(replay)?, msg!(retry_from_start))),
    });
    let Ok((again, notice)) = again.inspect_err(|error| cx.complain(error)) else {
        return Transition::Stay;
    };
    let record = Record::new(cx.new_id(), cx.unix_ms(), again, kind);
    Transition::Retry(Box::new(record), cursor, notice)
}

/// A new game on the mines of `game`. With a time, it starts as that stands.
fn taken_up(game: &Game, of: &Replay, elapsed_ms: Option<u64>) -> Replay {
    let start = elapsed_ms.map(|elapsed_ms| Start { covers: game.covers().to_vec(), elapsed_ms });
    let mut again = Replay::undealt(of.grid, of.rules).with_start(start);
    again.layout = game.layout().cloned();
    again
}

/// How a lost game stood before the move that lost it, and the time then.
fn before_the_loss(replay: &Replay) -> Result<Option<(Game, u64)>, Error> {
    let (mut game, fatal) = replay.game_and_fatal_event()?;
    let fatal = fatal.filter(|_| game.undo());
    Ok(fatal.map(|index| (game, replay.events[index].at_ms)))
}

/// The game anew, with its first cell open unless that ended it.
fn after_the_opening(replay: &Replay) -> Result<Replay, Error> {
    let (mut game, mut events) = (replay.begin()?, replay.events.iter());
    while game.status() == Status::Ready
        && let Some(event) = events.next()
    {
        event.action.apply(&mut game);
    }
    Ok(taken_up(&game, replay, (game.status() == Status::Playing).then_some(0)))
}
