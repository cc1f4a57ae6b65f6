//! Boards and positions as JSON, one a line.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use surefoot_rules::{Cell, Grade, Grid, Layout, Measures, Seed};
use surefoot_words::{Phrase, msg};

use super::cut::{Interpret, Reading, read_rows};
use super::lines::{Line, lines, opening_lines, split_lines};
use super::normalise::normalise;
use super::table::Alphabet;
use super::total::{Total, edges};
use super::{board, position};
use crate::error::{check_size, quoted};
use crate::{
    Board, Error, Format, Legend, Loaded, LoadedPosition, Place, Remedy, decode_text, printable,
};

#[derive(Serialize)]
struct Written {
    rows: usize,
    cols: usize,
    mines: usize,
    seed: Option<Seed>,
    first: Option<Cell>,
    layout: Vec<String>,
    bbbv: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
}

/// A board in the `json` format: one line, with its ending.
pub fn json(board: &Board) -> String {
    let Board { ref layout, first, seed, grade } = *board;
    let symbol = |&code: &u8| if code == Layout::MINE { '*' } else { '.' };
    let (rows, cols) = layout.grid().into();
    let written = Written {
        rows,
        cols,
        mines: layout.mines(),
        seed,
        first,
        layout: layout.codes().chunks(cols).map(|row| row.iter().map(symbol).collect()).collect(),
        bbbv: Measures::of(layout).bbbv,
        grade,
    };
    serde_json::to_string(&written).unwrap_or_default() + "\n"
}

