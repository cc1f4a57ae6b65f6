//! Fluent's runtime for Rust.

use std::borrow::Cow;
use std::sync::OnceLock;
use std::{fmt, iter};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Pattern};

use super::part::Part::{self, Desktop, Later, Start};
use crate::Language;

const CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
/// That of each message.
const PARTS: &[Part] = include!(concat!(env!("OUT_DIR"), "/parts.rs"));

pub(super) type Value = FluentValue<'static>;

/// The Fluent source of one language.
pub(super) struct Catalogue {
    terms: &'static str,
    /// In the order of their numbers, with a NUL after each.
    messages: &'static str,
}

pub(super) struct Bundle {
    terms: FluentBundle<FluentResource>,
    /// Each is parsed at its first use, since parsing them all would nearly double a start.
    messages: Vec<(&'static str, OnceLock<FluentResource>)>,
}

impl Catalogue {
    pub(super) fn of(language: Language) -> &'static Self {
        CATALOGUES.get(usize::from(language.0)).unwrap_or(&CATALOGUES[0])
    }

    /// Its terms, and its messages up to those of the `last` part.
    pub(super) fn up_to(&self, last: Part) -> String {
        let wanted = self.messages.split('\0').zip(PARTS).filter(|it| *it.1 <= last);
        iter::once(self.terms).chain(wanted.map(|it| it.0)).collect()
    }
}

impl Bundle {
    pub(super) fn new(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
        // Terminals print the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_transform((language == Language::PSEUDO).then_some(accented));
        _ = bundle.add_function("CAPITAL", |arguments, _| match arguments {
            [FluentValue::String(text)] => capitalised(text).into(),
            _ => FluentValue::Error,
        });
        let catalogue = Catalogue::of(language);
        bundle.add_resource_overriding(parsed(catalogue.terms));
        let messages = catalogue.messages.split('\0').map(|source| (source, OnceLock::new()));
        Self { terms: bundle, messages: messages.collect() }
    }

    pub(super) fn format(&self, number: u16, values: Vec<Value>) -> String {
        let Some(pattern) = self.pattern(number) else { return String::new() };
        let arguments = FluentArgs::from_iter((0..).map(|nth| format!("a{nth}")).zip(values));
        self.terms.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    pub(super) fn parse_all(&self) {
        (0..).zip(&self.messages).for_each(|(number, _)| _ = self.pattern(number));
    }

    fn pattern(&self, number: u16) -> Option<&Pattern<&str>> {
        let (source, message) = self.messages.get(usize::from(number))?;
        match message.get_or_init(|| parsed(source)).get_entry(0)? {
            Entry::Message(message) => message.value.as_ref(),
            _ => None,
        }
    }
}

impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.terms.locales.fmt(f)
    }
}

fn parsed(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable)
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn accented(text: &str) -> Cow<'_, str> {
    let like = |letter: char| {
        let nth = letter.to_digit(36)?.checked_sub(10)?;
        "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž".chars().nth(nth as usize)
    };
    text.chars().map(|letter| like(letter).unwrap_or(letter)).collect()
}
