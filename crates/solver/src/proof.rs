//! Proofs of certain cells, in steps that a person can follow.
//!
//! An [`Analysis`] says which cells are certain; a [`Prover`] says why. It works in three passes:
//!
//! 1. **Find** numbers that force the cell. It tries each number and each pair, then chains of
//!    such steps over a growing neighbourhood, then a search of layouts. The total of mines comes
//!    last, so a proof uses it only if the numbers alone cannot do.
//! 2. **Reduce** them, dropping numbers for as long as the rest still force the cell.
//! 3. **Tell** it again from those numbers alone, easiest step first.
//!
//! A number on a cut edge touches hidden cells beyond it. A step gives those a row or a column above
//! [`Grid::MAX_SIDE`](surefoot_rules::Grid::MAX_SIDE), which no board has.
//!
//! ```
//! use surefoot_rules::{Cell, Position};
//! use surefoot_solver::proof::{Prover, Rule};
//! use surefoot_solver::{Budget, analyse};
//!
//! let position = Position::parse("1.1..", 2)?;
//! let budget = Budget::default();
//! let analysis = analyse(&position, &budget)?;
//! let proof = Prover::new(&position, &analysis).prove(Cell::new(0, 3), &mut budget.meter());
//!
//! let rules: Vec<Rule> = proof.into_iter().flat_map(|it| it.steps).map(|it| it.rule).collect();
//! assert_eq!(rules, [Rule::AllMines, Rule::Satisfied]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod deduction;
mod layouts;
mod pattern;
mod refute;
mod scope;
mod search;
mod shares;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use surefoot_rules::{Cell, Position, Seen};

use crate::cut::neighbours;
use crate::{Analysis, Certainty, Exhausted, Meter};
use chain::Chain;
pub use deduction::{Clue, Conflict, Deduction, Pattern, Proof, Rule, Tally};
use scope::Scope;
use search::Counter;

/// The sizes of neighbourhood tried, in numbers. The first holds every pair that can force a cell.
const REACHES: [usize; 4] = [64, 512, 4096, MOST_NUMBERS];
/// The most numbers that are reasoned about at once.
const MOST_NUMBERS: usize = 32_768;
/// How far from its cell a proof by the total lists the other cells that it settles.
const TOTAL_REACH: usize = 30;
/// How many cells' proofs are compared in looking for the simplest.
const RIVALS: usize = 16;

/// Numbers that force a cell, and the total of mines if they need it.
struct Grounds {
    numbers: Vec<Cell>,
    counter: Option<Counter>,
}

/// Finds proofs in one position.
#[derive(Debug, Clone, Copy)]
pub struct Prover<'a> {
    position: &'a Position,
    analysis: &'a Analysis,
    flags: bool,
}

impl<'a> Prover<'a> {
    /// A prover that ignores flags. `analysis` must be that of `position`.
    pub fn new(position: &'a Position, analysis: &'a Analysis) -> Self {
        Self { position, analysis, flags: false }
    }

    /// Lets proofs start from the flags that the analysis shows to be right, and spares the player
    /// a proof of what they already know. Any other flag still counts for nothing.
    #[must_use]
    pub fn with_right_flags(self) -> Self {
        Self { flags: true, ..self }
    }

    /// The proof of `cell`, unless it is uncertain, is taken as known, or the budget runs out.
    ///
    /// If one or two numbers force the cell, it cites no more than that. Beyond two, see
    /// [`Proof::irreducible`].
    pub fn prove(&self, cell: Cell, meter: &mut Meter) -> Option<Proof> {
        let certainty = self.analysis.certainty(cell).filter(|_| self.given(cell).is_none())?;
        let Grounds { numbers, counter } = self.find(cell, certainty, meter).ok()??;

        let untold = self.chain(&numbers, &[cell], meter).ok()?;
        let reduced = meter.within(meter.left() / 2, |meter| {
            search::reduce_all(&untold, cell, certainty, counter, meter)
        });
        let irreducible = reduced.is_ok();
        let numbers = reduced.unwrap_or(numbers);

        let others = if counter.is_some() { self.alike(cell) } else { vec![cell] };
        let mut chain = self.chain(&numbers, &others, meter).ok()?;
        settle(&mut chain, cell, certainty, counter, meter).ok()?.then(|| Proof {
            cell,
            certainty,
            steps: self.told(&chain, &[cell]),
            irreducible,
        })
    }

