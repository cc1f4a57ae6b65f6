//! Steps that take more than two numbers, or the total of mines.

use surefoot_rules::Cell;

use super::chain::Chain;
use super::deduction::{Clue, Deduction, Rule, Tally};
use super::layouts::{Layouts, Question, layouts};
use super::refute;
use super::shares::shares;
use crate::{Certainty, Exhausted, Meter};

/// The hidden cells of a whole board that are not given, and the mines among them.
#[derive(Debug, Clone, Copy)]
pub(super) struct Counter {
    pub(super) mines: usize,
    pub(super) cells: usize,
}

/// The claim that a spot is certain, given what a chain knows.
struct Claim<'a> {
    chain: &'a Chain,
    spot: usize,
    certainty: Certainty,
    /// What the chain has not yet settled, if the total may be used.
    left: Option<Counter>,
}

/// A step that settles `cell` from what `chain` knows, with no number to spare. It uses the total
/// exactly if there is a `counter`.
pub(super) fn deduce(
    chain: &Chain,
    cell: Cell,
    certainty: Certainty,
    counter: Option<Counter>,
    meter: &mut Meter,
) -> Result<Option<Deduction>, Exhausted> {
    let Some(claim) = Claim::new(chain, cell, certainty, counter) else { return Ok(None) };
    let mut numbers = claim.nearest_numbers(meter)?;
    let mut reach = 0;
    while !claim.follows_from(&numbers[..reach], meter)? {
        if reach == numbers.len() {
            return Ok(None);
        }
        reach = numbers.len().min(reach + reach / 2 + 3);
    }
    numbers.truncate(reach);
    let numbers = claim.reduce(numbers, meter)?;

    let clues: Vec<Clue> = numbers.iter().map(|&number| chain.clue(number)).collect();
    let (rule, cells) = match claim.left {
        Some(left) => claim.tally(&numbers, left, meter)?,
        None => {
            if let Some(step) = shares(&clues, cell, certainty) {
                return Ok(Some(step));
            }
            let refuted = refute::refute(chain, &numbers, cell, opposite(certainty), meter)?;
            (refuted.unwrap_or(Rule::Cases), vec![cell])
        }
    };
    Ok(Some(Deduction::of(rule, clues, cells, certainty)))
}

/// Of the numbers of `chain`, which force `cell`, a part that does so with none to spare.
pub(super) fn reduce_all(
    chain: &Chain,
    cell: Cell,
    certainty: Certainty,
    counter: Option<Counter>,
    meter: &mut Meter,
) -> Result<Vec<Cell>, Exhausted> {
    let mut numbers = (0..chain.scope.numbers.len()).collect();
    if let Some(claim) = Claim::new(chain, cell, certainty, counter) {
        numbers = claim.reduce(numbers, meter)?;
    }
    Ok(numbers.into_iter().map(|number| chain.scope.numbers[number].cell).collect())
}

fn opposite(certainty: Certainty) -> Certainty {
    match certainty {
        Certainty::Safe => Certainty::Mine,
        Certainty::Mine => Certainty::Safe,
    }
}

impl<'a> Claim<'a> {
    fn new(
        chain: &'a Chain,
        cell: Cell,
        certainty: Certainty,
        counter: Option<Counter>,
    ) -> Option<Self> {
        let settle = |left: Counter, shown| Counter {
            mines: left.mines.saturating_sub(usize::from(shown == Certainty::Mine)),
            cells: left.cells.saturating_sub(1),
        };
        let left = counter.map(|counter| chain.shown().fold(counter, settle));
        Some(Self { chain, spot: chain.scope.spot(cell)?, certainty, left })
    }

