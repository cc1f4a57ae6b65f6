//! Spots the commonest unavoidable guesses without playing the board.
//!
//! Two cells side by side with one mine, or a square with mines on one diagonal, can be swapped
//! over. If every cell that would notice is a mine or off the board, no number ever tells the two
//! layouts apart. About half of all Expert layouts have such a place.

use crate::board::Board;
use crate::frame::CORE;

/// Whether the board certainly needs a guess from any first cell that is a zero.
pub(crate) fn has_sealed_guess(board: &Board) -> bool {
    let all_three = |mines: u64| mines & mines << 1 & mines >> 1;
    let either_side = |mines: u64| mines << 1 & mines >> 2;
    let found = board.frame().span().fold(0, |found, word| {
        let [above, upper, lower, below] = board.rows(word).map(|row| row.mine);
        let (inside, inside_lower) = (board.inside(word), board.inside(word + 1));
        let across = (upper ^ upper >> 1) & inside & inside >> 1;
        let down = (upper ^ lower) & inside & inside_lower;
        found
            | across & either_side(above & upper & lower)
            | down & all_three(above & below)
            | across & down & down >> 1 & either_side(above & below)
    });
    found & CORE != 0
}
