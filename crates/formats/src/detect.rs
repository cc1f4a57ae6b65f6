//! Which format a file has.
//!
//! Several formats have no magic number, so a file may look like more than one. Each that it looks
//! like is tried, the likeliest first, and that one's error stands if none can read it.

use crate::binary::{Block, is_binary, read_mbf};
use crate::encoding::to_ascii_superset;
use crate::replay::{avf, evf, mvf, rawvf, rmv};
use crate::{Error, Loaded, text};

/// Every binary format has a small number among this many opening bytes.
const HEAD: usize = 8;

type Read = fn(&[u8]) -> Result<Loaded, Error>;

pub(crate) fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    let binary = is_binary(bytes, HEAD);
    // What follows the board in an MBF file with stray bytes is too short for a replay.
    let past_block = Block::length(bytes).map(|length| bytes.len().saturating_sub(length));
    let is_block = binary && Block::opens(bytes);
    let candidates: [(bool, Read); 9] = [
        (rmv::resembles(bytes), rmv::read),
        (mvf::has_banner(bytes), mvf::read),
        (!binary, read_text),
        (Block::length(bytes) == Some(bytes.len()), read_mbf),
        (binary && evf::resembles(bytes), evf::read),
        (binary && mvf::is_bare(bytes), mvf::read),
        (binary && avf::resembles(bytes), avf::read),
        (
            is_block,
            if past_block < Some(mvf::OLD_SHORTEST_TAIL) { read_mbf } else { mvf::read_old },
        ),
        (binary && evf::resembles_later_version(bytes), evf::read),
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

fn read_text(bytes: &[u8]) -> Result<Loaded, Error> {
    let lines = to_ascii_superset(bytes);
    if rawvf::resembles(text::opening(&lines)) {
        return rawvf::read(&lines);
    }
    let is_noise =
        || is_binary(bytes, 256) && bytes.iter().take(256).any(|&byte| byte == 0 || byte > 0x7f);
    text::read(&lines).map_err(|error| if is_noise() { unknown() } else { error })
}

fn unknown() -> Error {
    Error::unknown(
        "the format is unknown: from byte 0 it is neither a board as text or MBF, nor an AVF, EVF, MVF, RMV or RAWVF replay",
    )
}