    /// The easiest proof among those of `cells`; of equals, that of the earliest cell.
    pub fn simplest(&self, cells: &[Cell], meter: &mut Meter) -> Option<Proof> {
        let numbers = self.numbers_around(cells, REACHES[2], meter).ok()?;
        let mut chain = self.chain(&numbers, &[], meter).ok()?;
        chain.run(None, meter).ok()?;

        let mut rivals: Vec<usize> = (0..cells.len()).collect();
        rivals.sort_by_cached_key(|&nth| chain.cost(cells[nth]).unwrap_or(u32::MAX));
        let chained = rivals.iter().take_while(|&&nth| chain.cost(cells[nth]).is_some()).count();
        rivals.truncate(if chained > 0 { chained.min(RIVALS) } else { RIVALS });

        let proofs = rivals.into_iter().filter_map(|nth| {
            let proof = meter.within(meter.left() / 2, |meter| self.prove(cells[nth], meter))?;
            Some(((proof.difficulty(), nth), proof))
        });
        proofs.min_by_key(|(rank, _)| *rank).map(|(_, proof)| proof)
    }

    /// Steps that prove all of `cells` between them, or as many as the budget allows. Each step
    /// may rely on those before it.
    pub fn prove_all(&self, cells: &[Cell], meter: &mut Meter) -> Vec<Deduction> {
        let chain = self
            .all_numbers(meter)
            .or_else(|_| self.numbers_around(cells, MOST_NUMBERS, meter))
            .and_then(|numbers| self.chain(&numbers, cells, meter));
        let Ok(mut chain) = chain else { return Vec::new() };
        let mut goals: Vec<(Cell, Certainty)> =
            cells.iter().filter_map(|&cell| Some((cell, self.analysis.certainty(cell)?))).collect();

        for counter in [None, self.counter()] {
            let mut stuck = Vec::new();
            while chain.run(None, meter).is_ok() {
                goals.retain(|&(cell, _)| chain.known(cell).is_none());
                if goals.is_empty() {
                    break;
                }
                let mut found = Vec::new();
                for (cell, certainty) in goals.drain(..goals.len().min(RIVALS)) {
                    let step = meter.within(meter.left() / 4, |meter| {
                        search::deduce(&chain, cell, certainty, counter, meter)
                    });
                    match step {
                        Ok(Some(step)) => found.push(((cell, certainty), step)),
                        Ok(None) | Err(Exhausted) => stuck.push((cell, certainty)),
                    }
                }
                goals.splice(..0, found.iter().map(|(goal, _)| *goal));
                let steps = found.into_iter().map(|(_, step)| step);
                if let Some(step) = steps.min_by_key(|it| (it.rule.difficulty(), it.clues.len())) {
                    chain.add(step);
                }
            }
            goals.extend(stuck);
        }
        self.told(&chain, cells)
    }

    /// Every step that two numbers can take as things stand, where neither settles anything alone.
    /// There are none if the budget runs out.
    pub fn pairs(&self, meter: &mut Meter) -> Vec<Deduction> {
        let chain = self.all_numbers(meter).and_then(|numbers| self.chain(&numbers, &[], meter));
        let Ok(chain) = chain else { return Vec::new() };
        let steps = (0..chain.scope.numbers.len()).flat_map(|number| {
            let cell = chain.scope.numbers[number].cell;
            chain.pair_steps(number).filter(move |step| step.clues[0].cell == cell)
        });
        let with_wall = |step: Deduction| {
            let whole = pattern::wall(self.position, &step, |cell| self.given(cell));
            Deduction { part_of: whole.map(Box::new), ..step }
        };
        steps.map(with_wall).collect()
    }

    fn find(
        &self,
        cell: Cell,
        certainty: Certainty,
        meter: &mut Meter,
    ) -> Result<Option<Grounds>, Exhausted> {
        for reach in REACHES {
            let numbers = self.numbers_around(&[cell], reach, meter)?;
            let mut chain = self.chain(&numbers, &[cell], meter)?;
            if let Some(numbers) = chain.one_or_two(cell) {
                return Ok(Some(Grounds { numbers, counter: None }));
            }
            if settle(&mut chain, cell, certainty, None, meter)? {
                return Ok(Some(Grounds { numbers: chain.numbers_behind(cell), counter: None }));
            }
            if numbers.len() < reach {
                let counter = self.counter();
                let mut chain = self.chain(&self.all_numbers(meter)?, &[cell], meter)?;
                let settled = settle(&mut chain, cell, certainty, counter, meter)?;
                return Ok(
                    settled.then(|| Grounds { numbers: chain.numbers_behind(cell), counter })
                );
            }
        }
        Ok(None)
    }

