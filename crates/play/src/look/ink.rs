//! What each colour is for, and Surefoot's own colours, light and dark.

use crate::scene::message::Tone;

macro_rules! inks {
    ($($(#[$doc:meta])+ $ink:ident $name:literal $light:literal $dark:literal,)+) => {
        /// What a colour is for.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Ink {
            $($(#[$doc])+ $ink,)+
        }

        impl Ink {
            /// Every ink.
            pub const ALL: &'static [Self] = &[$(Self::$ink),+];

            /// Its name as a CSS custom property, without the dashes in front.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$ink => $name),+ }
            }

            pub(super) const fn colour(self, dark: bool) -> u32 {
                match self { $(Self::$ink => if dark { $dark } else { $light }),+ }
            }
        }
    };
}

inks! {
    /// Behind everything.
    Paper "paper" 0xf6f0e4 0x1b1917,
    /// A page, a menu or a button.
    Card "card" 0xfffcf6 0x2a2724,
    /// Something sunk or pointed at: a counter, a switch's track, a row under the mouse.
    Well "well" 0xece3d2 0x37332e,
    /// A border or a rule.
    Line "line" 0xd9cdb7 0x4a453e,
    /// Words.
    Text "text" 0x2b2620 0xf3ede2,
    /// Words that matter less.
    Quiet "quiet" 0x6a6052 0xb3aa9b,
    /// The main button, a switch that is on, and the keyboard's focus.
    Accent "accent" 0x1f6675 0x7cc4d2,
    /// Words and signs on a strong colour.
    OnAccent "on-accent" 0xffffff 0x14191a,
    /// A win, or a safe cell.
    Good "good" 0x1a6f38 0x7fd694,
    /// A loss, an error, or a proved mine.
    Bad "bad" 0xb92a20 0xff9385,
    /// A hint and its clues.
    Hint "hint" 0x8f5400 0xf5bf56,
    /// A guess.
    Guess "guess" 0x6d3bb8 0xcfb2ff,
    /// Between the cells.
    Board "board" 0xe6dcc8 0x110f0e,
    /// An open cell.
    Open "open" 0xfdf9f0 0x272421,
    /// An open cell that a hint reasons from.
    Lit "lit" 0xfff1bd 0x42361a,
    /// The top of a hidden tile.
    Tile "tile" 0x9fc1c6 0x486770,
    /// The light on its upper edge.
    TileShine "tile-shine" 0xbfd8da 0x5c7d86,
    /// Its lower edge.
    TileEdge "tile-edge" 0x769ea6 0x324a52,
    /// A tile that is held down.
    Pressed "pressed" 0xd5e0da 0x2f3c3f,
    /// What is written on a tile, and a flag's pole.
    OnTile "on-tile" 0x1d2a2e 0xfbf7ee,
    /// A tile with up to a 12% chance of a mine.
    Cool "cool" 0xbcdfb0 0x356b48,
    /// A tile with up to 25%.
    Mild "mild" 0xefe2ac 0x675f38,
    /// A tile with up to 50%.
    Warm "warm" 0xf5cb8b 0x885a26,
    /// A tile with more.
    Hot "hot" 0xf2a794 0x963f33,
    /// A flag.
    Flag "flag" 0xd92f21 0xff8a6e,
    /// A mine.
    Mine "mine" 0x2b2620 0xd9d1c3,
    /// The cell of the mine that lost the game.
    Blast "blast" 0xe0402d 0xe0402d,
    /// The keyboard's cursor.
    Cursor "cursor" 0x17323a 0xffffff,
    /// The face.
    Skin "skin" 0xffcb45 0xffcb45,
    /// The face's rim.
    SkinEdge "skin-edge" 0xe09b1a 0xe09b1a,
    /// Dark in both themes: the face's features, a QR code.
    Soot "soot" 0x2b2013 0x2b2013,
    /// Light in both themes.
    Chalk "chalk" 0xfffcf6 0xfffcf6,
    /// The ground of a counter with seven segments.
    Display "display" 0x000000 0x000000,
    /// A segment that is lit.
    Segment "segment" 0xff2010 0xff2010,
    /// One that is not.
    Unlit "unlit" 0x280000 0x280000,
    /// The program's icon.
    Brand "brand" 0x24707f 0x24707f,
    /// The lower edge of the icon.
    BrandEdge "brand-edge" 0x174e5a 0x174e5a,
    /// The digit 1: blue.
    One "n1" 0x1a5fd4 0x7db4ff,
    /// The digit 2: green.
    Two "n2" 0x1c7c33 0x76d185,
    /// The digit 3: red.
    Three "n3" 0xd02822 0xff8577,
    /// The digit 4.
    Four "n4" 0x51289f 0xc3a6ff,
    /// The digit 5.
    Five "n5" 0x8c3d10 0xf2b65f,
    /// The digit 6.
    Six "n6" 0x087482 0x5fd6d6,
    /// The digit 7, and every digit from 4 unless each has its own colour.
    Seven "n7" 0x000000 0xf6f1e7,
    /// The digit 8.
    Eight "n8" 0x6b665e 0xada69b,
}

impl Ink {
    /// The ink of an open cell's number.
    pub const fn of_number(count: u8) -> Self {
        match count {
            ..=1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            4 => Self::Four,
            5 => Self::Five,
            6 => Self::Six,
            7 => Self::Seven,
            _ => Self::Eight,
        }
    }

    /// The ink of a tile with this chance of a mine.
    pub const fn of_odds(percent: u8) -> Self {
        match percent {
            ..=12 => Self::Cool,
            13..=25 => Self::Mild,
            26..=50 => Self::Warm,
            _ => Self::Hot,
        }
    }

    /// The ink of a message.
    pub const fn of_tone(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Text,
            Tone::Good => Self::Good,
            Tone::Bad => Self::Bad,
            Tone::Hint => Self::Hint,
        }
    }
}
