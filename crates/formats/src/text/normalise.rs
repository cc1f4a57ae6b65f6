//! Undoing what word processors, wide keyboards, terminals and chats do to a table.

use std::borrow::Cow;

use crate::encoding::is_invisible;

/// The emoji of a chat's source text, by their names between colons.
const EMOJI: [(&str, char); 25] = [
    ("zero", '0'),
    ("one", '1'),
    ("two", '2'),
    ("three", '3'),
    ("four", '4'),
    ("five", '5'),
    ("six", '6'),
    ("seven", '7'),
    ("eight", '8'),
    ("bomb", '💣'),
    ("mine", '💣'),
    ("flag", '🚩'),
    ("boom", '💥'),
    ("collision", '💥'),
    ("triangular_flag_on_post", '🚩'),
    ("triangular_flag", '🚩'),
    ("white_large_square", '⬜'),
    ("black_large_square", '⬛'),
    ("blue_square", '🟦'),
    ("green_square", '🟩'),
    ("white_square_button", '🔳'),
    ("black_square_button", '🔲'),
    ("question", '❓'),
    ("grey_question", '❔'),
    ("x", '❌'),
];

/// The same text with one spelling for each kind of space, dot, quote, digit, line and emoji.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    let mut text = if text.is_ascii() { text.into() } else { Cow::from(plain_characters(text)) };
    if text.contains(':') {
        // Discord writes a server's own emoji as `<:mine:123>`.
        text = replace_after(&text, '<', |rest| {
            let (emoji, id) = named_emoji(rest.strip_prefix(':')?)?;
            Some((emoji, id.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('>')?))
        })
        .into();
        text = replace_after(&text, ':', named_emoji).into();
    }
    // Markdown's escapes. JSON has its own.
    if text.contains('\\') && !text.contains('{') {
        text = replace_after(&text, '\\', |it| {
            it.starts_with(['#', '*', '_', '-', '.']).then_some((None, it))
        })
        .into();
    }
    if text.contains('\x1b') {
        text = replace_after(&text, '\x1b', |rest| {
            let colour = rest.strip_prefix('[')?;
            let end = colour.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            Some((None, end.strip_prefix('m')?))
        })
        .into();
    }
    // Reddit's spoilers. Discord's are bars, which part cells anyway.
    if text.contains('>') && text.contains(">!") && text.contains("!<") {
        text = text.replace(">!", " ").replace("!<", " ").into();
    }
    if text.contains('>') || text.contains(". ") || text.contains(".,") {
        text = text.split_inclusive('\n').map(plain_line).collect::<String>().into();
    }
    text
}

/// The emoji whose name and a colon start `text`, and the text after.
fn named_emoji(text: &str) -> Option<(Option<char>, &str)> {
    EMOJI
        .iter()
        .find_map(|&(name, it)| Some((Some(it), text.strip_prefix(name)?.strip_prefix(':')?)))
}

/// A line without the marks of a quotation, or the dots of NumPy's `[0. 1. -1.]`.
fn plain_line(line: &str) -> Cow<'_, str> {
    let unquoted = line.trim_start_matches('>');
    let line = if line == unquoted { line } else { unquoted.strip_prefix(' ').unwrap_or(unquoted) };
    let list = line.strip_prefix("array(").unwrap_or(line);
    let mut numbers = list.split([' ', ',', '[', ']', ')', '\r', '\n']).filter(|it| !it.is_empty());
    let is_float =
        |it: &str| it.len() < 4 && it.strip_suffix('.').is_some_and(|it| it.parse::<i8>().is_ok());
    if numbers.clone().all(is_float) && numbers.nth(1).is_some() {
        line.replace('.', "").into()
    } else {
        line.into()
    }
}

/// Replaces what starts with `mark`, where `read` gives the cell in it, if any, and the text after.
fn replace_after<'a>(
    mut text: &'a str,
    mark: char,
    read: impl Fn(&'a str) -> Option<(Option<char>, &'a str)>,
) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((before, after)) = text.split_once(mark) {
        plain.push_str(before);
        match read(after) {
            Some((cell, rest)) => {
                plain.extend(cell.into_iter().flat_map(|cell| [' ', cell, ' ']));
                text = rest;
            }
            None => {
                plain.push(mark);
                text = after;
            }
        }
    }
    plain + text
}

fn plain_characters(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        match c {
            '…' => plain.push_str("..."),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '×' => plain.push('x'),
            '−' | '–' | '—' => plain.push('-'),
            '│' | '┃' | '║' | '┆' | '┊' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('='),
            // A digit on a keycap is the digit, a variation selector and the cap.
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => {}
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '！'..='～' => plain.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            _ if c.is_whitespace() && !c.is_ascii() => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain
}
