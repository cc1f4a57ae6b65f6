//! How long a guess may take.

use std::fmt;
use std::str::FromStr;

/// How hard to think about a guess. Certain cells and the odds are the same at every effort.
///
/// ```
/// use surefoot_solver::Effort;
///
/// assert_eq!("deep".parse(), Ok(Effort::Deep));
/// assert_eq!(Effort::Quick.to_string(), "quick");
/// assert!("hard".parse::<Effort>().is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Thousands of Expert games a second.
    Quick,
    /// The strongest play, for someone who waits for one move.
    Deep,
}

impl Effort {
    /// Every effort, the least first.
    pub const ALL: &[Self] = &[Self::Quick, Self::Deep];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Deep => "deep",
        }
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Effort`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the effort must be quick or deep")]
#[non_exhaustive]
pub struct UnknownEffort;

impl FromStr for Effort {
    type Err = UnknownEffort;

    fn from_str(text: &str) -> Result<Self, UnknownEffort> {
        Self::ALL.iter().copied().find(|it| it.name() == text).ok_or(UnknownEffort)
    }
}
