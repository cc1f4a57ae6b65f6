//! The skins, and the colours that each has in place of Surefoot's own.

use serde::{Deserialize, Serialize};

use super::ink::Ink::{self, *};

/// A look for the board: colours, and for one of them art too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    /// Soft tiles on paper.
    #[default]
    Surefoot,
    /// Grey bevels and the traditional colours, in any theme.
    Classic,
    /// Black and white, with strong colours.
    Contrast,
}

impl Skin {
    /// Every skin.
    pub const ALL: [Self; 3] = [Self::Surefoot, Self::Classic, Self::Contrast];

    /// Its name in the settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Surefoot => "surefoot",
            Self::Classic => "classic",
            Self::Contrast => "contrast",
        }
    }

    /// Its own colour for `ink`, if it has one.
    pub(super) fn colour(self, ink: Ink, dark: bool) -> Option<u32> {
        match self {
            Self::Surefoot => None,
            Self::Classic => CLASSIC.iter().find(|it| it.0 == ink).map(|it| it.1),
            Self::Contrast => {
                CONTRAST.iter().find(|it| it.0 == ink).map(|it| if dark { it.2 } else { it.1 })
            }
        }
    }
}

#[rustfmt::skip]
const CLASSIC: &[(Ink, u32)] = &[
    (Paper, 0xe6e6e6), (Card, 0xf8f8f8), (Well, 0xdcdcdc), (Line, 0xb4b4b4),
    (Text, 0x101010), (Quiet, 0x505050), (Accent, 0x000080),
    (Good, 0x0f6229), (Bad, 0xb00000), (Hint, 0x804a00),
    (Board, 0x808080), (Open, 0xc0c0c0), (Lit, 0xf0e6a8), (Pressed, 0xc0c0c0),
    (Tile, 0xc0c0c0), (TileShine, 0xffffff), (TileEdge, 0x808080), (OnTile, 0x000000),
    (Flag, 0xff0000), (Mine, 0x000000), (Blast, 0xff0000), (Cursor, 0x000000),
    (Ink::Skin, 0xffff00), (SkinEdge, 0x000000), (Soot, 0x000000), (Chalk, 0xffffff),
    (One, 0x0000ff), (Two, 0x008000), (Three, 0xff0000), (Four, 0x000080),
    (Five, 0x800000), (Six, 0x008080), (Seven, 0x000000), (Eight, 0x808080),
];

/// Light, then dark.
#[rustfmt::skip]
const CONTRAST: &[(Ink, u32, u32)] = &[
    (Paper, 0xffffff, 0x000000), (Card, 0xffffff, 0x000000), (Well, 0xeeeeee, 0x1c1c1c),
    (Line, 0x8c8c8c, 0x767676), (Text, 0x000000, 0xffffff), (Quiet, 0x303030, 0xe0e0e0),
    (Accent, 0x0030a0, 0x8fd0ff), (Good, 0x00521c, 0x7dff9b), (Bad, 0x9c0000, 0xffa0a0),
    (Hint, 0x6b3a00, 0xffd24d), (Guess, 0x53199c, 0xdcc2ff),
    (Board, 0x000000, 0x8a8a8a), (Open, 0xffffff, 0x000000), (Lit, 0xffff9c, 0x262000),
    (Tile, 0x8f8f8f, 0x6c6c6c), (TileShine, 0xb8b8b8, 0xffffff), (TileEdge, 0x505050, 0xd0d0d0),
    (Pressed, 0xdcdcdc, 0x303030), (OnTile, 0x000000, 0xffffff),
    (Flag, 0xffff00, 0xffff00), (Mine, 0x000000, 0xffffff), (Cursor, 0x0000ff, 0x00ffff),
    (One, 0x0000e0, 0x7dc4ff), (Two, 0x005a00, 0x50ff50), (Three, 0xa80000, 0xff9696),
    (Four, 0x4b0082, 0xe0b0ff), (Five, 0x6b3000, 0xffc040), (Six, 0x00565c, 0x40ffff),
    (Seven, 0x000000, 0xffffff), (Eight, 0x484848, 0xc8c8c8),
];
