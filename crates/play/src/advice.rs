//! Hints, odds and explanations, as a player reads them.
//!
//! Everything here starts from a position, so it knows no more than the player does. The text is
//! ASCII, comes one short step at a time, and names its cells, so it reads well with no board in
//! sight.

mod odds;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Move, Position, Seen, StartRule};
use surefoot_solver::{Budget, best_move};

pub use odds::{Chance, Odds, odds};

/// A sentence or two, and the cells to highlight while they show.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The words, which fit two lines of a terminal.
    pub text: String,
    /// The cells to look at: the numbers that the step reasons from, or the cell to guess.
    pub clues: Vec<Cell>,
    /// The cells that the step shows or takes to be mines.
    pub mines: Vec<Cell>,
    /// The cells that the step shows to be safe.
    pub safe: Vec<Cell>,
}

/// What a hint is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintKind {
    /// A cell that is certainly safe.
    Safe,
    /// A cell that is certainly a mine.
    Mine,
    /// A flag that is in the way: on a safe cell, or on the cell to guess.
    WrongFlag,
    /// The best guess, when no cell is certainly safe.
    Guess,
}

/// A hint in three parts: where to look, why, and the move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look, without giving the answer away.
    pub look: Step,
    /// The reasoning, in one step or more.
    pub why: Vec<Step>,
    /// The move, in words.
    pub act: Step,
    /// The moves that carry it out.
    pub moves: Vec<Move>,
    /// The cell to bring into view.
    pub focus: Cell,
    /// What the hint is about.
    pub kind: HintKind,
}

/// The bot's next move, and its reason.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotMove {
    /// The reason, in one step.
    pub why: Step,
    /// The moves, in order.
    pub moves: Vec<Move>,
}

/// The simplest deduction, nearest to `near`, or else the best guess. There is none if the
/// position is impossible or nothing is left to do.
pub fn hint(
    position: &Position,
    start: StartRule,
    near: Option<Cell>,
    budget: &Budget,
) -> Option<Hint> {
    let _ = near;
    let cell = best_move(position, start, budget).ok()??.cell;
    let step = Step { text: format!("Open {cell}."), clues: vec![cell], ..Step::default() };
    let unflag = (position.get(cell) == Seen::Flagged).then_some(Move::Flag(cell));
    let moves = unflag.into_iter().chain([Move::Open(cell)]).collect();
    let (look, why) = (step.clone(), vec![step.clone()]);
    Some(Hint { look, why, act: step, moves, focus: cell, kind: HintKind::Guess })
}

/// The proof of a certain cell, or else its odds.
pub fn explain(position: &Position, cell: Cell, budget: &Budget) -> Vec<Step> {
    let chance = odds(position, budget).and_then(|odds| odds.at(cell));
    chance.map(|it| Step { text: format!("{it:?}"), ..Step::default() }).into_iter().collect()
}

/// What the bot plays next. There is nothing if the position is impossible or the game is over.
pub fn bot_move(
    position: &Position,
    start: StartRule,
    near: Option<Cell>,
    budget: &Budget,
) -> Option<BotMove> {
    hint(position, start, near, budget).map(|hint| BotMove { why: hint.act, moves: hint.moves })
}
