//! Finding the table in a text.
//!
//! Titles, credits and frames show by their look. Whether blanks are cells, and whether numbers are
//! labels or state the size, shows only by which reading adds up.

use surefoot_words::{Phrase, msg};

use super::blanks::{self, Margin};
use super::block::Block;
use super::labels::{self, Labels};
use super::lines::Line;
use super::size::{Size, numbers};
use super::table::{Alphabet, Blanks, Table};
use crate::legend::{Meaning, Symbol};
use crate::{Error, Place};

/// What a table was taken for.
pub(super) struct Reading<T> {
    pub value: T,
    /// Whether its numbers can all be true.
    pub adds_up: bool,
    /// Whether it has a symbol for all that a blank could mean.
    pub is_complete: bool,
    /// What to tell the user of how it was read.
    pub notes: Vec<Phrase>,
}

impl<T> Reading<T> {
    /// The same reading, of what was left inside a margin of this `symbol`.
    pub(super) fn inside(mut self, symbol: Symbol) -> Self {
        self.notes.push(msg!(read_frame, symbol = symbol.to_string()));
        self
    }
}

/// What stood around a table.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Surroundings {
    pub size: Option<Size>,
    pub is_labelled: bool,
}

/// The first table of a text.
pub(super) struct Found<T> {
    pub reading: Reading<T>,
    /// The first line of the next table, and how many tables there are from there on.
    pub others: Option<(usize, usize)>,
}

/// Gives the symbols of a table their meanings.
pub(super) type Interpret<'a, T> = &'a dyn Fn(&Table, Surroundings) -> Result<Reading<T>, Error>;

/// Reads the first table among `lines`.
pub(super) fn find<'a, T>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    alphabet: Alphabet,
    interpret: Interpret<T>,
) -> Result<Found<T>, Error> {
    let mut whole = find_below(lines.clone(), None, alphabet, interpret)
        .and_then(|it| it.ok_or_else(|| alphabet.no_rows()));
    let is_sure = |found: &Found<T>| found.reading.adds_up;
    if whole.as_ref().is_ok_and(is_sure) {
        return whole;
    }
    let (mut rest, mut stated) = (lines, Vec::new());
    while stated.len() < 3
        && let Some(line) = rest.find(|line| !line.is_blank() && !line.has_word(alphabet.legend))
        && let Some(more) = numbers(line)
    {
        stated.extend(more);
        let Some(size) = Size::new(line.number, &stated) else { break };
        // A lone number that is as wide as the rows is one of them.
        if whole.is_ok() && size.sides.is_none() {
            continue;
        }
        let is_about_size =
            |error: &Error| matches!(error.place(), Some(Place::At(at, _)) if at <= size.line);
        match find_below(rest.clone(), Some(size), alphabet, interpret) {
            Ok(Some(found)) if is_sure(&found) => return Ok(found),
            Ok(Some(found)) if whole.is_err() => whole = Ok(found),
            Err(error) if error.place().is_some() && whole.as_ref().is_err_and(is_about_size) => {
                whole = Err(error)
            }
            Err(error) if error.is_final() => {}
            // The table may only have been cut short.
            _ => whole = whole.map_err(Error::made_tentative),
        }
    }
    whole
}

/// Reads the first table, unless it does not have the `size` stated.
fn find_below<'a, T>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    size: Option<Size>,
    alphabet: Alphabet,
    interpret: Interpret<T>,
) -> Result<Option<Found<T>>, Error> {
    let from_start = lines.clone();
    let mut block = Block::take(&mut lines, alphabet)?;
    // Programming contests put one board after another, each under its size, and end with "0 0".
    let is_size = |line: Line| {
        numbers(line).is_some_and(|it| it.len() > 1 && it.len() == line.tokens().count())
    };
    let sides = size
        .and_then(|size| size.sides)
        .filter(|_| !block.rows.first().is_some_and(|&row| is_size(row)));
    let end = sides
        .into_iter()
        .flatten()
        .filter(|&side| block.rows.get(side).is_some_and(|&row| is_size(row)))
        .min();
    block.rows.truncate(end.unwrap_or(block.rows.len()));
    let misfit = std::cell::Cell::new(false);
    let checked = |table: &Table, around| {
        misfit.set(size.is_some_and(|size| !size.fits(table.grid)));
        match block.doubtful_edge(table, alphabet) {
            _ if misfit.get() => Err(alphabet.no_rows()),
            Some(error) => Err(error),
            None => interpret(table, around),
        }
    };
    let (mut reading, last_line) =
        match with_or_without_labels(&block.rows, size, alphabet, &checked) {
            Err(_) if misfit.get() => return Ok(None),
            other => other?,
        };
    reading.notes.extend(size.map(|size| match size.sides {
        Some(_) => msg!(read_as_size, line = size.line),
        None => msg!(read_as_total, line = size.line),
    }));

    let others = if end.is_some() {
        let later = from_start.filter(|&line| line.number > last_line && is_size(line));
        let mut later = later.filter(|line| !line.text.trim_start().starts_with('0'));
        later.next().map(|first| (first.number, 1 + later.count()))
    } else {
        let unread = block.rows.into_iter().filter(|line| line.number > last_line);
        let gap = Line { number: 0, text: "" };
        count_tables(unread.chain([gap]).chain(lines), alphabet, size.is_some())
    };
    Ok(Some(Found { reading, others }))
}

