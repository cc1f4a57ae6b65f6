//! Which format a file has.
//!
//! Several formats have no magic number, so a file may look like more than one. Each that it looks
//! like is tried, the likeliest first, and that one's error stands if none can read it.

use surefoot_words::msg;

use crate::binary::{Block, is_binary, read_mbf};
use crate::error::check_size;
use crate::replay::{avf, evf, evf_set, mvf, rawvf, rmv};
use crate::{Error, Legend, Loaded, decode_text, text};

/// Every binary format has a small number among this many opening bytes.
const HEAD: usize = 8;

type Read<'a> = &'a dyn Fn(&[u8]) -> Result<Loaded, Error>;

/// Reads a board or a replay in any format.
///
/// # Errors
/// If the file is too large, cut, damaged or of an unknown kind.
pub fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    read_with(bytes, &Legend::default())
}

/// As [`read`], with the meanings of some of a table's symbols given.
///
/// # Errors
/// As [`read`].
pub fn read_with(bytes: &[u8], legend: &Legend) -> Result<Loaded, Error> {
    check_size(bytes)?;
    let is_text = !is_binary(bytes, HEAD);
    let binary = !is_text || bytes.iter().take(HEAD).any(|&byte| byte == 0);
    // What follows the board in an MBF file with stray bytes is too short for a replay.
    let past_block = Block::length(bytes).map(|length| bytes.len().saturating_sub(length));
    let is_block = binary && Block::opens(bytes);
    let candidates: [(bool, Read); 10] = [
        (evf_set::resembles(bytes), &evf_set::read),
        (rmv::resembles(bytes), &rmv::read),
        (mvf::has_banner(bytes), &mvf::read),
        (is_text, &|bytes| read_text(bytes, legend)),
        (Block::length(bytes) == Some(bytes.len()), &read_mbf),
        (binary && evf::resembles(bytes), &evf::read),
        (binary && mvf::is_bare(bytes), &mvf::read),
        (binary && avf::resembles(bytes), &avf::read),
        (
            is_block,
            if past_block < Some(mvf::OLD_SHORTEST_TAIL) { &read_mbf } else { &mvf::read_old },
        ),
        (binary && evf::resembles_later_version(bytes), &evf::read),
    ];
    let mut first_error = None;
    for (_, read) in candidates.into_iter().filter(|(resembles, _)| *resembles) {
        match read(bytes) {
            Ok(loaded) => return Ok(loaded),
            Err(error) => _ = first_error.get_or_insert(error),
        }
    }
    Err(first_error.unwrap_or_else(unknown))
}

fn read_text(bytes: &[u8], legend: &Legend) -> Result<Loaded, Error> {
    // Its names are best decoded one by one.
    if bytes.first().is_some_and(u8::is_ascii) && rawvf::resembles(bytes) {
        return rawvf::read(bytes);
    }
    let text = decode_text(bytes);
    if rawvf::resembles(text.as_bytes()) {
        return rawvf::read(text.as_bytes());
    }
    let is_noise =
        || is_binary(bytes, 256) && bytes.iter().take(256).any(|&byte| byte == 0 || byte > 0x7f);
    text::read_board(&text, legend).map_err(|error| if is_noise() { unknown() } else { error })
}

fn unknown() -> Error {
    Error::unknown(msg!(read_unknown_format))
}
