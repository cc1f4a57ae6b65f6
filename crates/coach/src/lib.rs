//! The coach: a course of [`Topic`]s with endless [`Puzzle`]s, puzzles from a player's own
//! [`Mistake`]s and when each is due, and [`Insights`] over many games. It has no words.
//!
//! ```
//! use surefoot_coach::{Topic, puzzle};
//! use surefoot_rules::Seed;
//!
//! let puzzle = puzzle(Topic::OneTwoOne, Seed::default());
//! assert!(puzzle.answers.iter().all(|&cell| !puzzle.layout.is_mine(cell)));
//! ```

mod counting;
mod course;
mod cut_down;
mod guesses;
mod habits;
mod insights;
mod mistake_id;
mod mistakes;
mod needs;
mod progress;
mod puzzle;
mod refute;
mod topic;

pub use course::{example, puzzle};
pub use habits::{Clicks, Habits, TimeSpent};
pub use insights::{Advice, Insights, Losses, PatternFigures};
pub use mistake_id::MistakeId;
pub use mistakes::{Due, Mistake, mistakes};
pub use progress::{Mastery, Run, due_at, games_due};
pub use puzzle::Puzzle;
pub use refute::{Fault, Refutation, refute};
pub use topic::{Task, Topic};
