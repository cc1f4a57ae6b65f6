//! One caption, and what is drawn with it.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position, Seen};

use crate::claim::Claim;
use crate::reasoning::Conclusion;

/// A sentence or two, and the cells to mark while they show.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// What is said.
    pub claim: Claim,
    /// What is drawn.
    pub marks: Marks,
}

/// The cells to mark on the board.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The cells to look at: the numbers that a step reasons from, flags that it doubts, and cells
    /// that it supposes something of.
    pub clues: Vec<Cell>,
    /// The certain mines that it shows or relies on.
    pub mines: Vec<Cell>,
    /// The certainly safe cells that it shows or relies on, but for those with a flag.
    pub safe: Vec<Cell>,
    /// The uncertain cell whose risk it gives.
    pub guess: Option<Cell>,
    /// The flags that it shows to be wrong.
    pub wrong_flags: Vec<Cell>,
    /// The unsettled cells that its first and its second number, or group of numbers, touch. They
    /// share the cells that are in both.
    pub areas: [Vec<Cell>; 2],
    /// What a supposition has led to so far. It is not true, so it must not look like `mines` and
    /// `safe`.
    pub supposed: Conclusion,
}

impl Marks {
    /// Keeps only some of the marked cells.
    pub(crate) fn retain(&mut self, keep: &dyn Fn(&Cell) -> bool) {
        let Self { clues, mines, safe, wrong_flags, areas: [first, second], supposed, .. } = self;
        for cells in [
            clues,
            mines,
            safe,
            wrong_flags,
            first,
            second,
            &mut supposed.mines,
            &mut supposed.safe,
        ] {
            cells.retain(keep);
        }
    }
}

impl Step {
    /// A claim that points at `clues`.
    pub fn new(claim: impl Into<Claim>, clues: impl IntoIterator<Item = Cell>) -> Self {
        let marks = Marks { clues: clues.into_iter().collect(), ..Marks::default() };
        Self { claim: claim.into(), marks }
    }

    /// A claim about the uncertain `cell`.
    pub fn guessing(claim: Claim, cell: Cell) -> Self {
        Self { claim, marks: Marks { guess: Some(cell), ..Marks::default() } }
    }

    /// Also marks cells that are certain in `position`, and drops marks beyond a cut edge.
    #[must_use]
    pub fn showing(mut self, position: &Position, mines: &[Cell], safe: &[Cell]) -> Self {
        let marks = &mut self.marks;
        marks.mines.extend(mines);
        for &cell in safe {
            let is_flagged = position.get(cell) == Seen::Flagged;
            if is_flagged { &mut marks.wrong_flags } else { &mut marks.safe }.push(cell);
        }
        for cells in [&mut marks.mines, &mut marks.safe, &mut marks.wrong_flags] {
            cells.sort_unstable();
            cells.dedup();
        }
        marks.retain(&|&cell| position.grid().contains(cell));
        self
    }
}
