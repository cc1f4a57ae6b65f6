//! Which sentence of the catalogue tells which of the engine's values.
//!
//! The catalogue itself is `surefoot-words`, which the readers of files use too.

pub mod advice;
pub mod challenge;
pub mod coach;
pub mod daily;
pub mod figures;
pub mod game;
pub mod records;
pub mod review;
pub mod store;
pub mod units;

pub use surefoot_words::{Language, Phrase, Words, msg, say};
