//! The ingredients of a guess.

use crate::Effort;
use crate::endgame::MAX_LAYOUTS;

/// How hard a [`Bot`](crate::Bot) thinks about a guess. The default is [`Effort::Quick`]; switch a
/// part off to see what it is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    /// Score cells by what could follow them, and not only by their safety.
    pub look_ahead: bool,
    /// After looking ahead, follow the best few cells some moves further.
    pub look_deeper: bool,
    /// Take an unavoidable risk at once, and play perfectly a region that nothing else affects.
    pub fifty_fifties: bool,
    /// While looking ahead, allow for the 50/50s that may yet turn up.
    pub traps: bool,
    /// Search to the end of the game when at most this many layouts remain, up to 60,000.
    pub endgame_layouts: u32,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            look_ahead: true,
            look_deeper: false,
            fifty_fifties: true,
            traps: true,
            endgame_layouts: 1000,
        }
    }
}

impl From<Effort> for Skill {
    fn from(effort: Effort) -> Self {
        match effort {
            Effort::Quick => Self::default(),
            Effort::Deep => Self { look_deeper: true, ..Self::default() },
        }
    }
}

impl Skill {
    /// Always opens the safest cell.
    pub const NONE: Self = Self {
        look_ahead: false,
        look_deeper: false,
        fifty_fifties: false,
        traps: false,
        endgame_layouts: 0,
    };

    /// Whether so many layouts are few enough to search.
    pub(crate) fn searches(self, layouts: f64) -> bool {
        layouts < f64::from(self.endgame_layouts).min(MAX_LAYOUTS) + 0.5
    }

    /// The work allowed for one search.
    pub(crate) fn endgame_work(self) -> u64 {
        2000 * u64::from(self.endgame_layouts)
    }
}
