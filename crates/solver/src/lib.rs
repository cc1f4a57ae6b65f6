//! An exact Minesweeper solver: odds, proofs and best moves.
//!
//! It sees only a [`Position`](surefoot_rules::Position), and takes flags as opinions. [`analyse`]
//! gives the certain cells and the odds, [`proof`] says why, [`best_move`] chooses a cell and
//! [`appraise`] judges another. Each works within a [`Budget`], and answers alike on every
//! platform.
//!
//! A whole bot:
//!
//! ```
//! use surefoot_rules::{Game, Level, Move, Rules, Seed, StartRule, Status};
//! use surefoot_solver::{Budget, analyse, best_move, first_click};
//!
//! let (seed, budget) = (Seed::new(7)?, Budget::default());
//! let spec = Level::Intermediate.spec(seed, StartRule::Opening);
//! let first = first_click(spec);
//! let mut game = Game::new(spec.deal(seed, Some(first)), Rules::default())?;
//! game.apply(Move::Open(first));
//!
//! while let (Status::Playing, Some(position)) = (game.status(), game.position()) {
//!     let mut cells: Vec<_> = analyse(&position, &budget)?.safe().collect();
//!     if cells.is_empty() {
//!         cells.extend(best_move(&position, spec.start(), &budget)?.map(|best| best.cell));
//!     }
//!     for cell in cells {
//!         game.apply(Move::Open(cell));
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Bot`] plays that way too, but much faster, by keeping its conclusions from move to move.

mod analysis;
mod bot;
mod budget;
mod choice;
mod conflict;
mod count;
mod endgame;
mod estimate;
mod field;
mod guess;
mod impossible;
pub mod proof;
mod skill;
mod survey;

pub use analysis::{Analysis, Certainty, analyse, analyse_metered};
#[cfg(feature = "refit")]
#[doc(hidden)]
pub use bot::refit::refit;
pub use bot::{Bot, Played, first_click};
pub use budget::{Budget, Exhausted, Meter};
pub use choice::{Appraisal, Choice, Reason, appraise, best_move, solve};
pub use impossible::Impossible;
pub use skill::Skill;
