//! Plays a known layout by logic alone, always with the simplest reasoning that gets anywhere.
//!
//! Knowing more never takes a deduction away, so each kind of reasoning stops at the same place
//! whatever the order of play. A harder kind is used only once the simpler ones have stopped, which
//! makes the hardest one used a property of the layout and the first cell.
//!
//! The kinds are single numbers and pairs ([`patterns`]), any count of numbers ([`search`]), and the
//! total of mines ([`total`]). Each has an agenda of words, and hands on those that it could not
//! finish, so a step costs what changed and not the whole board.

mod patterns;
mod search;
mod total;

use surefoot_rules::{Cell, Grade, Grid};

use self::search::Search;
use crate::agenda::Agenda;
use crate::board::Board;
use crate::effort::{Effort, Stop};

/// The work of trying single numbers in a word, of trying pairs there, and of one flip in a search.
const SINGLES_WORK: u64 = 12;
const PAIR_WORK: u64 = 25;
const FLIP_WORK: u64 = 60;

/// The flips that the search may try for one cell: in passing, and when the verdict rests on it.
const BRIEF: u64 = 100;
const THOROUGH: u64 = 2000;

/// A board in play, with the words that each kind of reasoning has yet to look at.
#[derive(Debug)]
pub(crate) struct Logic {
    pub(crate) board: Board,
    for_pairs: Agenda,
    for_search: Agenda,
    /// At least the words that have a number touching an unknown cell.
    frontier: Agenda,
    search: Search,
    hardest: Grade,
}

impl Logic {
    pub(crate) fn new(grid: Grid) -> Self {
        let board = Board::new(grid);
        let frame = board.frame();
        Self {
            board,
            for_pairs: Agenda::new(frame.words()),
            for_search: Agenda::new(frame.words()),
            frontier: Agenda::new(frame.words()),
            search: Search::new(frame),
            hardest: Grade::Easy,
        }
    }

    /// The board's grade, if reasoning up to `most` clears it from the safe cell `first`.
    pub(crate) fn grade(
        &mut self,
        first: Cell,
        most: Grade,
        effort: &mut Effort,
    ) -> Result<Option<Grade>, Stop> {
        self.start(first);
        loop {
            self.advance(most, effort)?;
            if self.board.is_cleared() {
                return Ok(Some(self.hardest));
            }
            if most < Grade::Hard || !self.last_resorts(effort)? {
                return Ok(None);
            }
            self.hardest = Grade::Hard;
        }
    }

    /// Covers the board and opens `first`.
    pub(crate) fn start(&mut self, first: Cell) {
        self.board.cover();
        self.for_pairs.clear();
        self.for_search.clear();
        self.frontier.clear();
        self.hardest = Grade::Easy;
        self.board.open(self.board.frame().spot(first));
    }

    /// The hardest reasoning used since the start.
    pub(crate) fn hardest(&self) -> Grade {
        self.hardest
    }

    /// Reasons up to `most` around whatever has changed, until stuck. This finds all that one or
    /// two numbers decide, and nearly all that more do without the total.
    pub(crate) fn advance(&mut self, most: Grade, effort: &mut Effort) -> Result<(), Stop> {
        loop {
            self.search.forget();
            self.singles(effort)?;
            if most >= Grade::Medium && self.pair(effort)? {
                self.hardest = self.hardest.max(Grade::Medium);
            } else if most >= Grade::Hard && self.search(BRIEF, effort)? {
                self.hardest = Grade::Hard;
            } else {
                return Ok(());
            }
        }
    }

    /// The first word from `start` on, going round, with a number that touches an unknown cell.
    pub(crate) fn frontier_from(&mut self, start: usize) -> Option<usize> {
        loop {
            let word = self.frontier.next_from(start)?;
            if self.board.clues(word) != 0 {
                return Some(word);
            }
            self.frontier.remove(word);
        }
    }

    /// Decides all that single numbers can.
    fn singles(&mut self, effort: &mut Effort) -> Result<(), Stop> {
        while let Some(word) = self.board.changed.pop() {
            effort.spend(SINGLES_WORK)?;
            if patterns::singles(&mut self.board, word) {
                self.for_pairs.add(word - 2, 0b111);
                self.frontier.add(word, 1);
            }
        }
        Ok(())
    }

    /// Applies one pair of numbers, and says whether any decided something.
    fn pair(&mut self, effort: &mut Effort) -> Result<bool, Stop> {
        while let Some(word) = self.for_pairs.pop() {
            effort.spend(PAIR_WORK)?;
            if patterns::pair(&mut self.board, word) {
                self.for_pairs.add(word, 1);
                return Ok(true);
            }
            if self.board.clues(word) != 0 {
                self.for_search.add(word - 1, 0b111);
            }
        }
        Ok(false)
    }

    /// Opens one cell that the search proves safe, and says whether there was one.
    fn search(&mut self, patience: u64, effort: &mut Effort) -> Result<bool, Stop> {
        while let Some(word) = self.for_search.pop() {
            let before = self.search.steps;
            let safe = self.search.safe_in(&self.board, word, patience);
            effort.spend(SINGLES_WORK + FLIP_WORK * (self.search.steps - before))?;
            if let Some(spot) = safe {
                self.board.open(spot);
                self.for_search.add(word, 1);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Opens a safe cell that [`Logic::advance`] has just missed, if logic can prove one at all.
    fn last_resorts(&mut self, effort: &mut Effort) -> Result<bool, Stop> {
        if self.search.rivals.gave_up {
            self.search.forget();
        }
        self.board.frame().span().for_each(|word| self.for_search.add(word, 1));
        Ok(self.search(THOROUGH, effort)?
            || total::may_help(&self.board, self.search.rivals)
                && total::open_safe(&mut self.board, effort)?)
    }
}
