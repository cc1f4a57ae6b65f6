//! What a step says.
#![allow(missing_docs, reason = "a variant's comment covers its fields")]

use serde::{Deserialize, Serialize};
use surefoot_rules::Cell;

use crate::reasoning::{Conclusion, Number, Reasoning};

/// What a step says, in no language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Claim {
    /// What there is to find, and where, without giving the answer away.
    Look(Goal, Place),
    /// Every safe cell is open.
    OnlyFlagsMissing,
    /// There are as many hidden cells as mines.
    HiddenAreMines,
    /// The proof takes these flags as hidden cells.
    DoubtedFlags(Vec<Cell>),
    /// The number has this many flags around it, and no telling which is wrong.
    TooManyFlags(Number, usize),
    /// Remove these flags from around the number.
    RemoveFlags(Number, Vec<Cell>),
    /// Open the safe cells, with `unflag` after removing a flag, and flag the mines.
    Play { cells: Conclusion, unflag: bool },
    /// Open the best guess, with `unflag` after removing its flag.
    PlayGuess { risk: Risk, unflag: bool },
    /// The start rule protects the first cell.
    FirstIsSafe,
    /// No cell is certainly safe, so under the fair rule any that could be safe is.
    AnyGuessIsSafe,
    /// The fair rule makes this uncertain cell safe.
    Spared(Cell),
    /// The chosen cell is certainly safe.
    CertainlySafe,
    /// A cell's risk, and the lowest on the board.
    Odds { risk: Risk, lowest: f64 },
    /// What the number still needs lies among this many cells.
    RoughOdds(Number, usize),
    /// The risk of each cell that no number touches.
    FarOdds(Risk),
    /// The cell's chance is a half, but other cells may yet settle it.
    CanWait(Cell),
    /// What speaks for the chosen cell.
    Merit(Merit),
    /// The numbers fit as well with a mine at the cell as without.
    EvenOdds(Cell),
    /// No other move, such as opening one of so many `safe` cells, avoids that risk.
    NoWayRound { safe: usize },
    /// A guess is riskier than another, but no worse for winning the game.
    WorthTheRisk,
    /// A chord relies on a flag, whose cell has only this chance of a mine.
    ChordTrusts(Risk),
    /// The bot starts here, at no risk.
    BotStart(Cell),
    /// The bot guesses.
    BotGuess(Risk, Merit),
    /// These numbers may touch cells beyond a cut edge, which the proof takes as hidden.
    OnCut,
    /// So many cells are certain. With no safe one, `guess` is the best guess if any cell is left.
    Findings { safe: usize, mines: usize, guess: Option<Risk>, basis: Basis },
    /// These numbers cannot all be right.
    NumbersConflict(Vec<Number>),
    /// No layout has the `total`. Each has from `fewest` to `most` mines.
    TotalConflicts { total: usize, fewest: usize, most: usize },
    /// The cell was not read for sure, so nothing is said of it.
    Doubtful(Cell),
    /// The proof holds only if the suggested total is right.
    RestsOnTotal(usize),
    /// The marks show a layout that fits, with or without a mine at the cell.
    Example { cell: Cell, mine: bool },
    /// A step of a proof.
    Proof(Reasoning),
}

impl From<Reasoning> for Claim {
    fn from(reasoning: Reasoning) -> Self {
        Self::Proof(reasoning)
    }
}

/// What the findings about a position rest on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// A known total, and an exact count.
    Exact,
    /// An estimate, since the position is too large to solve in full.
    TooLarge,
    /// No total.
    NoTotal,
    /// The usual `total` for the size, without which so many certain `cells` would not be.
    Suggested { total: usize, cells: usize },
    /// No total, since the usual one does not fit.
    Misfit(usize),
}

/// What a hint is about. Without `exact`, a safe cell may exist that was not found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The first cell, which the start rule protects.
    Start,
    /// A cell that is certainly safe.
    Safe,
    /// A cell that is certainly a mine.
    Mine { exact: bool },
    /// A flag on a safe cell, or more flags around a number than it counts.
    WrongFlag,
    /// The best guess.
    Guess { exact: bool },
}

/// Where a hint says to look.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// At one number, or at several together.
    At(Vec<Number>),
    /// At one number and then at another.
    InTurn(Number, Number),
    /// At the count of mines, and at these numbers if there are any.
    Total(Vec<Number>),
    /// Around a number.
    Around(Number),
    /// At a ninth of the board: which third of the rows and of the columns, from 0 to 2.
    Part(Cell),
}

/// The chance of a mine at a cell, which without `exact` is an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub cell: Cell,
    pub chance: f64,
    pub exact: bool,
}

/// What speaks for a guess or a first cell.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Merit {
    /// A corner is the likeliest to open an area.
    Corner,
    /// An area near a corner is quick to build on.
    NearCorner,
    /// No other move can ever settle it. With `even`, it is a 50/50.
    Unavoidable { even: bool },
    /// No move wins more often than this.
    Endgame(f64),
    /// It has the best odds over two moves.
    LookAhead,
    /// No cell is safer.
    Safest,
}
