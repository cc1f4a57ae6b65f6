//! Reasoning from one or two numbers at a time, easiest first.
//!
//! A step costs a little for its own rule, plus the cost of each step that it relies on. Steps are
//! taken cheapest first, as in a search for shortest paths, so each cell gets a short history.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use surefoot_rules::Cell;

use super::deduction::{Clue, Deduction, Pattern, Rule};
use super::scope::Scope;
use crate::{Certainty, Exhausted, Meter};

/// What a step from one number costs. A pair costs more than any number and all its mines.
const ONE: u32 = 1;
/// A pair that players know as a pattern.
const NAMED_PAIR: u32 = 10;
const PAIR: u32 = 12;
/// A step from more numbers, or from the total.
const SEARCH: u32 = 50;

#[derive(Debug, Clone, Copy)]
struct Fact {
    certainty: Certainty,
    /// The step that showed it, unless it was given.
    step: Option<usize>,
}

#[derive(Debug)]
struct Link {
    deduction: Deduction,
    /// The steps that it relies on.
    parents: Vec<usize>,
    cost: u32,
}

/// A number to look at, alone or with each of its partners.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// No step from it costs less.
    cost: u32,
    paired: bool,
    number: usize,
}

/// What is known in a scope, and the steps that showed it.
#[derive(Debug)]
pub(super) struct Chain {
    pub(super) scope: Scope,
    facts: Vec<Option<Fact>>,
    links: Vec<Link>,
    leads: BinaryHeap<Reverse<Lead>>,
}

impl Chain {
    pub(super) fn new(scope: Scope, given: impl Fn(Cell) -> Option<Certainty>) -> Self {
        let fact = |certainty| Fact { certainty, step: None };
        let facts = scope.spots.iter().map(|spot| given(spot.cell).map(fact)).collect();
        let leads = (0..scope.numbers.len()).flat_map(leads).collect();
        Self { scope, facts, links: Vec::new(), leads }
    }

    /// Takes steps until `goal` is known or none is left.
    pub(super) fn run(&mut self, goal: Option<Cell>, meter: &mut Meter) -> Result<(), Exhausted> {
        meter.spend(1)?;
        while goal.is_none_or(|cell| self.known(cell).is_none()) && self.advance(meter)? {}
        Ok(())
    }