    /// The steps of `chain` that `cells` rest on, with the long patterns that they are part of.
    fn told(&self, chain: &Chain, cells: &[Cell]) -> Vec<Deduction> {
        let steps = chain.behind(cells).into_iter().map(|nth| {
            let known = |cell| self.given(cell).or_else(|| chain.known_before(cell, nth));
            let step = chain.step(nth);
            let whole = pattern::wall(self.position, step, |cell| self.given(cell))
                .or_else(|| pattern::wall(self.position, step, known));
            Deduction { part_of: whole.map(Box::new), ..step.clone() }
        });
        steps.collect()
    }

    fn given(&self, cell: Cell) -> Option<Certainty> {
        let flagged = self.flags && self.position.get(cell) == Seen::Flagged;
        flagged.then(|| self.analysis.certainty(cell))?.filter(|&it| it == Certainty::Mine)
    }

    fn is_unknown(&self, cell: Cell) -> bool {
        !self.position.get(cell).is_open() && self.given(cell).is_none()
    }

    fn chain(
        &self,
        numbers: &[Cell],
        also: &[Cell],
        meter: &mut Meter,
    ) -> Result<Chain, Exhausted> {
        meter.spend(200 * numbers.len() as u64 + 20 * also.len() as u64)?;
        Ok(Chain::new(Scope::new(self.position, numbers, also), |cell| self.given(cell)))
    }

    fn counter(&self) -> Option<Counter> {
        let grid = self.position.grid();
        let mut counter = Counter { mines: self.position.total()?, cells: 0 };
        for (index, &code) in self.position.codes().iter().enumerate() {
            if code == Position::FLAGGED && self.given(grid.cell(index)).is_some() {
                counter.mines = counter.mines.saturating_sub(1);
            } else if code >= Position::HIDDEN {
                counter.cells += 1;
            }
        }
        Some(counter)
    }

    /// `cell`, and the cells within [`TOTAL_REACH`] that are certain in the same way.
    fn alike(&self, cell: Cell) -> Vec<Cell> {
        let span = |at: usize| at.saturating_sub(TOTAL_REACH)..=at + TOTAL_REACH;
        let certainty = self.analysis.certainty(cell);
        span(cell.row())
            .flat_map(|row| span(cell.col()).map(move |col| Cell::new(row, col)))
            .filter(|&other| self.analysis.certainty(other) == certainty)
            .collect()
    }

    /// Up to `most` numbers that are linked to `cells` through unknown cells, nearest first.
    fn numbers_around(
        &self,
        cells: &[Cell],
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Cell>, Exhausted> {
        let mut queue = cells.to_vec();
        let mut seen: HashSet<Cell> = cells.iter().copied().collect();
        let (mut numbers, mut next) = (Vec::new(), 0);
        while let Some(&cell) = queue.get(next).filter(|_| numbers.len() < most) {
            meter.spend(100)?;
            next += 1;
            for number in neighbours(self.position, cell) {
                if self.position.get(number).is_open() && seen.insert(number) {
                    numbers.push(number);
                    let unknown =
                        neighbours(self.position, number).filter(|&near| self.is_unknown(near));
                    queue.extend(unknown.filter(|&near| seen.insert(near)));
                }
            }
        }
        Ok(numbers)
    }

    /// Every number that touches an unknown cell, if there are no more than [`MOST_NUMBERS`].
    fn all_numbers(&self, meter: &mut Meter) -> Result<Vec<Cell>, Exhausted> {
        let grid = self.position.grid();
        meter.spend(4 * grid.len() as u64)?;
        let touches = |cell| neighbours(self.position, cell).any(|near| self.is_unknown(near));
        let open = grid.cells().filter(|&cell| self.position.get(cell).is_open() && touches(cell));
        let numbers: Vec<Cell> = open.take(MOST_NUMBERS + 1).collect();
        if numbers.len() > MOST_NUMBERS { Err(Exhausted) } else { Ok(numbers) }
    }
}

/// Extends `chain` until it knows `cell`, and says whether it could.
fn settle(
    chain: &mut Chain,
    cell: Cell,
    certainty: Certainty,
    counter: Option<Counter>,
    meter: &mut Meter,
) -> Result<bool, Exhausted> {
    chain.run(Some(cell), meter)?;
    if chain.known(cell).is_none()
        && let Some(step) = search::deduce(chain, cell, certainty, counter, meter)?
    {
        chain.add(step);
    }
    Ok(chain.known(cell) == Some(certainty))
}
