//! The bot that a player watches: one deduction a move, so that each comes with its whole reason.

use serde::{Deserialize, Serialize};
use surefoot_rules::Move;
use surefoot_solver::{Budget, analyse};

use crate::claim::Claim;
use crate::plan::{Plan, moves, plan};
use crate::situation::Situation;
use crate::step::Step;
use crate::{guess, hint, proof};

/// The bot's next move, and its reason.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BotMove {
    /// The reason, in one step.
    pub why: Step,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

/// What the bot plays next. There is nothing if the position is impossible or the game is over.
pub fn bot_move(situation: &Situation, budget: &Budget) -> Option<BotMove> {
    let position = &situation.position;
    let analysis = analyse(position, budget).ok()?;
    match plan(situation, &analysis, budget)? {
        Plan::Prove(_, found) => found.steps.iter().find_map(|step| {
            let moves = moves(position, &step.safe, &step.mines);
            (!moves.is_empty()).then(|| BotMove { why: proof::summary(position, step), moves })
        }),
        Plan::Open(choice) => {
            let cell = choice.cell;
            let why = if guess::is_safe(&analysis, &choice) {
                Step::new(Claim::BotStart(cell), [cell])
            } else {
                let merit = guess::merit(position, &choice);
                Step::guessing(Claim::BotGuess(guess::risk(&analysis, cell), merit), cell)
            };
            Some(BotMove { why, moves: moves(position, &[cell], &[]) })
        }
        other => {
            let hint = hint::from_plan(position, &analysis, other)?;
            Some(BotMove { why: hint.why.into_iter().next()?, moves: hint.moves })
        }
    }
}
