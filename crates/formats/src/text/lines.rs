//! Lines of text, however an editor, a spreadsheet or a chat has left them.

use std::borrow::Cow;

use crate::encoding::is_invisible;

/// How many lines with something on them may stand above a board.
const PREAMBLE: usize = 64;

/// The letters that are a cell in some table.
pub(super) const CELL_LETTERS: &str = "XxFfHhMm";

/// A line, without its ending.
#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    pub text: &'a str,
}

/// Splits at LF, CRLF or CR, and gives each line's range. CRCRLF, which a second conversion to
/// Windows leaves, is one ending too.
pub(crate) fn split_lines(text: &[u8]) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length =
            rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        let line = start..start + length;
        start += length
            + match rest[length..] {
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
        Some(line)
    })
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    split_lines(text.as_bytes()).zip(1..).map(|(range, number)| Line { number, text: &text[range] })
}

/// The lines among which a format shows itself: the first few that hold anything.
pub(super) fn opening_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_blank()).take(PREAMBLE)
}

impl<'a> Line<'a> {
    /// Whether it holds only separators, or is a rule or a code fence.
    pub(super) fn is_blank(self) -> bool {
        self.text.bytes().all(is_separator) || self.is_rule()
    }

    /// Whether it is only drawn across the text, as `-----` or a code fence is.
    pub(super) fn is_rule(self) -> bool {
        let stroke = |byte: &u8| b"-=~`+".contains(byte);
        let mut marks = self.text.bytes().filter(|&byte| !is_separator(byte));
        marks.clone().nth(2).is_some() && marks.all(|byte| stroke(&byte))
    }

    /// Whether it holds a word: two letters together that are not both cells, or an ideograph.
    pub(super) fn has_word(self) -> bool {
        let is_word = |word: &str| {
            let long = word.chars().nth(1).is_some() || word >= "\u{2e80}";
            long && !word.chars().all(|letter| CELL_LETTERS.contains(letter))
        };
        self.text.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    /// What stands between the separators.
    pub(super) fn tokens(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text
            .split(|c| u8::try_from(c).is_ok_and(is_separator))
            .filter(|token| !token.is_empty())
    }
}

fn is_separator(byte: u8) -> bool {
    const DOS_END_OF_FILE: u8 = 0x1a;
    matches!(
        byte,
        b' ' | b'\t' | 0x0c | DOS_END_OF_FILE | b',' | b';' | b'|' | b'"' | b'\'' | b'[' | b']'
    )
}

/// Undoes what word processors and wide keyboards do to spaces, dots, quotes and digits.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        match c {
            '…' => plain.push_str("..."),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '×' => plain.push('x'),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            _ if c.is_whitespace() && !c.is_ascii() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain.into()
}
