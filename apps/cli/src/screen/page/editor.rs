//! Typing in one line. The game holds the text, so only the caret is kept here.

use crossterm::event::{Event, KeyEvent};
use surefoot_play::Entry;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::text::{fitting, to_u16};

#[derive(Default)]
pub(super) struct Editor {
    /// How many characters lie before the caret; unset until a key is pressed in the line.
    caret: Option<usize>,
}

impl Editor {
    /// Whether typing replaces what is there, as it does on coming to a short value.
    pub(super) fn replaces(&self, entry: &Entry) -> bool {
        entry.short && self.caret.is_none()
    }

    fn line(&self, entry: &Entry) -> Input {
        Input::new(entry.value.clone()).with_cursor(self.caret.unwrap_or(usize::MAX))
    }

    /// The line with `text` typed or pasted into it.
    pub(super) fn insert(&mut self, text: &str, entry: &Entry) -> String {
        let line = if self.replaces(entry) { Input::default() } else { self.line(entry) };
        let mut old = line.value().chars();
        let mut new = String::from_iter(old.by_ref().take(line.cursor()));
        new.extend(text.chars().filter(|c| !c.is_control()));
        self.caret = Some(new.chars().count());
        new + old.as_str()
    }

    /// Takes a key if it is one for editing, and gives the new text if there is one.
    pub(super) fn key(&mut self, event: &KeyEvent, entry: &Entry) -> Option<Option<String>> {
        Some(match to_input_request(&Event::Key(*event))? {
            InputRequest::InsertChar(typed) => Some(self.insert(&typed.to_string(), entry)),
            request => {
                let mut line = self.line(entry);
                let edited = line.handle(request).is_some_and(|changed| changed.value);
                self.caret = Some(line.cursor());
                edited.then(|| line.into())
            }
        })
    }

    /// The part of the line around the caret that fits `columns`, and the caret's column in it.
    pub(super) fn window<'a>(&self, entry: &'a Entry, columns: u16) -> (&'a str, u16) {
        let line = self.line(entry);
        let scroll = line.visual_scroll(columns.saturating_sub(1).into());
        let rest = &entry.value[fitting(&entry.value, scroll).len()..];
        (fitting(rest, columns.into()), to_u16(line.visual_cursor().saturating_sub(scroll)))
    }
}
