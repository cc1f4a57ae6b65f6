//! Finds the moves that were not certain.
//!
//! A cell that is proved safe stays so while more cells open, so one analysis answers for every
//! move up to the first that it did not prove.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Game, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, Meter, analyse_metered};

use crate::verdict::riskiest;

/// A move that opened a cell which might have been a mine, or might not.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guess {
    /// The index of its event in the replay.
    pub event: usize,
    /// The cell. Of several that a chord opened, the riskiest.
    pub cell: Cell,
    /// The chance that it held a mine.
    pub mine_chance: f64,
}

pub(crate) struct Guesses {
    pub(crate) found: Vec<Guess>,
    /// Whether every move so far could be judged.
    pub(crate) complete: bool,
    start: StartRule,
    meter: Meter,
    latest: Option<Analysis>,
}

impl Guesses {
    pub(crate) fn new(start: StartRule, budget: &Budget) -> Self {
        Self { found: Vec::new(), complete: true, start, meter: budget.meter(), latest: None }
    }

    /// Drops what was proved, once an undo has covered some of the evidence.
    pub(crate) fn forget(&mut self) {
        self.latest = None;
    }

    /// Looks at the `event` that is about to open `cells` in `game`.
    pub(crate) fn consider(&mut self, game: &Game, event: usize, cells: &[Cell]) {
        let is_safe = |analysis: &Analysis, cell| analysis.certainty(cell) == Some(Certainty::Safe);
        let protected = game.open_cells() == 0 && self.start != StartRule::Any;
        let proved = |&cell: &Cell| self.latest.as_ref().is_some_and(|it| is_safe(it, cell));
        if protected || cells.iter().all(proved) {
            return;
        }
        let affordable = self.meter.spend(game.grid().len() as u64).is_ok();
        let position = affordable.then(|| game.position()).flatten();
        let Some(analysis) = position.and_then(|it| analyse_metered(&it, &mut self.meter).ok())
        else {
            self.complete = false;
            return;
        };
        let unproved = cells.iter().copied().filter(|&cell| !is_safe(&analysis, cell));
        match riskiest(&analysis, unproved).filter(|&cell| analysis.certainty(cell).is_none()) {
            Some(cell) if analysis.is_exact() => {
                self.found.push(Guess { event, cell, mine_chance: analysis.probability(cell) });
            }
            Some(_) => self.complete = false,
            None => {}
        }
        self.latest = Some(analysis);
    }
}
