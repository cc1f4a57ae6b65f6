//! Seeds, and the random stream that they fix. Golden tests pin every value here: a change would
//! give a shared seed a different board.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// A number that fixes a deal. It is below 2^53, so that JSON and JavaScript hold it exactly.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize,
)]
#[serde(try_from = "u64", into = "u64")]
pub struct Seed(u64);

impl Seed {
    /// The largest seed.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// A seed made from random bits.
    pub const fn from_entropy(bits: u64) -> Self {
        Self(bits & Self::MAX.0)
    }

    /// The seed as a number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The seed of board `k` in a series that starts with this one. Series from nearby seeds have
    /// nothing in common.
    pub fn nth(self, k: u64) -> Self {
        if k == 0 { self } else { Self::from_entropy(Rng::stream(self, k).bits()) }
    }
}

impl From<Seed> for u64 {
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A random stream that is the same on every platform and in every release: xoshiro256++, with
/// range arithmetic that no upgrade of a dependency can change.
#[derive(Debug, Clone)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The stream that deals `seed`'s ordinary board.
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// One of many unrelated streams of the same seed.
    pub fn stream(seed: Seed, k: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(Self::new(seed).bits() ^ k))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `n`, each exactly as likely as the others (Lemire's method); 0 if `n` is 0.
    #[inline]
    pub fn below(&mut self, n: usize) -> usize {
        let n = n as u64;
        loop {
            let wide = u128::from(self.bits()) * u128::from(n);
            let low = wide as u64;
            if low >= n || low >= n.wrapping_neg() % n {
                return (wide >> 64) as usize;
            }
        }
    }

    /// True with probability `chance`.
    #[inline]
    pub fn chance(&mut self, chance: f64) -> bool {
        const SCALE: f64 = (1_u64 << 53) as f64;
        ((self.bits() >> 11) as f64) < chance * SCALE
    }
}
