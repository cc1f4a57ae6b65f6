//! Which kind of text a board or a position is.

use surefoot_rules::Position;
use surefoot_words::msg;

use super::normalise::normalise;
use super::opening::fault_in_opening;
use super::{board, hex, json, mine, position, tatham, tatham_save, total};
use crate::binary::{is_binary, read_mbf};
use crate::error::check_size;
use crate::{Error, Format, Legend, Loaded, LoadedPosition, decode_text};

/// Reads a board in any text format.
pub(crate) fn read_board(text: &str, legend: &Legend) -> Result<Loaded, Error> {
    let read = |text: &str| board_in(text, legend);
    fault_in_opening(text, read).map_or_else(|| read(text), Err)
}

fn board_in(text: &str, legend: &Legend) -> Result<Loaded, Error> {
    let text = &*normalise(text);
    let legend = &total::legend(text, legend);
    // What only looks like an ID, a header or hexadecimal may still be a table.
    let or_table = |error: Error| board::read(text, legend).map_err(|_| error);
    if tatham_save::resembles(text) {
        tatham_save::read(text)
    } else if let Some(start) = json::find(text) {
        json::read_board(text, start, legend)
    } else if let Some(line) = tatham::find(text) {
        tatham::read(text, line).or_else(or_table)
    } else if let Some(header) = mine::Header::find(text) {
        mine::read_board(text, header).or_else(or_table)
    } else if let Some(bytes) = hex::bytes(text) {
        read_mbf(&bytes).or_else(or_table)
    } else {
        board::read(text, legend)
    }
}

/// Reads a position: a table with a line such as `mines 99`, a `.mine` file, a JSON object with
/// `mines` and `grid`, or a game in progress as `codes` or from Simon Tatham's Mines. `mines`
/// overrides the file's total, which may be missing. A line such as `cut top left` says where the
/// board goes on, and makes the total unknown.
///
/// ```
/// let position = surefoot_formats::read_position(b"mines 2\n1 # #\nF # #\n", None)?;
/// assert_eq!((position.to_string().as_str(), position.mines()), ("1..\nF..", 2));
/// # Ok::<(), surefoot_formats::Error>(())
/// ```
///
/// # Errors
/// If a row is ragged, or a symbol unknown or ambiguous. Whether the numbers can all be true is
/// for the solver to say.
pub fn read_position(bytes: &[u8], mines: Option<usize>) -> Result<Position, Error> {
    read_position_with(bytes, mines, &Legend::default()).map(|loaded| loaded.position)
}

/// As [`read_position`], with the meanings of some symbols given, and with notes on the others.
///
/// # Errors
/// As [`read_position`].
pub fn read_position_with(
    bytes: &[u8],
    mines: Option<usize>,
    legend: &Legend,
) -> Result<LoadedPosition, Error> {
    check_size(bytes)?;
    if is_binary(bytes, 8) {
        return Err(Format::Position.refusal(msg!(read_not_text)));
    }
    let text = decode_text(bytes);
    if let Some(linked) = super::position_code::find(&text) {
        let total = |position: Position| mines.or(position.total());
        return linked.map(|position| position.clone().with_total(total(position)).into());
    }
    let read = |text: &str| position_in(text, mines, legend);
    // The opening of a `codes` table is no position, although the whole of it is.
    fault_in_opening(&text, read)
        .filter(|_| fault_in_opening(&text, |text| board_in(text, legend)).is_some())
        .map_or_else(|| read(&text), Err)
}

fn position_in(text: &str, mines: Option<usize>, legend: &Legend) -> Result<LoadedPosition, Error> {
    let text = &*normalise(text);
    let legend = &total::legend(text, legend);
    if let Some(start) = json::find(text) {
        return json::read_position(text, start, mines, legend);
    }
    let table = || position::read(text, mines, legend);
    if let Some(header) = mine::Header::find(text) {
        return mine::read_position(text, header, mines, legend)
            .or_else(|error| table().map_err(|_| error));
    }
    // A reading that finds a total comes first.
    match table().or_else(|error| game_in_progress(text, mines, legend).ok_or(error)) {
        Err(error) if error.lacks_total() => position::read_without_total(text, legend),
        read => read,
    }
}

/// What the player sees of a board on which something is open or flagged.
fn game_in_progress(text: &str, mines: Option<usize>, legend: &Legend) -> Option<LoadedPosition> {
    let replay = board_in(text, legend).ok()?.replay;
    (replay.start.is_some() || !replay.events.is_empty()).then_some(())?;
    let seen = replay.game().ok()?.position()?;
    let mines = mines.unwrap_or(seen.mines());
    Position::from_codes(seen.grid(), mines, seen.codes().to_vec()).ok().map(Into::into)
}
