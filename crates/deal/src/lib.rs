//! Minesweeper boards that never need a guess, graded by the reasoning that they take.
//!
//! Ordinary layouts are drawn until logic clears one, which favours none of those that qualify.
//! Where boards are so dense or large that few would, one is repaired instead. [`Dealt::method`]
//! says which happened.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use surefoot_deal::{Method, Request, deal, grade};
//! use surefoot_rules::{Cell, Grade, Level, Seed, StartRule};
//!
//! let (seed, first) = (Seed::new(7)?, Cell::new(3, 3));
//! let spec = Level::Expert.spec(seed, StartRule::Opening);
//! let request = Request { spec, seed, first, grade: Some(Grade::Medium) };
//! let dealt = deal(&request, &mut |_| ControlFlow::Continue(()))?;
//!
//! assert_eq!(dealt.method, Method::Drawn);
//! assert_eq!(grade(&dealt.layout, first), Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod board;
mod dealer;
mod effort;
mod error;
mod frame;
mod logic;
mod pool;
mod repair;
mod request;
mod sealed;

use std::ops::ControlFlow;

use surefoot_rules::{Cell, Grade, Grid, Layout, Mines, Spec, StartRule};

use crate::dealer::Dealer;
use crate::effort::{Effort, Stop};
pub use crate::error::DealError;
use crate::logic::Logic;
pub use crate::request::{Dealt, Method, Request};

/// After a failure, the percentages of the mines that are tried in turn.
const FEWER: [usize; 8] = [90, 80, 65, 50, 35, 20, 10, 0];

/// Deals a board that logic alone clears from the request's first cell.
///
/// `progress` is called at the start and then about every millisecond, with the share of the
/// budget used so far, and may cancel.
///
/// # Errors
/// If no board is found, the first cell is off the board, or `progress` cancels.
pub fn deal(
    request: &Request,
    progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
) -> Result<Dealt, DealError> {
    let (grid, first) = (request.spec.grid(), request.first);
    if !grid.contains(first) {
        return Err(DealError::OffBoard { first, grid });
    }
    let mut effort = Effort::new(2 * budget(grid), progress);
    effort.allow(budget(grid));
    let proved = match attempt(request, request.spec.mines(), &mut effort) {
        Ok(Some(dealt)) => return Ok(dealt),
        Err(Stop::Cancelled) => return Err(DealError::Cancelled),
        Ok(None) => true,
        Err(Stop::Exhausted) => false,
    };
    let (request, fewer_mines) = (*request, fewer_mines(request, &mut effort)?);
    Err(if proved {
        DealError::Impossible { request, fewer_mines }
    } else {
        DealError::NotFound { request, fewer_mines }
    })
}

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

fn grade_within(layout: &Layout, first: Cell, effort: &mut Effort) -> Result<Option<Grade>, Stop> {
    if layout.count(first).is_none() {
        return Ok(None);
    }
    let mut logic = Logic::new(layout.grid());
    let frame = logic.board.frame();
    logic.board.lay(layout.mine_cells().map(|cell| frame.spot(cell)));
    logic.grade(first, Grade::Hard, effort)
}

/// The work allowed for one request. Looking for fewer mines may take as much again.
fn budget(grid: Grid) -> u64 {
    250_000_000 + 3000 * grid.len() as u64
}

/// Deals `request` with `mines` in place of its own; `None` if that is provably impossible.
fn attempt(request: &Request, mines: Mines, effort: &mut Effort) -> Result<Option<Dealt>, Stop> {
    effort.spend(0)?;
    match Spec::new(request.spec.grid(), mines, StartRule::Opening) {
        Ok(spec) => Dealer::new(request, spec, effort).deal(),
        Err(_) => Ok(None),
    }
}

/// A smaller count of mines with which `request` succeeds.
fn fewer_mines(request: &Request, effort: &mut Effort) -> Result<Option<usize>, DealError> {
    let grid = request.spec.grid();
    let mut failed = match request.spec.mines() {
        Mines::Count(count) => count,
        Mines::Chance(chance) => (chance * grid.len() as f64) as usize,
    };
    let most = failed.min(grid.len() - grid.block(request.first).count());
    for percent in FEWER {
        let Some(below) = failed.checked_sub(1) else { break };
        let count = below.min(most * percent / 100);
        effort.allow(budget(grid) / FEWER.len() as u64);
        match attempt(request, Mines::Count(count), effort) {
            Ok(Some(_)) => return Ok(Some(count)),
            Err(Stop::Cancelled) => return Err(DealError::Cancelled),
            Ok(None) | Err(Stop::Exhausted) => failed = count,
        }
    }
    Ok(None)
}
