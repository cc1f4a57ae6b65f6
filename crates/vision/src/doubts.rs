//! Doubts the cells that break the rules of the game. `doubts` has an entry for each cell.

use surefoot_rules::{Position, Seen};
use surefoot_solver::{Budget, Impossible, analyse};

use crate::groups::Group;

/// Doubts each 0 beside a closed cell, which a game would have opened.
pub(crate) fn doubt_unopened(position: &Position, doubts: &mut [bool]) {
    let grid = position.grid();
    for cell in grid.cells().filter(|&cell| position.get(cell) == Seen::Open(0)) {
        let mut beside =
            grid.neighbours(cell).filter(|it| it.row() == cell.row() || it.col() == cell.col());
        doubts[grid.index(cell)] |= beside.any(|it| !position.get(it).is_open());
    }
}

/// Doubts the numbers that the solver finds in conflict, until the rest are possible. After two
/// conflicts the cause is taken to be a whole group's label, and after more, anything.
pub(crate) fn doubt_conflicts(position: &Position, groups: &[Group], doubts: &mut [bool]) {
    let grid = position.grid();
    for round in 0..6 {
        let mut trusted = position.clone();
        grid.cells()
            .filter(|&cell| doubts[grid.index(cell)])
            .for_each(|cell| trusted.set(cell, Seen::Hidden));
        let Err(Impossible::Numbers(numbers)) = analyse(&trusted, &Budget::new(2_000_000)) else {
            return;
        };
        let is_involved = |&index: &usize| numbers.iter().any(|it| it.0 == grid.cell(index));
        let is_near =
            |&index: &usize| numbers.iter().any(|it| it.0.distance(grid.cell(index)) <= 1);
        for Group { cells, .. } in groups {
            let all = (cells.len() < 4 && cells.iter().any(is_near))
                || (round > 1 && cells.iter().any(is_involved));
            cells
                .iter()
                .filter(|cell| all || is_involved(cell))
                .for_each(|&cell| doubts[cell] = true);
        }
    }
    doubts.fill(true);
}
