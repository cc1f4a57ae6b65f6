//! What any count of numbers decide together, leaving the total of mines aside.
//!
//! A cell is provably safe when no rival layout, one that fits the same numbers, has a mine there.
//! The search puts a mine on the cell, which upsets the numbers around it, and then flips other
//! unknown cells until no number is upset. It starts from the true layout, so it touches only the
//! cells that must differ, and its cost does not depend on the length of the frontier. One rival
//! answers for every cell that it flips.

use crate::board::{Board, Row};
use crate::frame::{Block, Frame, Spot, ones};

/// The most cells that a rival may flip, which bounds the recursion.
const MOST_FLIPS: usize = 64;

/// What the rivals found since [`Search::forget`] have in common.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Rivals {
    /// The most mines that one has beyond the true layout's, among the cells that touch numbers.
    pub(super) most_added: i32,
    /// The most that one has short of them.
    pub(super) most_removed: i32,
    /// Some cell got neither a rival nor a proof.
    pub(super) gave_up: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Rival,
    NoRival,
    GaveUp,
}

#[derive(Debug)]
pub(super) struct Search {
    /// For each number, how many mines too many the flips have given it.
    excess: Vec<i8>,
    /// The cells that this branch has flipped, or has chosen to leave.
    fixed: Vec<u64>,
    flips: Vec<Spot>,
    /// A stack of lists, one for each flip, of the numbers then upset.
    upset: Vec<Spot>,
    /// The cells that need no further search, and the words that hold some.
    answered: Vec<u64>,
    answered_words: Vec<usize>,
    pub(super) rivals: Rivals,
    /// The flips tried so far, and the count at which the present search gives up.
    pub(super) steps: u64,
    last_step: u64,
}

impl Search {
    pub(super) fn new(frame: Frame) -> Self {
        Self {
            excess: vec![0; frame.words() * 64],
            fixed: vec![0; frame.words()],
            flips: Vec::with_capacity(MOST_FLIPS),
            upset: Vec::with_capacity(4 * MOST_FLIPS),
            answered: vec![0; frame.words()],
            answered_words: Vec::with_capacity(MOST_FLIPS),
            rivals: Rivals::default(),
            steps: 0,
            last_step: 0,
        }
    }

    /// Drops the rivals found so far, which a change to the board may have ruled out.
    pub(super) fn forget(&mut self) {
        self.answered_words.drain(..).for_each(|word| self.answered[word] = 0);
        self.rivals = Rivals::default();
    }

    /// A provably safe cell in `word`, trying at most `patience` flips for each.
    pub(super) fn safe_in(&mut self, board: &Board, word: usize, patience: u64) -> Option<Spot> {
        let frontier = board.row(word).unknown_safe() & board.near(word, Row::open);
        ones(frontier).map(|bit| Spot::new(word, bit)).find(|&spot| {
            if self.answered[word] & spot.mask() != 0 {
                return false;
            }
            self.last_step = self.steps + patience;
            self.toggle_fixed(board, spot);
            let outcome = self.flip(board, spot, 0);
            self.toggle_fixed(board, spot);
            if outcome == Outcome::GaveUp {
                self.rivals.gave_up = true;
                self.answer(spot);
            }
            outcome == Outcome::NoRival
        })
    }

    /// Looks for a rival that flips `spot` too. The numbers upset so far are `upset[from..]`.
    fn flip(&mut self, board: &Board, spot: Spot, from: usize) -> Outcome {
        self.steps += 1;
        if self.steps > self.last_step || self.flips.len() == MOST_FLIPS {
            return Outcome::GaveUp;
        }
        let (frame, touched) = (board.frame(), board.around(spot, Row::open));
        let change = if board.is_mine(spot) { -1 } else { 1 };
        let end = self.upset.len();
        for clue in frame.spots(spot, touched) {
            if self.excess[clue.index()] == 0 {
                self.upset.push(clue);
            }
            self.excess[clue.index()] += change;
        }
        for earlier in from..end {
            let clue = self.upset[earlier];
            if self.excess[clue.index()] != 0 {
                self.upset.push(clue);
            }
        }
        self.flips.push(spot);
        let outcome = self.settle(board, end);
        self.flips.pop();
        self.upset.truncate(end);
        frame.spots(spot, touched).for_each(|clue| self.excess[clue.index()] -= change);
        outcome
    }

    /// Tries each way to help the upset number that has the fewest.
    fn settle(&mut self, board: &Board, from: usize) -> Outcome {
        let ways = self.upset[from..].iter().map(|&clue| {
            let excess = self.excess[clue.index()];
            let cells = self.helpful(board, clue, excess);
            (cells.len() - i32::from(excess.abs()), clue, cells)
        });
        let Some((spare, clue, cells)) = ways.min_by_key(|&(spare, ..)| spare) else {
            self.record(board);
            return Outcome::Rival;
        };
        let (mut outcome, mut tried) = (Outcome::NoRival, 0);
        for spot in board.frame().spots(clue, cells) {
            if outcome != Outcome::NoRival || tried > spare {
                break;
            }
            tried += 1;
            self.toggle_fixed(board, spot);
            outcome = self.flip(board, spot, from);
        }
        for spot in board.frame().spots(clue, cells).take(tried as usize) {
            self.toggle_fixed(board, spot);
        }
        outcome
    }

    /// The cells around `clue` whose flip would lessen its `excess`.
    #[inline]
    fn helpful(&self, board: &Board, clue: Spot, excess: i8) -> Block {
        let invert = if excess > 0 { 0 } else { u64::MAX };
        let rows: [Row; 3] = board.rows(clue.word());
        let fixed = &self.fixed[clue.word() - 1..][..3];
        let free = |n: usize| rows[n].unknown & !fixed[n] & (rows[n].mine ^ invert);
        Block::of(clue, [free(0), free(1), free(2)])
    }

    #[inline]
    fn toggle_fixed(&mut self, board: &Board, spot: Spot) {
        let toggle = |word: usize, [mask]: [u64; 1]| self.fixed[word] ^= mask;
        board.frame().each_copy(spot.word(), [spot.mask()], toggle);
    }

    fn record(&mut self, board: &Board) {
        let mut added = 0;
        for n in 0..self.flips.len() {
            added += if board.is_mine(self.flips[n]) { -1 } else { 1 };
            self.answer(self.flips[n]);
        }
        self.rivals.most_added = self.rivals.most_added.max(added);
        self.rivals.most_removed = self.rivals.most_removed.max(-added);
    }

    fn answer(&mut self, spot: Spot) {
        if self.answered[spot.word()] == 0 {
            self.answered_words.push(spot.word());
        }
        self.answered[spot.word()] |= spot.mask();
    }
}
