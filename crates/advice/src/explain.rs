//! Proofs on request, of one cell or of many.

use std::collections::BTreeSet;

use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::proof::{Deduction, Prover};
use surefoot_solver::{Analysis, Budget, Certainty, analyse};

use crate::claim::Claim;
use crate::plan::nearest;
use crate::reasoning::{Conclusion, Reasoning};
use crate::situation::Situation;
use crate::step::Step;
use crate::{guess, proof};

/// The proof of a certain cell, or else its odds. There is nothing to say of a cell that is open
/// or off the board, or of an impossible position.
pub fn explain(situation: &Situation, cell: Cell, budget: &Budget) -> Vec<Step> {
    let position = &situation.position;
    let is_hidden = position.grid().contains(cell) && !position.get(cell).is_open();
    let Some(analysis) = analyse(position, budget).ok().filter(|_| is_hidden) else {
        return Vec::new();
    };
    if situation.is_protected() {
        return vec![Step::new(Claim::FirstIsSafe, []).showing(position, &[], &[cell])];
    }
    let Some(certainty) = analysis.certainty(cell) else {
        return vec![guess::odds_of(&analysis, cell)];
    };
    let prover = Prover::new(position, &analysis);
    let prover =
        if position.get(cell) == Seen::Flagged { prover } else { prover.with_right_flags() };
    match prover.prove(cell, &mut budget.meter()) {
        Some(found) => proof::steps(position, &found),
        None => vec![unproved(position, only(cell, certainty))],
    }
}

/// Proves the certain ones of `cells`, in order, as far as the budget goes. Each list of steps is
/// one deduction, and may rely on those before it but never on a flag.
pub fn explain_all(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    budget: &Budget,
) -> Vec<Vec<Step>> {
    let deductions = Prover::new(position, analysis).prove_all(cells, &mut budget.meter());
    let mut named: Vec<&Deduction> = Vec::new();
    let paragraphs = deductions.iter().map(|deduction| {
        let whole = deduction.part_of.as_deref();
        let whole = whole.filter(|whole| named.iter().all(|it| it.mines != whole.mines));
        named.extend(whole);
        [deduction].into_iter().chain(whole).flat_map(|it| proof::deduction(position, it)).collect()
    });
    paragraphs.collect()
}

/// Why the 50/50 at `cell` had to be taken, even if other cells are safe.
pub fn explain_fifty_fifty(position: &Position, cell: Cell, budget: &Budget) -> Vec<Step> {
    let Ok(analysis) = analyse(position, budget) else { return Vec::new() };
    let (grid, mut even) = (position.grid(), Step::guessing(Claim::EvenOdds(cell), cell));
    even.marks.clues.extend(grid.neighbours(cell).filter(|&it| position.get(it).is_open()));
    let is_uncertain = |&it: &Cell| !position.get(it).is_open() && analysis.certainty(it).is_none();
    let touched = even.marks.clues.iter().flat_map(|&it| grid.neighbours(it)).filter(is_uncertain);
    even.marks.areas[0] = BTreeSet::from_iter(touched).into_iter().collect();

    let safe = nearest(analysis.safe(), cell);
    let claim = Claim::NoWayRound { safe: analysis.safe().count() };
    let so = Step { claim, ..even.clone() }.showing(position, &[], &safe);
    vec![even, so]
}

/// A conclusion about one cell.
pub(crate) fn only(cell: Cell, certainty: Certainty) -> Conclusion {
    match certainty {
        Certainty::Safe => Conclusion { mines: Vec::new(), safe: vec![cell] },
        Certainty::Mine => Conclusion { mines: vec![cell], safe: Vec::new() },
    }
}

pub(crate) fn unproved(position: &Position, found: Conclusion) -> Step {
    Step::new(Reasoning::Unproved(found.clone()), []).showing(position, &found.mines, &found.safe)
}
