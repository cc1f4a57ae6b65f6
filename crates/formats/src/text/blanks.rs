//! Reading a table as if its spaces and empty fields were cells.

use surefoot_rules::Grid;

use super::labels::Labels;
use super::lines::Line;
use super::table::{Alphabet, Blanks, Cells, Table};
use crate::legend::Symbol;

/// What stands on both sides of each cell on Discord.
const SPOILER: &str = "||";

/// The table of `rows` with blank cells, if it can have any. Empty rows at either end count only
/// where they have the shape of the others.
pub(super) fn read(rows: &[Line], labels: &Labels, alphabet: Alphabet) -> Option<Table> {
    let &first = rows.iter().find(|row| !row.is_empty())?;
    let by_fields = |delimiter| {
        let width = |row: Line| fields(row, delimiter).take(Grid::MAX_SIDE + 1).count();
        let cols = Some(width(first)).filter(|cols| (2..=Grid::MAX_SIDE).contains(cols))?;
        let rows = trimmed(rows, |row| width(row) == cols)?;
        let mut cells = Cells::new(alphabet);
        for &row in rows {
            for text in fields(row, delimiter) {
                let mut tokens = Line { text, ..row }.tokens();
                cells
                    .push(tokens.next().unwrap_or_default())
                    .filter(|()| tokens.next().is_none())?;
            }
        }
        let is_framed = delimiter == "]" || inside_frame(first.text).is_some();
        cells.finish(rows, if is_framed { Blanks::Framed } else { Blanks::Fields })
    };
    let table = [",", ";", "\t", SPOILER, "|", "]"]
        .into_iter()
        .filter(|_| inside_quotes(first.text).is_none())
        .find_map(by_fields);
    table.or_else(|| by_columns(rows, first, labels, alphabet)).filter(|it| it.has(Symbol::Blank))
}

/// `rows` without the empty ones at either end that do not `fit`, if all the others do.
fn trimmed<'a, 'b>(rows: &'b [Line<'a>], fits: impl Fn(Line) -> bool) -> Option<&'b [Line<'a>]> {
    let counts = |row: &Line| !row.is_empty() || fits(*row);
    let rows = &rows[rows.iter().position(counts)?..=rows.iter().rposition(counts)?];
    rows.iter().all(|&row| fits(row)).then_some(rows)
}

fn inside_frame(text: &str) -> Option<&str> {
    text.trim()
        .strip_prefix('|')
        .and_then(|text| text.strip_suffix('|'))
        .or_else(|| inside_quotes(text))
}

/// The text of a row that is one string of a program.
fn inside_quotes(text: &str) -> Option<&str> {
    let is_quote = |c| c == '"' || c == '\'';
    let string = text.trim_matches([' ', '\t', '[', ']', ',', ';']);
    string.strip_prefix(is_quote)?.strip_suffix(is_quote).filter(|text| !text.contains(is_quote))
}

fn fields<'a>(row: Line<'a>, delimiter: &'static str) -> impl Iterator<Item = &'a str> {
    let text = match delimiter {
        SPOILER if row.text.split(SPOILER).any(|field| field.contains('|')) => "",
        "|" | SPOILER => {
            let framed =
                row.text.trim().strip_prefix(delimiter).and_then(|it| it.strip_suffix(delimiter));
            framed.unwrap_or(row.text)
        }
        _ if row.text.contains(']') => row.text.trim_end_matches([']', ',', ';', ' ']),
        _ => row.text,
    };
    text.split(delimiter).step_by(if delimiter == SPOILER { 2 } else { 1 })
}

