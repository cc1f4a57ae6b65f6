//! The best move, and how another compares with it.

use surefoot_rules::{Cell, Position, StartRule};

use crate::{Budget, Impossible, analyse};

/// Why a cell was chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is certainly safe.
    Certain,
    /// Nothing is open, and it is the best place to start.
    FirstClick,
    /// No other move could ever settle it, so the risk is best taken now.
    FiftyFifty,
    /// A search of every way that the game could go found that it wins most often.
    Endgame,
    /// It has the best odds of surviving both this move and what follows.
    LookAhead,
    /// It is the least likely to be a mine.
    Safest,
}

/// A cell to open.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The cell.
    pub cell: Cell,
    /// The chance that it holds a mine.
    pub mine_chance: f64,
    /// The chance to win from here with perfect play, where that was computed.
    pub win: Option<f64>,
    /// Why it was chosen.
    pub reason: Reason,
}

/// How opening one cell compares with the best move.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The best move.
    pub best: Choice,
    /// Whether the cell is the best move, or just as good.
    pub is_best: bool,
    /// Whether the cell is part of a 50/50 that no other move could ever settle, so that its risk
    /// was owed anyway, even while safe cells remained.
    pub is_fifty_fifty: bool,
}

/// The best cell to open, or `None` if every hidden cell is certainly a mine. The start rule
/// matters only while nothing is open.
///
/// # Errors
/// If no layout fits the position.
pub fn best_move(
    position: &Position,
    start: StartRule,
    budget: &Budget,
) -> Result<Option<Choice>, Impossible> {
    let analysis = analyse(position, budget)?;
    let untouched = position.codes().iter().all(|&code| code >= Position::HIDDEN);
    Ok(analysis.safest().map(|cell| {
        let (mine_chance, reason) = match analysis.probability(cell) {
            _ if untouched && start != StartRule::Any => (0.0, Reason::FirstClick),
            chance if untouched => (chance, Reason::FirstClick),
            0.0 => (0.0, Reason::Certain),
            chance => (chance, Reason::Safest),
        };
        Choice { cell, mine_chance, win: None, reason }
    }))
}

/// Compares opening `cell` with the best move; `None` if there is no move.
///
/// # Errors
/// If no layout fits the position.
pub fn appraise(
    position: &Position,
    start: StartRule,
    cell: Cell,
    budget: &Budget,
) -> Result<Option<Appraisal>, Impossible> {
    let chance = analyse(position, budget)?.probability(cell);
    Ok(best_move(position, start, budget)?.map(|best| Appraisal {
        best,
        is_best: chance <= best.mine_chance,
        is_fifty_fifty: false,
    }))
}
