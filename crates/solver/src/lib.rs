//! An exact Minesweeper solver: odds, proofs and best moves.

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
pub use bot::{Bot, Played, first_click};
pub use budget::{Budget, Exhausted, Meter};
pub use choice::{Appraisal, Choice, Reason, appraise, best_move};
pub use impossible::Impossible;
pub use skill::Skill;
