//! `surefoot solve`: the certain cells of a position, their proofs, the odds and the best move.

mod batch;
mod json;
mod report;
mod table;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use surefoot_host::WrongCall;
use surefoot_host::file::{FileError, read_file};
use surefoot_rules::{Cell, Position, StartRule};
use surefoot_solver::{Analysis, Budget, Choice, Impossible, solve};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A position: one row a line, with . for hidden, F for flagged and a digit for open
    /// [default: standard input]
    file: Option<PathBuf>,
    /// The total of mines, flagged or not [default: from a line such as "mines 99"]
    #[arg(long, value_name = "N", value_parser = total)]
    mines: Option<usize>,
    /// Print one line of JSON, with exact, p, safe, mined, best and win
    #[arg(long)]
    json: bool,
    /// Read a JSON object a line, with mines and grid, and answer each with a line of JSON
    #[arg(long)]
    batch: bool,
    /// Print only the shortest proof of this cell, counted from 1, or else its odds
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(value_parser = super::values::cell, conflicts_with_all = ["json", "batch"])]
    cell: Option<Cell>,
}

fn total(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "use a whole number from 0 up")
}

pub(crate) fn run(args: Args) -> Result<()> {
    if args.file.is_none() && !args.batch && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type or paste a position, and end it with {END_OF_INPUT}.");
    }
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let mut out = BufWriter::new(io::stdout().lock());
    if args.batch {
        return batch::run(path, args.mines, &mut out);
    }

    let position = surefoot_formats::read_position(&read_file(path)?, args.mines);
    let position = position.map_err(|error| FileError::new(path, error))?;
    if let Some(Err(error)) = args.cell.map(|cell| position.grid().check(cell)) {
        bail!(WrongCall(format!("--cell: {error}")));
    }
    let solution = Solution::of(position).map_err(|error| FileError::new(path, error))?;
    match args.cell {
        Some(cell) => report::write_cell(&mut out, &solution.position, cell)?,
        None if args.json => json::write(&mut out, &solution)?,
        None => report::write(&mut out, &solution)?,
    }
    Ok(out.flush()?)
}

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// A position, and all that the solver makes of it.
#[derive(Debug)]
struct Solution {
    position: Position,
    analysis: Analysis,
    /// `None` once every safe cell is open.
    best: Option<Choice>,
}

impl Solution {
    fn of(position: Position) -> Result<Self, Impossible> {
        // A position does not say how it was dealt, so its first cell has no promise.
        let (analysis, best) = solve(&position, StartRule::Any, &Budget::default())?;
        Ok(Self { position, analysis, best })
    }

    /// The chance to win with perfect play, where it is known.
    fn win(&self) -> Option<f64> {
        let is_playable = self.position.mines() < self.position.grid().len();
        self.best.map_or(is_playable.then_some(1.0), |best| best.win)
    }
}
