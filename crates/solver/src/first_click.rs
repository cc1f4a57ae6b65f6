//! Where to start.

use surefoot_rules::{Cell, Mines, Spec, StartRule};

/// The best cell to open first.
///
/// A corner is the likeliest zero. Where a zero is promised, a cell a little way in opens more.
pub fn first_click(spec: Spec) -> Cell {
    let grid = spec.grid();
    let density = match spec.mines() {
        Mines::Count(mines) => mines as f64 / grid.len() as f64,
        Mines::Chance(chance) => chance,
    };
    let inset = if density > 0.18 && grid.rows().min(grid.cols()) >= 12 { 3 } else { 2 };
    let inner = Cell::new(inset.min((grid.rows() - 1) / 2), inset.min((grid.cols() - 1) / 2));
    let opens = spec.start() == StartRule::Opening && spec.protected(inner).len() > 1;
    if opens { inner } else { Cell::new(0, 0) }
}