    /// Takes the cheapest step, and says whether there was one.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Exhausted> {
        while let Some(Reverse(lead)) = self.leads.pop() {
            meter.spend(60)?;
            let found = if lead.paired { self.pair(lead.number) } else { self.one(lead.number) };
            let Some(link) = found else { continue };
            // The lead stays: it may cost more than it seemed, or have another partner.
            self.leads.push(Reverse(Lead { cost: link.cost, ..lead }));
            if link.cost <= lead.cost {
                self.learn(link);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes a step that was found by search.
    pub(super) fn add(&mut self, deduction: Deduction) {
        let mut link = self.link(deduction, SEARCH);
        if matches!(link.deduction.rule, Rule::Total { .. }) {
            // The count of what is left relies on everything found so far.
            link.parents = (0..self.links.len()).collect();
        }
        self.learn(link);
    }

    fn learn(&mut self, link: Link) {
        let step = Some(self.links.len());
        let Deduction { mines, safe, .. } = &link.deduction;
        for (cells, certainty) in [(mines, Certainty::Mine), (safe, Certainty::Safe)] {
            for spot in cells.iter().filter_map(|&cell| self.scope.spot(cell)) {
                if self.facts[spot].is_none() {
                    self.facts[spot] = Some(Fact { certainty, step });
                    self.leads
                        .extend(self.scope.spots[spot].numbers.iter().flat_map(|&n| leads(n)));
                }
            }
        }
        self.links.push(link);
    }

    fn link(&self, deduction: Deduction, own_cost: u32) -> Link {
        let mut parents: Vec<usize> = self.sources(&deduction.clues).collect();
        parents.sort_unstable();
        parents.dedup();
        let cost =
            parents.iter().map(|&it| self.links[it].cost).fold(own_cost, u32::saturating_add);
        Link { deduction, parents, cost }
    }

    /// The steps that showed what `clues` take as known.
    fn sources<'a>(&'a self, clues: &'a [Clue]) -> impl Iterator<Item = usize> + 'a {
        let known = clues.iter().flat_map(|clue| clue.mines.iter().chain(&clue.safe));
        known.filter_map(|&cell| self.fact(cell)?.step)
    }

    /// What `number` settles alone, if anything.
    fn one(&self, number: usize) -> Option<Link> {
        let (rule, certainty) = self.alone(number)?;
        // An earlier step that agrees with this one is of no use to it.
        let clue = self.clue_by(number, |fact| fact.step.is_none() || fact.certainty != certainty);
        let cells = clue.unknown.clone();
        Some(self.link(Deduction::of(rule, vec![clue], cells, certainty), ONE))
    }

    fn alone(&self, number: usize) -> Option<(Rule, Certainty)> {
        match (self.need(number), self.unknown(number).count() as isize) {
            (_, 0) => None,
            (0, _) => Some((Rule::Satisfied, Certainty::Safe)),
            (need, room) => (need == room).then_some((Rule::AllMines, Certainty::Mine)),
        }
    }

    /// The cheapest step from `number` and a partner, where neither settles anything alone.
    fn pair(&self, number: usize) -> Option<Link> {
        let links = self.pair_steps(number).map(|step| {
            let cost = if step.pattern().is_some() { NAMED_PAIR } else { PAIR };
            self.link(step, cost)
        });
        links.min_by_key(|link| link.cost)
    }

    /// Every such step.
    pub(super) fn pair_steps(&self, number: usize) -> impl Iterator<Item = Deduction> + '_ {
        let pairs = self.pairs(number).filter(|&(a, b)| {
            self.slack(a, b) == 0 && self.alone(a).is_none() && self.alone(b).is_none()
        });
        pairs.filter_map(|(a, b)| {
            let (a, b) = (self.clue(a), self.clue(b));
            let (mines, safe) = (b.apart_from(&a), a.apart_from(&b));
            (mines.len() + safe.len() > 0)
                .then(|| Deduction::new(Rule::Pair, vec![a, b], mines, safe))
        })
    }

    /// `number` with each number that shares an unknown cell with it, both ways round.
    pub(super) fn pairs(&self, number: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let near = self.unknown(number).flat_map(|spot| &self.scope.spots[spot].numbers);
        let mut partners: Vec<usize> = near.copied().filter(|&other| other != number).collect();
        partners.sort_unstable();
        partners.dedup();
        partners.into_iter().flat_map(move |other| [(number, other), (other, number)])
    }

    /// How many mines `second` could spare if it filled `first` and every cell of its own.
    pub(super) fn slack(&self, first: usize, second: usize) -> isize {
        let own = self.unknown(second).filter(|it| !self.scope.numbers[first].spots.contains(it));
        self.need(first) + own.count() as isize - self.need(second)
    }

    /// One number that forces `cell` as things stand, or else two, if any do. Whatever two numbers
    /// force and neither does alone follows from a slack of 0.
    pub(super) fn one_or_two(&self, cell: Cell) -> Option<Vec<Cell>> {
        let spot = self.scope.spot(cell)?;
        let touching = &self.scope.spots[spot].numbers;
        let place = |number: usize| self.scope.numbers[number].cell;
        let lone = touching.iter().filter(|&&number| self.alone(number).is_some());
        if let Some(&number) = lone.min_by_key(|&&number| self.scope.numbers[number].count) {
            return Some(vec![place(number)]);
        }
        let pairs = touching.iter().flat_map(|&number| self.pairs(number));
        let forcing = pairs
            .filter(|&(a, b)| touching.contains(&a) != touching.contains(&b))
            .filter(|&(a, b)| self.slack(a, b) == 0);
        let easiest = forcing.min_by_key(|&(a, b)| {
            let need = |number| self.need(number) as usize;
            let name = Pattern::of_pair((place(a), need(a)), (place(b), need(b)));
            (self.alone(a).or(self.alone(b)).is_none(), name.is_none(), need(a) + need(b))
        });
        easiest.map(|(a, b)| vec![place(a), place(b)])
    }

    /// The mines that `number` still lacks; below 0 if it has too many.
    pub(super) fn need(&self, number: usize) -> isize {
        let number = &self.scope.numbers[number];
        let mines = number.spots.iter().filter(|&&spot| self.at(spot) == Some(Certainty::Mine));
        isize::from(number.count) - mines.count() as isize
    }

    /// The spots around `number` that are not known.
    pub(super) fn unknown(&self, number: usize) -> impl Iterator<Item = usize> + '_ {
        self.scope.numbers[number].spots.iter().copied().filter(|&spot| self.facts[spot].is_none())
    }

