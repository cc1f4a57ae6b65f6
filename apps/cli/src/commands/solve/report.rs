//! A solution for people: the board, the proof, the odds and the best move.

use std::collections::HashSet;
use std::io::{self, Write};

use surefoot_play::advice::{Chance, Odds, Step, explain, explain_all, explain_choice, list_cells};
use surefoot_review::wording;
use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::{Budget, Certainty};

use super::Solution;
use super::table::Table;
use crate::text::{output_columns, width, wrap};

/// The most cells that are proved, and the most that one list names.
const MOST_CELLS: usize = 500;

/// Output, and how wide its lines may be: a pipe has no limit, so each sentence stays whole.
struct Page<'a, W> {
    out: &'a mut W,
    columns: Option<u16>,
}

impl<'a, W: Write> Page<'a, W> {
    fn new(out: &'a mut W) -> Self {
        Self { out, columns: output_columns() }
    }

    /// Writes `text` after `lead`, breaking it between words and indenting it as far.
    fn item(&mut self, lead: &str, text: &str) -> io::Result<()> {
        let Some(columns) = self.columns else { return writeln!(self.out, "{lead}{text}") };
        let lines = wrap(text, columns.saturating_sub(width(lead)));
        writeln!(self.out, "{lead}{}", lines.join(&format!("\n{}", " ".repeat(lead.len()))))
    }

    fn paragraph(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.out)?;
        self.item("", text)
    }

    fn numbered(&mut self, steps: &[Step]) -> io::Result<()> {
        let digits = steps.len().to_string().len();
        let mut numbered = steps.iter().zip(1..);
        numbered.try_for_each(|(step, nth)| self.item(&format!("{nth:>digits$}. "), &step.text))
    }
}

pub(super) fn write_cell(out: &mut impl Write, position: &Position, cell: Cell) -> io::Result<()> {
    let mut page = Page::new(out);
    if position.get(cell).is_open() {
        return page.item("", &format!("The cell at {cell} is already open."));
    }
    explain(position, cell, &Budget::default()).iter().try_for_each(|it| page.item("", &it.text))
}

pub(super) fn write(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let mut page = Page::new(out);
    let focus = solution.best.map(|best| best.cell).unwrap_or_default();
    let table = Table::new(solution.position.grid(), focus, page.columns);
    board(&mut page, &table, solution)?;
    certainties(&mut page, solution, focus)?;
    odds(&mut page, &table, solution)?;
    best(&mut page, solution)
}

fn board(page: &mut Page<'_, impl Write>, table: &Table, solution: &Solution) -> io::Result<()> {
    let Solution { position, analysis, .. } = solution;
    let (grid, mines) = (position.grid(), wording::count(position.mines(), "mine", "mines"));
    let key = "S is safe, * a mine, F a flag that is not certain, and . hidden";
    page.item("", &format!("Board: {grid} with {mines}. {key}."))?;
    let Table { rows, cols, .. } = table;
    if (rows.len(), cols.len()) != grid.into() {
        let (top, left) = (rows.start + 1, cols.start + 1);
        let part = format!("rows {top} to {} and columns {left} to {}", rows.end, cols.end);
        page.item("", &format!("Only {part} are shown; --json gives every cell."))?;
    }
    table.write(page.out, |cell| match (position.get(cell), analysis.certainty(cell)) {
        (Seen::Open(count), _) => count.to_string(),
        (_, Some(Certainty::Safe)) => "S".to_owned(),
        (_, Some(Certainty::Mine)) => "*".to_owned(),
        (Seen::Flagged, None) => "F".to_owned(),
        (Seen::Hidden, None) => ".".to_owned(),
    })
}

fn certainties(
    page: &mut Page<'_, impl Write>,
    solution: &Solution,
    focus: Cell,
) -> io::Result<()> {
    let Solution { position, analysis, .. } = solution;
    let (safe, mines) = (Vec::from_iter(analysis.safe()), Vec::from_iter(analysis.mined()));
    let wrong =
        Vec::from_iter(safe.iter().copied().filter(|&it| position.get(it) == Seen::Flagged));
    writeln!(page.out)?;
    page.item("Safe: ", &listed(&safe, analysis.is_exact()))?;
    page.item("Mines: ", &listed(&mines, analysis.is_exact()))?;
    if !wrong.is_empty() {
        page.item("Wrong flags: ", &listed(&wrong, true))?;
    }

    let mut cells = [safe, mines].concat();
    let certain = cells.len();
    if certain > MOST_CELLS {
        cells.select_nth_unstable_by_key(MOST_CELLS, |&cell| (cell.distance(focus), cell));
        cells.truncate(MOST_CELLS);
        cells.sort_by_key(|&cell| (analysis.certainty(cell) == Some(Certainty::Mine), cell));
    }
    let steps = explain_all(position, analysis, &cells, &Budget::default());
    if !steps.is_empty() {
        page.paragraph("Proof:")?;
        page.numbered(&steps)?;
    }
    let shown = steps.iter().flat_map(|step| step.safe.iter().chain(&step.mines));
    let shown: HashSet<_> = shown.filter(|&&cell| analysis.certainty(cell).is_some()).collect();
    match certain - shown.len() {
        0 => Ok(()),
        left => page.paragraph(&format!(
            "Certain cells not proved above: {left}. --cell ROW,COL proves one."
        )),
    }
}

fn listed(cells: &[Cell], exact: bool) -> String {
    match cells.len() {
        0 if exact => "none is certain.".to_owned(),
        0 => "none was found.".to_owned(),
        1..=MOST_CELLS => format!("{}.", list_cells(cells)),
        many => format!("{many} cells, which --json lists."),
    }
}

fn odds(page: &mut Page<'_, impl Write>, table: &Table, solution: &Solution) -> io::Result<()> {
    let odds = Odds::of(&solution.position, &solution.analysis);
    let mut cells = solution.position.grid().cells();
    if !cells.any(|cell| matches!(odds.at(cell), Some(Chance::Percent(_)))) {
        return Ok(());
    }
    page.paragraph(if odds.is_exact() {
        "Odds: the chance of a mine, in per cent."
    } else {
        "Odds: an estimate of the chance of a mine, in per cent. The position is too large to \
         solve in full, but S and * are still certain."
    })?;
    table.write(page.out, |cell| match odds.at(cell) {
        None => String::new(),
        Some(Chance::Safe) => "S".to_owned(),
        Some(Chance::Mine) => "*".to_owned(),
        Some(Chance::Percent(percent)) => percent.to_string(),
    })
}

fn best(page: &mut Page<'_, impl Write>, solution: &Solution) -> io::Result<()> {
    let Some(best) = &solution.best else {
        return page.paragraph("Best move: none, since no safe cell is left to open.");
    };
    let reasons = explain_choice(&solution.position, &solution.analysis, best);
    let reasons: Vec<String> = reasons.into_iter().map(|step| step.text).collect();
    page.paragraph(format!("Best move: open {}. {}", best.cell, reasons.join(" ")).trim_end())
}
