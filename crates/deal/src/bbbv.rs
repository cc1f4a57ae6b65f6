//! Boards whose 3BV lies in a range, to practise on.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Measures, Seed};

use crate::{Request, deal};

/// How many cells' worth of boards are tried: 100,000 at Expert.
const CELLS_TRIED: usize = 48_000_000;
/// A no-guess board counts as so many ordinary ones, and as more if its grade is named.
const NO_GUESS_COST: usize = 10;
const GRADE_COST: usize = 100;

/// A range of 3BV, written `100-120`, or `100` for one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BbbvRange {
    /// The least.
    pub least: usize,
    /// The most.
    pub most: usize,
}

/// Text that is no [`BbbvRange`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("write the least 3BV and then the most, as in 100-120")]
pub struct NoSuchRange;

impl FromStr for BbbvRange {
    type Err = NoSuchRange;

    fn from_str(text: &str) -> Result<Self, NoSuchRange> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Self { least, most }),
            _ => Err(NoSuchRange),
        }
    }
}

impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.least, self.most)
    }
}

/// No board that was tried had its 3BV in the range.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoneInRange {
    /// The range that was asked for.
    pub wanted: BbbvRange,
    /// That of the boards which were tried.
    pub seen: BbbvRange,
    /// How many those were.
    pub tried: usize,
}

impl BbbvRange {
    /// The first seed of the request's series whose board is in this range. A seed whose
    /// `no_guess` deal fails or is cancelled is given as it is, for that deal to say why.
    ///
    /// # Errors
    /// If a bounded search finds none, or `progress` ends it.
    pub fn find_seed(
        self,
        request: &Request,
        no_guess: bool,
        progress: &mut dyn FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Seed, NoneInRange> {
        let cost = match request.grade {
            _ if !no_guess => 1,
            None => NO_GUESS_COST,
            Some(_) => GRADE_COST,
        };
        let tries = (CELLS_TRIED / cost / request.spec.grid().len().max(64)).max(1);
        let mut missed =
            NoneInRange { wanted: self, seen: Self { least: usize::MAX, most: 0 }, tried: 0 };
        while missed.tried < tries {
            let (seed, done) =
                (request.seed.nth(missed.tried as u64), missed.tried as f32 / tries as f32);
            let layout = if no_guess {
                let dealt = deal(&Request { seed, ..*request }, &mut |_| progress(done));
                let Ok(dealt) = dealt else { return Ok(seed) };
                dealt.layout
            } else {
                request.spec.deal(seed, Some(request.first))
            };
            let bbbv = Measures::of(&layout).bbbv;
            if (self.least..=self.most).contains(&bbbv) {
                return Ok(seed);
            }
            missed.seen =
                Self { least: missed.seen.least.min(bbbv), most: missed.seen.most.max(bbbv) };
            missed.tried += 1;
            if progress(done).is_break() {
                break;
            }
        }
        Err(missed)
    }
}
