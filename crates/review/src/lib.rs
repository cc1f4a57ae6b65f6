//! The figures and the verdict of a Minesweeper game.
//!
//! [`Figures`] measures a replay as the community does, and [`review()`] also judges its guesses and
//! the move that lost it, from what the player could see at the time.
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

mod comparison;
mod explain;
mod figures;
mod guesses;
mod judge;
mod metric;
mod pace;
mod review;
mod tally;
mod verdict;
mod zini;

pub use comparison::{Comparison, Side};
pub use explain::explain_mistake;
pub use figures::Figures;
pub use guesses::{Guess, Quality};
pub use judge::targets;
pub use metric::Metric;
pub use pace::Pace;
pub use review::{Review, review, verdict};
pub use tally::Tally;
pub use verdict::{Chord, Luck, Mistake, Verdict};
