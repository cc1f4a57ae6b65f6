//! The best move, and how another compares with it.

use surefoot_rules::{Cell, Position, StartRule};

use crate::study::Study;
use crate::{Analysis, Appraisal, Budget, Choice, Effort, Impossible, Reason, analyse};

/// The best cell to open at [`Effort::Deep`], or `None` if every hidden cell is certainly a mine. The start rule
/// matters only while nothing is open. With an unknown total, it is the safest cell.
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
    Ok(solve(position, start, budget)?.1)
}

/// What [`analyse`] and [`best_move`] give, for the price of one count.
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
    solve_with(position, start, Effort::Deep, budget)
}

/// Like [`solve`], which is [`Effort::Deep`], at any effort.
///
/// ```
/// use surefoot_rules::{Position, StartRule};
/// use surefoot_solver::{Budget, Effort, solve_with};
///
/// let position = Position::parse("11 / ..", 1)?;
/// let (_, best) = solve_with(&position, StartRule::Safe, Effort::Quick, &Budget::default())?;
/// assert_eq!(best.map(|best| best.mine_chance), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn solve_with(
    position: &Position,
    start: StartRule,
    effort: Effort,
    budget: &Budget,
) -> Result<(Analysis, Option<Choice>), Impossible> {
    if position.total().is_none() {
        let analysis = analyse(position, budget)?;
        let is_protected = start != StartRule::Any
            && position.codes().iter().all(|&code| code >= Position::HIDDEN);
        let best = analysis.safest().map(|cell| {
            let (mine_chance, reason) = match analysis.certainty(cell) {
                _ if is_protected => (0.0, Reason::FirstClick),
                Some(_) => (0.0, Reason::Certain),
                None => (analysis.probability(cell), Reason::Safest),
            };
            Choice { cell, mine_chance, win: None, reason }
        });
        return Ok((analysis, best));
    }
    let mut study = Study::new(position, effort, budget)?;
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
    if position.total().is_none() {
        let (analysis, best) = solve(position, start, budget)?;
        let is_hidden = position.grid().contains(cell) && !position.get(cell).is_open();
        let is_best = |best: Choice| {
            is_hidden && analysis.probability(cell) <= analysis.probability(best.cell)
        };
        return Ok(best.map(|best| Appraisal {
            best,
            is_best: is_best(best),
            is_fifty_fifty: false,
        }));
    }
    Ok(Study::new(position, Effort::Deep, budget)?.appraise(position, start, cell))
}
