//! An exact Minesweeper solver: odds, proofs and best moves.
//!
//! It sees only a [`Position`](surefoot_rules::Position), and takes flags as opinions. Each answer
//! keeps within a [`Budget`] of work, and is the same on every platform.
//!
//! | to learn | ask |
//! | --- | --- |
//! | which cells are certain, and the odds of the others | [`analyse`] |
//! | why a cell is certain | [`proof::Prover`] |
//! | which cell to open | [`best_move`], or [`solve`] for the odds too |
//! | how another cell compares with that one | [`appraise`] |
//! | what is plainly certain after each move, on a board of any size | [`Tracker`] |
//! | how thousands of games a second would go | [`Bot`] |
//!
//! A whole bot, which `cargo run -p surefoot-solver --example bot` runs:
//!
//! ```
#![doc = include_str!("../examples/bot.rs")]
//! ```

mod analysis;
mod bot;
mod budget;
mod choice;
mod conflict;
mod count;
mod endgame;
mod estimate;
mod field;
mod first_click;
mod guess;
mod impossible;
pub mod proof;
mod skill;
mod survey;
mod tracker;

pub use analysis::{Analysis, Certainty, analyse, analyse_metered};
#[cfg(feature = "refit")]
#[doc(hidden)]
pub use bot::refit::refit;
pub use bot::{Bot, Played};
pub use budget::{Budget, Exhausted, Meter};
pub use choice::{Appraisal, Choice, Reason, appraise, best_move, solve};
pub use first_click::first_click;
pub use impossible::Impossible;
pub use skill::Skill;
pub use tracker::Tracker;
