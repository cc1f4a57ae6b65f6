//! The languages, which are the folders of `catalogue`.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Each language's tag and its own name, with English first.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language that there is a catalogue for. It is stored as its tag.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Language(pub(crate) u8);

impl Language {
    /// English, which the others are translated from.
    pub const ENGLISH: Self = Self(0);
    /// English with every letter accented, so that a word which bypasses the catalogue stands out.
    pub const PSEUDO: Self = Self(LANGUAGES.len() as u8);

    /// Every real one.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PSEUDO.0).map(Self)
    }

    /// Its tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        LANGUAGES.get(usize::from(self.0)).map_or("en-XA", |it| it.0)
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        LANGUAGES.get(usize::from(self.0)).map_or("Pseudo", |it| it.1)
    }

    /// The language for the first of the locales that there is one for, or else English.
    ///
    /// ```
    /// use surefoot_words::Language;
    ///
    /// assert_eq!(Language::for_locales(["nl-NL", "pt_PT.UTF-8", "en"]).tag(), "pt-BR");
    /// assert_eq!(Language::for_locales(["C"]), Language::ENGLISH);
    /// ```
    pub fn for_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|it| it.as_ref().parse().ok()).unwrap_or_default()
    }
}

/// A tag or a locale that no catalogue is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoSuchLanguage;

impl std::fmt::Display for NoSuchLanguage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "use one of {}", Vec::from_iter(Language::all().map(Language::tag)).join(", "))
    }
}

impl std::error::Error for NoSuchLanguage {}

/// Reads a tag or a locale. Where no catalogue is for its region, another of its language will do.
impl FromStr for Language {
    type Err = NoSuchLanguage;

    fn from_str(locale: &str) -> Result<Self, NoSuchLanguage> {
        let agrees = |parts: usize, language: &Self| {
            let [ours, theirs] = [language.tag(), locale].map(|it| it.split(['-', '_', '.', '@']));
            ours.zip(theirs).take(parts).filter(|(a, b)| a.eq_ignore_ascii_case(b)).count() == parts
        };
        let exact = Self::all().chain([Self::PSEUDO]).find(|it| agrees(2, it));
        exact.or_else(|| Self::all().find(|it| agrees(1, it))).ok_or(NoSuchLanguage)
    }
}

impl TryFrom<String> for Language {
    type Error = NoSuchLanguage;

    fn try_from(tag: String) -> Result<Self, NoSuchLanguage> {
        tag.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.tag()
    }
}
