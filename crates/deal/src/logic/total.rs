//! The last resort: the full solver, which also uses the total of mines.

use surefoot_solver::{Budget, analyse_metered};

use super::search::Rivals;
use crate::board::{Board, Row};
use crate::effort::{Effort, Stop};
use crate::frame::CORE;

/// How many of this crate's units of work make one of the solver's.
const SOLVER_UNIT: u64 = 4;

/// Whether the full solver might find a safe cell where the search found only `rivals`.
///
/// It cannot if the interior, the unknown cells that touch no number, can make up each rival's
/// difference in mines, and has no safe cell that is safe in all of them.
pub(super) fn may_help(board: &Board, rivals: Rivals) -> bool {
    let (mut mines, mut safe) = (0, 0);
    for word in board.frame().span() {
        let (row, interior) = (board.row(word), CORE & !board.near(word, Row::open));
        mines += (row.unknown_mines() & interior).count_ones() as i32;
        safe += (row.unknown_safe() & interior).count_ones() as i32;
    }
    let never_mined = safe > 0 && mines == 0 && rivals.most_removed == 0;
    rivals.gave_up || rivals.most_added > mines || rivals.most_removed > safe || never_mined
}

/// Opens every cell that the full solver proves safe, and says whether there was one.
pub(super) fn open_safe(board: &mut Board, effort: &mut Effort) -> Result<bool, Stop> {
    let frame = board.frame();
    let cells = frame.grid().len() as u64;
    let mut meter = Budget::new(2_000_000 + 20 * cells).meter();
    let analysis = analyse_metered(&board.position(), &mut meter);
    effort.spend(10 * cells + SOLVER_UNIT * meter.spent())?;
    let Ok(analysis) = analysis else { return Ok(false) };
    Ok(analysis.safe().map(|cell| board.open(frame.spot(cell))).count() > 0)
}
