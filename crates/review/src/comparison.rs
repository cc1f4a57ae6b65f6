//! Two games on one board.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Error, Replay, StartRule};
use surefoot_solver::Budget;

use crate::{Figures, Pace, Verdict, review};

/// The most points that the lead is given at.
const POINTS: usize = 60;

/// One game of a [`Comparison`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// What it ended on.
    pub verdict: Verdict,
    /// The game in numbers.
    pub figures: Figures,
    /// How many guesses it took, unless some of its moves are not known.
    pub guesses: Option<usize>,
}

/// Two games that began with the same safe cell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// The games.
    pub sides: [Side; 2],
    /// How far the first was ahead, at even steps through the 3BV that both solved.
    pub leads_ms: Vec<i64>,
}

impl Comparison {
    /// Reviews both games.
    ///
    /// # Errors
    /// If either cannot be played.
    pub fn of([first, second]: [&Replay; 2], budget: &Budget) -> Result<Self, Error> {
        let side = |replay| {
            let it = review(replay, StartRule::Safe, budget)?;
            let is_whole = it.guesses_complete && !it.figures.lacks_clicks;
            let guesses = is_whole.then_some(it.guesses.len());
            Ok::<_, Error>(Side { verdict: it.verdict, figures: it.figures, guesses })
        };
        let (ours, theirs) = (Pace::of(first), Pace::of(second));
        let all = Vec::from_iter(ours.leads_ms(&theirs));
        let points = all.len().min(POINTS);
        let leads_ms = (0..points).map(|nth| all[nth * (all.len() - 1) / (points - 1).max(1)]);
        Ok(Self { sides: [side(first)?, side(second)?], leads_ms: leads_ms.collect() })
    }
}
