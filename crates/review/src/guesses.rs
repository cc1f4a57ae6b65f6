//! Finds and judges the moves that were not certain.
//!
//! An analysis costs the whole board, so one for each move would make a review quadratic. Nearly
//! every move follows from one or two numbers, which a [`Tracker`] sees at once. And a cell that is
//! proved safe stays so while more cells open, so one analysis answers for many of the others.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Action, Cell, Game, Position, Seen, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, Meter, Tracker, analyse_metered};

use crate::judge::{Attempt, is_mine, move_risk, riskiest};
use crate::verdict::{Chord, Mistake, Verdict};

/// The most guesses of a game that are compared with the solver's best move, which is slow. Most
/// guesses need no comparison.
const MOST_SEARCHES: usize = 64;

/// How good a guess was, whatever came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// No move was clearly better.
    Fair,
    /// A cell was certainly safe.
    Needless,
    /// Another guess was clearly better.
    Poor,
    /// It was not judged, for lack of budget.
    Unknown,
}

impl Quality {
    /// Whether a better move is known.
    pub fn is_bad(self) -> bool {
        matches!(self, Self::Needless | Self::Poor)
    }
}

/// A move that opened a cell which might have been a mine, or might not.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// The index of its event in the replay.
    pub event: usize,
    /// The cell. Of several that a chord opened, the riskiest.
    pub cell: Cell,
    /// The chance that it held a mine.
    pub mine_chance: f64,
    /// Whether the move opened no mine.
    pub survived: bool,
    /// How good a move it was.
    pub quality: Quality,
    /// The nearest safe cell, or else a clearly better guess.
    pub better: Option<Cell>,
    /// The chance of a mine at `better`.
    pub better_chance: Option<f64>,
    /// Whether `better` had a flag on it.
    pub better_is_flagged: bool,
    /// The flag that it trusted, if the move was a chord.
    pub chord: Option<Chord>,
}

impl Guess {
    /// A guess is judged just as it would be had it lost the game.
    fn new(cell: Cell, mine_chance: f64, survived: bool, judged: Mistake) -> Self {
        let Mistake { event, better, better_chance, better_is_flagged, chord, .. } = judged;
        let quality = match judged.verdict {
            Verdict::Unlucky => Quality::Fair,
            Verdict::NeedlessGuess => Quality::Needless,
            Verdict::PoorGuess => Quality::Poor,
            _ => Quality::Unknown,
        };
        Self {
            event,
            cell,
            mine_chance,
            survived,
            quality,
            better,
            better_chance,
            better_is_flagged,
            chord,
        }
    }

    /// The chance that the move would open a mine; for a chord, at least this.
    pub fn risk(&self) -> f64 {
        move_risk(self.mine_chance, self.chord)
    }
}

pub(crate) struct Guesses {
    pub(crate) found: Vec<Guess>,
    /// Whether every move so far could be judged.
    pub(crate) complete: bool,
    /// The verdict on the last guess, had it lost.
    pub(crate) last: Option<Mistake>,
    start: StartRule,
    budget: Budget,
    searches: Range<usize>,
    meter: Meter,
    tracker: Option<Tracker>,
    latest: Option<Analysis>,
}

impl Guesses {
    pub(crate) fn new(start: StartRule, budget: &Budget) -> Self {
        Self {
            found: Vec::new(),
            complete: true,
            last: None,
            start,
            budget: budget.clone(),
            searches: 0..MOST_SEARCHES,
            meter: budget.meter(),
            tracker: None,
            latest: None,
        }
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
    pub(crate) fn consider(&mut self, game: &Game, event: usize, action: Action, cells: &[Cell]) {
        let protected = game.open_cells() == 0 && self.start != StartRule::Any;
        if protected || cells.iter().all(|&cell| self.is_proved_safe(game, cell)) {
            return;
        }
        let position = self.position(game);
        let analysis = position.as_ref().and_then(|it| analyse_metered(it, &mut self.meter).ok());
        let Some((position, analysis)) = position.zip(analysis) else {
            self.complete = false;
            return;
        };
        let survived = !cells.iter().any(|&cell| is_mine(game, cell));
        let is_forced = analysis.is_exact() && analysis.safe().next().is_none();
        let is_spared = survived && is_forced && surefoot_deal::spares_guesses(game, self.start);
        let unproved = cells.iter().copied().filter(|&cell| !is_safe(analysis.certainty(cell)));
        match riskiest(&analysis, unproved).filter(|&cell| analysis.certainty(cell).is_none()) {
            Some(_) if is_spared => {}
            Some(cell) if analysis.is_exact() => {
                let attempt = Attempt::new(game, event, action);
                let mut searches = self.searches.by_ref().map(|_| &self.budget);
                self.last = attempt.judge(&position, Some(&analysis), &mut searches);
                let chance = analysis.probability(cell);
                self.found.extend(self.last.map(|it| Guess::new(cell, chance, survived, it)));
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

    /// What the player sees, unless the budget has run out.
    fn position(&mut self, game: &Game) -> Option<Position> {
        self.meter.spend(game.grid().len() as u64).ok()?;
        game.position()
    }
}

fn is_safe(certainty: Option<Certainty>) -> bool {
    certainty == Some(Certainty::Safe)
}
