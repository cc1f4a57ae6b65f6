//! The figures and the verdict of a Minesweeper game.
//!
//! [`Figures`] measures a replay as the community does, and [`review()`] also finds its guesses and
//! judges the move that lost it, from what the player could see at the time.
//!
//! ```
//! use surefoot_review::{Verdict, review};
//! use surefoot_rules::{Action, Cell, Event, Move, Replay, Rules, StartRule};
//! use surefoot_solver::Budget;
//!
//! let mut replay = Replay::new("..*..".parse()?, Rules::default());
//! for (at_ms, col) in [(0, 0), (900, 2)] {
//!     replay.events.push(Event { at_ms, action: Action::Move(Move::Open(Cell::new(0, col))) });
//! }
//! let review = review(&replay, StartRule::Opening, &Budget::default())?;
//! assert_eq!(review.verdict, Verdict::Blunder);
//! assert_eq!(review.figures.time_ms, 900);
//! # Ok::<(), surefoot_rules::Error>(())
//! ```

mod figures;
mod guesses;
mod review;
mod verdict;
pub mod wording;
mod zini;

pub use figures::Figures;
pub use guesses::Guess;
pub use review::{Review, review};
pub use verdict::{Luck, Mistake, Verdict};
