//! The words beside the board.

use serde::Serialize;
use surefoot_text::{Phrase, Words};

/// How a message should feel. Its words carry the same meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Information.
    Plain,
    /// A win, or something that worked.
    Good,
    /// A loss, or something that failed.
    Bad,
    /// A hint or a proof, to be read with the marked cells.
    Hint,
}

/// A sentence or two. It is plain text with no control characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    /// The words.
    pub text: String,
    /// How they should feel.
    pub tone: Tone,
}

impl Message {
    pub(crate) fn new(words: &Words, (tone, phrase): &(Tone, Phrase)) -> Self {
        Self { text: shown(words, phrase), tone: *tone }
    }
}

/// The text of a phrase that may quote a file, or its name.
pub(crate) fn shown(words: &Words, phrase: &Phrase) -> String {
    surefoot_formats::printable(&words.say(phrase))
}

/// `text` for a front end to wrap: no line breaks between a word and the number after it.
///
/// ```
/// assert_eq!(surefoot_play::unbroken("At row 2, column 6."), "At row\u{a0}2, column\u{a0}6.");
/// ```
pub fn unbroken(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for at in 2..letters.len() {
        if letters[at - 2].is_alphabetic() && letters[at - 1] == ' ' && letters[at].is_ascii_digit()
        {
            letters[at - 1] = '\u{a0}';
        }
    }
    letters.into_iter().collect()
}
