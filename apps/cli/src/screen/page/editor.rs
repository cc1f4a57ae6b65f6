//! Typing in one line. The game holds the text, so only the caret is kept here.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use surefoot_play::{Entry, Field};
use unicode_width::UnicodeWidthChar;

use crate::screen::keys::is_shortcut;
use crate::text::width;

/// Whether the line holds a number. Mines may be a chance, so they get no number pad.
pub(super) fn is_short(entry: &Entry) -> bool {
    entry.numeric || entry.field == Field::Mines
}

#[derive(Default)]
pub(super) struct Editor {
    /// How many bytes lie after the caret; unset until a key is pressed in the line.
    from_end: Option<usize>,
}

impl Editor {
    /// Whether typing replaces what is there, as it does on coming to a short value.
    pub(super) fn replaces(&self, entry: &Entry) -> bool {
        is_short(entry) && self.from_end.is_none()
    }

    fn split<'a>(&self, entry: &'a Entry) -> (&'a str, &'a str) {
        let at = entry.value.len().saturating_sub(self.from_end.unwrap_or(0));
        entry.value.split_at(entry.value.floor_char_boundary(at))
    }

    /// The line with `text` typed or pasted into it.
    pub(super) fn insert(&mut self, text: &str, entry: &Entry) -> String {
        let (before, after) = if self.replaces(entry) { ("", "") } else { self.split(entry) };
        self.from_end = Some(after.len());
        before
            .chars()
            .chain(text.chars().filter(|c| !c.is_control()))
            .chain(after.chars())
            .collect()
    }

    /// Takes a key if it is one for editing, and gives the new text if there is one.
    pub(super) fn key(&mut self, event: &KeyEvent, entry: &Entry) -> Option<Option<String>> {
        let (before, after) = self.split(entry);
        let last = before.chars().next_back().map_or(0, char::len_utf8);
        let next = after.chars().next().map_or(0, char::len_utf8);
        let rubbed_out = || Some(format!("{}{after}", &before[..before.len() - last]));
        let control = event.modifiers == KeyModifiers::CONTROL;
        let (from_end, text) = match event.code {
            KeyCode::Char('u') if control => (after.len(), Some(after.to_owned())),
            KeyCode::Char('h') if control => (after.len(), rubbed_out()),
            _ if is_shortcut(event) => return None,
            KeyCode::Char(typed) => return Some(Some(self.insert(&typed.to_string(), entry))),
            KeyCode::Backspace => (after.len(), rubbed_out()),
            KeyCode::Delete => (after.len() - next, Some(format!("{before}{}", &after[next..]))),
            KeyCode::Left => (after.len() + last, None),
            KeyCode::Right => (after.len() - next, None),
            KeyCode::Home => (entry.value.len(), None),
            KeyCode::End => (0, None),
            _ => return None,
        };
        self.from_end = Some(from_end);
        Some(text)
    }

    /// The part of the line around the caret that fits `columns`, and the caret's column in it.
    pub(super) fn window(&self, entry: &Entry, columns: u16) -> (String, u16) {
        let (before, after) = self.split(entry);
        let mut room = usize::from(columns.saturating_sub(1));
        let mut fits = |c: &char| {
            let left = room.checked_sub(c.width().unwrap_or(0));
            room = left.unwrap_or(0);
            left.is_some()
        };
        let shown: usize = before.chars().rev().take_while(&mut fits).map(char::len_utf8).sum();
        let before = &before[before.len() - shown..];
        (before.chars().chain(after.chars().take_while(fits)).collect(), width(before))
    }
}
