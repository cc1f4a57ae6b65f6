//! The best move, and how another compares with it.

mod study;

use surefoot_rules::{Cell, Position, StartRule};

use self::study::Study;
use crate::{Analysis, Budget, Impossible};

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
/// ```
/// use surefoot_rules::{Position, StartRule};
/// use surefoot_solver::{Budget, best_move};
///
/// let position = Position::parse("11 / ..", 1)?;
/// let best = best_move(&position, StartRule::Safe, &Budget::default())?;
/// assert_eq!(best.and_then(|best| best.win), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn best_move(
    position: &Position,
    start: StartRule,
    budget: &Budget,
) -> Result<Option<Choice>, Impossible> {
    Ok(Study::new(position, budget)?.best(position, start))
}

/// What [`analyse`](crate::analyse) and [`best_move`] give, for the price of one count.
///
/// ```
/// use surefoot_rules::{Position, StartRule};
/// use surefoot_solver::{Budget, Reason, solve};
///
/// let position = Position::parse("... / 121", 2)?;
/// let (analysis, best) = solve(&position, StartRule::Safe, &Budget::default())?;
/// assert_eq!(analysis.mined().count(), 2);
/// assert_eq!(best.map(|best| best.reason), Some(Reason::Certain));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn solve(
    position: &Position,
    start: StartRule,
    budget: &Budget,
) -> Result<(Analysis, Option<Choice>), Impossible> {
    let mut study = Study::new(position, budget)?;
    let best = study.best(position, start);
    Ok((study.analysis, best))
}

/// Compares opening `cell` with the best move; `None` if there is no move.
///
/// ```
/// use surefoot_rules::{Cell, Position, StartRule};
/// use surefoot_solver::{Budget, appraise};
///
/// let position = Position::parse("11 / ..", 1)?;
/// let appraisal = appraise(&position, StartRule::Safe, Cell::new(1, 1), &Budget::default())?;
/// assert!(appraisal.is_some_and(|it| it.is_best && it.is_fifty_fifty));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn appraise(
    position: &Position,
    start: StartRule,
    cell: Cell,
    budget: &Budget,
) -> Result<Option<Appraisal>, Impossible> {
    Ok(Study::new(position, budget)?.appraise(position, start, cell))
}
