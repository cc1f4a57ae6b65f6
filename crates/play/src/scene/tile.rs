//! One cell as it is drawn and as it is spoken.

use surefoot_advice::Chance;
use surefoot_rules::Seen;
use surefoot_text::{Phrase, msg};

/// The picture on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub enum Glyph {
    /// A blank, raised tile.
    #[default]
    Hidden,
    /// A flag on a raised tile.
    Flag,
    /// A question mark on a raised tile.
    Question,
    /// An open cell; 0 is blank.
    Number(u8),
    /// A mine, shown after a loss.
    Mine,
    /// The mine that lost the game.
    Exploded,
    /// A flag that a loss showed to be wrong, crossed out.
    WrongFlag,
}

/// The part that a cell plays in a hint, a proof or a replay. Each needs a shape of its own,
/// as well as a colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A number that the reasoning uses, or the place to look.
    Clue,
    /// Proved safe.
    Safe,
    /// Proved to be a mine.
    Mine,
    /// A guess, made or suggested.
    Guess,
    /// A flag on a cell that is proved safe.
    WrongFlag,
    /// A mine only if what a proof supposes is true.
    SupposedMine,
    /// Safe only if what a proof supposes is true.
    SupposedSafe,
    /// Read from a picture, but not with confidence.
    Doubtful,
}

/// Everything drawn on one cell. Without x-ray, it tells nothing that the player cannot know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Tile {
    /// The picture.
    pub glyph: Glyph,
    /// Whether a press sinks it.
    pub pressed: bool,
    /// Under x-ray, the [`Glyph::Number`] or [`Glyph::Mine`] to show faintly.
    pub xray: Option<Glyph>,
    /// The chance of a mine, to be written on the tile.
    pub odds: Option<Chance>,
    /// Whether the odds are an estimate, which is marked with `~` where there is room.
    pub estimated: bool,
    /// Its part in a hint.
    pub mark: Option<Mark>,
    /// Whether the first and the second number of a proof's step touch it, or it is that number.
    pub areas: [bool; 2],
    /// Whether its odds are those of every cell that no number touches. They would drown the
    /// others, so a front end may write them once instead: see [`crate::Scene::other_odds`].
    pub interior: bool,
}

/// The glyph with nothing laid over it.
impl From<Glyph> for Tile {
    fn from(glyph: Glyph) -> Self {
        Self { glyph, ..Self::default() }
    }
}

impl From<Seen> for Glyph {
    fn from(seen: Seen) -> Self {
        match seen {
            Seen::Hidden => Self::Hidden,
            Seen::Flagged => Self::Flag,
            Seen::Open(count) => Self::Number(count),
        }
    }
}

impl Glyph {
    pub(crate) fn spoken(self) -> Phrase {
        match self {
            Self::Hidden => msg!(tile_hidden),
            Self::Flag => msg!(tile_flagged),
            Self::Question => msg!(tile_question),
            Self::Number(0) => msg!(tile_blank),
            Self::Number(count) => count.into(),
            Self::Mine => msg!(tile_mine),
            Self::Exploded => msg!(tile_exploded),
            Self::WrongFlag => msg!(tile_wrong_flag),
        }
    }
}

impl Tile {
    /// The tile in words, for a screen reader: "hidden, 25% chance of a mine".
    pub fn spoken(self) -> Phrase {
        let xray = self.xray.map(|under| msg!(tile_xray, under = under.spoken()));
        let known = match (self.mark, self.odds) {
            (Some(Mark::Doubtful), _) => Some(msg!(tile_doubtful)),
            (Some(Mark::Safe | Mark::WrongFlag), _) | (_, Some(Chance::Safe)) => {
                Some(msg!(tile_proved_safe, flagged = self.glyph == Glyph::Flag))
            }
            (Some(Mark::Mine), _) | (_, Some(Chance::Mine)) => Some(msg!(tile_proved_mine)),
            (_, Some(Chance::Percent(percent))) => {
                Some(msg!(tile_odds, percent, estimated = self.estimated))
            }
            (Some(Mark::SupposedMine), None) => Some(msg!(tile_supposed_mine)),
            (Some(Mark::SupposedSafe), None) => Some(msg!(tile_supposed_safe)),
            (Some(Mark::Clue), None) => Some(msg!(tile_clue)),
            (Some(Mark::Guess), None) => Some(msg!(tile_guess)),
            (None, None) => (self.areas == [true; 2]).then(|| msg!(tile_shared)),
        };
        Phrase::series([Some(self.glyph.spoken()), xray, known].into_iter().flatten())
    }
}
