//! Lines of text, however an editor, a spreadsheet or a chat has left them.

use crate::legend::{Legend, Symbol};

/// How many lines with something on them may stand above a board.
const PREAMBLE: usize = 64;

/// The letters that run together as cells, a set for each usual notation.
const CELL_LETTERS: [&str; 6] = ["XxFfHhMm", "EMBXF", "OXMF", "oxXM", "UF", "uF"];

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

/// The lines, each cut into the rows that share it: `*. / ..`, `[[9, 1], [1, 1]]` or `["*.", ".."]`.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).flat_map(|line| {
        let line = line.list().unwrap_or(line);
        let between = line.between_rows();
        let parts = line.text.split(between.unwrap_or('\n'));
        parts.filter(move |part| between.is_none() || !part.trim().is_empty()).map(move |part| {
            let opened = part.rsplit_once('[').filter(|_| between == Some(']'));
            Line { text: opened.map_or(part, |(_, row)| row), ..line }
        })
    })
}

impl<'a> Line<'a> {
    /// The line without the program text around a list, as in `board = [[1, 9]];`.
    fn list(self) -> Option<Self> {
        let at = self.text.find('[')?;
        let (before, list) = self.text.split_at(at);
        let is_value =
            before.trim_end().ends_with(['=', '(']) && list[1..].starts_with(['[', '"', '\'']);
        let text = if is_value { list } else { self.text };
        Some(Self { text: text.rfind("]]").map_or(text, |end| &text[..end + 2]), ..self })
    }

    fn between_rows(self) -> Option<char> {
        let text = self.text.trim_start();
        if text.starts_with("[[") && text.matches('[').nth(2).is_some() {
            return Some(']');
        }
        if text.starts_with("[\"") || text.starts_with("['") {
            let mut strings = text.split(['"', '\'']).skip(1).step_by(2);
            let is_row = |string: &str| string.chars().nth(1).is_some();
            let has_rows =
                strings.clone().all(is_row) && strings.any(|it| Symbol::parse(it).is_none());
            return has_rows.then_some(',');
        }
        // The slash of "n/a" or "r/c" parts nothing.
        let is_foreign =
            |c: char| c.is_alphabetic() && !CELL_LETTERS.iter().any(|set| set.contains(c));
        (text.contains('/') && !text.contains(is_foreign)).then_some('/')
    }

    /// Whether it holds only separators, or is a rule or a code fence.
    pub(super) fn is_blank(self) -> bool {
        self.is_empty() || self.is_rule()
    }

    /// Whether it holds only separators.
    pub(super) fn is_empty(self) -> bool {
        self.text.bytes().all(is_separator)
    }

    /// Whether it looks drawn across the text, as `-----` or a code fence is.
    pub(super) fn is_rule(self) -> bool {
        let stroke = |byte: u8| b"-=~`+_:".contains(&byte);
        let mut marks = self.text.bytes().filter(|&byte| !is_separator(byte) || byte == b'`');
        marks.clone().nth(2).is_some() && marks.all(stroke)
    }

    /// Whether it holds a word: letters together that are not cells of one notation, or an
    /// ideograph.
    pub(super) fn has_word(self, legend: &Legend) -> bool {
        let is_word = |word: &str| {
            let are_cells = |set: &&str| {
                word.chars().all(|c| set.contains(c) || legend.get(Symbol::Char(c)).is_some())
            };
            (word.chars().nth(1).is_some() || word >= "\u{2e80}")
                && !CELL_LETTERS.iter().any(are_cells)
        };
        // Most rows have no letter but X, and this finds that out many times faster.
        let has_letter =
            self.text.bytes().fold(false, |seen, byte| seen | (byte >= b'A' && byte != b'X'));
        has_letter && self.text.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    /// What stands between the separators.
    pub(super) fn tokens(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.text
            .split(|c| u8::try_from(c).is_ok_and(is_separator))
            .filter(|token| !token.is_empty())
    }

    /// How many bytes into the line one of its own tokens starts.
    pub(super) fn start_of(self, token: &str) -> usize {
        token.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

pub(super) fn is_separator(byte: u8) -> bool {
    const DOS_END_OF_FILE: u8 = 0x1a;
    matches!(
        byte,
        b' ' | b'\t'
            | 0x0c
            | DOS_END_OF_FILE
            | b','
            | b';'
            | b'|'
            | b'"'
            | b'\''
            | b'`'
            | b'['
            | b']'
    )
}
