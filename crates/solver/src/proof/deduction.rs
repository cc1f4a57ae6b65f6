//! What a proof is made of.

use std::fmt;
use std::ops::RangeInclusive;

use surefoot_rules::Cell;

use crate::Certainty;

/// Why a cell is certain.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The cell.
    pub cell: Cell,
    /// What it is proved to be.
    pub certainty: Certainty,
    /// The steps. Each relies only on those before it, and the last one settles the cell.
    pub steps: Vec<Deduction>,
    /// Whether leaving out any one number is known to break the proof. That is so unless the
    /// budget ran out in checking.
    pub irreducible: bool,
}

impl Proof {
    /// The numbers that it cites, row by row.
    pub fn numbers(&self) -> Vec<Cell> {
        let mut numbers: Vec<Cell> = self.steps.iter().flat_map(Deduction::numbers).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    /// Whether it needs the total of mines.
    pub fn needs_total(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.rule, Rule::Total { .. }))
    }

    /// Orders proofs by their hardest step, then by their numbers.
    pub(super) fn difficulty(&self) -> impl Ord + Copy + use<> {
        (self.steps.iter().map(|step| step.rule.difficulty()).max(), self.numbers().len())
    }
}

/// One step of a proof.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// The kind of reasoning.
    pub rule: Rule,
    /// The numbers that it reasons from.
    pub clues: Vec<Clue>,
    /// The cells that it shows to be mines.
    pub mines: Vec<Cell>,
    /// The cells that it shows to be safe.
    pub safe: Vec<Cell>,
    /// The longer pattern that this step is part of. The proof does not depend on it.
    pub part_of: Option<Box<Deduction>>,
}

impl Deduction {
    pub(super) fn new(rule: Rule, clues: Vec<Clue>, mines: Vec<Cell>, safe: Vec<Cell>) -> Self {
        Self { rule, clues, mines, safe, part_of: None }
    }

    /// A step that shows the same of all its `cells`.
    pub(super) fn of(rule: Rule, clues: Vec<Clue>, cells: Vec<Cell>, are: Certainty) -> Self {
        match are {
            Certainty::Mine => Self::new(rule, clues, cells, Vec::new()),
            Certainty::Safe => Self::new(rule, clues, Vec::new(), cells),
        }
    }

    /// The cells of its numbers.
    pub fn numbers(&self) -> impl Iterator<Item = Cell> + '_ {
        self.clues.iter().map(|clue| clue.cell)
    }

    /// The well-known pattern that it follows, once known mines are taken off its numbers.
    pub fn pattern(&self) -> Option<Pattern> {
        match (&self.rule, &self.clues[..]) {
            (Rule::Pair, [a, b]) => Pattern::of_pair((a.cell, a.need()), (b.cell, b.need())),
            (Rule::Wall, [_, _, _]) => Some(Pattern::OneTwoOne),
            (Rule::Wall, _) => Some(Pattern::OneTwoTwoOne),
            _ => None,
        }
    }
}

/// An open number, and its hidden neighbours as a step takes them to be.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub count: u8,
    /// Its neighbours that are already known to be mines.
    pub mines: Vec<Cell>,
    /// Its hidden neighbours that are already known to be safe.
    pub safe: Vec<Cell>,
    /// Its other hidden neighbours.
    pub unknown: Vec<Cell>,
}

impl Clue {
    pub(super) fn new(
        cell: Cell,
        count: u8,
        hidden: impl Iterator<Item = (Cell, Option<Certainty>)>,
    ) -> Self {
        let [mut mines, mut safe, mut unknown] = [const { Vec::new() }; 3];
        hidden.for_each(|(near, known)| match known {
            Some(Certainty::Mine) => mines.push(near),
            Some(Certainty::Safe) => safe.push(near),
            None => unknown.push(near),
        });
        Self { cell, count, mines, safe, unknown }
    }

    /// How many mines its unknown neighbours hold.
    pub fn need(&self) -> usize {
        usize::from(self.count).saturating_sub(self.mines.len())
    }

