//! Fitting words to the room that a terminal has.

use std::io::{self, IsTerminal};

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of the terminal that standard output goes to. A pipe or a file has none.
pub(crate) fn output_columns() -> Option<u16> {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size)?;
    size.ok().map(|(columns, _)| columns).filter(|&columns| columns > 0)
}

/// A count of columns or rows, for a screen that never has more than fit.
pub(crate) fn narrow(count: usize) -> u16 {
    count.min(10_000) as u16
}

pub(crate) fn width(text: &str) -> u16 {
    narrow(text.width())
}

/// The longest start of `text` that fits `columns`.
fn fitting(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let beyond = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > usize::from(columns)
    });
    &text[..beyond.map_or(text.len(), |(at, _)| at)]
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub(crate) fn cut(text: &str, columns: u16) -> String {
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.to_owned(),
        Some(room) => format!("{}…", fitting(text, room)),
        None => String::new(),
    }
}

/// Breaks `text` into lines at spaces, and inside a word only where the word fills a line.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut line = fitting(rest, columns.max(2));
        if line.len() < rest.len() && !rest[line.len()..].starts_with(' ') {
            line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
        }
        // No line is empty, even for a character that is wider than the room.
        let end = rest.ceil_char_boundary(line.len().max(1));
        lines.push(rest[..end].trim_end().to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_loses_nothing() {
        assert_eq!(wrap("one two  three", 7), ["one two", "three"]);
        assert_eq!(wrap("a abcdefgh", 4), ["a", "abcd", "efgh"]);
        assert_eq!(wrap("地雷原", 0), ["地", "雷", "原"]);
        assert_eq!([cut("mines", 5), cut("mines", 4), cut("mines", 0)], ["mines", "min…", ""]);
    }
}
