//! Which topic it takes to prove a cell.

use surefoot_rules::{Cell, Position};
use surefoot_solver::proof::{Deduction, Pattern, Proof, Prover, Rule};
use surefoot_solver::{Analysis, Budget};

use crate::counting;
use crate::topic::Topic;

/// How many safe cells are compared in looking for the easiest.
const RIVALS: usize = 12;

/// What a cell's proof needs. The easier of two is the less.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Need {
    /// That of its hardest step.
    pub(crate) topic: Topic,
    /// Whether it is no plain example: it takes several such steps, or other numbers than the name's.
    pub(crate) is_mixed: bool,
    pub(crate) cell: Cell,
}

impl Need {
    pub(crate) fn of(proof: &Proof) -> Self {
        let hard =
            Vec::from_iter(proof.steps.iter().map(of_step).filter(|it| it.0 > Topic::Counting));
        let (topic, is_odd) = hard.iter().copied().max().unwrap_or((Topic::Counting, false));
        // The proof of a long pattern may take a step from each end.
        let is_wall = matches!(topic, Topic::OneTwoOne | Topic::OneTwoTwoOne);
        let several = hard.len() > 1 && !(is_wall && hard.iter().all(|it| it.0 == topic));
        Self { topic, is_mixed: is_odd || several, cell: proof.cell }
    }
}

/// The proof of `cell`, from the flags that are right.
pub(crate) fn prove(position: &Position, analysis: &Analysis, cell: Cell) -> Option<Proof> {
    Prover::new(position, analysis).with_right_flags().prove(cell, &mut Budget::default().meter())
}

/// The simplest topic among the pairs of numbers that settle anything, if any do.
pub(crate) fn simplest_pair(position: &Position, analysis: &Analysis) -> Option<Topic> {
    let prover = Prover::new(position, analysis).with_right_flags();
    prover.pairs(&mut Budget::default().meter()).iter().map(|step| of_step(step).0).min()
}

/// What each safe cell of a `position` that is [`counting::flagged`] needs: first those that counting
/// shows, and otherwise from the nearest to `near`.
pub(crate) fn each<'a>(
    position: &'a Position,
    analysis: &'a Analysis,
    near: Cell,
) -> impl Iterator<Item = Need> + 'a {
    let mut safe = Vec::from_iter(analysis.safe().map(|it| (!counting::is_safe(position, it), it)));
    safe.sort_by_key(|&(is_hard, cell)| (is_hard, cell.distance(near)));
    safe.into_iter().filter_map(|(is_hard, cell)| match is_hard {
        true => prove(position, analysis, cell).map(|proof| Need::of(&proof)),
        false => Some(Need { topic: Topic::Counting, is_mixed: false, cell }),
    })
}

/// The easiest of the first few of [`each`].
pub(crate) fn easiest(position: &Position, analysis: &Analysis, near: Cell) -> Option<Need> {
    let mut needs = each(position, analysis, near).take(RIVALS).peekable();
    let counted = needs.next_if(|need| need.topic == Topic::Counting);
    counted.or_else(|| needs.min_by_key(|need| (need.topic, need.is_mixed)))
}

/// A step's topic, and whether its numbers are not those that the topic is named for.
fn of_step(step: &Deduction) -> (Topic, bool) {
    // A long pattern is a 1-2 from each end, and any other step in it does without it.
    let is_end = step.pattern() == Some(Pattern::OneTwo);
    let is_reduced = |it: &Deduction| it.clues.iter().any(|clue| !clue.mines.is_empty());
    let whole = step.part_of.as_deref().filter(|it| is_end && !is_reduced(it)).unwrap_or(step);
    let named = |topic| if is_reduced(whole) { Topic::Reduction } else { topic };
    match (&whole.rule, whole.pattern(), &whole.clues[..]) {
        (Rule::Satisfied | Rule::AllMines, ..) => (Topic::Counting, false),
        (Rule::Total { .. }, ..) => (Topic::Total, false),
        (_, Some(Pattern::OneOne), _) => (named(Topic::OneOne), false),
        (_, Some(Pattern::OneTwo), _) => (named(Topic::OneTwo), false),
        (_, Some(Pattern::OneTwoOne), _) => (named(Topic::OneTwoOne), false),
        (_, Some(_), _) => (named(Topic::OneTwoTwoOne), false),
        (Rule::Pair, _, [a, b]) if is_side_by_side(a.cell, b.cell) => {
            (named(if a.need() == b.need() { Topic::OneOne } else { Topic::OneTwo }), true)
        }
        (Rule::Pair, ..) => (Topic::Corner, false),
        _ => (Topic::Chain, false),
    }
}

fn is_side_by_side(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1
}
