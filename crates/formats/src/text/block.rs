//! Cutting the lines of a table out of the text around it.

mod edges;

use surefoot_rules::Grid;

use super::lines::{Line, is_separator};
use super::table::Alphabet;
use crate::{Error, Place};

/// The lines of one table, and its neighbours.
pub(super) struct Block<'a> {
    /// Without rules, but with the lines of separators that may be rows of blanks.
    pub rows: Vec<Line<'a>>,
    /// The lines with words just above and just below.
    above: Option<Line<'a>>,
    below: Option<Line<'a>>,
    /// The numbers of the empty rows next to a spreadsheet's title or credits.
    spacers: Vec<usize>,
}

impl<'a> Block<'a> {
    /// Takes the first table from `lines`, and the line that ends it.
    pub(super) fn take(
        lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
        alphabet: Alphabet,
    ) -> Result<Self, Error> {
        /// Room for the most rows, each with a rule, and for labels.
        const LONGEST: usize = 2 * Grid::MAX_SIDE + 16;
        let is_spaces = |line: Line| line.text.trim_matches(' ').is_empty();
        let (mut rows, mut above, mut below) = (Vec::new(), None, None);
        let first = loop {
            let line = lines.next().ok_or_else(|| alphabet.no_rows())?;
            if line.is_blank() && !line.text.is_empty() && rows.len() < LONGEST {
                rows.push(line);
            } else if line.is_blank() || line.has_word(alphabet.legend) {
                rows.clear();
                above = Some(line).filter(|line| !line.is_blank());
            } else {
                break line;
            }
        };
        let length = |line: Line| line.text.chars().count();
        let is_gap =
            |line: Line| is_spaces(line) && (length(line) < 2 || length(line) != length(first));
        rows.drain(..rows.iter().rposition(|&line| is_gap(line)).map_or(0, |at| at + 1));
        let mut spacers = Vec::from_iter(above.filter(|&it| is_padded(it)).map(|it| it.number + 1));
        let top = rows.iter().find(|row| !row.is_rule()).unwrap_or(&first).number;
        above = above.filter(|line| line.number + 1 >= top);
        rows.push(first);
        while let Some(line) = lines.next().filter(|&line| !is_gap(line)) {
            if line.has_word(alphabet.legend) {
                // Words between two rows are a row gone wrong.
                let width = |line: Line| alphabet.split(line, false).take(LONGEST).count();
                let is_row = |next: Line| {
                    !next.is_blank()
                        && !next.has_word(alphabet.legend)
                        && width(next) == width(first)
                };
                let is_inside = rows.last().is_some_and(|last| !last.is_empty())
                    && lines.clone().next().is_some_and(is_row);
                if !is_inside {
                    spacers.extend(is_padded(line).then_some(line.number - 1));
                    below = Some(line).filter(|_| rows.last().is_some_and(|last| !last.is_rule()));
                    break;
                }
            }
            rows.push(line);
            if rows.len() > 2 * LONGEST {
                let filled = rows.iter().filter(|row| !row.is_blank()).nth(Grid::MAX_SIDE);
                match filled {
                    Some(row) => return Err(alphabet.too_long(Place::At(row.number, 1), "rows")),
                    None if line.is_empty() => break,
                    None => return Err(alphabet.too_long(Place::At(line.number, 1), "rows")),
                }
            }
        }
        drop_empty_header(&mut rows);
        drop_rules(&mut rows, alphabet);
        drop_bullets(&mut rows);
        spacers.retain(|&number| rows.iter().any(|row| row.number == number && row.is_empty()));
        let mut block = Self { rows, above, below, spacers };
        block.drop_spacers_beside_zeros();
        Ok(block)
    }

    /// A 0 would have opened the cells next to it, so there an empty row is surely none.
    fn drop_spacers_beside_zeros(&mut self) {
        // A line that states the total has been taken out already.
        let top = self.rows.first().filter(|&&it| it.is_empty() && is_padded(it) && it.number > 1);
        for spacer in self.spacers.iter().copied().chain(top.map(|row| row.number)) {
            let filled = self.rows.iter().filter(|row| !row.is_empty());
            if let Some(&row) = filled.min_by_key(|row| row.number.abs_diff(spacer))
                && row.tokens().any(|token| token == "0")
            {
                self.rows.retain(|it| it.number.cmp(&row.number) != spacer.cmp(&row.number));
            }
        }
    }
}

/// Whether a spreadsheet has filled the line up with empty fields.
fn is_padded(line: Line) -> bool {
    line.text.ends_with([',', ';', '\t'])
}

/// Drops the header that a Markdown table must have, if it was left empty.
fn drop_empty_header(rows: &mut Vec<Line>) {
    let is_underline = |row: &Line| {
        row.is_rule()
            && row.text.matches('|').count() > 2
            && (row.text.contains("--") || row.text.contains(":-"))
    };
    if let Some(at) = rows.iter().position(is_underline)
        && rows[..at].iter().all(|row| row.is_blank())
        && !rows[at + 1..].iter().any(is_underline)
    {
        rows.drain(..at);
    }
}

/// Drops a list's or a comment's mark before rows whose cells run together.
fn drop_bullets(rows: &mut [Line]) {
    let Some(mark) = rows.first().and_then(|row| row.tokens().next()) else { return };
    let is_item = |row: &Line| {
        let cells = row.text.trim().strip_prefix(mark).and_then(|it| it.strip_prefix(' '));
        cells.is_some_and(|it| it.chars().count() > 2 && !it.bytes().any(is_separator))
    };
    if matches!(mark, "#" | "-" | "*" | "•") && rows.len() > 1 && rows.iter().all(is_item) {
        rows.iter_mut().for_each(|row| row.text = &row.text.trim()[mark.len() + 1..]);
    }
}

/// Drops the lines that are only drawn. A line of dashes is a row where dashes are cells, and it is
/// laid out like the other rows.
fn drop_rules(rows: &mut Vec<Line>, alphabet: Alphabet) {
    let Some(&model) = rows.iter().filter(|row| !row.is_blank()).max_by_key(|row| row.text.len())
    else {
        return;
    };
    let is_cell = |stroke: char| {
        let mut cells = rows.iter().filter(|row| !row.is_rule() && row.text.contains(stroke));
        alphabet.is_cell(stroke.encode_utf8(&mut [0; 4]))
            && cells.any(|&row| alphabet.split(row, false).any(|cell| cell.chars().eq([stroke])))
    };
    let has_rules = rows.iter().any(|row| row.is_rule());
    let strokes: Vec<char> =
        "-_~+=".chars().filter(|&stroke| has_rules && is_cell(stroke)).collect();
    let is_packed = |line: Line| line.tokens().any(|token| token.chars().nth(1).is_some());
    let width = |line: Line| alphabet.split(line, false).count();
    let is_row = |line: Line| {
        line.tokens().flat_map(str::chars).all(|c| strokes.contains(&c))
            && line.text.contains('|') == model.text.contains('|')
            && (!is_packed(line)
                || line.tokens().nth(1).is_none()
                    && is_packed(model)
                    && width(line).abs_diff(width(model)) < 2)
    };
    rows.retain(|&row| !row.is_rule() || is_row(row));
}
