//! Changes a layout wherever logic gets stuck, until it no longer does.
//!
//! A pass plays the board from the first cell. When stuck, it picks a number and makes its unknown
//! neighbours all safe or all mines, whichever changes less, and makes up the count among cells
//! that no number touches yet. What one or two numbers have decided never depends on cells that
//! are still unknown, so the pass carries on from where it stood. Breaking a wall of known mines
//! can undo earlier reasoning, and so can restoring the count when nothing is left unknown. The
//! next pass mends what they broke, and the board is done when a pass changes nothing.

use surefoot_rules::{Cell, Grade, Rng};

use crate::board::{Board, Row};
use crate::effort::{Effort, Stop};
use crate::frame::{Block, CORE, Spot, ones};
use crate::logic::Logic;

/// The passes after which a layout that has not settled is given up.
const MOST_PASSES: i32 = 200;
/// The numbers whose edits are compared each time logic is stuck.
const CANDIDATES: usize = 4;
/// How far the count of mines may stray within a pass, since edits often cancel out.
const SLACK: i32 = 2;
/// The rows tried for a cell that makes up the count.
const PROBES: usize = 16;
/// The side of the patch that [`Repair::tangle`] deals again, and its chance of a mine.
const PATCH: usize = 4;
const PATCH_CHANCE: f64 = 0.3;

/// The work of one edit, and of looking through one word for a cell.
const EDIT_WORK: u64 = 400;
const SCAN_WORK: u64 = 3;

/// One way to make a number decide its neighbours.
#[derive(Debug, Clone, Copy)]
struct Edit {
    clue: Spot,
    flips: Block,
    cost: i32,
}

pub(crate) struct Repair<'a, 'b> {
    logic: &'a mut Logic,
    rng: &'a mut Rng,
    effort: &'a mut Effort<'b>,
    first: Cell,
    /// The mines that the board is short of; below zero, those that it has too many.
    owed: i32,
    /// The passes that have changed something.
    passes: i32,
}

impl<'a, 'b> Repair<'a, 'b> {
    /// Repairs the layout on `logic`'s board, in which `first` must be a zero.
    pub(crate) fn new(
        logic: &'a mut Logic,
        rng: &'a mut Rng,
        effort: &'a mut Effort<'b>,
        first: Cell,
    ) -> Self {
        Self { logic, rng, effort, first, owed: 0, passes: 0 }
    }

    /// Makes reasoning up to `most` clear the board, and gives its grade unless it will not settle.
    pub(crate) fn settle(&mut self, most: Grade) -> Result<Option<Grade>, Stop> {
        while self.passes < MOST_PASSES {
            if !self.pass(most)? {
                return Ok(Some(self.logic.hardest()));
            }
            self.passes += 1;
            self.restore_count()?;
        }
        Ok(None)
    }

    /// Tries to raise a settled board to the grade `wanted`, and says whether it did.
    pub(crate) fn harden(&mut self, wanted: Grade) -> Result<bool, Stop> {
        for _ in 0..MOST_PASSES {
            self.tangle()?;
            let grade = match self.logic.grade(self.first, wanted, self.effort)? {
                None => self.settle(wanted)?,
                grade => grade,
            };
            if grade.is_none_or(|grade| grade == wanted) {
                return Ok(grade.is_some());
            }
        }
        Ok(false)
    }

