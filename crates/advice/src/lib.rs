//! Hints, proofs, odds and the bot's reasons, for any position.
//!
//! Advice starts from a [`Situation`], so it knows no more than the player does. It comes as
//! [`Step`]s: a [`Claim`], which `surefoot-text` puts into words, and the [`Marks`] to draw with it.

mod bot;
mod claim;
mod diagram;
mod explain;
mod guess;
mod hint;
mod odds;
mod plan;
mod proof;
mod reasoning;
mod situation;
mod step;

pub use bot::{BotMove, bot_move};
pub use claim::{Basis, Claim, Goal, Merit, Place, Risk};
pub use diagram::{Diagram, Findings, findings, layout, why};
pub use explain::{explain, explain_all, explain_fifty_fifty};
pub use guess::{explain_choice, explain_odds};
pub use hint::{Hint, hint};
pub use odds::{Chance, Odds, odds};
pub use reasoning::{Conclusion, Miscount, Number, Reasoning};
pub use situation::Situation;
pub use step::{Marks, Step};
