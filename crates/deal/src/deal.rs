//! Answers a request: with a board, or with a count of mines that would have given one.

use std::ops::ControlFlow;

use surefoot_rules::{Mines, Spec, StartRule};

use crate::dealer::Dealer;
use crate::effort::{Effort, Stop, budget};
use crate::{DealError, Dealt, Request};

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
