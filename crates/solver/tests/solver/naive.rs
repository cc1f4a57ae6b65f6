//! Answers found the slow and obvious way, for boards of up to 32 cells.

use surefoot_rules::{Cell, Grid, Position, Seen};

/// A layout, as a bit for each cell.
pub(crate) type Mask = u32;

pub(crate) fn bit(grid: Grid, cell: Cell) -> Mask {
    1 << grid.index(cell)
}

pub(crate) fn number(grid: Grid, layout: Mask, cell: Cell) -> u8 {
    grid.neighbours(cell).filter(|&near| layout & bit(grid, near) != 0).count() as u8
}

pub(crate) fn numbers(position: &Position) -> Vec<(Cell, u8)> {
    let open =
        |cell| if let Seen::Open(count) = position.get(cell) { Some((cell, count)) } else { None };
    position.grid().cells().filter_map(open).collect()
}

/// Every way to put mines on the hidden cells that meets these numbers, whatever the total.
pub(crate) fn fillings(position: &Position, numbers: &[(Cell, u8)]) -> Vec<Mask> {
    let grid = position.grid();
    let mask = |cells: &mut dyn Iterator<Item = Cell>| cells.map(|it| bit(grid, it)).sum::<Mask>();
    let hidden = mask(&mut grid.cells().filter(|&cell| !position.get(cell).is_open()));
    let rings: Vec<_> =
        numbers.iter().map(|&(at, n)| (mask(&mut grid.neighbours(at)), n)).collect();
    let subsets = std::iter::successors(Some(hidden), |&it| (it != 0).then(|| (it - 1) & hidden));
    subsets
        .filter(|it| rings.iter().all(|&(ring, n)| (it & ring).count_ones() == u32::from(n)))
        .collect()
}

/// Every layout that fits a position.
pub(crate) fn layouts(position: &Position) -> Vec<Mask> {
    let mut layouts = fillings(position, &numbers(position));
    layouts.retain(|layout| layout.count_ones() as usize == position.mines());
    layouts
}
