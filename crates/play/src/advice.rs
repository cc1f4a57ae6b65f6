//! Hints, odds and explanations, as a player reads them.
//!
//! Everything here starts from a position, so it knows no more than the player does. The text is
//! ASCII, comes one short step at a time, and names its cells, so it reads well with no board in
//! sight.

mod bot;
mod explain;
mod guess;
mod hint;
mod odds;
mod plan;
mod tell;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Move};

pub(crate) use bot::bot_move;
pub use explain::{explain, explain_all};
pub use guess::explain_choice;
pub(crate) use hint::hint;
pub(crate) use odds::odds;
pub use odds::{Chance, Odds};
pub use words::list_cells;

/// A sentence or two, and the cells to highlight while they show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The words, which fit two lines of a terminal.
    pub text: String,
    /// The cells to look at: the numbers that the step reasons from, and any cell that it guesses
    /// or supposes something of.
    pub clues: Vec<Cell>,
    /// The certain mines that the step shows or leans on.
    pub mines: Vec<Cell>,
    /// The cells that the step shows to be safe.
    pub safe: Vec<Cell>,
}

impl Step {
    fn new(text: impl Into<String>, clues: impl IntoIterator<Item = Cell>) -> Self {
        Self { text: text.into(), clues: clues.into_iter().collect(), ..Self::default() }
    }

    fn showing(self, mines: &[Cell], safe: &[Cell]) -> Self {
        Self { mines: [&self.mines, mines].concat(), safe: [&self.safe, safe].concat(), ..self }
    }
}

/// What a hint is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum HintKind {
    /// A cell that is certainly safe.
    Safe,
    /// A cell that is certainly a mine.
    Mine,
    /// A flag on a safe cell, or more flags around a number than it counts.
    WrongFlag,
    /// The best guess, when no cell is certainly safe.
    Guess,
}

/// A hint in three parts: where to look, why, and the move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hint {
    /// Where to look, without giving the answer away.
    pub(crate) look: Step,
    /// The reasoning, in one step or more.
    pub(crate) why: Vec<Step>,
    /// The move, in words.
    pub(crate) act: Step,
    /// The moves that carry it out, the main one first.
    pub(crate) moves: Vec<Move>,
    /// What the hint is about.
    pub(crate) kind: HintKind,
}

/// The bot's next move, and its reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BotMove {
    /// The reason, in one step.
    pub(crate) why: Step,
    /// The moves, in order.
    pub(crate) moves: Vec<Move>,
}
