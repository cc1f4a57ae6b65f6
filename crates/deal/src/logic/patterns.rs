//! What one number decides, and what two decide together, for a whole word at once.
//!
//! With the layout at hand nothing needs counting. One number decides its unknown neighbours
//! exactly when they are all mines or all safe. Two numbers decide more than they do apart exactly
//! when the unknown cells that only one touches are all mines, and those that only the other
//! touches are all safe. A player sees the same by subtracting.

use crate::board::{Board, Row};
use crate::frame::{CORE, widen};

/// Decides all that single numbers in `word` can. Says whether the word, with its copies of the
/// neighbouring strips, still has a number that touches an unknown cell.
#[inline]
pub(super) fn singles(board: &mut Board, word: usize) -> bool {
    let [above, at, below] = board.rows(word);
    let mines = above.unknown_mines() | at.unknown_mines() | below.unknown_mines();
    let safe = above.unknown_safe() | at.unknown_safe() | below.unknown_safe();
    let mut decided = 0;
    loop {
        let open = !at.mine & (!at.unknown | decided);
        let (by_mine, by_safe) = (widen(mines & !decided), widen(safe & !decided));
        let deciding = open & (by_mine ^ by_safe) & CORE;
        if deciding == 0 {
            if decided != 0 {
                board.decide(word, [decided; 3]);
            }
            return open & (by_mine | by_safe) != 0;
        }
        decided |= widen(deciding);
    }
}

/// Looks for two numbers that decide something, the upper one in `word`, and applies the first
/// pair found.
#[inline]
pub(super) fn pair(board: &mut Board, word: usize) -> bool {
    let clues = board.clues(word);
    clues != 0
        && (pair_at::<0>(board, word, clues)
            || pair_at::<1>(board, word, clues)
            || pair_at::<2>(board, word, clues))
}

/// Like [`pair`], with the second number `DOWN` rows lower.
#[inline]
fn pair_at<const DOWN: usize>(board: &mut Board, word: usize, clues: u64) -> bool {
    let rows: [Row; 5] = board.rows(word);
    let mines = Bands::new::<DOWN>(rows.map(Row::unknown_mines));
    let safe = Bands::new::<DOWN>(rows.map(Row::unknown_safe));
    let deciding = |right: i32| {
        let (mines, safe) = (mines.apart(right), safe.apart(right));
        let first_is_mined = mines.first | safe.second;
        let second_is_mined = mines.second | safe.first;
        clues & from_right(rows[1 + DOWN].open(), right) & (first_is_mined ^ second_is_mined)
    };
    let (far_left, left, below) =
        if DOWN == 0 { (0, 0, 0) } else { (deciding(-2), deciding(-1), deciding(0)) };
    let found = [far_left, left, below, deciding(1), deciding(2)];
    let Some((firsts, right)) = found.into_iter().zip(-2..).find(|&(firsts, _)| firsts != 0) else {
        return false;
    };
    let first = widen(1 << firsts.trailing_zeros());
    let mut masks = [first, first, first, 0, 0];
    masks[DOWN..DOWN + 3].iter_mut().for_each(|mask| *mask ^= from_right(first, -right));
    board.decide(word, masks);
    true
}

/// Gives each place the bit that stands `columns` to its right.
#[inline]
const fn from_right(bits: u64, columns: i32) -> u64 {
    if columns >= 0 { bits >> columns } else { bits << -columns }
}

/// The columns with a cell of some kind, in the rows that one number, both or the other touches.
#[derive(Clone, Copy)]
struct Bands {
    upper: u64,
    shared: u64,
    lower: u64,
}

/// The places for the first number where it alone, or the second alone, touches such a cell.
struct Apart {
    first: u64,
    second: u64,
}

impl Bands {
    #[inline]
    fn new<const DOWN: usize>(rows: [u64; 5]) -> Self {
        let any = |rows: &[u64]| rows.iter().fold(0, |any, row| any | row);
        Self {
            upper: any(&rows[..DOWN]),
            shared: any(&rows[DOWN..3]),
            lower: any(&rows[3..3 + DOWN]),
        }
    }

    /// For a second number `right` columns to the right of the first.
    #[inline]
    fn apart(self, right: i32) -> Apart {
        let beyond = |side: i32| match right.abs() {
            0 => 0,
            1 => from_right(self.shared, side),
            _ => from_right(self.shared, side) | self.shared,
        };
        Apart {
            first: widen(self.upper) | beyond(-right.signum()),
            second: from_right(widen(self.lower) | beyond(right.signum()), right),
        }
    }
}
