//! What a step of a proof says.
#![allow(missing_docs, reason = "a variant's comment covers its fields")]

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::proof::{Clue, Deduction};

/// An open number: where it is, what it shows, and how many of its mines are not yet known.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number {
    pub cell: Cell,
    pub count: u8,
    pub need: u8,
}

impl Number {
    pub(crate) fn at(position: &Position, cell: Cell) -> Option<Self> {
        let Seen::Open(count) = position.get(cell) else { return None };
        Some(Self { cell, count, need: count })
    }

    pub(crate) fn all(clues: &[Clue]) -> Vec<Self> {
        clues.iter().map(Self::from).collect()
    }

    /// Whether some of its mines are known.
    pub fn is_reduced(self) -> bool {
        self.need < self.count
    }
}

impl From<&Clue> for Number {
    fn from(clue: &Clue) -> Self {
        Self { cell: clue.cell, count: clue.count, need: clue.need() as u8 }
    }
}

/// Cells that are found to be mines, and to be safe.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conclusion {
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

impl From<&Deduction> for Conclusion {
    fn from(deduction: &Deduction) -> Self {
        Self { mines: deduction.mines.clone(), safe: deduction.safe.clone() }
    }
}

/// One step of a proof. A `pattern` is the digits that players know it by, such as `1-2`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reasoning {
    /// The number has all its mines, so these cells are safe.
    Satisfied(Number, Vec<Cell>),
    /// The number needs every cell that it touches, with `safe_aside` but for some safe ones.
    AllMines { number: Number, mines: Vec<Cell>, safe_aside: bool },
    /// So many numbers each need every cell that they touch.
    ManyAllMines(usize, Vec<Cell>),
    /// Three or four numbers along a wall make the 1-2-1 or the 1-2-2-1 pattern.
    Wall(Vec<Number>),
    /// Every way to satisfy the numbers agrees on this.
    Cases(Vec<Number>, Conclusion),
    /// A whole deduction without its working, from the numbers and with `total` the total of mines.
    Summary { numbers: Vec<Number>, pattern: Option<String>, total: bool, found: Conclusion },
    /// The cell is certain, but its proof is past the budget.
    Unproved(Conclusion),

    /// What two numbers still need.
    PairNeeds([Number; 2]),
    /// The first number limits the second in the cells that they share.
    PairShares([Number; 2], Option<String>),
    /// So the second number's own cells are mines.
    PairMines([Number; 2], Vec<Cell>),
    /// So the first number's own cells are safe.
    PairSafe([Number; 2], Vec<Cell>),

    /// What a number needs, which shares cells with several others.
    Needs(Number),
    /// `other` puts at most, or else at least, `mines` in the cells that it shares with `number`.
    Share { number: Number, other: Number, at_most: bool, mines: usize },
    /// So the number's own cells are settled.
    Unshared(Number, Conclusion),

    /// Suppose the opposite of this.
    Suppose(Conclusion),
    /// Then one number or two would settle these cells.
    Then { numbers: Vec<Number>, pattern: Option<String>, found: Conclusion },
    /// But the number would touch this many mines.
    WouldExceed(Number, usize),
    /// But the number would have room for only this many.
    WouldLack(Number, usize),
    /// But the second number would give the first too many.
    WouldClash([Number; 2]),
    /// That cannot be, so this holds.
    Refuted(Conclusion),

    /// Of the `total` of mines, `left` are not yet known.
    Count { total: usize, left: usize },
    /// The numbers need all the mines that are left, which is this many.
    NeedAll(Vec<Number>, usize),
    /// The numbers can take only this many.
    TakeOnly(Vec<Number>, usize),
    /// So cells that the `cited` numbers do not touch are safe. Without `any_mine`, all are.
    RestSafe { cited: usize, any_mine: bool, safe: Vec<Cell> },
    /// So the `rest` of the cells, which the `cited` numbers do not touch, are mines.
    RestMines { cited: usize, rest: usize, mines: Vec<Cell> },
    /// Were the opposite of this true, the numbers would not come to the total.
    Otherwise(Conclusion, Vec<Number>, Miscount),
    /// So this holds.
    So(Conclusion),
}

/// How a supposition misses the total of mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miscount {
    /// It would take at least this many.
    AtLeast(usize),
    /// There would be room for only this many.
    AtMost(usize),
    /// More or fewer would fit, but not the total.
    Missed,
}
