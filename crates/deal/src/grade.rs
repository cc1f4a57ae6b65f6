//! Grades any layout.

use std::ops::ControlFlow;

use surefoot_rules::{Cell, Grade, Layout};

use crate::effort::{Effort, Stop, budget};
use crate::logic::Logic;

/// The hardest reasoning that `layout` needs from `first`, whatever the order of play.
///
/// It is `None` if `first` is not a safe cell, if the board needs a guess, or if it is so tangled
/// that a proof was not found within the budget.
///
/// ```
/// use surefoot_deal::grade;
/// use surefoot_rules::{Cell, Grade};
///
/// let corner = Cell::new(0, 0);
/// assert_eq!(grade(&"... / ... / ..*".parse()?, corner), Some(Grade::Easy));
/// assert_eq!(grade(&"... / ... / *.*".parse()?, corner), Some(Grade::Medium));
/// assert_eq!(grade(&".. / .. / *.".parse()?, corner), None);
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
pub fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    let mut carry_on = |_| ControlFlow::Continue(());
    grade_within(layout, first, &mut Effort::new(budget(layout.grid()), &mut carry_on)).ok()?
}

/// Like [`grade`], as part of a longer effort.
pub(crate) fn grade_within(
    layout: &Layout,
    first: Cell,
    effort: &mut Effort,
) -> Result<Option<Grade>, Stop> {
    if layout.count(first).is_none() {
        return Ok(None);
    }
    let mut logic = Logic::new(layout.grid());
    let frame = logic.board.frame();
    logic.board.lay(layout.mine_cells().map(|cell| frame.spot(cell)));
    logic.grade(first, Grade::Hard, effort)
}
