//! Judging a long text by how it opens, so that megabytes of junk are never searched.

use surefoot_words::msg;

use crate::Error;

/// Room for any titles, and for several of the longest rows.
const LENGTH: usize = 256 << 10;

/// The start of `text`, cut where that spoils least: after a row, a cell, or else a character.
fn opening(text: &str) -> &str {
    if text.len() <= LENGTH {
        return text;
    }
    let last = |ends: fn(u8) -> bool| (LENGTH / 2..LENGTH).rfind(|&at| ends(text.as_bytes()[at]));
    let end = last(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| last(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'/')));
    &text[..end.unwrap_or(text.floor_char_boundary(LENGTH))]
}

/// What `read` finds wrong with the opening of a long `text`, if the rest cannot put that right.
pub(super) fn fault_in_opening<T>(
    text: &str,
    read: impl FnOnce(&str) -> Result<T, Error>,
) -> Option<Error> {
    let opening = Some(opening(text)).filter(|opening| opening.len() < text.len())?;
    let error = read(opening).err().filter(Error::is_final)?;
    Some(match error.place() {
        Some(_) => error,
        None => error.adding(msg!(read_only_opening, kilobytes = LENGTH >> 10)),
    })
}
