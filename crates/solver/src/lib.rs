//! An exact Minesweeper solver: odds, proofs and best moves.
//!
//! It sees only a [`Position`](surefoot_rules::Position), and takes flags as opinions. Each answer
//! keeps within a [`Budget`] of work, and is the same on every platform. Where the total of mines
//! is unknown or an edge is cut, only what holds for every total and whatever lies beyond is certain.
//!
//! | to learn | ask |
//! | --- | --- |
//! | which cells are certain, and the odds of the others | [`analyse`] |
//! | why a cell is certain | [`proof::Prover`] |
//! | which cell to open | [`best_move`], or [`solve`] for the odds too, or [`solve_with`] at any [`Effort`] |
//! | how another cell compares with that one | [`appraise`] |
//! | a layout that fits, drawn uniformly | [`sample()`] |
//! | what is plainly certain after each move, on a board of any size | [`Tracker`] |
//! | how thousands of games a second would go | [`Bot`] |
//!
//! A whole bot, which `cargo run -p surefoot-solver --example bot` runs:
//!
//! ```
#![doc = include_str!("../examples/bot.rs")]
//! ```

mod analysis;
mod best;
mod bot;
mod budget;
mod certainty;
mod choice;
mod conflict;
mod count;
mod cut;
mod effort;
mod endgame;
mod estimate;
mod field;
mod first_click;
mod guess;
mod impossible;
pub mod proof;
mod sample;
mod skill;
mod study;
mod survey;
mod tracker;

pub use analysis::{Analysis, analyse, analyse_metered};
pub use best::{appraise, best_move, solve, solve_with};
pub use bot::{Bot, Played};
#[cfg(feature = "refit")]
#[doc(hidden)]
pub use bot::{compare::compare, losses::losses, refit::refit};
pub use budget::{Budget, Exhausted, Meter};
pub use certainty::Certainty;
pub use choice::{Appraisal, Choice, Reason};
pub use effort::{Effort, UnknownEffort};
pub use first_click::first_click;
pub use impossible::Impossible;
pub use sample::sample;
pub use skill::Skill;
pub use tracker::Tracker;
