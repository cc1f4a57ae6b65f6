//! Positions: what a player sees, and the total of mines.

use surefoot_rules::{Cell, Position};

use super::lines::{Line, lines, normalise};
use super::opening::fault_in_opening;
use super::table::Alphabet;
use super::{json, mine};
use crate::encoding::to_ascii_superset;
use crate::error::{check_size, quoted};
use crate::{Error, Format, Place, binary, decode_text};

pub(super) const POSITION: Alphabet<u8> = Alphabet {
    format: Format::Position,
    symbol: |symbol| match symbol {
        '.' | '#' | '?' | 'H' | 'h' => Some(Position::HIDDEN),
        'F' | 'f' => Some(Position::FLAGGED),
        _ => None,
    },
    number: |count| (count <= 8).then_some(count),
    allowed: "a digit from 0 to 8, F for a flag, or one of . # ? H when hidden",
};

/// Reads a position: a table with a line such as `mines 99`, a `.mine` file, a JSON object with
/// `mines` and `grid`, or a game in progress as `codes`. `mines` overrides the file's total.
///
/// ```
/// let position = surefoot_formats::read_position(b"mines 2\n1 # #\nF # #\n", None)?;
/// assert_eq!((position.to_string().as_str(), position.mines()), ("1..\nF..", 2));
/// # Ok::<(), surefoot_formats::Error>(())
/// ```
///
/// # Errors
/// If a row is ragged, a symbol unknown or the total missing. Whether the numbers can all be true
/// is for the solver to say.
pub fn read_position(bytes: &[u8], mines: Option<usize>) -> Result<Position, Error> {
    check_size(bytes)?;
    if binary::is_binary(bytes, 8) {
        return Err(Format::Position.refusal("the file is not text"));
    }
    let text = to_ascii_superset(bytes);
    let read = |text: &str| read_decoded(text, mines);
    // The opening of a `codes` table is no position, although the whole of it is.
    fault_in_opening(&text, read)
        .filter(|_| fault_in_opening(&text, super::read_decoded).is_some())
        .map_or_else(|| read(&decode_text(&text)), Err)
}

fn read_decoded(text: &str, mines: Option<usize>) -> Result<Position, Error> {
    let text = normalise(text);
    if let Some(start) = json::find(&text) {
        json::read_position(&text, start, mines)
    } else if let Some(header) = mine::Header::find(&text) {
        mine::read_position(&text, header, mines)
    } else {
        read_table(&text, mines).or_else(|error| read_codes(&text, mines).ok_or(error))
    }
}

fn read_table(text: &str, mines: Option<usize>) -> Result<Position, Error> {
    let mut rows = lines(text).filter(|&line| total_in(line).is_none());
    let table = POSITION.read(&mut rows)?;
    if let Some(line) = rows.find(|line| !line.is_blank() && !line.has_word()) {
        let cause = "more rows follow an empty line, but a file holds one position";
        return Err(Format::Position.error(Place::At(line.number, 1), cause));
    }
    let total = match mines {
        Some(total) => total,
        None => stated_total(text)?.ok_or_else(|| {
            let cause =
                "the total of mines is missing; give --mines, or add a line such as \"mines 10\"";
            Format::Position.error(table.place(Cell::default()), cause)
        })?,
    };
    Position::from_codes(table.grid, total, table.cells)
        .map_err(|error| Format::Position.refusal(error))
}

/// What the player sees of a `codes` table in which something is open or flagged.
fn read_codes(text: &str, mines: Option<usize>) -> Option<Position> {
    let replay = super::board::read(text).ok()?.replay;
    replay.start.as_ref()?;
    let seen = replay.begin().ok()?.position()?;
    Position::from_codes(seen.grid(), mines.unwrap_or(seen.mines()), seen.codes().to_vec()).ok()
}

fn stated_total(text: &str) -> Result<Option<usize>, Error> {
    let mut total = None;
    for (line, number) in lines(text).filter_map(|line| Some((line, total_in(line)?))) {
        let column = line.text.find(number).unwrap_or(0) + 1;
        let refuse = |cause| Format::Position.error(Place::At(line.number, column), cause);
        let stated: usize = number.parse().map_err(|_| {
            refuse(format!("the total of mines must be a whole number, not {}", quoted(number)))
        })?;
        if let Some(earlier) = total.replace(stated).filter(|&earlier| earlier != stated) {
            return Err(refuse(format!("the total of mines was already given as {earlier}")));
        }
    }
    Ok(total)
}

/// The number in a line such as `mines 99`, `Mines: 99` or `99 mines`.
fn total_in(line: Line<'_>) -> Option<&str> {
    let is_label =
        |word: &str| ["mines", "mine"].iter().any(|label| word.eq_ignore_ascii_case(label));
    let mut words =
        line.tokens().flat_map(|token| token.split([':', '='])).filter(|word| !word.is_empty());
    let number = match (words.next()?, words.next()?, words.next()) {
        (label, number, None) | (number, label, None) if is_label(label) => number,
        _ => return None,
    };
    number
        .trim_start_matches(['-', '+', '.'])
        .starts_with(|c: char| c.is_ascii_digit())
        .then_some(number)
}