    /// `number`, with all that is known around it.
    pub(super) fn clue(&self, number: usize) -> Clue {
        self.clue_by(number, |_| true)
    }

    fn clue_by(&self, number: usize, heed: impl Fn(&Fact) -> bool) -> Clue {
        let number = &self.scope.numbers[number];
        let hidden = number.spots.iter().map(|&spot| {
            (self.scope.spots[spot].cell, self.facts[spot].filter(&heed).map(|it| it.certainty))
        });
        Clue::new(number.cell, number.count, hidden)
    }

    fn fact(&self, cell: Cell) -> Option<Fact> {
        self.facts[self.scope.spot(cell)?]
    }

    pub(super) fn at(&self, spot: usize) -> Option<Certainty> {
        self.facts[spot].map(|fact| fact.certainty)
    }

    pub(super) fn known(&self, cell: Cell) -> Option<Certainty> {
        self.fact(cell).map(|fact| fact.certainty)
    }

    /// What the steps that the `nth` relies on, directly, show of `cell`.
    pub(super) fn known_before(&self, cell: Cell, nth: usize) -> Option<Certainty> {
        let fact = self.fact(cell)?;
        self.links[nth].parents.contains(&fact.step?).then_some(fact.certainty)
    }

    /// What the steps have shown, cell by cell.
    pub(super) fn shown(&self) -> impl Iterator<Item = Certainty> + '_ {
        self.facts.iter().flatten().filter(|it| it.step.is_some()).map(|it| it.certainty)
    }

    /// How hard it was to show `cell`.
    pub(super) fn cost(&self, cell: Cell) -> Option<u32> {
        Some(self.links[self.fact(cell)?.step?].cost)
    }

    pub(super) fn step(&self, nth: usize) -> &Deduction {
        &self.links[nth].deduction
    }

    /// The steps that `cells` rest on: for one cell after another, those not yet listed.
    pub(super) fn behind(&self, cells: &[Cell]) -> Vec<usize> {
        let mut listed = vec![false; self.links.len()];
        let mut order = Vec::new();
        for &cell in cells {
            let from = order.len();
            let mut stack = Vec::from_iter(self.fact(cell).and_then(|fact| fact.step));
            while let Some(step) = stack.pop() {
                if !std::mem::replace(&mut listed[step], true) {
                    order.push(step);
                    stack.extend(&self.links[step].parents);
                }
            }
            order[from..].sort_unstable();
        }
        order
    }

    /// The numbers that `cell` rests on, those of its last step first.
    pub(super) fn numbers_behind(&self, cell: Cell) -> Vec<Cell> {
        let mut seen = std::collections::HashSet::new();
        let steps = self.behind(&[cell]).into_iter().rev();
        steps.flat_map(|nth| self.step(nth).numbers()).filter(|&it| seen.insert(it)).collect()
    }
}

fn leads(number: usize) -> [Reverse<Lead>; 2] {
    [(ONE, false), (NAMED_PAIR, true)].map(|(cost, paired)| Reverse(Lead { cost, paired, number }))
}
