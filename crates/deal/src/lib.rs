//! Minesweeper boards that never need a guess.

mod error;
mod request;

use std::ops::ControlFlow;

use surefoot_rules::{Cell, Grade, Layout, Spec, StartRule};

pub use error::DealError;
pub use request::{Dealt, Method, Request};

/// Deals a board that logic alone clears. `progress` gets the share of the budget used, and may
/// cancel.
///
/// # Errors
/// If no board is found, the first cell is off the board, or `progress` cancels.
pub fn deal(
    request: &Request,
    progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
) -> Result<Dealt, DealError> {
    const DRAWS: u16 = 5000;
    let Request { spec, seed, first, .. } = *request;
    if !spec.grid().contains(first) {
        return Err(DealError::OffBoard { first, grid: spec.grid() });
    }
    let spec = Spec::new(spec.grid(), spec.mines(), StartRule::Opening).unwrap_or(spec);
    for draw in 0..DRAWS {
        if progress(f32::from(draw) / f32::from(DRAWS)).is_break() {
            return Err(DealError::Cancelled);
        }
        let layout = spec.deal(seed.nth(draw.into()), Some(first));
        if let Some(grade) = grade(&layout, first).filter(|&g| request.grade.unwrap_or(g) == g) {
            return Ok(Dealt { layout, grade, method: Method::Drawn });
        }
    }
    Err(DealError::NotFound { request: *request, fewer_mines: None })
}

/// The hardest reasoning that `layout` needs from `first`. So far only easy boards get a grade.
pub fn grade(layout: &Layout, first: Cell) -> Option<Grade> {
    let grid = layout.grid();
    layout.count(first)?;
    let mut known = vec![false; grid.len()];
    known[grid.index(first)] = true;
    let mut agenda = vec![first];
    while let Some(clue) = agenda.pop() {
        if !known[grid.index(clue)] || layout.is_mine(clue) {
            continue;
        }
        let hidden: Vec<_> = grid.neighbours(clue).filter(|&c| !known[grid.index(c)]).collect();
        if hidden.windows(2).all(|two| layout.is_mine(two[0]) == layout.is_mine(two[1])) {
            for cell in hidden {
                known[grid.index(cell)] = true;
                agenda.extend(grid.block(cell));
            }
        }
    }
    grid.cells().all(|cell| known[grid.index(cell)] || layout.is_mine(cell)).then_some(Grade::Easy)
}
