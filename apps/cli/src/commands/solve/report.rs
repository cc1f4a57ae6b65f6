//! A solution for people: the board, the proof, the odds and the best move.

use std::collections::HashSet;
use std::io::{self, Write};

use surefoot_advice::{Chance, Odds, Step, explain_all, explain_choice};
use surefoot_rules::{Cell, Seen};
use surefoot_solver::{Budget, Certainty};
use surefoot_text::{Phrase, advice};

use super::{Solution, Suggested};
use crate::commands::table::Table;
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

    fn numbered(&mut self, paragraphs: &[Vec<Step>]) -> io::Result<()> {
        let digits = paragraphs.len().to_string().len();
        paragraphs.iter().zip(1..).try_for_each(|(steps, nth)| {
            self.item(&format!("{nth:>digits$}. "), &advice::paragraph(steps).to_string())
        })
    }
}

pub(super) fn write_cell(out: &mut impl Write, solution: &Solution, cell: Cell) -> io::Result<()> {
    let (mut page, position) = (Page::new(out), &solution.position);
    if position.get(cell).is_open() {
        return page.item("", &format!("The cell at {cell} is already open."));
    }
    let steps = solution.steps(cell);
    steps.iter().try_for_each(|step| page.item("", &advice::step(step, false).to_string()))
}

pub(super) fn write(out: &mut impl Write, solution: &Solution) -> io::Result<()> {
    let mut page = Page::new(out);
    let focus = solution.best.unwrap_or_default();
    let table = Table::new(solution.position.grid(), focus, page.columns);
    board(&mut page, &table, solution)?;
    doubts(&mut page, solution)?;
    certainties(&mut page, solution, focus)?;
    solution.suggested.iter().try_for_each(|it| suggested(&mut page, it))?;
    odds(&mut page, &table, solution)?;
    best(&mut page, solution)
}

fn board(page: &mut Page<'_, impl Write>, table: &Table, solution: &Solution) -> io::Result<()> {
    let position = &solution.position;
    let (grid, mines) = (
        position.grid(),
        match position.total() {
            Some(1) => "1 mine".to_owned(),
            Some(mines) => format!("{mines} mines"),
            None => "an unknown total of mines".to_owned(),
        },
    );
    let key = "S is safe, * a mine, F a flag that is not certain, and . hidden";
    page.item("", &format!("Board: {grid} with {mines}. {key}."))?;
    if position.cut().any() {
        let edges = Phrase::list(position.cut().names().map(Phrase::from));
        page.item("", &format!("It is cut at the {edges}, where numbers may touch more cells."))?;
    }
    let Table { rows, cols, .. } = table;
    if (rows.len(), cols.len()) != grid.into() {
        let (top, left) = (rows.start + 1, cols.start + 1);
        let part = format!("rows {top} to {} and columns {left} to {}", rows.end, cols.end);
        page.item("", &format!("Only {part} are shown; --json gives every cell."))?;
    }
    table.write(page.out, |cell| match (position.get(cell), solution.certainty(cell)) {
        _ if !solution.input.is_sure(cell) => "?".to_owned(),
        (Seen::Open(count), _) => count.to_string(),
        (_, Some(Certainty::Safe)) => "S".to_owned(),
        (_, Some(Certainty::Mine)) => "*".to_owned(),
        (Seen::Flagged, None) => "F".to_owned(),
        (Seen::Hidden, None) => ".".to_owned(),
    })
}

fn doubts(page: &mut Page<'_, impl Write>, solution: &Solution) -> io::Result<()> {
    if solution.doubtful().is_empty() {
        return Ok(());
    }
    writeln!(page.out)?;
    page.item("Doubtful: ", &listed(solution.doubtful(), true))?;
    page.item(
        "",
        "A cell marked ? may have been misread from the picture, so nothing below rests on it.",
    )
}

fn certainties(
    page: &mut Page<'_, impl Write>,
    solution: &Solution,
    focus: Cell,
) -> io::Result<()> {
    let Solution { position, analysis, .. } = solution;
    let (safe, mines) = (Vec::from_iter(solution.safe()), Vec::from_iter(solution.mined()));
    let wrong =
        Vec::from_iter(safe.iter().copied().filter(|&it| position.get(it) == Seen::Flagged));
    writeln!(page.out)?;
    page.item("Safe: ", &listed(&safe, analysis.is_complete()))?;
    page.item("Mines: ", &listed(&mines, analysis.is_complete()))?;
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
    let shown = steps.iter().flatten().map(|step| &step.marks);
    let shown = shown.flat_map(|it| it.safe.iter().chain(&it.mines).chain(&it.wrong_flags));
    let shown: HashSet<_> = shown.filter(|&&cell| solution.certainty(cell).is_some()).collect();
    match certain - shown.len() {
        0 => Ok(()),
        left => page.paragraph(&format!(
            "Certain cells not proved above: {left}. --cell ROW,COL proves one."
        )),
    }
}

fn suggested(page: &mut Page<'_, impl Write>, it: &Suggested) -> io::Result<()> {
    let Suggested { mines, safe, mined } = it;
    let usual =
        format!("A board of this size usually has {mines} mines, which --mines {mines} assumes.");
    if safe.is_empty() && mined.is_empty() {
        return page.paragraph(&format!("{usual} That makes no more cells certain."));
    }
    page.paragraph(&format!("{usual} Only if it does are these certain too:"))?;
    let lists = [("Safe by that total: ", safe), ("Mines by that total: ", mined)];
    let mut lists = lists.into_iter().filter(|(_, cells)| !cells.is_empty());
    lists.try_for_each(|(lead, cells)| page.item(lead, &listed(cells, true)))
}

fn listed(cells: &[Cell], complete: bool) -> String {
    match cells.len() {
        0 if complete => "none is certain.".to_owned(),
        0 => "none was found.".to_owned(),
        1..=MOST_CELLS => format!("{}.", advice::cells(cells)),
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
    } else if solution.analysis.is_complete() {
        "Odds: an estimate of the chance of a mine, in per cent, since the total is unknown. S and \
         * hold for every total."
    } else {
        "Odds: an estimate of the chance of a mine, in per cent. The position is too large to \
         solve in full, but S and * are still certain."
    })?;
    table.write(page.out, |cell| match odds.at(cell) {
        _ if !solution.input.is_sure(cell) => "?".to_owned(),
        None => String::new(),
        Some(Chance::Safe) => "S".to_owned(),
        Some(Chance::Mine) => "*".to_owned(),
        Some(Chance::Percent(percent)) => percent.to_string(),
    })
}

fn best(page: &mut Page<'_, impl Write>, solution: &Solution) -> io::Result<()> {
    let Some(best) = &solution.choice else {
        return page.paragraph(&match (solution.best, solution.doubtful()) {
            (Some(cell), _) => {
                format!("Best move: open {cell}, the safest cell that is not doubtful.")
            }
            (None, []) => "Best move: none, since no safe cell is left to open.".to_owned(),
            (None, _) => "Best move: none, since only doubtful cells are left to open.".to_owned(),
        });
    };
    let reasons = explain_choice(&solution.position, &solution.analysis, best);
    page.paragraph(&format!("Best move: open {}. {}", best.cell, advice::paragraph(&reasons)))
}
