//! The bot on show: one deduction a move, so that each move comes with its whole reason.

use surefoot_rules::{Cell, Position, StartRule};
use surefoot_solver::{Budget, analyse};

use super::hint::word;
use super::plan::{Plan, moves, plan};
use super::tell::Teller;
use super::{BotMove, Step, guess};

/// What the bot plays next. There is nothing if the position is impossible or the game is over.
pub(crate) fn bot_move(
    position: &Position,
    start: StartRule,
    near: Option<Cell>,
    budget: &Budget,
) -> Option<BotMove> {
    let analysis = analyse(position, budget).ok()?;
    match plan(position, &analysis, start, near, budget)? {
        Plan::Prove(_, proof) => proof.steps.iter().find_map(|step| {
            let moves = moves(position, &step.safe, &step.mines);
            (!moves.is_empty())
                .then(|| BotMove { why: Teller::on_screen(position).briefly(step), moves })
        }),
        Plan::Open(choice) => Some(BotMove {
            why: Step::new(guess::briefly(&analysis, &choice), [choice.cell]),
            moves: moves(position, &[choice.cell], &[]),
        }),
        other => {
            let hint = word(position, &analysis, other)?;
            Some(BotMove { why: hint.why.into_iter().next()?, moves: hint.moves })
        }
    }
}
