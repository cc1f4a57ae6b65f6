use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::Grid;
use crate::error::{Error, quoted};

/// How many mines a board gets.
///
/// Digits alone are a count; anything else is a chance, written `0.1`, `.1`, `0,1` or `10%`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mines {
    /// Exactly this many.
    Count(usize),
    /// Each cell on its own, with this probability, from 0 to below 1.
    Chance(f64),
}

impl Mines {
    /// What a custom board gets when no mines are named: a fifth of its cells.
    pub const fn usual(grid: Grid) -> Self {
        Self::Count(grid.len() / 5)
    }
}

impl FromStr for Mines {
    type Err = Error;

    fn from_str(given: &str) -> Result<Self, Error> {
        let refused = || Error::Mines(quoted(given));
        let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let text = given.trim();
        if digits(text) {
            return text.parse().map(Self::Count).map_err(|_| refused());
        }
        // A percentage only moves the point, so that 10% and 0.1 are the same float and deal.
        let (number, places) = text.strip_suffix('%').map_or((text, 0), |n| (n.trim_end(), 2));
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        if !digits(whole) || !digits(fraction) || whole.is_empty() && fraction.is_empty() {
            return Err(refused());
        }
        match format!("{whole}.{fraction}e-{places}").parse() {
            Ok(chance) if chance < 1.0 => Ok(Self::Chance(chance)),
            _ if places == 0 && fraction.len() == 3 && number.contains(',') => {
                Err(Error::AmbiguousMines(quoted(given)))
            }
            _ => Err(refused()),
        }
    }
}

impl fmt::Display for Mines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Chance(chance) => {
                // Moves the point in the shortest exact decimal, so that it reads back unchanged.
                let decimal = chance.to_string();
                let digits = format!("{:0<2}", decimal.split_once('.').map_or("", |(_, it)| it));
                let (whole, fraction) = digits.split_at(2);
                let point = if fraction.is_empty() { "" } else { "." };
                write!(f, "{}{point}{fraction}%", whole.strip_prefix('0').unwrap_or(whole))
            }
        }
    }
}
