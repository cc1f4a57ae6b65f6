use serde::{Deserialize, Serialize};

use crate::named::named;
use crate::{Cell, Error, Grid, Layout, Mines, Rng, Seed};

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
