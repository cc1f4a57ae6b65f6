use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::error::{Error, quoted};
use crate::named::named;
use crate::{Cell, Grid, Layout, Rng, Seed};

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
        // The exponent shifts the digits, so that 10% and 0.1 are the same float and the same deal.
        let (number, exponent) = text.strip_suffix('%').map_or((text, 0), |n| (n.trim_end(), -2));
        let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
        if !digits(whole) || !digits(fraction) {
            return Err(refused());
        }
        match format!("{whole}.{fraction}e{exponent}").parse() {
            Ok(chance) if chance < 1.0 => Ok(Self::Chance(chance)),
            Ok(_) if exponent == 0 && fraction.len() == 3 && number.contains(',') => {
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

/// What the first opening is promised.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum StartRule {
    /// A zero, or just a safe cell where the mines leave no room for that.
    #[default]
    Opening,
    /// A safe cell.
    Safe,
    /// Nothing: the mines are placed before it.
    Any,
}

named!(StartRule, "start rule", { Opening => "opening", Safe => "safe", Any => "any" });

/// A kind of board that can be dealt: its shape, its mines and its start rule.
///
/// ```
/// use surefoot_rules::{Grid, Mines, Seed, Spec, StartRule};
///
/// let spec = Spec::new(Grid::new(20, 20)?, Mines::Count(80), StartRule::Opening)?;
/// let first = spec.grid().centre();
/// let layout = spec.deal(Seed::new(7)?, Some(first));
/// assert_eq!((layout.mines(), layout.count(first)), (80, Some(0)));
/// # Ok::<(), surefoot_rules::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(Grid, Mines, StartRule)", into = "(Grid, Mines, StartRule)")]
pub struct Spec {
    pub(crate) grid: Grid,
    pub(crate) mines: Mines,
    pub(crate) start: StartRule,
}

impl Spec {
    /// Checks that the three agree.
    ///
    /// # Errors
    /// If the start rule leaves no room for the mines, or a chance is not from 0 to below 1.
    pub fn new(grid: Grid, mines: Mines, start: StartRule) -> Result<Self, Error> {
        let (most, why) = match start {
            StartRule::Any => (grid.len(), ""),
            _ => (grid.len() - 1, " beside a safe first cell"),
        };
        match mines {
            Mines::Count(given) if given > most => {
                Err(Error::TooManyMines { grid, given, most, why })
            }
            Mines::Chance(chance) if !(0.0..1.0).contains(&chance) => {
                Err(Error::Mines(chance.to_string()))
            }
            _ => Ok(Self { grid, mines, start }),
        }
    }

    /// The board's shape.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The board's mines.
    pub const fn mines(self) -> Mines {
        self.mines
    }

    /// The board's start rule.
    pub const fn start(self) -> StartRule {
        self.start
    }

    /// The cells that the start rule keeps clear when `first` is opened first, row by row.
    pub fn protected(self, first: Cell) -> Vec<Cell> {
        if self.start == StartRule::Any || !self.grid.contains(first) {
            return Vec::new();
        }
        let block: Vec<Cell> = self.grid.block(first).collect();
        let crowded = matches!(self.mines, Mines::Count(n) if n > self.grid.len() - block.len());
        if self.start == StartRule::Safe || crowded { vec![first] } else { block }
    }

    /// Places the mines uniformly among the cells that the start rule allows. With no `first`
    /// cell, none is protected. The same arguments give the same layout in every release.
    pub fn deal(self, seed: Seed, first: Option<Cell>) -> Layout {
        let protected = first.map_or_else(Vec::new, |first| self.protected(first));
        let allowed = self.grid.len() - protected.len();
        let mut rng = Rng::new(seed);
        let mut mask = Vec::with_capacity(self.grid.len());
        match self.mines {
            Mines::Chance(chance) => {
                mask.extend((0..allowed).map(|_| u8::from(rng.chance(chance))))
            }
            Mines::Count(count) => {
                // Floyd's sampling: one draw a mine, however dense the board.
                mask.resize(allowed, 0);
                for last in allowed - count..allowed {
                    let drawn = rng.below(last + 1);
                    let free = if mask[drawn] == 0 { drawn } else { last };
                    mask[free] = 1;
                }
            }
        }
        for cell in protected {
            mask.insert(self.grid.index(cell), 0);
        }
        Layout::from_mask(self.grid, mask)
    }
}

impl TryFrom<(Grid, Mines, StartRule)> for Spec {
    type Error = Error;

    fn try_from((grid, mines, start): (Grid, Mines, StartRule)) -> Result<Self, Error> {
        Self::new(grid, mines, start)
    }
}

impl From<Spec> for (Grid, Mines, StartRule) {
    fn from(spec: Spec) -> Self {
        (spec.grid, spec.mines, spec.start)
    }
}