    /// The numbers that can bear on the claim, nearest first.
    fn nearest_numbers(&self, meter: &mut Meter) -> Result<Vec<usize>, Exhausted> {
        let scope = &self.chain.scope;
        let mut listed = vec![false; scope.numbers.len()];
        let mut numbers = Vec::new();
        let mut list = |numbers: &mut Vec<usize>, more: &[usize]| {
            numbers.extend(more.iter().filter(|&&it| !std::mem::replace(&mut listed[it], true)));
        };
        list(&mut numbers, &scope.spots[self.spot].numbers);
        let mut next = 0;
        while let Some(&number) = numbers.get(next) {
            next += 1;
            for spot in self.chain.unknown(number) {
                list(&mut numbers, &scope.spots[spot].numbers);
            }
        }
        if self.left.is_some() {
            for spot in (0..scope.spots.len()).filter(|&spot| self.chain.at(spot).is_none()) {
                list(&mut numbers, &scope.spots[spot].numbers);
            }
        }
        meter.spend(20 * numbers.len() as u64)?;
        Ok(numbers)
    }

    /// The layouts around `numbers` in which the claim is false.
    fn objections(&self, numbers: &[usize], meter: &mut Meter) -> Result<Layouts, Exhausted> {
        let suppose = Some((self.spot, opposite(self.certainty)));
        layouts(self.chain, Question { numbers, suppose, count: self.left.is_some() }, meter)
    }

    fn follows_from(&self, numbers: &[usize], meter: &mut Meter) -> Result<bool, Exhausted> {
        let Layouts { cells, mines } = self.objections(numbers, meter)?;
        let Some(mines) = mines else { return Ok(true) };
        Ok(self.left.is_some_and(|left| {
            let elsewhere = left.cells.saturating_sub(cells);
            !mines.iter().any(|here| (here..=here + elsewhere).contains(&left.mines))
        }))
    }

    /// Drops numbers, the last first, for as long as the claim follows from the rest. Long runs go
    /// before single numbers, which saves most of the checks.
    fn reduce(&self, mut numbers: Vec<usize>, meter: &mut Meter) -> Result<Vec<usize>, Exhausted> {
        let mut run = numbers.len().div_ceil(4);
        while run > 0 {
            let mut end = numbers.len();
            while end > 0 {
                let start = end.saturating_sub(run);
                let rest = [&numbers[..start], &numbers[end..]].concat();
                if self.follows_from(&rest, meter)? {
                    numbers = rest;
                }
                end = start;
            }
            run /= 2;
        }
        Ok(numbers)
    }

    /// How the total and `numbers` settle the claim, and every cell that they settle that way.
    fn tally(
        &self,
        numbers: &[usize],
        left: Counter,
        meter: &mut Meter,
    ) -> Result<(Rule, Vec<Cell>), Exhausted> {
        let spots = &self.chain.scope.spots;
        let is_apart = |spot: usize| !spots[spot].numbers.iter().any(|it| numbers.contains(it));
        let rule = |tally| Rule::Total { left: left.mines, tally };

        let around = layouts(self.chain, Question { numbers, suppose: None, count: true }, meter)?;
        let elsewhere = left.cells.saturating_sub(around.cells);
        let plain = around.mines.and_then(|mines| match self.certainty {
            Certainty::Safe => (mines.fewest() == left.mines).then_some(Tally::UsedUp),
            Certainty::Mine => (mines.most() + elsewhere == left.mines)
                .then_some(Tally::Crowded { most: mines.most() }),
        });
        if let Some(tally) = plain.filter(|_| is_apart(self.spot)) {
            let apart = (0..spots.len()).filter(|&it| self.chain.at(it).is_none() && is_apart(it));
            return Ok((rule(tally), apart.map(|spot| spots[spot].cell).collect()));
        }

        let against = self.objections(numbers, meter)?;
        let elsewhere = left.cells.saturating_sub(against.cells);
        let rule = match against.mines.map(|mines| (mines.fewest(), mines.most() + elsewhere)) {
            Some((fewest, _)) if fewest > left.mines => rule(Tally::TooMany { fewest }),
            Some((_, most)) if most < left.mines => rule(Tally::TooFew { most }),
            Some(_) => rule(Tally::Missed),
            None => Rule::Cases,
        };
        Ok((rule, vec![spots[self.spot].cell]))
    }
}