    /// The fewest and the most of its mines that can lie in the cells that it shares with `other`.
    pub fn share_with(&self, other: &Self) -> RangeInclusive<usize> {
        let own = self.apart_from(other).len();
        self.need().saturating_sub(own)..=self.need().min(self.unknown.len() - own)
    }

    /// Its unknown neighbours that `other` does not touch.
    pub(super) fn apart_from(&self, other: &Self) -> Vec<Cell> {
        self.unknown.iter().copied().filter(|cell| !other.unknown.contains(cell)).collect()
    }
}

/// A kind of reasoning. A later release may add kinds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// One number already touches all its mines, so its other neighbours are safe.
    Satisfied,
    /// One number needs every unknown cell that it touches.
    AllMines,
    /// Of two numbers, the second can find its mines only by filling the first and every cell that
    /// it has to itself. So those cells are mines, and the cells that the first has to itself are
    /// safe.
    Pair,
    /// Numbers in a line along a wall of hidden cells read 1-2-1 or 1-2-2-1.
    Wall,
    /// The first number shares cells with each of the others, and no cell with two. Either the
    /// fewest mines that they must put there fill it, so its other cells are safe; or the most
    /// that they allow leave it needing all its other cells.
    Shares,
    /// Supposing the opposite of the cell leads to a conflict.
    Suppose {
        /// What would follow, one or two numbers at a time.
        then: Vec<Deduction>,
        /// What would go wrong.
        but: Conflict,
    },
    /// Every way to place mines around the numbers agrees on the cell.
    Cases,
    /// The total of mines decides.
    Total {
        /// The mines that are not yet known.
        left: usize,
        /// How they decide.
        tally: Tally,
    },
}

impl Rule {
    pub(super) fn difficulty(&self) -> u8 {
        match self {
            Self::Satisfied | Self::AllMines => 0,
            Self::Pair | Self::Wall => 1,
            Self::Total { tally: Tally::UsedUp | Tally::Crowded { .. }, .. } => 2,
            Self::Shares => 3,
            Self::Suppose { .. } => 4,
            Self::Total { .. } => 5,
            Self::Cases => 6,
        }
    }
}

/// How a supposition breaks the numbers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// This number would touch too many mines.
    TooMany(Clue),
    /// This number would have too few cells left for its mines.
    TooFew(Clue),
    /// The second number could not find its mines without giving the first too many.
    Clash(Clue, Clue),
}

/// How the mines that are left settle a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tally {
    /// The numbers need them all, so every cell that they do not touch is safe.
    UsedUp,
    /// The numbers take so few that every cell that they do not touch is a mine.
    Crowded {
        /// The most that the numbers can take.
        most: usize,
    },
    /// Were the cell the opposite, it would take more mines than are left.
    TooMany {
        /// The fewest that it would take.
        fewest: usize,
    },
    /// Were the cell the opposite, there would be no room for them all.
    TooFew {
        /// The most that would fit.
        most: usize,
    },
    /// Were the cell the opposite, more mines or fewer would fit, but not exactly these.
    Missed,
}

/// A pattern that players know by name, which is how it prints.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Side by side, one 1 sees every cell that the other does.
    OneOne,
    /// Side by side, a 2 has just one cell that a 1 does not see.
    OneTwo,
    /// Along a wall, the mines are beside the 1s.
    OneTwoOne,
    /// Along a wall, the mines are beside the 2s.
    OneTwoTwoOne,
}

impl Pattern {
    /// The name of a [`Rule::Pair`], from each number's cell and need.
    pub(super) fn of_pair(first: (Cell, usize), second: (Cell, usize)) -> Option<Self> {
        let (a, b) = (first.0, second.0);
        match (a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()), first.1, second.1) {
            (1, 1, 1) => Some(Self::OneOne),
            (1, 1, 2) => Some(Self::OneTwo),
            _ => None,
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        })
    }
}
