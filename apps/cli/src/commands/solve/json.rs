//! A solution as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use surefoot_advice::{Marks, Step};
use surefoot_rules::Cell;
use surefoot_text::advice;

use super::{Solution, Suggested};

#[derive(Serialize)]
struct Answer<'a, Odds, Safe, Mined> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
    exact: bool,
    p: Odds,
    safe: Safe,
    mined: Mined,
    best: Option<Cell>,
    win: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggested: Option<&'a Suggested>,
    #[serde(flatten)]
    picture: Option<Picture<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Value>>,
}

fn step(step: &Step) -> Value {
    let Marks { clues, mines, safe, wrong_flags, supposed, .. } = &step.marks;
    json!({
        "text": advice::step(step, false).to_string(),
        "clues": clues,
        "safe": ([&safe[..], wrong_flags].concat()),
        "mined": mines,
        "supposed": { "safe": supposed.safe, "mined": supposed.mines },
    })
}

/// What was read from a picture.
#[derive(Serialize)]
struct Picture<'a> {
    grid: Vec<String>,
    doubtful: &'a [Cell],
    cut: Vec<&'static str>,
}

/// A list that is written as it is made, since a board may have millions of cells.
struct List<F>(F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// With a `cell`, the steps of its proof are added.
pub(super) fn write(
    out: &mut impl Write,
    solution: &Solution,
    cell: Option<Cell>,
    id: Option<&RawValue>,
) -> io::Result<()> {
    let analysis = &solution.analysis;
    let (rows, cols) = analysis.grid().into();
    let row =
        |row| List(move || (0..cols).map(move |col| analysis.probability(Cell::new(row, col))));
    let read = &solution.input.diagram.position;
    let answer = Answer {
        id,
        steps: cell.map(|cell| solution.steps(cell).iter().map(step).collect()),
        exact: analysis.is_exact() && solution.doubtful().is_empty(),
        p: List(|| (0..rows).map(row)),
        safe: List(|| solution.safe()),
        mined: List(|| solution.mined()),
        best: solution.best,
        win: solution.win(),
        suggested: solution.suggested.as_ref(),
        picture: solution.input.is_picture.then(|| Picture {
            grid: read.to_string().lines().map(String::from).collect(),
            doubtful: solution.doubtful(),
            cut: read.cut().names().collect(),
        }),
    };
    serde_json::to_writer(&mut *out, &answer)?;
    writeln!(out)
}

pub(super) fn write_error(
    out: &mut impl Write,
    error: &str,
    id: Option<&RawValue>,
) -> io::Result<()> {
    let id = id.map(|id| format!(r#""id":{id},"#)).unwrap_or_default();
    writeln!(out, r#"{{{id}"error":{}}}"#, json!(error))
}
