//! Checks proofs by trying layouts. It shares no code with the prover or the solver.

use std::collections::BTreeMap;

use surefoot_rules::{Cell, Position, Seen};

use crate::Certainty;
use crate::proof::{Clue, Conflict, Deduction, Proof, Rule, Tally};

/// A position, and the cells that are accepted as mines (true) or safe (false).
#[derive(Debug, Clone)]
pub(super) struct Checker<'a> {
    position: &'a Position,
    known: BTreeMap<Cell, bool>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, known: BTreeMap::new() }
    }

    pub(super) fn with_right_flags(self) -> Self {
        let flags = self.cells(|seen| seen == Seen::Flagged).into_iter();
        let right = flags.filter(|&flag| self.forces(&self.cells(Seen::is_open), true, flag, true));
        Self { known: right.map(|flag| (flag, true)).collect(), ..self }
    }

    pub(super) fn knows(&self, cell: Cell) -> bool {
        self.known.contains_key(&cell)
    }

    pub(super) fn check_proof(&self, proof: &Proof) {
        let (cell, mine) = (proof.cell, proof.certainty == Certainty::Mine);
        let (cited, total) = (proof.numbers(), proof.needs_total());
        let forces = |numbers: &[Cell], total| self.forces(numbers, total, cell, mine);
        let context = format!("{self:?}\n{proof:#?}");

        assert!(forces(&cited, total), "unsound: {context}");
        assert_eq!(self.check_steps(&proof.steps).known.get(&cell), Some(&mine), "{context}");

        let all = self.cells(Seen::is_open);
        assert_eq!(total, !forces(&all, false), "the total: {context}");
        assert!(proof.irreducible, "{context}");
        for spared in 0..cited.len() {
            let rest = [&cited[..spared], &cited[spared + 1..]].concat();
            assert!(!forces(&rest, total), "reducible: {context}");
        }
        for &a in all.iter().filter(|a| a.distance(cell) == 1 && !total) {
            assert!(cited.len() <= 1 || !forces(&[a], false), "one would do: {context}");
            let two = cited.len() > 2 && all.iter().any(|&b| forces(&[a, b], false));
            assert!(!two, "two would do: {context}");
        }
    }

    /// Checks that each step follows from its own numbers and the steps before it.
    pub(super) fn check_steps(&self, steps: &[Deduction]) -> Self {
        let mut now = self.clone();
        for step in steps {
            step.part_of.iter().for_each(|whole| now.check_step(whole));
            now.check_step(step);
            now.known.extend(conclusions(step));
        }
        now
    }

    fn check_step(&self, step: &Deduction) {
        let numbers: Vec<Cell> = step.numbers().collect();
        let total = matches!(step.rule, Rule::Total { .. });
        step.clues.iter().for_each(|clue| self.check_clue(clue));
        for (cell, mine) in conclusions(step) {
            assert!(self.forces(&numbers, total, cell, mine), "{cell}: {self:?}\n{step:#?}");
        }
        let (cell, mine) = conclusions(step).next().unwrap();
        match &step.rule {
            Rule::Suppose { then, but } => {
                let after = self.supposing(cell, !mine).check_steps(then);
                let broken = match but {
                    Conflict::TooMany(clue) | Conflict::TooFew(clue) => vec![clue.cell],
                    Conflict::Clash(first, second) => vec![first.cell, second.cell],
                };
                assert!(after.totals(&broken).is_empty(), "{self:?}\n{step:#?}");
            }
            &Rule::Total { left, tally } => {
                let found = self.known.values().filter(|&&mine| mine).count();
                assert_eq!(left + found, self.position.mines(), "{self:?}\n{step:#?}");
                let against = self.supposing(cell, !mine).totals(&numbers);
                match tally {
                    Tally::TooMany { fewest } => assert_eq!(against[0], found + fewest),
                    Tally::TooFew { most } => assert_eq!(against.last(), Some(&(found + most))),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn check_clue(&self, clue: &Clue) {
        assert_eq!(self.position.get(clue.cell), Seen::Open(clue.count));
        for (cells, mine) in [(&clue.mines, true), (&clue.safe, false)] {
            let proved = cells.iter().all(|cell| self.known.get(cell) == Some(&mine));
            assert!(proved, "it leans on what is not proved: {self:?}\n{clue:?}");
        }
    }

    fn cells(&self, wanted: impl Fn(Seen) -> bool) -> Vec<Cell> {
        self.position.grid().cells().filter(|&cell| wanted(self.position.get(cell))).collect()
    }

    fn supposing(&self, cell: Cell, mine: bool) -> Self {
        let mut supposed = self.clone();
        supposed.known.insert(cell, mine);
        supposed
    }

    fn forces(&self, numbers: &[Cell], total: bool, cell: Cell, mine: bool) -> bool {
        let totals = self.supposing(cell, !mine).totals(numbers);
        let refuted =
            if total { !totals.contains(&self.position.mines()) } else { totals.is_empty() };
        refuted || self.known.get(&cell) == Some(&mine)
    }

    /// Every total of mines that a layout can have, in order, if only `numbers` can be read.
    fn totals(&self, numbers: &[Cell]) -> Vec<usize> {
        let grid = self.position.grid();
        let bits = |cells: &mut dyn Iterator<Item = Cell>| {
            cells.fold(0_u64, |bits, cell| bits | 1 << grid.index(cell))
        };
        let mines = bits(&mut self.known.iter().filter(|it| *it.1).map(|it| *it.0));
        let free =
            bits(&mut self.cells(|it| !it.is_open()).into_iter().filter(|&it| !self.knows(it)));
        let count = |cell| u32::from(self.position.codes()[grid.index(cell)]);
        let rules: Vec<(u64, u32)> =
            numbers.iter().map(|&cell| (bits(&mut grid.neighbours(cell)), count(cell))).collect();
        let touched = rules.iter().fold(0, |all, rule| all | rule.0);

        let found = counts(&rules, mines, free & touched);
        let totals = (0..=(free & !touched).count_ones()).fold(0, |all, more| all | found << more);
        (0..64).filter(|total| totals >> total & 1 == 1).collect()
    }
}

/// A bit for each count of mines with which some choice among the `free` cells meets the rules.
fn counts(rules: &[(u64, u32)], mines: u64, free: u64) -> u64 {
    let possible = rules.iter().all(|&(around, count)| {
        ((mines & around).count_ones()..=((mines | free) & around).count_ones()).contains(&count)
    });
    let next = free & free.wrapping_neg();
    match (possible, next) {
        (false, _) => 0,
        (true, 0) => 1 << mines.count_ones(),
        _ => counts(rules, mines, free ^ next) | counts(rules, mines | next, free ^ next),
    }
}

fn conclusions(step: &Deduction) -> impl Iterator<Item = (Cell, bool)> + '_ {
    let mines = step.mines.iter().map(|&cell| (cell, true));
    mines.chain(step.safe.iter().map(|&cell| (cell, false)))
}
