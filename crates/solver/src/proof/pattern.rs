//! The long patterns, 1-2-1 and 1-2-2-1. Each is a 1-2 from both ends, so the fewest numbers for
//! one cell seldom hold all of it, and it is recognised beside the proof rather than in it.

use surefoot_rules::{Cell, Position, Seen};

use super::{Clue, Deduction, Pattern, Rule};
use crate::Certainty;

/// The long pattern that `step` is one end of, if it is.
pub(super) fn wall(
    position: &Position,
    step: &Deduction,
    known: impl Fn(Cell) -> Option<Certainty>,
) -> Option<Deduction> {
    let (Some(Pattern::OneTwo), [one, two], &[mine]) =
        (step.pattern(), &step.clues[..], &step.mines[..])
    else {
        return None;
    };
    let grid = position.grid();
    let place = |cell: Cell| [cell.row() as i64, cell.col() as i64];
    let (origin, next) = (place(one.cell), place(two.cell));
    let along = [next[0] - origin[0], next[1] - origin[1]];
    // A cell's distance from the first 1: along the line of numbers, and across it.
    let offset = |cell| {
        let [row, col] = place(cell);
        let (row, col) = (row - origin[0], col - origin[1]);
        (row * along[0] + col * along[1], row * along[1] + col * along[0])
    };
    let clue = |nth: i64| {
        let cell = grid.cell_at(origin[0] + nth * along[0], origin[1] + nth * along[1])?;
        let Seen::Open(count) = position.get(cell) else { return None };
        let hidden = grid.neighbours(cell).filter(|&near| !position.get(near).is_open());
        Some(Clue::new(cell, count, hidden.map(|near| (near, known(near)))))
    };

    let mut clues = vec![one.clone(), two.clone(), clue(2)?];
    let mined = match clues[2].need() {
        1 => [0, 2],
        2 => {
            clues.push(clue(3).filter(|last| last.need() == 1)?);
            [1, 2]
        }
        _ => return None,
    };
    let mut cells: Vec<Cell> = clues.iter().flat_map(|clue| clue.unknown.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    let side = offset(mine).1;
    cells.iter().all(|&cell| offset(cell).1 == side).then(|| {
        let (mines, safe) = cells.iter().partition(|&&cell| mined.contains(&offset(cell).0));
        Deduction::new(Rule::Wall, clues, mines, safe)
    })
}
