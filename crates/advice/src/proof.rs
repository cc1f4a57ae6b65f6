//! Cuts the solver's deductions into steps, and marks the cells of each.

use surefoot_rules::{Cell, Position};
use surefoot_solver::proof::{Clue, Conflict, Deduction, Proof, Rule, Tally};

use crate::claim::Claim;
use crate::reasoning::{Conclusion, Miscount, Number, Reasoning};
use crate::step::Step;

/// The most plain mines that get a step each.
const MOST_PLAIN: usize = 3;

/// A whole proof, and then any long pattern that it is part of.
pub(crate) fn steps(position: &Position, proof: &Proof) -> Vec<Step> {
    let is_plain =
        |it: &&Deduction| it.rule == Rule::AllMines && it.clues.iter().all(|it| it.safe.is_empty());
    let (mut plain, rest): (Vec<_>, Vec<_>) = proof.steps.iter().partition(is_plain);
    let on_cut = Vec::from_iter(proof.numbers().into_iter().filter(|&it| position.is_on_cut(it)));
    let mut steps = Vec::from_iter((!on_cut.is_empty()).then(|| Step::new(Claim::OnCut, on_cut)));
    if plain.len() > MOST_PLAIN {
        let clues: Vec<Clue> = plain.drain(..).flat_map(|it| it.clues.clone()).collect();
        let mines = area(&clues);
        let claim = Reasoning::ManyAllMines(clues.len(), mines.clone());
        steps.push(about(claim, &clues, &[]).showing(position, &mines, &[]));
    }
    let deductions = plain.into_iter().chain(rest).chain(whole_pattern(proof));
    steps.extend(deductions.flat_map(|it| deduction(position, it)));
    steps
}

/// The long pattern that settles the cell of `proof`, unless one number at a time does that.
pub(crate) fn whole_pattern(proof: &Proof) -> Option<&Deduction> {
    let pairs = proof.steps.iter().filter(|step| step.rule == Rule::Pair);
    let mut wholes = pairs.filter_map(|step| step.part_of.as_deref());
    wholes.find(|whole| whole.safe.contains(&proof.cell) || whole.mines.contains(&proof.cell))
}

/// One deduction in one step, which may skip the working.
pub(crate) fn summary(position: &Position, it: &Deduction) -> Step {
    if let Ok([only]) = <[Step; 1]>::try_from(deduction(position, it)) {
        return only;
    }
    let (numbers, total) = (Number::all(&it.clues), matches!(it.rule, Rule::Total { .. }));
    let claim = Reasoning::Summary { numbers, pattern: pattern(it), total, found: it.into() };
    working(position, it, claim).showing(position, &it.mines, &it.safe)
}

/// One deduction, in as many steps as it takes. The last shows its conclusion.
pub(crate) fn deduction(position: &Position, it: &Deduction) -> Vec<Step> {
    let (numbers, found) = (Number::all(&it.clues), Conclusion::from(it));
    let step = |claim| working(position, it, claim);
    let mut steps = match (&it.rule, &it.clues[..]) {
        (Rule::Satisfied, [clue]) => vec![step(Reasoning::Satisfied(clue.into(), found.safe))],
        (Rule::AllMines, [clue]) => {
            let (number, safe_aside) = (clue.into(), !clue.safe.is_empty());
            vec![step(Reasoning::AllMines { number, mines: found.mines, safe_aside })]
        }
        (Rule::Pair, [first, second]) => pair(position, it, [first.into(), second.into()]),
        (Rule::Shares, [clue, others @ ..]) => shares(position, it, clue, others),
        (Rule::Wall, _) => vec![step(Reasoning::Wall(numbers))],
        (Rule::Suppose { then, but }, _) => suppose(position, it, then, but),
        (&Rule::Total { left, tally }, _) => total(position, it, left, tally),
        _ => vec![step(Reasoning::Cases(numbers, found))],
    };
    let last = steps.pop().map(|last| last.showing(position, &it.mines, &it.safe));
    steps.extend(last);
    steps
}

fn pair(position: &Position, it: &Deduction, pair: [Number; 2]) -> Vec<Step> {
    let step = |claim| working(position, it, claim);
    let with_mines = |claim| step(claim).showing(position, &it.mines, &[]);
    let steps = [
        pair.iter().any(|it| it.is_reduced()).then(|| step(Reasoning::PairNeeds(pair))),
        Some(step(Reasoning::PairShares(pair, pattern(it)))),
        (!it.mines.is_empty()).then(|| with_mines(Reasoning::PairMines(pair, it.mines.clone()))),
        (!it.safe.is_empty()).then(|| step(Reasoning::PairSafe(pair, it.safe.clone()))),
    ];
    steps.into_iter().flatten().collect()
}

