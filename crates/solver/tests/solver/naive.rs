//! Answers found the slow and obvious way, for boards of up to 32 cells.

use std::collections::BTreeMap;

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

/// For each hidden cell, how many layouts perfect play wins after opening it first.
pub(crate) fn wins_by_cell(position: &Position) -> BTreeMap<Cell, usize> {
    let (grid, layouts) = (position.grid(), layouts(position));
    let hidden: Vec<Cell> = grid.cells().filter(|&cell| !position.get(cell).is_open()).collect();
    hidden.iter().map(|&cell| (cell, wins_after(grid, &layouts, &hidden, cell))).collect()
}

fn wins_after(grid: Grid, layouts: &[Mask], hidden: &[Cell], opened: Cell) -> usize {
    let hidden: Vec<Cell> = hidden.iter().copied().filter(|&cell| cell != opened).collect();
    let mut groups = BTreeMap::<u8, Vec<Mask>>::new();
    for &layout in layouts.iter().filter(|&layout| layout & bit(grid, opened) == 0) {
        groups.entry(number(grid, layout, opened)).or_default().push(layout);
    }
    let wins = |group: &Vec<Mask>| match group.len() {
        1 => 1,
        _ => hidden.iter().map(|&cell| wins_after(grid, group, &hidden, cell)).max().unwrap(),
    };
    groups.values().map(wins).sum()
}
