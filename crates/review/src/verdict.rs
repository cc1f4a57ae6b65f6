//! What a game ended on, and the move that lost it.

use std::fmt;

use serde::{Deserialize, Serialize};
use surefoot_rules::Cell;

/// What a game ended on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// A fair guess.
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

/// Why a guess was a fair one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Luck {
    /// Nothing was open yet.
    FirstClick,
    /// No other move could ever have settled it.
    FiftyFifty,
    /// No cell was safe, and none clearly safer.
    Forced,
    /// No cell was safe. Some were clearly safer, but none was better for winning the game.
    WorthTheRisk,
}

/// A chord, and the flag that made it a risk.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Chord {
    /// The number.
    pub number: Cell,
    /// The flag least likely to be right: of the wrong ones, if the chord opened a mine.
    pub flag: Cell,
    /// The chance that it was right, where that is known exactly.
    pub flag_chance: Option<f64>,
}

/// A move that opened a mine.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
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
    /// Whether `better` had a flag on it.
    pub better_is_flagged: bool,
    /// The lowest chance of a mine on the board, where that is known exactly.
    pub lowest_chance: Option<f64>,
    /// For an unlucky move, why it was a fair guess.
    pub luck: Option<Luck>,
    /// Whether the strict rule was on, under which a needless guess always loses.
    pub is_strict: bool,
    /// The wrong flag behind it, if the move was a chord.
    pub chord: Option<Chord>,
}

impl Mistake {
    /// The cell whose proof shows the mistake: the certain mine, or a safe cell passed by.
    pub fn provable(&self) -> Option<Cell> {
        match self.verdict {
            Verdict::Blunder => Some(self.cell),
            _ => self.better.filter(|_| self.better_chance == Some(0.0)),
        }
    }
}
