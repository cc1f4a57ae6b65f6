//! Judges the move that opened a mine, from what the player could see before it.

use std::fmt;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position, StartRule};
use surefoot_solver::{Analysis, Budget, Certainty, analyse, appraise};

use crate::wording::percent;

/// How much safer a guess must be to be clearly better: five points, less rounding error.
const CLEARLY: f64 = 0.05 - 1e-9;

/// What a game ended on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// No mine: it was won.
    Won,
    /// No mine: it is not over.
    Unfinished,
    /// A cell that was certainly a mine.
    Blunder,
    /// An uncertain cell, while a certainly safe one existed.
    NeedlessGuess,
    /// A forced guess, where a clearly better one existed.
    PoorGuess,
    /// A guess as good as any.
    Unlucky,
    /// A position too large to judge within the budget.
    Unknown,
}

impl Verdict {
    /// The name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Unfinished => "unfinished",
            Self::Blunder => "blunder",
            Self::NeedlessGuess => "needless-guess",
            Self::PoorGuess => "poor-guess",
            Self::Unlucky => "unlucky",
            Self::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a guess was as good as any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Luck {
    /// Nothing was open yet.
    FirstClick,
    /// No other move could ever have settled it.
    FiftyFifty,
    /// No cell was safe, and none clearly better.
    Forced,
}

/// A move that opened a mine.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The index of its event in the replay.
    pub event: usize,
    /// The mine. Of several that a chord opened, the likeliest.
    pub cell: Cell,
    /// What kind of move it was.
    pub verdict: Verdict,
    /// The chance of a mine there, where that is known exactly.
    pub mine_chance: Option<f64>,
    /// The nearest safe cell, or else a clearly better guess.
    pub better: Option<Cell>,
    /// The chance of a mine at `better`.
    pub better_chance: Option<f64>,
    /// For an unlucky move, why it was as good as any.
    pub luck: Option<Luck>,
}

impl Mistake {
    /// The cell whose proof shows the mistake: the certain mine, or a safe cell passed by.
    pub fn provable(&self) -> Option<Cell> {
        match self.verdict {
            Verdict::Blunder => Some(self.cell),
            _ => self.better.filter(|_| self.better_chance == Some(0.0)),
        }
    }

    /// One kind sentence, in ASCII.
    pub fn sentence(&self) -> String {
        let (cell, risk) = (self.cell, percent(self.mine_chance));
        match (self.verdict, self.better, self.luck) {
            (Verdict::Blunder, ..) => format!("Easy to miss, but {cell} was provably a mine."),
            (Verdict::NeedlessGuess, Some(safe), _) => {
                format!("That was a guess, but {safe} was provably safe.")
            }
            (Verdict::PoorGuess, Some(better), _) => format!(
                "You had to guess, but {better} was a better bet: a risk of {} against {risk}.",
                percent(self.better_chance)
            ),
            (.., Some(Luck::FirstClick)) => {
                "Just bad luck: nobody can see a first click coming.".into()
            }
            (.., Some(Luck::FiftyFifty)) => {
                "Just bad luck: that was a 50/50 that nothing could ever have settled.".into()
            }
            (.., Some(Luck::Forced)) => {
                format!("Just bad luck: you had to guess, and a risk of {risk} was as good as any.")
            }
            (_, Some(safe), _) => {
                format!("That position was too large to judge, but {safe} was provably safe.")
            }
            _ => "That position was too large to judge.".into(),
        }
    }
}

/// Judges the `event` that opened `mines` in `position`; `None` if it opened none.
pub(crate) fn judge(
    position: &Position,
    start: StartRule,
    event: usize,
    mines: &[Cell],
    budget: &Budget,
) -> Option<Mistake> {
    let unknown = Mistake {
        event,
        cell: *mines.first()?,
        verdict: Verdict::Unknown,
        mine_chance: None,
        better: None,
        better_chance: None,
        luck: None,
    };
    if position.codes().iter().all(|&code| code >= Position::HIDDEN) {
        let mine_chance = Some(position.mines() as f64 / position.grid().len() as f64);
        return Some(unlucky(Mistake { mine_chance, ..unknown }, Luck::FirstClick));
    }
    let Ok(analysis) = analyse(position, budget) else { return Some(unknown) };
    let cell = riskiest(&analysis, mines.iter().copied())?;
    let safe = analysis.safe().min_by_key(|safe| safe.distance(cell));
    let known = Mistake { cell, better: safe, better_chance: safe.map(|_| 0.0), ..unknown };
    if analysis.certainty(cell) == Some(Certainty::Mine) {
        return Some(Mistake { verdict: Verdict::Blunder, mine_chance: Some(1.0), ..known });
    }
    if !analysis.is_exact() {
        return Some(known);
    }

    let chance = analysis.probability(cell);
    let guess = Mistake { mine_chance: Some(chance), ..known };
    let Ok(Some(appraisal)) = appraise(position, start, cell, budget) else { return Some(guess) };
    let clearly_better = |other: &Cell| chance - analysis.probability(*other) >= CLEARLY;
    let better = [appraisal.best.cell].into_iter().chain(analysis.safest()).find(clearly_better);
    Some(match better {
        _ if appraisal.is_fifty_fifty => unlucky(guess, Luck::FiftyFifty),
        _ if safe.is_some() => Mistake { verdict: Verdict::NeedlessGuess, ..guess },
        Some(other) if !appraisal.is_best => {
            let better_chance = Some(analysis.probability(other));
            Mistake { verdict: Verdict::PoorGuess, better, better_chance, ..guess }
        }
        _ => unlucky(guess, Luck::Forced),
    })
}

fn unlucky(guess: Mistake, luck: Luck) -> Mistake {
    let (better, better_chance) = (None, None);
    Mistake { verdict: Verdict::Unlucky, better, better_chance, luck: Some(luck), ..guess }
}

/// Of `cells`, the likeliest to be a mine.
pub(crate) fn riskiest(analysis: &Analysis, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
    cells.reduce(|a, b| if analysis.probability(b) > analysis.probability(a) { b } else { a })
}
