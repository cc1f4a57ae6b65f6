//! The long patterns, 1-2-1 and 1-2-2-1. Each is a 1-2 from both ends, so the fewest numbers for
//! one cell seldom hold all of it, and it is recognised beside the proof rather than in it.

use surefoot_rules::{Cell, Position, Seen};

use super::deduction::{Clue, Deduction, Rule};
use crate::Certainty;

/// What each number of a pattern needs, and whether the cell right beside it is a mine.
const PATTERNS: [&[(usize, bool)]; 2] =
    [&[(1, true), (2, false), (1, true)], &[(1, false), (2, true), (2, true), (1, false)]];

/// A long pattern that has one of the numbers of `step`, and settles one of its cells.
pub(super) fn wall(
    position: &Position,
    step: &Deduction,
    known: impl Fn(Cell) -> Option<Certainty>,
) -> Option<Deduction> {
    let grid = position.grid();
    let clue = |(row, col)| {
        let cell = grid.cell_at(row, col).filter(|&cell| !position.is_on_cut(cell))?;
        let Seen::Open(count) = position.get(cell) else { return None };
        let hidden = grid.neighbours(cell).filter(|&near| !position.get(near).is_open());
        Some(Clue::new(cell, count, hidden.map(|near| (near, known(near)))))
    };
    let shares = |ours: &[Cell], theirs: &[Cell]| ours.iter().any(|cell| theirs.contains(cell));
    for through in step.numbers().filter(|_| step.clues.len() <= 2) {
        for (pattern, down) in PATTERNS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            for before in 0..pattern.len() as i64 {
                let (row, col) = (through.row() as i64, through.col() as i64);
                let places =
                    (-before..).map(|n| if down { (row + n, col) } else { (row, col + n) });
                let line =
                    places.zip(pattern).map(|(at, it)| clue(at).filter(|c| c.need() == it.0));
                let whole = line.collect::<Option<_>>().and_then(|it| along(it, pattern, down));
                let whole = whole
                    .filter(|it| shares(&it.mines, &step.mines) || shares(&it.safe, &step.safe));
                if whole.is_some() {
                    return whole;
                }
            }
        }
    }
    None
}

/// What a line of numbers that reads as `pattern` settles, if its unknown cells form a wall.
fn along(clues: Vec<Clue>, pattern: &[(usize, bool)], down: bool) -> Option<Deduction> {
    let side = |cell: Cell| if down { cell.col() } else { cell.row() };
    let place = |cell: Cell| if down { cell.row() } else { cell.col() };
    let mut cells: Vec<Cell> = clues.iter().flat_map(|clue| clue.unknown.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    let is_mine = |&cell: &Cell| {
        clues.iter().zip(pattern).any(|(clue, &(_, mine))| mine && place(clue.cell) == place(cell))
    };
    let is_wall = cells.windows(2).all(|pair| side(pair[0]) == side(pair[1]));
    let (mines, safe) = cells.into_iter().partition(is_mine);
    is_wall.then(|| Deduction::new(Rule::Wall, clues, mines, safe))
}
