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
//!
//! A [`Recorder`] plays a game against the clock and keeps its replay, as
//! `cargo run -p surefoot-rules --example game` shows.
//!
//! # What may grow
//!
//! A later release may add levels, rules, actions, outcomes and errors, so those types are
//! `#[non_exhaustive]`. The game itself will not change: [`Move`], [`Cover`], [`Seen`] and
//! [`Status`] can be matched in full. Anything new that happens in a game will be an [`Action`],
//! and anything new that is kept of one will be a field of [`Replay`].
//!
//! The `serde` form of a type that may grow will grow with it. To store games, use the versioned
//! forms of `surefoot-records`.

mod cell;
mod checked;
mod cover;
mod error;
mod game;
mod grid;
mod layout;
mod level;
mod measures;
mod mines;
mod moves;
mod named;
mod position;
mod random;
mod recorder;
mod replay;
mod rules;
mod spec;
mod track;

pub use cell::Cell;
pub use cover::Cover;
pub use error::Error;
pub use game::{Game, Outcome, Status};
pub use grid::Grid;
pub use layout::Layout;
pub use level::{Grade, Level};
pub use measures::Measures;
pub use mines::Mines;
pub use moves::{Click, Move};
pub use position::{Edges, Position, Seen};
pub use random::{Rng, Seed};
pub use recorder::Recorder;
pub use replay::{Action, Assist, Event, Pointer, Replay, Start};
pub use rules::{Rules, WinRule};
pub use spec::{Spec, StartRule};
