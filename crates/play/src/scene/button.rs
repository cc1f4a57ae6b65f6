//! Something to press.

use surefoot_text::{Phrase, Words};

use crate::bindings::{self, Icon};
use crate::command::Command;

/// Something to press.
#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    /// Its name.
    pub label: String,
    /// A few quieter words, such as a level's size; often empty.
    pub detail: String,
    /// The key that does the same on the board.
    pub key: Option<&'static str>,
    /// Its picture, for a front end that draws one.
    pub icon: Option<Icon>,
    /// What pressing it does.
    pub command: Command,
    /// Whether it can be pressed now.
    pub enabled: bool,
    /// Whether it is on or chosen, for a button that has such a state.
    pub selected: Option<bool>,
}

impl Button {
    /// A button for `command` under a name of its own, with the command's usual key and icon.
    pub fn new(words: &Words, label: Phrase, command: Command) -> Self {
        let (key, icon) = bindings::of(command).map_or((None, None), |it| (it.1, it.2));
        let (label, detail) = (words.say(&label), String::new());
        Self { label, detail, key, icon, command, enabled: true, selected: None }
    }

    /// The button for `command` under its usual name.
    pub fn of(words: &Words, command: Command) -> Self {
        Self::new(words, bindings::of(command).map(|it| it.3()).unwrap_or_default(), command)
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub(crate) fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }
}
