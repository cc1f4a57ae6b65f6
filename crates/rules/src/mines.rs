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
        let whole = whole.trim_start_matches('0');
        let chance =
            (whole.len() <= places).then(|| decimal(&format!("{whole:0>places$}{fraction}")));
        match chance {
            Some(chance) if chance < 1.0 => Ok(Self::Chance(chance)),
            _ if places == 0 && fraction.len() == 3 && number.contains(',') => {
                Err(Error::AmbiguousMines(quoted(given)))
            }
            _ => Err(refused()),
        }
    }
}

/// The float nearest to the number with these `digits` after the point; 0 if it is below 10^-304.
///
/// `str::parse` gives the same, but its tables would add 12 kB to the phone app's first download.
fn decimal(digits: &str) -> f64 {
    let mut digits: Vec<u8> = digits.bytes().map(|digit| digit - b'0').collect();
    let (mut bits, mut scale) = (0_u64, 1.0);
    // Doubling a fraction carries its next binary digit out.
    while bits.leading_zeros() > 0 && scale != 0.0 {
        let carry = digits.iter_mut().rev().fold(0, |carry, digit| {
            let doubled = 2 * *digit + carry;
            *digit = doubled % 10;
            doubled / 10
        });
        (bits, scale) = (2 * bits + u64::from(carry), scale / 2.0);
    }
    // The cast rounds to 53 bits. What is left over matters only to break a tie.
    (bits | u64::from(digits.iter().any(|&digit| digit != 0))) as f64 * scale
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
