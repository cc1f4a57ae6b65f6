//! A chosen move, and the reason for it.

use surefoot_rules::Cell;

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
    /// was unavoidable, even while safe cells remained.
    pub is_fifty_fifty: bool,
}
