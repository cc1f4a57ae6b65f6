//! What a press on the analysis board can do: ask why, or put something in the cell.

use surefoot_rules::Seen;
use surefoot_text::{Words, msg};

use crate::command::Command;
use crate::input::Key;
use crate::scene::Brush;
use crate::scene::button::Button;
use crate::scene::tile::Glyph;

const DIGITS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

pub(super) fn all(chosen: Option<Seen>, words: &Words) -> Vec<Brush> {
    let numbers =
        (0..).zip(DIGITS).map(|(count, key)| (Some(Seen::Open(count)), key.into(), Some(key)));
    let others = [
        (None, msg!(why), None),
        (Some(Seen::Hidden), msg!(analysis_hidden), Some(".")),
        (Some(Seen::Flagged), msg!(flag), Some("F")),
    ];
    let brush = |(seen, label, key)| {
        let button = Button::new(words, label, Command::Brush(seen)).selected(seen == chosen);
        Brush { button: Button { key, ..button }, tile: seen.map(|it| Glyph::from(it).into()) }
    };
    others.into_iter().chain(numbers).map(brush).collect()
}

/// What `key` puts in a cell.
pub(super) fn of_key(key: Key) -> Option<Seen> {
    let Key::Char(typed) = key else { return None };
    let number = typed.to_digit(9).map(|count| Seen::Open(count as u8));
    number.or((typed == '.').then_some(Seen::Hidden))
}
