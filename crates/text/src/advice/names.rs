//! Cells and numbers.

use surefoot_advice::Number;
use surefoot_rules::{Cell, Grid};

use crate::{Phrase, msg};

/// Names cells briefly.
///
/// ```
/// let cells = [(0, 3), (0, 4), (0, 5), (2, 0)].map(surefoot_rules::Cell::from);
/// let named = surefoot_text::advice::cells(&cells);
/// assert_eq!(named.to_string(), "row 1, columns 4 to 6; row 3, column 1");
/// ```
pub fn cells(cells: &[Cell]) -> Phrase {
    let is_beyond = |cell: &Cell| cell.row().max(cell.col()) > Grid::MAX_SIDE;
    if cells.iter().any(is_beyond) {
        let inside = Vec::from_iter(cells.iter().copied().filter(|cell| !is_beyond(cell)));
        let beyond = msg!(cells_beyond_cut, n = cells.len() - inside.len());
        return Phrase::list(
            (!inside.is_empty()).then(|| self::cells(&inside)).into_iter().chain([beyond]),
        );
    }
    let [by_row, by_column] = [false, true].map(|turned| lines(cells, turned));
    let lines = if by_column.len() < by_row.len() { by_column } else { by_row };
    if cells.len() == 2 {
        return Phrase::list(lines);
    }
    Phrase::joined(lines, |first, second| msg!(cells_then, first, second))
}

/// A phrase for each row of `cells`, or with `turned` for each column.
fn lines(cells: &[Cell], turned: bool) -> Vec<Phrase> {
    let mut cells: Vec<Cell> = cells.iter().map(|&cell| drawn(cell, turned)).collect();
    cells.sort_unstable();
    cells.dedup();
    let phrase = |cells: &[Cell]| {
        let mut places = Vec::new();
        for run in cells.chunk_by(|a, b| a.col() + 1 == b.col()) {
            if let [from, _, .., to] = run {
                places.push(msg!(cells_from_to, from = from.col() + 1, to = to.col() + 1));
            } else {
                places.extend(run.iter().map(|cell| Phrase::from(cell.col() + 1)));
            }
        }
        let (line, n, places) = (cells[0].row() + 1, cells.len(), Phrase::list(places));
        if turned {
            msg!(cells_of_column, line, n, places)
        } else {
            msg!(cells_of_row, line, n, places)
        }
    };
    cells.chunk_by(|a, b| a.row() == b.row()).map(phrase).collect()
}

/// Where `cell` is on the screen.
pub(super) fn drawn(cell: Cell, turned: bool) -> Cell {
    if turned { Cell::new(cell.col(), cell.row()) } else { cell }
}

/// "the 1 at row 3, column 4".
pub(super) fn named(number: Number) -> Phrase {
    msg!(number_at, count = number.count, cell = number.cell)
}

/// Just enough to tell each of two numbers from the other: "the 2", or "the left 2".
pub(super) fn short([first, second]: [Number; 2], turned: bool) -> [Phrase; 2] {
    [(first, second), (second, first)].map(|(number, other)| {
        let (here, there) = (drawn(number.cell, turned), drawn(other.cell, turned));
        let side = match here.col().abs_diff(there.col()) >= here.row().abs_diff(there.row()) {
            _ if number.count != other.count => "any",
            true if here.col() < there.col() => "left",
            true => "right",
            false if here.row() < there.row() => "upper",
            false => "lower",
        };
        msg!(number_of_two, side, count = number.count)
    })
}

/// "the numbers at row 1, columns 2 to 4".
pub(super) fn listed(numbers: &[Number]) -> Phrase {
    msg!(numbers_at, cells = cells(&Vec::from_iter(numbers.iter().map(|it| it.cell))))
}

/// A `sentence` for each way to name some numbers, the fullest first.
pub(super) fn citing(numbers: &[Number], sentence: &dyn Fn(Phrase) -> Phrase) -> Vec<Phrase> {
    let each = (numbers.len() <= 3).then(|| Phrase::list(numbers.iter().copied().map(named)));
    let near = numbers.first().map(|it| msg!(numbers_near, n = numbers.len(), cell = it.cell));
    [each, Some(listed(numbers)), near].into_iter().flatten().map(sentence).collect()
}
