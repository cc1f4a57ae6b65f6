//! An exact Minesweeper solver: odds, proofs and best moves.

mod analysis;
mod budget;
mod choice;
mod conflict;
mod count;
mod estimate;
mod field;
mod impossible;
pub mod proof;
mod survey;

pub use analysis::{Analysis, Certainty, analyse, analyse_metered};
pub use budget::{Budget, Exhausted, Meter};
pub use choice::{Appraisal, Choice, Reason, appraise, best_move};
pub use impossible::Impossible;
