//! A catalogue, which turns phrases into text.

#[cfg_attr(target_arch = "wasm32", path = "words/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "words/native.rs")]
mod fluent;
#[cfg(not(target_arch = "wasm32"))]
mod part;

use std::fmt;
use std::sync::OnceLock;

use crate::{Language, Phrase};

const COUNT: usize = Language::PSEUDO.0 as usize + 1;

/// The language that phrases print in, where that is not English.
static PRINTED: OnceLock<Language> = OnceLock::new();

/// The words of one language.
#[derive(Debug)]
pub struct Words {
    language: Language,
    bundle: fluent::Bundle,
}

impl Words {
    /// The words of `language`.
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Words>; COUNT] = [const { OnceLock::new() }; COUNT];
        ALL[usize::from(language.0)]
            .get_or_init(|| Self { language, bundle: fluent::Bundle::new(language) })
    }

    /// Those of English.
    pub fn english() -> &'static Self {
        Self::of(Language::ENGLISH)
    }

    /// Makes every phrase of this program print in `language`. Only the first call counts.
    pub fn print_in(language: Language) {
        _ = PRINTED.set(language);
    }

    /// Their language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// What the phone app fetches for `language`: the catalogue of a first game, and the whole one.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn for_phone(language: Language) -> [String; 2] {
        [part::Part::Start, part::Part::Later]
            .map(|last| fluent::Catalogue::of(language).up_to(last))
    }

    /// Parses now the messages of every language, which otherwise each take memory at first use.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn parse_all() {
        Language::all().for_each(|language| Self::of(language).bundle.parse_all());
    }

    /// The text of `phrase`.
    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(number, values) => self.message(*number, values),
            Phrase::Number(number) => number.to_string(),
            Phrase::Text(text) => text.clone(),
            Phrase::Fitting(room, choices) => {
                let mut text = String::new();
                for choice in choices {
                    text = self.say(choice);
                    // Chinese and Japanese characters take the room of two letters.
                    if text.chars().map(|it| if it < '⺀' { 1 } else { 2 }).sum::<usize>() <= *room
                    {
                        break;
                    }
                }
                text
            }
        }
    }

    fn message(&self, number: u16, values: &[Phrase]) -> String {
        let value = |phrase: &Phrase| match *phrase {
            Phrase::Number(number) => fluent::Value::from(number as f64),
            _ => fluent::Value::from(self.say(phrase)),
        };
        self.bundle.format(number, values.iter().map(value).collect())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Words::of(PRINTED.get().copied().unwrap_or_default()).say(self))
    }
}
