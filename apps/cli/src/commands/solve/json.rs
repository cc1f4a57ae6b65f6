//! A solution as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use surefoot_rules::Cell;

use super::Solution;

#[derive(Serialize)]
struct Answer<Odds, Safe, Mined> {
    exact: bool,
    p: Odds,
    safe: Safe,
    mined: Mined,
    best: Option<Cell>,
    win: Option<f64>,
}

/// A list that is written as it is made, since a board may have millions of cells.
struct List<F>(F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub(super) fn write(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let analysis = &solution.analysis;
    let (rows, cols) = analysis.grid().into();
    let row =
        |row| List(move || (0..cols).map(move |col| analysis.probability(Cell::new(row, col))));
    let answer = Answer {
        exact: analysis.is_exact(),
        p: List(|| (0..rows).map(row)),
        safe: List(|| analysis.safe()),
        mined: List(|| analysis.mined()),
        best: solution.best.map(|best| best.cell),
        win: solution.win(),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}

pub(super) fn write_error(out: &mut impl Write, error: &str) -> io::Result<()> {
    writeln!(out, "{}", serde_json::json!({ "error": error }))
}