fn shares(position: &Position, it: &Deduction, clue: &Clue, others: &[Clue]) -> Vec<Step> {
    let (number, at_most) = (clue.into(), it.safe.is_empty());
    let with = |others: &[Clue], claim| known(position, it, about(claim, &it.clues[..1], others));
    let mut steps = vec![with(&[], Reasoning::Needs(number))];
    steps.extend(others.iter().map(|other| {
        let (fewest, most) = other.share_with(clue).into_inner();
        let mines = if at_most { most } else { fewest };
        let claim = Reasoning::Share { number, other: other.into(), at_most, mines };
        with(std::slice::from_ref(other), claim)
    }));
    steps.push(with(others, Reasoning::Unshared(number, it.into())));
    steps
}

fn suppose(position: &Position, it: &Deduction, then: &[Deduction], but: &Conflict) -> Vec<Step> {
    let mut supposed = Conclusion::default();
    let mut supposing = |mut step: Step, mines: &[Cell], safe: &[Cell]| {
        supposed.mines.extend(mines);
        supposed.safe.extend(safe);
        step.marks.clues.extend(mines.iter().chain(safe));
        step.marks.supposed = supposed.clone();
        known(position, it, step)
    };
    let first = Step::new(Reasoning::Suppose(it.into()), []);
    let mut steps = vec![supposing(first, &it.safe, &it.mines)];
    steps.extend(then.iter().map(|would| {
        let (numbers, (first, second)) = (Number::all(&would.clues), groups(would));
        let claim = Reasoning::Then { numbers, pattern: pattern(would), found: would.into() };
        supposing(about(claim, first, second), &would.mines, &would.safe)
    }));
    let alone = |claim, clue| about(claim, std::slice::from_ref(clue), &[]);
    let conflict = match but {
        Conflict::TooMany(clue) => {
            Some(alone(Reasoning::WouldExceed(clue.into(), clue.mines.len()), clue))
        }
        Conflict::TooFew(clue) => {
            let room = clue.mines.len() + clue.unknown.len();
            Some(alone(Reasoning::WouldLack(clue.into(), room), clue))
        }
        Conflict::Clash(first, second) => {
            let claim = Reasoning::WouldClash([first.into(), second.into()]);
            Some(about(claim, std::slice::from_ref(first), std::slice::from_ref(second)))
        }
        _ => None,
    };
    steps.extend(conflict.map(|step| supposing(step, &[], &[])));
    steps.push(working(position, it, Reasoning::Refuted(it.into())));
    steps
}

fn total(position: &Position, it: &Deduction, left: usize, tally: Tally) -> Vec<Step> {
    let (total, cited, numbers) = (position.mines(), it.clues.len(), Number::all(&it.clues));
    let otherwise = |miscount| {
        let cause = Reasoning::Otherwise(it.into(), numbers.clone(), miscount);
        (Some(cause), Reasoning::So(it.into()))
    };
    let (cause, conclusion) = match tally {
        Tally::UsedUp => (
            (cited > 0).then_some(Reasoning::NeedAll(numbers, left)),
            Reasoning::RestSafe { cited, any_mine: total > 0, safe: it.safe.clone() },
        ),
        Tally::Crowded { most } => {
            let (rest, mines) = (left.saturating_sub(most), it.mines.clone());
            let cause = (cited > 0).then_some(Reasoning::TakeOnly(numbers, most));
            (cause, Reasoning::RestMines { cited, rest, mines })
        }
        Tally::TooMany { fewest } => otherwise(Miscount::AtLeast(fewest)),
        Tally::TooFew { most } => otherwise(Miscount::AtMost(most)),
        _ => otherwise(Miscount::Missed),
    };
    let rest = cause.into_iter().chain([conclusion]).map(|claim| working(position, it, claim));
    [Step::new(Reasoning::Count { total, left }, [])].into_iter().chain(rest).collect()
}

fn pattern(it: &Deduction) -> Option<String> {
    it.pattern().map(|pattern| pattern.to_string())
}

/// The numbers of a deduction as two groups, of which the second is empty unless it compares them.
fn groups(it: &Deduction) -> (&[Clue], &[Clue]) {
    let compares = matches!(it.rule, Rule::Pair | Rule::Shares);
    it.clues.split_at_checked(1).filter(|_| compares).unwrap_or((&it.clues, &[]))
}

/// The unsettled cells that `clues` touch.
pub(crate) fn area(clues: &[Clue]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = clues.iter().flat_map(|it| it.unknown.iter().copied()).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// A step that shows two groups of numbers and the cells that each touches.
fn about(claim: Reasoning, first: &[Clue], second: &[Clue]) -> Step {
    let mut step = Step::new(claim, first.iter().chain(second).map(|clue| clue.cell));
    step.marks.areas = [area(first), area(second)];
    step
}

/// Marks what is already known around the numbers of a deduction.
fn known(position: &Position, it: &Deduction, step: Step) -> Step {
    let mines: Vec<Cell> = it.clues.iter().flat_map(|it| it.mines.iter().copied()).collect();
    let safe: Vec<Cell> = it.clues.iter().flat_map(|it| it.safe.iter().copied()).collect();
    step.showing(position, &mines, &safe)
}

/// A step that shows all that a deduction starts from.
fn working(position: &Position, it: &Deduction, claim: Reasoning) -> Step {
    let (first, second) = groups(it);
    known(position, it, about(claim, first, second))
}