    /// Gathers mines in a corner, where a few are enough to make a board harder.
    fn tangle(&mut self) -> Result<(), Stop> {
        let frame = self.logic.board.frame();
        let [rows, cols] = [frame.grid().rows(), frame.grid().cols()].map(|side| {
            let start = side.saturating_sub(PATCH) * self.rng.below(2);
            start..side.min(start + PATCH)
        });
        for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
            let mine = cell.distance(self.first) > 1 && self.rng.chance(PATCH_CHANCE);
            if self.logic.board.is_mine(frame.spot(cell)) != mine {
                self.flip(frame.spot(cell));
            }
        }
        self.restore_count()
    }

    /// Clears the board, and says whether that took any change.
    fn pass(&mut self, most: Grade) -> Result<bool, Stop> {
        self.logic.start(self.first);
        self.logic.advance(most, self.effort)?;
        let mut changed = false;
        while self.unstick() || self.unwall()? {
            changed = true;
            self.effort.spend(EDIT_WORK)?;
            // The edited cells become known first, so that making up the count cannot undo the edit.
            self.logic.advance(Grade::Easy, self.effort)?;
            self.make_up_count();
            self.logic.advance(most, self.effort)?;
        }
        Ok(changed)
    }

    /// Makes some number decide its neighbours, if any number has unknown ones.
    fn unstick(&mut self) -> bool {
        let edits = (0..CANDIDATES).map_while(|_| {
            let start = self.any_word();
            let word = self.logic.frontier_from(start)?;
            let clue = self.any_of(word, self.logic.board.clues(word))?;
            Some(self.cheaper_edit(clue))
        });
        let Some(edit) = edits.min_by_key(|edit| edit.cost) else { return false };
        self.logic.board.frame().spots(edit.clue, edit.flips).for_each(|spot| self.flip(spot));
        true
    }

    fn cheaper_edit(&self, clue: Spot) -> Edit {
        let mines = self.logic.board.around(clue, Row::unknown_mines);
        let safe = self.logic.board.around(clue, Row::unknown_safe);
        // Filling builds walls, so a board that is slow to settle leans ever more to emptying.
        let (empty, fill) = (4 * mines.len(), 4 * safe.len() + self.passes);
        let (flips, cost) = if empty <= fill { (mines, empty) } else { (safe, fill) };
        Edit { clue, flips, cost }
    }

    /// If known mines shut safe cells in, fills one of those cells or breaks the wall.
    fn unwall(&mut self) -> Result<bool, Stop> {
        let start = self.any_word();
        let Some(shut_in) = self.find(start, |board, word| board.row(word).unknown_safe())? else {
            return Ok(false);
        };
        let wall = |board: &Board, word| {
            let exposed = board.row(word).mine & board.inside(word) & board.near(word, Row::open);
            let thin = exposed & board.near(word, Row::unknown_safe);
            if thin == 0 { exposed & board.near(word, |row| row.unknown) } else { thin }
        };
        let breach = if self.owed > 0 { None } else { self.find(shut_in.word(), wall)? };
        self.flip(breach.unwrap_or(shut_in));
        Ok(true)
    }

    /// Keeps the count of mines close by flipping cells that no number touches.
    fn make_up_count(&mut self) {
        for _ in 0..PROBES {
            if self.owed.abs() <= SLACK {
                break;
            }
            let word = self.any_word();
            let board = &self.logic.board;
            let kind = if self.owed > 0 { Row::unknown_safe } else { Row::unknown_mines };
            let cells = kind(board.row(word)) & CORE & !board.near(word, Row::open);
            if let Some(spot) = self.any_of(word, cells) {
                self.flip(spot);
            }
        }
    }

    /// Gives the board its exact count of mines again.
    fn restore_count(&mut self) -> Result<(), Stop> {
        let frame = self.logic.board.frame();
        let protected: Vec<_> = frame.grid().block(self.first).map(|it| frame.spot(it)).collect();
        while self.owed != 0 {
            let (start, adding) = (self.any_word(), self.owed > 0);
            // A safe cell among mines would be shut in.
            let found = self.find(start, |board, word| {
                let mines = board.row(word).mine;
                if adding { !mines } else { mines & board.near(word, |row| !row.mine) }
            })?;
            if let Some(spot) = found.filter(|spot| !protected.contains(spot)) {
                self.flip(spot);
            }
        }
        Ok(())
    }

    fn flip(&mut self, spot: Spot) {
        self.owed += if self.logic.board.is_mine(spot) { 1 } else { -1 };
        self.logic.board.flip(spot);
    }

    /// One of the `wanted` cells in the first word from `start` on, going round, that has any.
    fn find(
        &mut self,
        start: usize,
        wanted: impl Fn(&Board, usize) -> u64,
    ) -> Result<Option<Spot>, Stop> {
        let span = self.logic.board.frame().span();
        for word in (start..span.end).chain(span.start..start) {
            self.effort.spend(SCAN_WORK)?;
            let cells = wanted(&self.logic.board, word) & self.logic.board.inside(word) & CORE;
            if cells != 0 {
                return Ok(self.any_of(word, cells));
            }
        }
        Ok(None)
    }

    /// The word of a random cell.
    fn any_word(&mut self) -> usize {
        let frame = self.logic.board.frame();
        let (row, col) = (self.rng.below(frame.grid().rows()), self.rng.below(frame.grid().cols()));
        frame.spot(Cell::new(row, col)).word()
    }

    fn any_of(&mut self, word: usize, cells: u64) -> Option<Spot> {
        let bit = ones(cells).nth(self.rng.below(cells.count_ones() as usize))?;
        Some(Spot::new(word, bit))
    }
}