/// Reads rows in which each cell is one character, with the same number of spaces between all.
fn by_columns(rows: &[Line], first: Line, labels: &Labels, alphabet: Alphabet) -> Option<Table> {
    let is_framed = inside_frame(first.text).is_some();
    let rows = trimmed(rows, |row| match is_framed {
        true => inside_frame(row.text).is_some(),
        false => !row.is_empty() || row.text.bytes().all(|byte| byte == b' '),
    })?;
    // Each row's text inside any frame, and the column at which that starts.
    let texts: Vec<(usize, &str)> = (0..)
        .zip(rows)
        .map(|(index, row)| {
            let opened = row.text.trim_start().strip_prefix('|');
            let text = inside_frame(row.text).or(opened).unwrap_or(row.text);
            (labels.margins.get(index).unwrap_or(&0) + row.start_of(text), text)
        })
        .collect();
    let start = texts.iter().map(|(start, _)| *start).max()?;
    let ends = texts.iter().map(|(start, text)| start + text.chars().count());
    let (shortest, longest) = (ends.clone().min()?, ends.max()?);
    if longest > 8 * Grid::MAX_SIDE || is_framed && shortest != longest {
        return None;
    }
    let mut is_used = vec![false; longest];
    for &(start, text) in &texts {
        (start..).zip(text.chars()).for_each(|(column, c)| is_used[column] |= c != ' ');
    }
    let used: Vec<usize> = (0..longest).filter(|&column| is_used[column]).collect();
    let labelled = labels.columns.as_ref().map(|(_, columns)| columns);
    let labelled =
        labelled.filter(|columns| used.iter().all(|it| columns.binary_search(it).is_ok()));
    let (columns, blanks): (Vec<usize>, _) = match labelled {
        Some(columns) => {
            (columns.iter().copied().filter(|&it| it >= start).collect(), Blanks::Framed)
        }
        None => {
            let has_counts =
                texts.iter().any(|(_, text)| text.contains(|c: char| c.is_ascii_digit()));
            let step = step(&used, is_framed && !has_counts);
            let first = start + used.first()?.checked_sub(start)? % step;
            let (end, blanks) = match (is_framed, shortest == longest) {
                (true, _) => (longest, Blanks::Framed),
                (false, true) => (longest, Blanks::Even),
                (false, false) => (used.last()? + 1, Blanks::Ragged),
            };
            ((first..end).step_by(step).collect(), blanks)
        }
    };
    let mut cells = Cells::new(alphabet);
    for (start, text) in texts {
        let characters: Vec<&str> = text.split_inclusive(|_| true).collect();
        for column in &columns {
            let text = column.checked_sub(start).and_then(|at| characters.get(at));
            cells.push(text.map_or("", |text| text.trim_matches(' ')))?;
        }
    }
    cells.finish(rows, blanks)
}

/// The distance from one cell to the next, given the `used` columns. Where only the mines are
/// marked, a few of them may be evenly spaced by chance.
fn step(used: &[usize], only_mines: bool) -> usize {
    let fits = |step: &usize| used.windows(2).all(|pair| (pair[1] - pair[0]) % step == 0);
    let (fewest, widest) = if only_mines { (3, 2) } else { (2, 4) };
    (2..=widest).rev().find(fits).filter(|_| used.len() >= fewest).unwrap_or(1)
}

/// Blanks that only surround the other cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Margin {
    /// Trailing spaces, a separator after each row, padding in a frame or an indent of four.
    Usual,
    /// As likely cells as not.
    Doubtful,
}

/// What the blanks of `table` would be as a margin around a table of `inner`, if they can be one.
pub(super) fn margin(table: &Table, inner: Grid) -> Option<Margin> {
    let is_filled = |&index: &u8| table.symbols[usize::from(index)] != Symbol::Blank;
    let rows = table.cells.chunks(table.grid.cols());
    let spans: Vec<_> = rows
        .filter_map(|row| row.iter().position(is_filled).zip(row.iter().rposition(is_filled)))
        .collect();
    let left = spans.first()?.0;
    if spans.len() != inner.rows()
        || spans.iter().any(|&span| span != (left, left + inner.cols() - 1))
    {
        return None;
    }
    let right = table.grid.cols() - inner.cols() - left;
    let is_usual = match table.blanks {
        Blanks::Framed => (left, right) == (1, 1),
        Blanks::Fields => (left, right) == (0, 1) || (left, inner.cols()) == (1, 1),
        _ => left.is_multiple_of(4),
    };
    Some(if is_usual && table.grid.rows() == inner.rows() {
        Margin::Usual
    } else {
        Margin::Doubtful
    })
}
