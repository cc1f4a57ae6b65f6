//! `surefoot solve`: the certain cells of a position, their proofs, the odds and the best move.

mod batch;
mod input;
mod json;
mod report;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use surefoot_advice::{Diagram, Step, explain, findings, why};
use surefoot_host::board_args::{LegendArg, one_of};
use surefoot_host::file::FileError;
use surefoot_host::{LanguageArg, WrongCall};
use surefoot_rules::{Cell, Position, StartRule};
use surefoot_solver::{
    Analysis, Budget, Certainty, Choice, Effort, Impossible, analyse, solve_with,
};

use input::Input;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A position: one row a line, with . for hidden, F for flagged and a digit for open, or in
    /// another usual notation; or a screenshot, as PNG, JPEG, WebP or BMP
    /// [default: standard input]
    file: Option<PathBuf>,
    /// The total of mines, flagged or not [default: from a line such as "mines 99", else unknown]
    #[arg(long, value_name = "N", value_parser = total)]
    mines: Option<usize>,
    #[command(flatten)]
    legend: LegendArg,
    #[command(flatten)]
    language: LanguageArg,
    /// Print one line of JSON, with exact, p, safe, mined, best and win
    #[arg(long)]
    json: bool,
    /// Read a JSON object a line, with grid and perhaps mines, and answer each with a line of JSON
    #[arg(long)]
    batch: bool,
    /// How hard to think about the best guess
    #[arg(long, value_name = "E", ignore_case = true, default_value = "deep", value_parser = one_of(Effort::ALL, Effort::name))]
    effort: Effort,
    /// Print only the shortest proof of this cell, counted from 1, or else its odds; --json adds it as steps
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(value_parser = super::values::cell, conflicts_with = "batch")]
    cell: Option<Cell>,
}

fn total(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().map_err(|_| "use a whole number from 0 up")
}

pub(crate) fn run(args: Args) -> Result<()> {
    args.language.adopt();
    if args.file.is_none() && !args.batch && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type or paste a position, and end it with {END_OF_INPUT}.");
    }
    let path = args.file.as_deref().unwrap_or(Path::new("-"));
    let mut out = BufWriter::new(io::stdout().lock());
    let legend = args.legend.get();
    if args.batch {
        return batch::run(path, args.mines, args.effort, &legend, &mut out);
    }

    let input = Input::read(path, args.mines, &legend)?;
    if let Some(Err(error)) = args.cell.map(|cell| input.diagram.position.grid().check(cell)) {
        bail!(WrongCall(format!("--cell: {error}")));
    }
    let solution = Solution::of(input, args.effort).map_err(|error| FileError::new(path, error))?;
    match args.cell {
        cell if args.json => json::write(&mut out, &solution, cell, None)?,
        Some(cell) => report::write_cell(&mut out, &solution, cell)?,
        None => report::write(&mut out, &solution)?,
    }
    Ok(out.flush()?)
}

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// A position, and all that the solver makes of it.
#[derive(Debug)]
struct Solution {
    input: Input,
    /// What may be trusted of the input: a doubtful cell is hidden here.
    position: Position,
    analysis: Analysis,
    /// The cell to open, which is never a doubtful one. `None` once every safe cell is open.
    best: Option<Cell>,
    /// The solver's reasons for `best`, unless it chose a doubtful cell.
    choice: Option<Choice>,
    suggested: Option<Suggested>,
}

/// The usual total of a position that states none, and the cells that are certain only by it.
#[derive(Debug, serde::Serialize)]
struct Suggested {
    mines: usize,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
}

impl Suggested {
    /// There is none unless the board has a standard size, and its usual total fits.
    fn of(input: &Input, position: &Position, known: &Analysis) -> Option<Self> {
        let usual = position.total().is_none().then(|| Diagram::new(position.clone()))?.position;
        let (mines, analysis) = (usual.total()?, analyse(&usual, &Budget::default()).ok()?);
        let is_new = |&cell: &Cell| known.certainty(cell).is_none() && input.is_sure(cell);
        let safe = analysis.safe().filter(is_new).collect();
        Some(Self { mines, safe, mined: analysis.mined().filter(is_new).collect() })
    }
}

impl Solution {
    fn of(input: Input, effort: Effort) -> Result<Self, Impossible> {
        let position = input.diagram.evidence(&Budget::default());
        // A position does not say how it was dealt, so its first cell has no promise.
        let (analysis, choice) = solve_with(&position, StartRule::Any, effort, &Budget::default())?;
        let (best, choice) = match choice.map(|it| it.cell) {
            Some(cell) if !input.is_sure(cell) => {
                (findings(&input.diagram, &Budget::default()).best, None)
            }
            best => (best, choice),
        };
        let suggested = Suggested::of(&input, &position, &analysis);
        Ok(Self { input, position, analysis, best, choice, suggested })
    }

    /// Nothing is certain of a doubtful cell.
    fn certainty(&self, cell: Cell) -> Option<Certainty> {
        self.analysis.certainty(cell).filter(|_| self.input.is_sure(cell))
    }

    fn safe(&self) -> impl Iterator<Item = Cell> {
        self.analysis.safe().filter(|&cell| self.input.is_sure(cell))
    }

    fn mined(&self) -> impl Iterator<Item = Cell> {
        self.analysis.mined().filter(|&cell| self.input.is_sure(cell))
    }

    /// The shortest proof of a hidden cell, or else its odds.
    fn steps(&self, cell: Cell) -> Vec<Step> {
        let settles = |it: &Suggested| it.safe.contains(&cell) || it.mined.contains(&cell);
        let (position, doubtful) = (self.position.clone(), self.doubtful().to_vec());
        if position.get(cell).is_open() {
            Vec::new()
        } else if self.suggested.as_ref().is_some_and(settles) {
            why(&Diagram { doubtful, ..Diagram::new(position) }, cell, &Budget::default())
        } else if !doubtful.is_empty() {
            why(&self.input.diagram, cell, &Budget::default())
        } else {
            explain(&position.into(), cell, &Budget::default())
        }
    }

    /// The cells of a picture that may have been misread.
    fn doubtful(&self) -> &[Cell] {
        &self.input.diagram.doubtful
    }

    /// The chance to win with perfect play, where it is known.
    fn win(&self) -> Option<f64> {
        let is_playable = self.position.mines() < self.position.grid().len();
        let win = self.choice.map_or(is_playable.then_some(1.0), |best| best.win);
        win.filter(|_| self.doubtful().is_empty())
    }
}
