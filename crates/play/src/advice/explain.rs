//! Proofs on request, of one cell or of many.

use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::proof::{Deduction, Prover};
use surefoot_solver::{Analysis, Budget, Certainty, analyse};

use super::tell::Teller;
use super::{Step, guess};
use crate::words::capitalised;

/// The proof of a certain cell, or else its odds. There is nothing to say of a cell that is open
/// or off the board, or of an impossible position.
pub fn explain(position: &Position, cell: Cell, budget: &Budget) -> Vec<Step> {
    let is_hidden = position.grid().contains(cell) && !position.get(cell).is_open();
    let Some(analysis) = analyse(position, budget).ok().filter(|_| is_hidden) else {
        return Vec::new();
    };
    let Some(certainty) = analysis.certainty(cell) else {
        return vec![guess::odds_of(&analysis, cell)];
    };
    let prover = Prover::new(position, &analysis);
    let prover =
        if position.get(cell) == Seen::Flagged { prover } else { prover.with_right_flags() };
    match prover.prove(cell, &mut budget.meter()) {
        Some(proof) => Teller::on_screen(position).proof(&proof),
        None => vec![unproved(cell, certainty)],
    }
}

/// Proves the certain ones of `cells`, in order, as far as the budget goes. Each step is a
/// paragraph that holds one deduction, and may lean on those before it but never on a flag.
pub fn explain_all(
    position: &Position,
    analysis: &Analysis,
    cells: &[Cell],
    budget: &Budget,
) -> Vec<Step> {
    let deductions = Prover::new(position, analysis).prove_all(cells, &mut budget.meter());
    let teller = Teller::on_paper(position);
    let mut named: Vec<&Deduction> = Vec::new();
    let paragraphs = deductions.iter().map(|deduction| {
        let whole = deduction.part_of.as_deref();
        let whole = whole.filter(|whole| named.iter().all(|it| it.mines != whole.mines));
        named.extend(whole);
        let steps = [deduction].into_iter().chain(whole).flat_map(|it| teller.deduction(it));
        let text = Vec::from_iter(steps.map(|step| step.text)).join(" ");
        Step::new(text, deduction.numbers()).showing(&deduction.mines, &deduction.safe)
    });
    paragraphs.collect()
}

/// What can be said of a certain cell whose proof is past the budget.
pub(super) fn unproved(cell: Cell, certainty: Certainty) -> Step {
    let (is, mines, safe) = match certainty {
        Certainty::Safe => ("safe", &[][..], &[cell][..]),
        Certainty::Mine => ("a mine", &[cell][..], &[][..]),
    };
    let text =
        format!("{cell} is {is} in every layout that fits, but the proof is too long to show.");
    Step::new(capitalised(text), []).showing(mines, safe)
}
