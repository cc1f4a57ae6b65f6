//! Judging a long text by how it opens, so that megabytes of junk are never decoded or searched.

use crate::{Error, decode_text};

/// Room for any titles, and for several of the longest rows.
const LENGTH: usize = 256 << 10;

/// The start of `text`, cut where that spoils least: after a row, a cell, or else a character.
pub(crate) fn opening(text: &[u8]) -> &[u8] {
    if text.len() <= LENGTH {
        return text;
    }
    let last = |ends: fn(u8) -> bool| (LENGTH / 2..LENGTH).rfind(|&at| ends(text[at]));
    let end = last(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| last(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'/')))
        .or_else(|| last(|byte| !matches!(byte, 0x80..0xc0)));
    &text[..end.unwrap_or(LENGTH)]
}

/// What `read` finds wrong with the opening of a long `text`, if the rest cannot put that right.
pub(super) fn fault_in_opening<T>(
    text: &[u8],
    read: impl FnOnce(&str) -> Result<T, Error>,
) -> Option<Error> {
    let opening = Some(opening(text)).filter(|opening| opening.len() < text.len())?;
    let error = read(&decode_text(opening)).err().filter(Error::is_final)?;
    Some(match error.place() {
        Some(_) => error,
        None => error.adding(format_args!("only the first {} KB were searched", LENGTH >> 10)),
    })
}
