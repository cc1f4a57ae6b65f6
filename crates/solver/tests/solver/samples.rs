//! Positions to test on.

use std::path::Path;

use serde_json::Value;
use surefoot_rules::{Grid, Layout, Mines, Position, Rng, Seed, Seen, Spec, StartRule};

pub(crate) fn rng(seed: u64) -> Rng {
    Rng::new(Seed::from_entropy(seed))
}

pub(crate) fn spec(rows: usize, cols: usize, mines: usize, start: StartRule) -> Spec {
    Spec::new(Grid::new(rows, cols).unwrap(), Mines::Count(mines), start).unwrap()
}

pub(crate) fn layout(rows: usize, cols: usize, mines: usize, seed: u64) -> Layout {
    spec(rows, cols, mines, StartRule::Any).deal(Seed::from_entropy(seed), None)
}

/// Opens each safe cell with this chance, and flags a few others at random.
pub(crate) fn scatter(layout: &Layout, open: f64, rng: &mut Rng) -> Position {
    let mut position = Position::hidden(layout.grid(), layout.mines());
    for cell in layout.grid().cells() {
        match layout.count(cell) {
            Some(count) if rng.chance(open) => position.set(cell, Seen::Open(count)),
            _ if rng.chance(0.1) => position.set(cell, Seen::Flagged),
            _ => {}
        }
    }
    position
}

/// A possible position with at most `hidden` hidden cells.
pub(crate) fn small(seed: u64, hidden: usize) -> Position {
    let mut rng = rng(seed);
    loop {
        let (rows, cols) = (1 + rng.below(5), 1 + rng.below(6));
        let layout = layout(rows, cols, rng.below(rows * cols * 2 / 3 + 2), rng.bits());
        let position = scatter(&layout, rng.below(9) as f64 / 10.0, &mut rng);
        if position.codes().iter().filter(|&&code| code >= Position::HIDDEN).count() <= hidden {
            return position;
        }
    }
}

/// The lines of a reference file beside the repository, each with its position, if it is there.
pub(crate) fn reference(name: &str) -> Vec<(Position, Value)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let Ok(text) = std::fs::read_to_string(&path) else {
        eprintln!("skipped: there is no {}", path.display());
        return Vec::new();
    };
    let read = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(case["grid"].clone()).unwrap();
        (Position::parse(&rows.join("/"), case["mines"].as_u64().unwrap() as usize).unwrap(), case)
    };
    text.lines().map(read).collect()
}