/// The first line of the first table among `lines`, and the number of tables.
fn count_tables<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    alphabet: Alphabet,
    is_sized: bool,
) -> Option<(usize, usize)> {
    let (mut found, mut in_table) = (None, false);
    for line in lines.filter(|line| !line.is_rule()) {
        let is_end = is_sized && !in_table && line.text.trim() == "0 0";
        let is_row = !line.is_empty() && !line.has_word(alphabet.legend) && !is_end;
        if is_row && !in_table {
            found.get_or_insert((line.number, 0)).1 += 1;
        }
        in_table = is_row;
    }
    found
}

/// Reads exactly these `rows`, such as the strings of a JSON list.
pub(super) fn read_rows<T>(
    rows: &[Line],
    alphabet: Alphabet,
    interpret: Interpret<T>,
) -> Result<Reading<T>, Error> {
    let around = Surroundings::default();
    let plain = alphabet.read(rows).and_then(|table| interpret(&table, around));
    if plain.as_ref().is_ok_and(|it| it.adds_up && it.is_complete) {
        return plain;
    }
    let blanks = blanks::read(rows, &Labels::default(), alphabet)
        .filter(|table| table.blanks == Blanks::Even);
    let framed = blanks
        .filter(|table| table.lines.len() == rows.len())
        .map(|table| Table { blanks: Blanks::Framed, ..table });
    match framed.map(|table| interpret(&table, around)) {
        Some(Ok(reading)) if reading.adds_up => Ok(reading),
        Some(Err(doubt)) if doubt.remedy().is_some() => Err(doubt),
        _ => plain,
    }
}

/// Reads `rows` as they are if that adds up, and otherwise without their labels. Gives the number of
/// the last line read.
fn with_or_without_labels<T>(
    rows: &[Line],
    size: Option<Size>,
    alphabet: Alphabet,
    interpret: Interpret<T>,
) -> Result<(Reading<T>, usize), Error> {
    let around = Surroundings { size, is_labelled: false };
    let whole = with_or_without_blanks(rows, &Labels::default(), around, alphabet, interpret);
    if whole.as_ref().is_ok_and(|(it, _)| it.adds_up) {
        return whole;
    }
    let mut inner = rows.to_vec();
    let labels = labels::cut(&mut inner, alphabet.format)?;
    if labels.columns.is_none() && labels.margins.is_empty() {
        return whole;
    }
    let checked = |table: &Table, around| {
        let (cols, corner) = (table.grid.cols(), usize::from(!labels.margins.is_empty()));
        match &labels.columns {
            Some((line, labels)) if !(cols..=cols + corner).contains(&labels.len()) => {
                let cause = msg!(read_labels_differ, labels = labels.len(), columns = cols);
                Err(alphabet.format.error(Place::Line(*line), cause))
            }
            _ => interpret(table, around),
        }
    };
    let around = Surroundings { size, is_labelled: true };
    let (mut reading, last_line) =
        with_or_without_blanks(&inner, &labels, around, alphabet, &checked)?;
    reading.notes.push(msg!(read_labels_left_out));
    let is_read = inner.iter().all(|row| row.number <= last_line || row.is_empty());
    Ok((reading, rows.last().filter(|_| is_read).map_or(last_line, |last| last.number)))
}

/// Reads `rows` with blanks as cells or without, and gives the number of the last line read.
fn with_or_without_blanks<T>(
    rows: &[Line],
    labels: &Labels,
    around: Surroundings,
    alphabet: Alphabet,
    interpret: Interpret<T>,
) -> Result<(Reading<T>, usize), Error> {
    let start = rows.iter().position(|row| !row.is_empty()).unwrap_or(rows.len());
    let filled = rows[start..].split(|row| row.is_empty()).next().unwrap_or_default();
    let read =
        |table: &Table| Ok((interpret(table, around)?, table.lines.last().copied().unwrap_or(0)));
    let table = alphabet.read(filled);
    let plain: Result<_, Error> = table.as_ref().map_err(Error::clone).and_then(read);
    let adds_up = plain.as_ref().is_ok_and(|(it, _)| it.adds_up);
    let is_complete = plain.as_ref().is_ok_and(|(it, _)| it.is_complete);
    let told = alphabet.legend.get(Symbol::Blank);
    if told == Some(Meaning::NoCell) || told.is_none() && is_complete && adds_up {
        return plain;
    }
    let Some(blanks) = blanks::read(rows, labels, alphabet) else { return plain };
    let is_framed = blanks.blanks == Blanks::Framed;
    let margin = table.ok().and_then(|plain| blanks::margin(&blanks, plain.grid));
    match (read(&blanks), margin) {
        (other, _) if told.is_some() => other,
        (_, Some(Margin::Usual)) if adds_up => plain,
        // Spaces around a table cannot put it right.
        (_, Some(_)) if !adds_up && plain.is_ok() && blanks.blanks < Blanks::Fields => plain,
        (Ok((other, _)), Some(_)) if other.adds_up && adds_up && !is_framed => {
            Err(blanks.doubt(alphabet.format, Symbol::Blank, [Meaning::Number(0), Meaning::NoCell]))
        }
        (Ok(other), _) if other.0.adds_up => Ok(other),
        (Err(error), _) if error.remedy().is_some() && (is_framed || !adds_up) => Err(error),
        (Err(mistyped), _) if !adds_up && mistyped.is_final() && mistyped.place().is_some() => {
            Err(mistyped)
        }
        // Inside a frame they are surely cells, so any fault is that reading's.
        (other, None) if is_framed && !adds_up => other,
        (Err(error), _) if error.lacks_total() => Err(error),
        _ => plain,
    }
}
