//! Which guesses are right, where no cell is safe.

use surefoot_rules::{Cell, Position, Rng, Seed, Seen, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, analyse, appraise, sample};

/// A guess within this of the lowest chance is as good, as it is in a review.
pub(crate) const AS_GOOD: f64 = 0.05 - ROUNDING;
const ROUNDING: f64 = 1e-9;

pub(crate) fn uncertain<'a>(
    position: &'a Position,
    analysis: &'a Analysis,
) -> impl Iterator<Item = Cell> + 'a {
    let is_uncertain = |&it: &Cell| !position.get(it).is_open() && analysis.certainty(it).is_none();
    position.grid().cells().filter(is_uncertain)
}

/// How much likelier `cell` is to be a mine than the safest.
pub(crate) fn extra_risk(analysis: &Analysis, cell: Cell) -> f64 {
    analysis.probability(cell) - analysis.safest().map_or(0.0, |it| analysis.probability(it))
}

pub(crate) fn is_even(analysis: &Analysis, cell: Cell) -> bool {
    (analysis.probability(cell) - 0.5).abs() < ROUNDING
}

/// Whether the even `cell` plainly can never be settled.
pub(crate) fn is_fifty_fifty(position: &Position, cell: Cell) -> bool {
    let appraisal = appraise(position, StartRule::Any, cell, &Budget::new(0));
    appraisal.is_ok_and(|it| it.is_some_and(|it| it.is_fifty_fifty))
}

/// Whether a layout was found in which the numbers of cells that are not even settle `cell`.
pub(crate) fn can_be_settled(position: &Position, analysis: &Analysis, cell: Cell) -> bool {
    const TRIES: usize = 4;
    let (budget, rng) = (&Budget::default(), &mut Rng::new(Seed::default()));
    let others = Vec::from_iter(uncertain(position, analysis).filter(|&it| !is_even(analysis, it)));
    (0..TRIES).filter_map(|_| sample(position, &[], rng, budget)).any(|layout| {
        let mut later = position.clone();
        for (other, count) in others.iter().filter_map(|&it| Some((it, layout.count(it)?))) {
            later.set(other, Seen::Open(count));
        }
        analyse(&later, budget).is_ok_and(|it| it.certainty(cell) == Some(Certainty::Safe))
    })
}

/// Every cell that a review would call a fair guess.
pub(crate) fn fair(position: &Position, analysis: &Analysis, budget: &Budget) -> Vec<Cell> {
    let appraised = |cell| appraise(position, StartRule::Any, cell, budget).ok().flatten();
    let best = analysis.safest().and_then(appraised).map(|it| it.best);
    // Only the search of an endgame finds other cells that are just as good.
    let is_searched = best.is_some_and(|it| it.win.is_some());
    let is_fair = |&cell: &Cell| {
        extra_risk(analysis, cell) < AS_GOOD
            || best.is_some_and(|it| it.cell == cell)
            || is_even(analysis, cell) && is_fifty_fifty(position, cell)
            || is_searched && appraised(cell).is_some_and(|it| it.is_best || it.is_fifty_fifty)
    };
    uncertain(position, analysis).filter(is_fair).collect()
}
