//! Names the numbers that make a position impossible.

use surefoot_rules::{Cell, Grid, Position, Seen};

use crate::count::{Census, Stop};
use crate::field::{Field, State};
use crate::{Budget, Impossible, Meter};

/// The work allowed for making a conflict smaller.
const WORK: u64 = 50_000_000;

type Number = (Cell, u8);

/// Says why counting `field`, which came from `position`, stopped.
pub(crate) fn explain(position: &Position, field: &Field, stop: Stop) -> Impossible {
    let range = match stop {
        Stop::Clash(site) => return near(position, field.cell(site)),
        Stop::Total(range) => range,
        Stop::TooHard => 0..field.unknown() + 1,
    };
    let known = field.rows().flatten().filter(|&&state| state == State::Mine).count();
    let (fewest, most) = (known + range.start, known + range.end - 1);
    Impossible::Total { mines: position.mines(), fewest, most }
}

/// Finds numbers that conflict, none of them needlessly, given a cell where they were seen to.
pub(crate) fn near(position: &Position, centre: Cell) -> Impossible {
    let meter = &mut Budget::new(WORK).meter();
    let radii = (0..=Grid::MAX_SIDE.ilog2()).map(|power| (1 << power) / 2);
    let mut windows = radii.map(|radius| numbers_within(position, centre, radius));
    let found = windows.find(|numbers| conflict(position, numbers, meter));
    let mut numbers = found.unwrap_or_else(|| numbers_within(position, centre, Grid::MAX_SIDE));
    // Drop whatever can go, in ever smaller runs and the farthest first.
    numbers.sort_by_cached_key(|&(cell, _)| std::cmp::Reverse(cell.distance(centre)));
    let mut run = numbers.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut start = 0;
        while start < numbers.len() && meter.left() > 0 {
            let end = numbers.len().min(start + run);
            let rest = [&numbers[..start], &numbers[end..]].concat();
            if conflict(position, &rest, meter) { numbers = rest } else { start = end }
        }
    }
    numbers.sort_unstable();
    Impossible::Numbers(numbers)
}

fn numbers_within(position: &Position, centre: Cell, radius: usize) -> Vec<Number> {
    let grid = position.grid();
    let span = |at: usize, side: usize| at.saturating_sub(radius)..side.min(at + radius + 1);
    let cells = span(centre.row(), grid.rows())
        .flat_map(|row| span(centre.col(), grid.cols()).map(move |col| Cell::new(row, col)));
    let number = |cell| match position.get(cell) {
        Seen::Open(count) => Some((cell, count)),
        _ => None,
    };
    cells.filter_map(number).collect()
}

/// Whether these numbers are shown to conflict, with every other open cell taken as merely safe.
fn conflict(position: &Position, numbers: &[Number], meter: &mut Meter) -> bool {
    let grid = position.grid();
    let span = |axis: fn(Cell) -> usize, side: usize| {
        let along = numbers.iter().map(|&(cell, _)| axis(cell));
        Some(along.clone().min()?.saturating_sub(1)..side.min(along.max()? + 2))
    };
    let (Some(rows), Some(cols)) = (span(Cell::row, grid.rows()), span(Cell::col, grid.cols()))
    else {
        return false;
    };
    let Ok(window) = Grid::new(rows.len(), cols.len()) else { return false };
    if meter.spend(8 * window.len() as u64).is_err() {
        return false;
    }
    let mut field = Field::unsettled(&Position::hidden(window, 0));
    for cell in window.cells() {
        if position.get(Cell::new(cell.row() + rows.start, cell.col() + cols.start)).is_open() {
            field.mark(field.site(cell), State::Safe);
        }
    }
    for &(cell, count) in numbers {
        field.open(field.site(Cell::new(cell.row() - rows.start, cell.col() - cols.start)), count);
    }
    meter.within(meter.left() / 4, |meter| {
        field.settle().and_then(|()| field.settle_pairs(meter)).is_err()
            || matches!(Census::default().split(&field, meter), Err(Stop::Clash(_)))
    })
}
