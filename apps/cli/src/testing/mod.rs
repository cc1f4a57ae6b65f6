//! What the random tests of the full screen and of line mode share.

#[cfg(unix)]
pub(crate) mod isolated;

use surefoot_rules::Rng;

/// How many events to send: `SUREFOOT_EVENTS`, or else the `usual` count.
pub(crate) fn events(usual: u64) -> u64 {
    std::env::var("SUREFOOT_EVENTS").map_or(usual, |count| count.parse().unwrap())
}

pub(crate) fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.below(options.len())]
}
