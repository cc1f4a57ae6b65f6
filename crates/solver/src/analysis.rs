//! What follows from a position.

use std::collections::BTreeMap;

use surefoot_rules::{Cell, Grid, Position, Seen};

use crate::{Budget, Impossible, Meter};

/// What is certain about a hidden cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Certainty {
    /// No layout has a mine there.
    Safe,
    /// Every layout has a mine there.
    Mine,
}

/// Each cell's chance of holding a mine.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    grid: Grid,
    exact: bool,
    cells: Vec<Option<f64>>,
}

impl Analysis {
    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Whether the odds are exact and every certain cell was found.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    fn get(&self, cell: Cell) -> Option<f64> {
        self.grid.contains(cell).then(|| self.cells[self.grid.index(cell)]).flatten()
    }

    /// The chance of a mine at `cell`; 0 if it is open.
    pub fn probability(&self, cell: Cell) -> f64 {
        self.get(cell).unwrap_or(0.0)
    }

    /// What is certain about `cell`, if it is hidden.
    pub fn certainty(&self, cell: Cell) -> Option<Certainty> {
        match self.get(cell)? {
            0.0 => Some(Certainty::Safe),
            1.0 => Some(Certainty::Mine),
            _ => None,
        }
    }

    /// The hidden cells that are certainly safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.grid.cells().filter(|&cell| self.certainty(cell) == Some(Certainty::Safe))
    }

    /// The hidden cells that are certainly mines, row by row.
    pub fn mined(&self) -> impl Iterator<Item = Cell> + '_ {
        self.grid.cells().filter(|&cell| self.certainty(cell) == Some(Certainty::Mine))
    }

    /// The hidden cell least likely to be a mine, unless all certainly are.
    pub fn safest(&self) -> Option<Cell> {
        let hidden = self.grid.cells().filter(|&cell| self.get(cell).is_some_and(|p| p < 1.0));
        hidden.min_by(|&a, &b| self.probability(a).total_cmp(&self.probability(b)))
    }
}

/// Finds the certain cells and the odds.
///
/// # Errors
/// If no layout fits the position.
pub fn analyse(position: &Position, budget: &Budget) -> Result<Analysis, Impossible> {
    analyse_metered(position, &mut budget.meter())
}

/// Like [`analyse`], as one step of a longer job.
///
/// # Errors
/// If no layout fits the position.
pub fn analyse_metered(position: &Position, meter: &mut Meter) -> Result<Analysis, Impossible> {
    let grid = position.grid();
    let hidden = |cell: &Cell| !position.get(*cell).is_open();
    let count = |cell| if let Seen::Open(count) = position.get(cell) { count } else { 0 };
    let clues = |cell| grid.neighbours(cell).filter(move |near| !hidden(near));
    let mut room: Vec<usize> =
        grid.cells().map(|cell| grid.neighbours(cell).filter(hidden).count()).collect();
    if let Some(cell) = grid.cells().find(|&c| usize::from(count(c)) > room[grid.index(c)]) {
        return Err(Impossible::Numbers(vec![(cell, count(cell))]));
    }
    let mut order: Vec<Cell> = grid.cells().filter(hidden).collect();
    order.sort_by_key(|cell| if grid.cols() > grid.rows() { cell.col() } else { cell.row() });
    let mut cells = vec![None; grid.len()];
    let mut ways = BTreeMap::from([((0, BTreeMap::<Cell, u8>::new()), (0, 1.0))]);
    let mut history = Vec::new();
    for &cell in &order {
        clues(cell).for_each(|clue| room[grid.index(clue)] -= 1);
        if meter.spend(ways.len() as u64 * 100).is_err() {
            order.iter().for_each(|&cell| cells[grid.index(cell)] = Some(0.5));
            return Ok(Analysis { grid, exact: false, cells });
        }
        let (mut next, mut steps) = (BTreeMap::new(), Vec::new());
        for ((placed, needs), &(from, weight)) in &ways {
            for mine in 0..=u8::from(*placed < position.mines()) {
                let mut needs = needs.clone();
                let fits = clues(cell).all(|clue| {
                    let need = needs.remove(&clue).unwrap_or(count(clue)).wrapping_sub(mine);
                    needs.extend((room[grid.index(clue)] > 0).then_some((clue, need)));
                    usize::from(need) <= room[grid.index(clue)]
                });
                if fits {
                    let id = next.len();
                    let to = next.entry((placed + usize::from(mine), needs)).or_insert((id, 0.0));
                    to.1 += weight;
                    steps.push((from, weight, mine, to.0));
                }
            }
        }
        if next.is_empty() {
            return Err(Impossible::Numbers(clues(cell).map(|c| (c, count(c))).collect()));
        }
        history.push((ways.len(), steps));
        ways = next;
    }
    let mut after = vec![0.0; ways.len()];
    let Some((_, &(end, total))) = ways.iter().find(|(key, _)| key.0 == position.mines()) else {
        let most = ways.keys().map(|key| key.0).max().unwrap_or(0);
        return Err(Impossible::Total { mines: position.mines(), fewest: 0, most });
    };
    after[end] = 1.0 / total;
    for (&cell, (states, steps)) in order.iter().zip(history).rev() {
        let (mut before, mut share) = (vec![0.0; states], [0.0; 2]);
        for (from, weight, mine, to) in steps {
            before[from] += after[to];
            share[usize::from(mine)] += weight * after[to];
        }
        cells[grid.index(cell)] = Some(share[1] / (share[0] + share[1]));
        after = before;
    }
    Ok(Analysis { grid, exact: true, cells })
}
