//! Other programs' replays.

mod export;

pub use export::rawvf;
