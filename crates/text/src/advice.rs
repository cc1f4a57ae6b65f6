//! Hints, odds, proofs and the bot's reasons.

mod hints;
mod names;
mod proofs;

use surefoot_advice::Step;

use crate::Phrase;
pub use names::cells;

/// The longest caption. With a page number before it, it fills two lines of a terminal.
pub const LONGEST: usize = 150;

/// A step as a caption beside the board, which with `turned` is drawn with its rows as columns.
pub fn step(step: &Step, turned: bool) -> Phrase {
    Phrase::Fitting(LONGEST, hints::wordings(&step.claim, turned))
}

/// Steps as a paragraph on a page. No cell is marked there, so more of them are named.
pub fn paragraph(steps: &[Step]) -> Phrase {
    let sentence = |step: &Step| Phrase::Fitting(4 * LONGEST, hints::wordings(&step.claim, false));
    Phrase::sentences(steps.iter().map(sentence))
}
