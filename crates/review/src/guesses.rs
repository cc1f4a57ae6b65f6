//! Finds the moves that were not certain.
//!
//! An analysis costs the whole board, so one for each move would make a review quadratic. Nearly
//! every move follows from one or two numbers, which a [`Tracker`] sees at once. And a cell that is
//! proved safe stays so while more cells open, so one analysis answers for many of the others.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Game, Position, Seen, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, Meter, Tracker, analyse_metered};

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
    tracker: Option<Tracker>,
    latest: Option<Analysis>,
}

impl Guesses {
    pub(crate) fn new(start: StartRule, budget: &Budget) -> Self {
        let meter = budget.meter();
        Self { found: Vec::new(), complete: true, start, meter, tracker: None, latest: None }
    }

    /// Drops what was proved, once an undo has covered some of the evidence.
    pub(crate) fn forget(&mut self) {
        (self.tracker, self.latest) = (None, None);
    }

    /// Takes in the numbers that the last move in `game` opened.
    pub(crate) fn follow(&mut self, game: &Game) {
        let Some(tracker) = &mut self.tracker else { return };
        for cell in game.last_changes() {
            if let Seen::Open(number) = game.seen(cell) {
                tracker.open(cell, number);
            }
        }
    }

    /// Looks at the `event` that is about to open `cells` in `game`.
    pub(crate) fn consider(&mut self, game: &Game, event: usize, cells: &[Cell]) {
        let protected = game.open_cells() == 0 && self.start != StartRule::Any;
        if protected || cells.iter().all(|&cell| self.is_proved_safe(game, cell)) {
            return;
        }
        let position = self.position(game);
        let Some(analysis) = position.and_then(|it| analyse_metered(&it, &mut self.meter).ok())
        else {
            self.complete = false;
            return;
        };
        let unproved = cells.iter().copied().filter(|&cell| !is_safe(analysis.certainty(cell)));
        match riskiest(&analysis, unproved).filter(|&cell| analysis.certainty(cell).is_none()) {
            Some(cell) if analysis.is_exact() => {
                self.found.push(Guess { event, cell, mine_chance: analysis.probability(cell) });
            }
            Some(_) => self.complete = false,
            None => {}
        }
        self.latest = Some(analysis);
    }

    /// Whether `cell` is known to be safe without a new analysis.
    fn is_proved_safe(&mut self, game: &Game, cell: Cell) -> bool {
        if self.latest.as_ref().is_some_and(|analysis| is_safe(analysis.certainty(cell))) {
            return true;
        }
        if self.tracker.is_none() {
            self.tracker = self.position(game).as_ref().map(Tracker::new);
        }
        self.tracker.as_mut().is_some_and(|it| is_safe(it.certainty(cell, &mut self.meter)))
    }

    /// What the player sees, while the budget can pay for reading it.
    fn position(&mut self, game: &Game) -> Option<Position> {
        self.meter.spend(game.grid().len() as u64).ok()?;
        game.position()
    }
}

fn is_safe(certainty: Option<Certainty>) -> bool {
    certainty == Some(Certainty::Safe)
}
