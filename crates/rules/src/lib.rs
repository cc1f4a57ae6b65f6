//! The rules of Minesweeper, with no clock, entropy, files or threads of their own.
//!
//! Three types describe a board. A [`Grid`] is its shape, a [`Layout`] is where the mines are, and
//! a [`Position`] is what a player can see. A [`Spec`] deals layouts, a [`Game`] takes [`Move`]s,
//! and a [`Replay`] is everything that happened in one.
//!
//! ```
//! use surefoot_rules::{Cell, Game, Level, Move, Rules, Seed, Seen, StartRule, Status};
//!
//! let seed = Seed::new(7)?;
//! let spec = Level::Beginner.spec(seed, StartRule::Opening);
//! let first = Cell::new(4, 4);
//! let mut game = Game::new(spec.deal(seed, Some(first)), Rules::default())?;
//!
//! game.apply(Move::Open(first));
//! assert_eq!(game.status(), Status::Playing);
//! assert_eq!(game.seen(first), Seen::Open(0));
//! # Ok::<(), surefoot_rules::Error>(())
//! ```

mod error;
mod flood;
mod game;
mod grid;
mod layout;
mod level;
mod measures;
mod moves;
mod position;
mod random;
mod recorder;
mod replay;
mod rules;
mod spec;

pub use error::Error;
pub use game::{Cover, Game, Outcome, Status};
pub use grid::{Cell, Grid};
pub use layout::Layout;
pub use level::{Grade, Level};
pub use measures::Measures;
pub use moves::{Click, Move};
pub use position::{Position, Seen};
pub use random::{Rng, Seed};
pub use recorder::Recorder;
pub use replay::{Action, Assist, Event, Pointer, Replay, Start};
pub use rules::{Rules, WinRule};
pub use spec::{Mines, Spec, StartRule};

/// Gives a fieldless enum the names that people type: `ALL`, `name`, `Display` and `FromStr`.
macro_rules! named {
    ($type:ident, $what:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every value, in the order that menus show them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name on the command line and in files.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| $crate::Error::unknown($what, text, &[$($name),+]))
            }
        }
    };
}
pub(crate) use named;
