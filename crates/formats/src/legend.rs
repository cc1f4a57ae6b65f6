//! What the symbols of a table mean, as a user states it.

use std::fmt;
use std::str::FromStr;

use surefoot_words::msg;

use crate::Error;
use crate::error::quoted;

/// What is written for one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    Number(i8),
    Char(char),
    /// A space or an empty field.
    Blank,
}

impl Symbol {
    /// The symbol that is all of `text`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [] => Some(Self::Blank),
            [b'0'..=b'9'] | [b'1'..=b'9' | b'-', b'0'..=b'9'] => {
                text.parse().ok().map(Self::Number)
            }
            // Spreadsheets and NumPy write 12 as 12.0 or 1.2e+01.
            [b'0'..=b'9' | b'-', .., b'0'..=b'9'] if text.contains(['.', '+']) => {
                let number: f64 = text.parse().ok()?;
                (f64::from(number as i8) == number).then_some(Self::Number(number as i8))
            }
            // Markdown's bold.
            [b'*', b'*', digit @ b'0'..=b'8', b'*', b'*'] => {
                Some(Self::Number((digit - b'0') as i8))
            }
            _ => text.parse().ok().map(Self::Char),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Char(symbol) => symbol.fmt(f),
            Self::Blank => f.write_str("blank"),
        }
    }
}

/// What a symbol says of its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Hidden,
    Flag,
    Mine,
    /// No mine, with a count that is not given.
    Safe,
    /// A count, or in a board a cell code.
    Number(u8),
    /// Blanks only space the table out.
    NoCell,
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hidden => "hidden",
            Self::Flag => "flag",
            Self::Mine => "mine",
            Self::Safe => "safe",
            Self::NoCell => "margin",
            Self::Number(number) => return number.fmt(f),
        })
    }
}

/// The meanings of some of a table's symbols. The reader works out the others.
///
/// It is written like `.=0,x=hidden,!=flag`. A symbol is a character, a number or `blank`. A meaning
/// is `hidden`, `flag`, `mine`, `safe` or a count, and for `blank` also `margin`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Legend(Vec<(Symbol, Meaning)>);

impl Legend {
    const LONGEST: usize = 32;

    pub(crate) fn get(&self, symbol: Symbol) -> Option<Meaning> {
        self.0.iter().find(|(known, _)| *known == symbol).map(|&(_, meaning)| meaning)
    }

    /// This legend, with `other` for the symbols that it leaves open.
    pub(crate) fn or(&self, other: &Self) -> Self {
        Self([&self.0[..], &other.0].concat())
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // An emoji may bring a variation selector with it.
        let text = text.replace(['\u{fe0e}', '\u{fe0f}'], "").replace(" = ", "=");
        let mut legend = Self::default();
        for entry in text.split([',', ' ', '\t']).filter(|entry| !entry.is_empty()) {
            let (symbol, meaning) = entry_in(entry)
                .ok_or_else(|| Error::unknown(msg!(read_bad_legend, given = quoted(entry))))?;
            if legend.get(symbol).is_some() {
                return Err(Error::unknown(msg!(read_symbol_twice, symbol = symbol.to_string())));
            }
            if legend.0.len() == Self::LONGEST {
                return Err(Error::unknown(msg!(read_long_legend, most = Self::LONGEST)));
            }
            legend.0.push((symbol, meaning));
        }
        Ok(legend)
    }
}

fn entry_in(entry: &str) -> Option<(Symbol, Meaning)> {
    let (symbol, meaning) = entry.rsplit_once('=').filter(|_| !entry.contains(char::is_control))?;
    let symbol = match symbol {
        "blank" | "space" => Symbol::Blank,
        _ => Symbol::parse(symbol)?,
    };
    let meaning = match &*meaning.to_ascii_lowercase() {
        "hidden" => Meaning::Hidden,
        "flag" => Meaning::Flag,
        "mine" => Meaning::Mine,
        "safe" => Meaning::Safe,
        "zero" => Meaning::Number(0),
        "margin" if symbol == Symbol::Blank => Meaning::NoCell,
        count => Meaning::Number(count.parse().ok().filter(|&count| count <= 8)?),
    };
    Some((symbol, meaning))
}
