//! Holds a reading against what the picture really shows.

use std::error::Error;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use surefoot_advice::Diagram;
use surefoot_rules::{Cell, Edges, Position};
use surefoot_solver::{Budget, Certainty, analyse};
use surefoot_vision::Reading;

/// How good one reading is.
#[derive(Debug, Default)]
pub(crate) struct Score {
    /// The size and every cell are right.
    pub(crate) is_right: bool,
    pub(crate) is_cut_right: bool,
    pub(crate) doubtful: usize,
    /// The cells that would be called safe or mined, though the true position does not prove it.
    pub(crate) unfounded: Vec<Cell>,
}

impl Score {
    pub(crate) fn new(reading: &Reading, truth: &Position) -> Self {
        let Reading { position, doubtful, .. } = reading.clone();
        Self {
            is_right: position.to_string() == truth.to_string(),
            is_cut_right: position.cut() == truth.cut(),
            doubtful: doubtful.len(),
            unfounded: unfounded(&Diagram { position, suggested: false, doubtful }, truth),
        }
    }

    /// What is amiss, in one line.
    pub(crate) fn told(&self, reading: &Reading, truth: &Position) -> String {
        let read = &reading.position;
        let cells = read.codes().iter().zip(truth.codes());
        let wrong = match read.grid() == truth.grid() {
            true => format!("{} cells wrong", cells.filter(|(a, b)| a != b).count()),
            false => format!("{} for {}", read.grid(), truth.grid()),
        };
        let cut = if self.is_cut_right { "" } else { ", wrong cut edges" };
        format!("{wrong}, {} doubtful, {} unfounded{cut}", self.doubtful, self.unfounded.len())
    }
}

fn unfounded(diagram: &Diagram, truth: &Position) -> Vec<Cell> {
    let budget = Budget::default();
    let Ok(claimed) = analyse(&diagram.evidence(&budget), &budget) else { return Vec::new() };
    let (known, place) = (analyse(truth, &budget).ok(), placing(&diagram.position, truth));
    let holds = |cell: Cell| match place(cell) {
        Some(it) if truth.get(it).is_open() => claimed.certainty(cell) == Some(Certainty::Safe),
        Some(it) => {
            known.as_ref().is_some_and(|known| known.certainty(it) == claimed.certainty(cell))
        }
        None => false,
    };
    let certain = claimed.safe().chain(claimed.mined());
    certain.filter(|cell| !diagram.doubtful.contains(cell) && !holds(*cell)).collect()
}

/// Where each cell that was read lies in `truth`, since a reading may have lines too many or too few.
fn placing(read: &Position, truth: &Position) -> impl Fn(Cell) -> Option<Cell> {
    let moved = |cell: Cell, (down, across): (isize, isize)| {
        let (row, col) =
            (cell.row().checked_add_signed(down)?, cell.col().checked_add_signed(across)?);
        Some(Cell::new(row, col)).filter(|&it| truth.grid().contains(it))
    };
    let spare = |a: usize, b: usize| -(a.abs_diff(b) as isize)..=a.abs_diff(b) as isize;
    let ((rows, cols), (true_rows, true_cols)) = (read.grid().into(), truth.grid().into());
    let shifts =
        spare(rows, true_rows).flat_map(|down| spare(cols, true_cols).map(move |it| (down, it)));
    let matches = |&shift: &(isize, isize)| {
        let open = read.grid().cells().filter(|&cell| read.get(cell).is_open());
        open.filter(|&cell| moved(cell, shift).is_some_and(|it| truth.get(it) == read.get(cell)))
            .count()
    };
    let shift = shifts.max_by_key(matches).unwrap_or_default();
    move |cell| moved(cell, shift)
}

#[derive(Deserialize)]
struct Label {
    file: String,
    grid: Vec<String>,
    cut: Vec<String>,
}

/// The pictures that `labels.jsonl` lists in `folder`, and what each shows.
pub(crate) fn labelled(folder: &Path) -> Result<Vec<(PathBuf, Position)>, Box<dyn Error>> {
    let entry = |line: &str| {
        let Label { file, grid, cut } = serde_json::from_str(line)?;
        let [top, bottom, left, right] =
            ["top", "bottom", "left", "right"].map(|name| cut.iter().any(|it| it == name));
        let position = Position::parse(&grid.join("/"), 0)?.with_total(None);
        Ok((folder.join(file), position.with_cut(Edges { top, bottom, left, right })))
    };
    std::fs::read_to_string(folder.join("labels.jsonl"))?.lines().map(entry).collect()
}
