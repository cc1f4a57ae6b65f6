//! MBF boards spelt out in hexadecimal, as some sites and forums pass them on.

use super::lines::{Line, lines};
use crate::Legend;

/// The bytes of a text such as `05 04 00 01 03 01`, if they start like a board.
pub(super) fn bytes(text: &str) -> Option<Vec<u8>> {
    /// More than a board of 255 by 255 mines takes.
    const LONGEST: usize = 1 << 17;
    fn pairs(line: Line<'_>) -> impl Iterator<Item = Option<u8>> {
        let tokens = line.tokens().map(|token| token.strip_prefix("0x").unwrap_or(token));
        tokens.flat_map(|token| token.as_bytes().chunks(2)).map(|pair| {
            let digit = |at: usize| char::from(*pair.get(at)?).to_digit(16);
            Some((digit(0)? * 16 + digit(1)?) as u8)
        })
    }
    let is_words =
        |line: Line| line.has_word(&Legend::default()) && pairs(line).any(|it| it.is_none());
    let mut lines = lines(text).filter(|&line| !line.is_blank() && !is_words(line)).peekable();
    let first = *lines.peek()?;
    let is_spaced = first.tokens().nth(3).is_some()
        && first.tokens().all(|token| token.trim_start_matches("0x").len() == 2);
    let is_packed = first.tokens().nth(1).is_none() && first.text.len() >= 12;
    if !is_spaced && !is_packed {
        return None;
    }
    let bytes: Vec<u8> = lines.flat_map(pairs).take(LONGEST).collect::<Option<_>>()?;
    // No cell code starts with a zero, and the high byte of the count of mines nearly always does.
    let is_board = match *bytes {
        [(1..), (1..), high, low, ..] => {
            is_spaced && high < 0x10
                || bytes.len() == 4 + 2 * usize::from(u16::from_be_bytes([high, low]))
        }
        _ => false,
    };
    is_board.then_some(bytes)
}
