//! The numbers or letters along a table's rows and columns.

use surefoot_words::msg;

use super::lines::Line;
use crate::{Error, Format, Place};

/// Where the labels stood, once they are cut off.
#[derive(Debug, Default)]
pub(super) struct Labels {
    /// The line of the columns' labels, and how many characters into it each one ends.
    pub columns: Option<(usize, Vec<usize>)>,
    /// How many characters were cut from the start of each row, if the rows had labels.
    pub margins: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Label {
    value: usize,
    is_letter: bool,
}

impl Label {
    /// Reads `7`, `7:`, `7.`, `c7` or `G`.
    fn parse(token: &str) -> Option<Self> {
        match *token.trim_end_matches([':', '.', ')']).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(Self {
                value: usize::from(letter.to_ascii_lowercase() - b'a'),
                is_letter: true,
            }),
            [b'c' | b'C' | b'r' | b'R' | b'V', ref digits @ ..] | ref digits => {
                let digits = str::from_utf8(digits).ok().filter(|it| it.len() < 5)?;
                Some(Self { value: digits.parse().ok()?, is_letter: false })
            }
        }
    }

    /// Whether it comes after `last`. A number may show only its last digit.
    fn follows(self, last: Self) -> bool {
        self.is_letter == last.is_letter
            && (self.value == last.value + 1
                || !self.is_letter && (last.value, self.value) == (9, 0))
    }

    fn is_first(self) -> bool {
        self.value <= usize::from(!self.is_letter)
    }
}

/// The lowest of `tokens`, if they are two or more labels in rising or falling order.
fn series<'a>(tokens: impl Iterator<Item = &'a str>) -> Option<Label> {
    let mut labels = tokens.map(Label::parse);
    let (first, mut last) = (labels.next()??, labels.next()??);
    let rises = last.follows(first);
    let is_next =
        |last: Label, next: Label| if rises { next.follows(last) } else { last.follows(next) };
    is_next(first, last).then_some(())?;
    for next in labels {
        last = next.filter(|&next| is_next(last, next))?;
    }
    Some(if rises { first } else { last }).filter(|lowest| lowest.is_first() || !lowest.is_letter)
}

/// The rising labels in a line that holds nothing else but perhaps a corner, and the lowest of them.
fn header(line: Line<'_>) -> Option<(Vec<&str>, Label)> {
    let packed = line.tokens().nth(1).is_none();
    let tokens = line.tokens().flat_map(|token| token.split_inclusive(move |_| packed));
    (0..2).find_map(|corner| {
        let labels = tokens.clone().skip(corner);
        let lowest = series(labels.clone())
            .filter(|&it| labels.clone().next().and_then(Label::parse) == Some(it))?;
        Some((labels.collect::<Vec<_>>(), lowest)).filter(|(labels, _)| labels.len() > 1 + corner)
    })
}

/// A row's first token up to any colon, if something follows it.
fn row_label(row: Line<'_>) -> Option<&str> {
    let label = row.tokens().next()?.split_inclusive(':').next()?;
    (row.start_of(label) + label.len() < row.text.len()).then_some(label)
}

fn row_series(rows: &[Line]) -> Option<Label> {
    series(rows.iter().map(|&row| row_label(row).unwrap_or_default()))
}

/// Cuts the labels off `rows`.
pub(super) fn cut(rows: &mut Vec<Line>, format: Format) -> Result<Labels, Error> {
    /// With no labels on the other side, fewer numbers than this are more likely mistyped cells.
    const FEWEST_ALONE: usize = 4;
    let start = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    // Numbers written downwards have their tens on a line above.
    let is_tens = |line: Line| line.text.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    let top = (start..end.min(start + 2)).find_map(|at| {
        let (labels, lowest) = header(rows[at])?;
        (at == start || labels.len() >= 10 && is_tens(rows[start])).then_some((at, labels, lowest))
    });
    let mut labels = Labels::default();
    let mut lowest_row = None;
    if let Some((at, tokens, lowest)) = top {
        let line = rows[at];
        let is_repeated = end > at + 2 && rows[end - 1].tokens().eq(line.tokens());
        let body = at + 1..end - usize::from(is_repeated);
        let widths = || rows[body.clone()].iter().map(|row| row.tokens().count());
        lowest_row = row_series(&rows[body.clone()])
            .filter(|_| tokens.len() > 2 || widths().all(|width| width == tokens.len() + 1));
        let is_plain =
            lowest.is_letter || tokens.len() >= FEWEST_ALONE && line.tokens().nth(1).is_some();
        if lowest_row.is_some_and(|row| !row.is_first() || !lowest.is_first()) {
            let cause = msg!(read_part_of_board);
            return Err(format.error(Place::Line(line.number), cause));
        }
        if lowest_row.is_some() || is_plain && lowest.is_first() && !body.is_empty() {
            let column =
                |token: &&str| line.text[..line.start_of(token) + token.len()].chars().count() - 1;
            labels.columns = Some((line.number, tokens.iter().map(column).collect()));
            rows.truncate(if lowest_row.is_some() || is_repeated { body.end } else { rows.len() });
            rows.drain(..body.start);
        }
    }
    if labels.columns.is_none() {
        let filled = &rows[start..end];
        let is_set_off = |row: &Line| {
            let mut before_cells =
                row.text.trim_start().trim_start_matches(char::is_alphanumeric).chars();
            before_cells.find(|&c| c != ' ').is_some_and(|c| ":)|".contains(c))
        };
        lowest_row = row_series(filled).filter(|lowest| {
            lowest.is_first()
                && (lowest.is_letter
                    || filled.len() >= FEWEST_ALONE
                    || filled.iter().all(is_set_off))
        });
        if lowest_row.is_some() {
            *rows = filled.to_vec();
        }
    }
    if lowest_row.is_some() {
        let repeats = |row: &Line| {
            row.tokens().nth(1).is_some() && row.tokens().next_back() == row_label(*row)
        };
        let on_both_sides = rows.iter().all(repeats);
        labels.margins = rows.iter_mut().map(|row| cut_row(row, on_both_sides)).collect();
    }
    Ok(labels)
}

/// Cuts a row's label off, and gives the number of characters that went from its start.
fn cut_row(row: &mut Line, on_both_sides: bool) -> usize {
    let whole = *row;
    let start = row_label(whole).map_or(0, |label| whole.start_of(label) + label.len());
    let last = whole.tokens().next_back().filter(|_| on_both_sides);
    let text = whole.text[start..last.map_or(whole.text.len(), |it| whole.start_of(it).max(start))]
        .trim_start_matches('"');
    row.text = text.strip_prefix([',', ';', '\t', ' ']).unwrap_or(text);
    whole.text[..whole.start_of(row.text)].chars().count()
}
