//! Finds a code in whatever stands around it, and reads it.

use crate::code::PREFIX;
use crate::wire::{CHALLENGE_VERSION, Reader};
use crate::{Error, Form, Record, base32, challenge, code};

/// Whether `text` means to be or to hold a game code, mistyped or not.
pub fn is_game_code(text: &str) -> bool {
    after_prefix(text).is_some()
}

/// What follows the prefix. In the midst of other words, only one with many digits after it counts.
fn after_prefix(text: &str) -> Option<&str> {
    const MANY: usize = 16;
    let text = text.trim().trim_start_matches(['"', '\'', '<']);
    text.match_indices('-').find_map(|(hyphen, _)| {
        let (before, rest) = text.split_at_checked((hyphen + 1).checked_sub(PREFIX.len())?)?;
        let (prefix, digits) = rest.split_at_checked(PREFIX.len())?;
        let leads = before.is_empty() || before.ends_with('#');
        let stands_out = !before.ends_with(char::is_alphanumeric)
            && digits.starts_with(|first: char| first.is_ascii_digit())
            && digits
                .split_whitespace()
                .flat_map(str::bytes)
                .take(MANY)
                .filter(u8::is_ascii_alphanumeric)
                .count()
                == MANY;
        (prefix.eq_ignore_ascii_case(PREFIX) && (leads || stands_out)).then_some(digits)
    })
}

/// The game in a code or a link, whatever stands around it. One of version 1 is dated `unix_ms`.
pub(crate) fn read_code(text: &str, unix_ms: u64) -> Result<Record, Error> {
    /// How many characters may be decoded in the search for a code's end.
    const EFFORT: usize = 32 << 20;
    // A chat breaks a long line, and quotes each piece.
    let is_gap =
        |symbol: char| symbol.is_whitespace() || matches!(symbol, '>' | '\u{ad}' | '\u{200b}');
    let rest = after_prefix(text).ok_or(Error::Mistyped)?;
    let ends = |symbol: char| !symbol.is_alphanumeric() && symbol != '-' && !is_gap(symbol);
    let words: Vec<&str> = rest.split(ends).next().unwrap_or_default().split(is_gap).collect();
    // Words that follow look like more of the code, and only its checksum tells where it ends.
    for count in (1..=words.len()).rev().take(EFFORT / rest.len().max(1)) {
        match base32::decode(&words[..count].concat()).and_then(|it| unpack(&it, unix_ms)) {
            Err(Error::Newer(_)) => return Err(Error::Newer(Form::GameCode)),
            Err(symbol @ Error::CodeSymbol(_)) if count == 1 => return Err(symbol),
            Err(Error::Damaged | Error::Mistyped | Error::CodeSymbol(_)) => {}
            read => return read,
        }
    }
    Err(Error::Mistyped)
}

fn unpack(bytes: &[u8], unix_ms: u64) -> Result<Record, Error> {
    match Reader::new(bytes, Form::GameCode)? {
        (CHALLENGE_VERSION, from) => challenge::unpack(from, bytes, unix_ms),
        (version, from) => code::unpack(version, from, bytes, unix_ms),
    }
}