#[derive(Deserialize)]
struct StoredBoard {
    rows: Option<Whole>,
    cols: Option<Whole>,
    mines: Option<Whole>,
    seed: Option<Whole>,
    first: Option<(Whole, Whole)>,
    layout: Rows,
    grade: Option<Grade>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with mines and grid")]
struct StoredPosition {
    mines: Option<Whole>,
    grid: Rows,
    #[serde(default)]
    cut: Vec<String>,
}

/// The line on which a JSON object, or an array of them, begins.
pub(super) fn find(text: &str) -> Option<usize> {
    let opens = |line: &Line| {
        let inside = line.tokens().next().and_then(|token| token.strip_prefix('{'));
        inside.is_some_and(|inside| inside.is_empty() || inside == "}" || line.text.contains(':'))
    };
    opening_lines(text)
        .find(|line| opens(line) || !line.has_word(&Legend::default()))
        .filter(opens)
        .map(|line| line.number)
}

pub(super) fn read_board(text: &str, line: usize, legend: &Legend) -> Result<Loaded, Error> {
    let (stored, rest): (StoredBoard, _) = first_object(text, line)?;
    let refuse = |cause: Phrase| Format::Json.error(Place::Line(line), cause);
    let alphabet = board::alphabet(Format::Json, legend);
    let Reading { value, notes, .. } =
        stored.layout.read(alphabet, &|table, _| board::interpret(table, alphabet))?;
    let layout = value.replay.layout.ok_or_else(|| alphabet.no_rows())?;
    let grid = layout.grid();
    let stated = [
        ("rows", stored.rows, grid.rows()),
        ("cols", stored.cols, grid.cols()),
        ("mines", stored.mines, layout.mines()),
    ];
    for (key, given, actual) in stated {
        if let Some(Whole(given)) = given.filter(|given| given.size() != actual) {
            return Err(refuse(msg!(read_key_differs, key, given = given.to_string(), actual)));
        }
    }
    let first = stored.first.map(|(row, col)| grid.check(Cell::new(row.size(), col.size())));
    let first = first.transpose().map_err(|error| refuse(msg!(read_first_cell, fault = error)))?;
    let seed = stored
        .seed
        .map(|seed| Seed::new(seed.0))
        .transpose()
        .map_err(|error| refuse(error.into()))?;
    let board = Board { layout, first, seed, grade: stored.grade };
    Ok(Loaded { notes, ..board.into() }.first_of(1 + rest.matches("\"layout\"").count()))
}

pub(super) fn read_position(
    text: &str,
    line: usize,
    mines: Option<usize>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    first_object(text, line).map_or(Ok(()), |(keys, _)| check_keys(&keys))?;
    match first_object::<StoredPosition>(text, line)? {
        (_, rest) if rest.contains('{') => {
            Err(Format::Json.refusal(msg!(read_several_positions)).with_remedy(Remedy::Batch))
        }
        (stored, _) => stored.position(mines, legend),
    }
}

/// Reads one JSON object with `grid` (row strings) and perhaps `mines` or `cut`, ignoring its other
/// keys. `mines` stands in where the object has no total.
///
/// # Errors
/// If it is no such object, a row is ragged or a symbol unknown.
pub fn read_position_json(
    line: &[u8],
    mines: Option<usize>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    check_size(line)?;
    let text = decode_text(line);
    check_keys(&serde_json::from_str(&text).unwrap_or_default())?;
    let stored: StoredPosition =
        serde_json::from_str(&text).map_err(|error| syntax(&error, 1, 0))?;
    let total = stored.mines.map(Whole::size).or(mines);
    stored.position(total, legend)
}

/// Refuses a key that stands in for one of a position's, but for its case or a plural.
fn check_keys(object: &BTreeMap<String, IgnoredAny>) -> Result<(), Error> {
    let stem = |key: &str| key.to_ascii_lowercase().trim_end_matches('s').to_owned();
    for known in ["mines", "grid", "cut"].into_iter().filter(|&it| !object.contains_key(it)) {
        if let Some(key) = object.keys().find(|key| stem(key) == stem(known)) {
            return Err(Format::Json.refusal(msg!(
                read_mistyped_key,
                given = quoted(key),
                key = known
            )));
        }
    }
    Ok(())
}

impl StoredPosition {
    fn position(self, mines: Option<usize>, legend: &Legend) -> Result<LoadedPosition, Error> {
        let alphabet = position::alphabet(Format::Position, legend);
        let cut = edges(self.cut.iter().map(String::as_str))
            .ok_or_else(|| Format::Json.refusal(msg!(read_bad_cut)))?;
        let total = mines.or(self.mines.map(Whole::size)).filter(|_| !cut.any());
        let total = total.map_or(Total::Unknown(cut), Total::All);
        let reading =
            self.grid.read(alphabet, &|table, _| position::interpret(table, total, alphabet));
        reading.map(Into::into)
    }
}

/// The object that begins on `line`, and the text after it.
fn first_object<T: DeserializeOwned>(text: &str, line: usize) -> Result<(T, &str), Error> {
    let line_start = split_lines(text.as_bytes()).nth(line - 1).map_or(0, |range| range.start);
    let indent =
        lines(&text[line_start..]).next().and_then(|line| line.text.find('{')).unwrap_or(0);
    let text = &text[line_start + indent..];
    let mut objects = serde_json::Deserializer::from_str(text).into_iter();
    let object = objects.next().ok_or_else(|| Format::Json.refusal(msg!(read_no_object)))?;
    Ok((object.map_err(|error| syntax(&error, line, indent))?, &text[objects.byte_offset()..]))
}

/// Places an error from an object that begins `indent` characters into `line`.
fn syntax(error: &serde_json::Error, line: usize, indent: usize) -> Error {
    const LONGEST: usize = 120;
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = printable(&cause[..cause.floor_char_boundary(LONGEST)]);
    let cause = if error.is_eof() { msg!(read_object_cut_short) } else { cause.into() };
    let column = error.column().max(1) + if error.line() <= 1 { indent } else { 0 };
    let place = Place::At(line + error.line().saturating_sub(1), column);
    Format::Json.error(place, cause)
}

/// A whole number, which other programs also write as `12.0` or `"12"`.
#[derive(Clone, Copy)]
struct Whole(u64);

impl Whole {
    fn size(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WholeVisitor).map(Self)
    }
}

struct WholeVisitor;

impl Visitor<'_> for WholeVisitor {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 up")
    }

    fn visit_u64<E>(self, value: u64) -> Result<u64, E> {
        Ok(value)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<u64, E> {
        let whole = value as u64;
        if whole as f64 == value {
            Ok(whole)
        } else {
            Err(E::invalid_value(de::Unexpected::Float(value), &self))
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u64, E> {
        text.trim().parse().map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// The rows of a table, as strings: never more than a board can have.
struct Rows(Vec<String>);

impl Rows {
    fn read<T>(&self, alphabet: Alphabet, interpret: Interpret<T>) -> Result<Reading<T>, Error> {
        let texts: Vec<_> = self.0.iter().map(|text| normalise(text)).collect();
        let rows: Vec<Line> =
            texts.iter().zip(1..).map(|(text, number)| Line { number, text }).collect();
        read_rows(&rows, alphabet, interpret).map_err(Error::in_rows)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Rows {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of up to {} row strings", Grid::MAX_SIDE)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while let Some(row) = rows.next_element()? {
            if self.0.len() == Grid::MAX_SIDE {
                return Err(de::Error::invalid_length(Grid::MAX_SIDE + 1, &self));
            }
            self.0.push(row);
        }
        Ok(self)
    }
}
