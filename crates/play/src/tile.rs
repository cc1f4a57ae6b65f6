//! One cell as it is drawn and as it is spoken.

use std::fmt;

use crate::advice::Chance;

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
#[non_exhaustive]
pub enum Mark {
    /// A number that the reasoning uses, or the place to look.
    Clue,
    /// Proved safe.
    Safe,
    /// Proved to be a mine.
    Mine,
    /// A guess, made or suggested.
    Guess,
}

/// Everything drawn on one cell. Without x-ray, it tells nothing that the player cannot know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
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
}

/// The glyph with nothing laid over it.
impl From<Glyph> for Tile {
    fn from(glyph: Glyph) -> Self {
        Self { glyph, ..Self::default() }
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Hidden => "hidden",
            Self::Flag => "flagged",
            Self::Question => "question mark",
            Self::Number(0) => "blank",
            Self::Number(count) => return write!(f, "{count}"),
            Self::Mine => "mine",
            Self::Exploded => "exploded mine",
            Self::WrongFlag => "wrong flag",
        })
    }
}

/// The tile in words, for a screen reader: "hidden, 25% chance of a mine".
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.glyph)?;
        if let Some(under) = self.xray {
            write!(f, ", x-ray {under}")?;
        }
        let about = if self.estimated { "about " } else { "" };
        match (self.mark, self.odds) {
            (Some(Mark::Safe), _) | (_, Some(Chance::Safe)) => f.write_str(", proved safe"),
            (Some(Mark::Mine), _) | (_, Some(Chance::Mine)) => f.write_str(", proved a mine"),
            (_, Some(Chance::Percent(odds))) => write!(f, ", {about}{odds}% chance of a mine"),
            (Some(Mark::Clue), None) => f.write_str(", clue"),
            (Some(Mark::Guess), None) => f.write_str(", guess"),
            (None, None) => Ok(()),
        }
    }
}
