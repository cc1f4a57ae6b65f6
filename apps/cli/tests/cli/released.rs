//! What release 0.1.0 stored still opens whole, and what it offered is still offered.
//!
//! The released program wrote everything in `tests/released/0.1.0`, and is the source of each list
//! of facts there. Every fact must still hold, and any may join them.

pub(crate) mod facts;
mod interface;
mod stored;
