//! Counts a game's clicks as they are made.

use std::collections::BTreeSet;

use surefoot_rules::{Action, Cell, Click, Cover, Error, Game, Move, Outcome, Replay, Status};

use crate::judge::is_mine;

/// The clicks of a game so far.
#[derive(Debug, Clone, Default)]
pub struct Tally {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) double: usize,
    pub(crate) effective: usize,
    /// The flags on the board, without those that a win plants.
    pub(crate) flags: usize,
    /// Every mine that has had a flag.
    pub(crate) flagged: BTreeSet<Cell>,
}

impl Tally {
    /// Plays the first `events` of `replay`, and gives the game then with its clicks.
    ///
    /// # Errors
    /// If the replay cannot be played.
    pub fn after(replay: &Replay, events: usize) -> Result<(Game, Self), Error> {
        let (mut game, mut tally) = (replay.begin()?, Self::default());
        tally.flags = game.flags();
        for (index, event) in replay.events.iter().take(events).enumerate() {
            if tally.apply(event.action, &mut game) == Outcome::NeedsLayout {
                replay.game_after(index + 1)?;
            }
        }
        Ok((game, tally))
    }

    /// Does `action` to `game`, and counts it.
    pub fn apply(&mut self, action: Action, game: &mut Game) -> Outcome {
        self.count(action);
        let outcome = action.apply(game);
        self.effective += usize::from(match (action, outcome) {
            (Action::Move(Move::Open(cell)), Outcome::Opened(_)) => !is_mine(game, cell),
            (Action::Move(Move::Flag(cell)), Outcome::Marked(Cover::Flag)) => {
                is_mine(game, cell) && self.flagged.insert(cell)
            }
            (_, outcome) => matches!(outcome, Outcome::Opened(_)),
        });
        if action == Action::MinesMoved {
            self.flagged.extend(game.flagged_mines());
        }
        if game.status() != Status::Won || outcome == Outcome::Marked(Cover::Flag) {
            self.flags = game.flags();
        }
        outcome
    }

    pub(crate) fn count(&mut self, action: Action) {
        let click = match action {
            Action::Move(played) => played.click(),
            Action::Miss(click) => click,
            _ => return,
        };
        *match click {
            Click::Left => &mut self.left,
            Click::Right => &mut self.right,
            Click::Double => &mut self.double,
        } += 1;
    }
}
