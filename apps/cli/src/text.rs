//! Fitting words to the room that a terminal has.

use std::io::{self, IsTerminal};

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of the terminal that standard output goes to. A pipe or a file has none.
pub(crate) fn output_columns() -> Option<u16> {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size)?;
    size.ok().map(|(columns, _)| columns).filter(|&columns| columns > 0)
}

/// A count of columns or rows, capped far beyond any screen so that sums cannot overflow.
pub(crate) fn to_u16(count: usize) -> u16 {
    count.min(10_000) as u16
}

pub(crate) fn width(text: &str) -> u16 {
    to_u16(text.width())
}

/// `text`, and spaces after it up to `columns`.
pub(crate) fn padded(text: impl ToString, columns: usize) -> String {
    let text = text.to_string();
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// The longest start of `text` that fits `columns`.
pub(crate) fn fitting(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let beyond = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > columns
    });
    &text[..beyond.map_or(text.len(), |(at, _)| at)]
}

/// `text`, ending in an ellipsis if it is wider than `columns`.
pub(crate) fn cut(text: &str, columns: u16) -> String {
    match columns.checked_sub(1) {
        _ if width(text) <= columns => text.to_owned(),
        Some(room) => format!("{}…", fitting(text, room.into())),
        None => String::new(),
    }
}

/// Breaks `text` into lines at spaces, but not before a number that belongs to a word, and inside
/// a word only where it fills a line. Chinese and Japanese, which have no spaces, break by their own rules.
pub(crate) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = Options::new(columns.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    let is_spaced = text.chars().all(|it| it.width() < Some(2));
    let breaks =
        if is_spaced { WordSeparator::AsciiSpace } else { WordSeparator::Custom(unspaced_words) };
    let options = options.word_separator(breaks);
    let text = surefoot_play::unbroken(text.trim());
    let lines = textwrap::wrap(&text, options).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| line.replace('\u{a0}', " ")).collect()
}

fn unspaced_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_loses_nothing() {
        assert_eq!(wrap("one two  three", 7), ["one two", "three"]);
        assert_eq!(wrap("at row 2, column 6", 16), ["at row 2,", "column 6"]);
        assert_eq!(wrap("a abcdefgh", 4), ["a", "abcd", "efgh"]);
        assert_eq!(wrap("这是地雷。那不是。", 8), ["这是地", "雷。那不", "是。"]);
        assert_eq!(wrap("地雷原", 0), ["地", "雷", "原"]);
        assert_eq!([cut("mines", 5), cut("mines", 4), cut("mines", 0)], ["mines", "min…", ""]);
    }
}
