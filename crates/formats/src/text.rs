//! Boards and positions as text.

mod board;
mod json;
mod lines;
mod mine;
mod opening;
mod position;
mod table;
mod tatham;

pub use board::{codes, plain};
pub use json::{json, read_position_json};
pub(crate) use lines::split_lines;
pub(crate) use opening::opening;
pub use position::read_position;
pub use tatham::tatham;

use crate::{Error, Loaded, decode_text};

/// Reads a board in any text format.
pub(crate) fn read(text: &[u8]) -> Result<Loaded, Error> {
    opening::fault_in_opening(text, read_decoded)
        .map_or_else(|| read_decoded(&decode_text(text)), Err)
}

fn read_decoded(text: &str) -> Result<Loaded, Error> {
    let text = lines::normalise(text);
    if let Some(start) = json::find(&text) {
        json::read_board(&text, start)
    } else if let Some(line) = tatham::find(&text) {
        tatham::read(&text, line)
    } else if let Some(header) = mine::Header::find(&text) {
        mine::read_board(&text, header)
    } else {
        board::read(&text)
    }
}
