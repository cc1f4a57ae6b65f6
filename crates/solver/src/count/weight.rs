//! Numbers of layouts.

use std::ops::{Add, AddAssign, Mul};

use surefoot_rules::Rng;

use crate::field::USUAL_DENSITY;

/// A number of layouts, in a type whose range it can never leave. Counting only adds and
/// multiplies positive numbers, so a weight may be rounded but is zero only if there is no layout.
pub(crate) trait Weight: Copy + Add<Output = Self> + AddAssign + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// The work of one multiplication and addition.
    const WORK: u64;

    /// This weight times a factor of ordinary size.
    fn times(self, factor: f64) -> Self;

    /// This weight divided by another, which is not zero.
    fn over(self, other: Self) -> f64;

    /// Whether it counts no layout at all.
    fn is_none(self) -> bool;
}

/// The most unknown cells that `f64` can count: their layouts, and any ratio of two sets of them,
/// stay within 2^±1000.
pub(crate) const F64_CELLS: usize = 1000;

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const WORK: u64 = 1;

    #[inline]
    fn times(self, factor: f64) -> Self {
        self * factor
    }

    #[inline]
    fn over(self, other: Self) -> f64 {
        self / other
    }

    #[inline]
    fn is_none(self) -> bool {
        self == 0.0
    }
}

/// `digits * BASE^power`: a float with room for the layouts of any board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Wide {
    /// Zero, or from 1 to below [`BASE`].
    digits: f64,
    power: i32,
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn new(digits: f64, power: i32) -> Self {
        match digits {
            BASE.. => Self { digits: digits / BASE, power: power + 1 },
            1.0.. => Self { digits, power },
            0.0 => Self::ZERO,
            _ => Self { digits: digits * BASE, power: power - 1 },
        }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.power < other.power { (other, self) } else { (self, other) };
        match large.power - small.power {
            0 => Self::new(large.digits + small.digits, large.power),
            1 => Self::new(large.digits + small.digits / BASE, large.power),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, power: i32::MIN / 4 };
    const ONE: Self = Self { digits: 1.0, power: 0 };
    const WORK: u64 = 2;

    #[inline]
    fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.power)
    }

    fn over(self, other: Self) -> f64 {
        let powers = (self.power - other.power).clamp(-6, 6);
        let factor = if powers < 0 { 1.0 / BASE } else { BASE };
        (0..powers.abs()).fold(self.digits / other.digits, |ratio, _| ratio * factor)
    }

    #[inline]
    fn is_none(self) -> bool {
        self.digits == 0.0
    }
}

/// The weight of a layout with 0, 1, 2... more mines than another, where the total is unknown.
pub(crate) fn usual_weights() -> impl Iterator<Item = Wide> + Clone {
    let factor = USUAL_DENSITY / (1.0 - USUAL_DENSITY);
    std::iter::successors(Some(Wide::ONE), move |it| Some(it.times(factor)))
}

/// The index of one of `weights`, in proportion to them, unless all are zero.
pub(crate) fn pick<W: Weight>(weights: impl Iterator<Item = W>, rng: &mut Rng) -> Option<usize> {
    let (mut picked, mut sum) = (None, W::ZERO);
    for (index, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_none()) {
        sum += weight;
        if picked.is_none() || rng.chance(weight.over(sum)) {
            picked = Some(index);
        }
    }
    picked
}

/// The ways to choose `k` of `n`, or infinity if they pass the range of `f64`.
pub(crate) fn choose(n: usize, k: usize) -> f64 {
    let Some(rest) = n.checked_sub(k) else { return 0.0 };
    // Each factor is at least 2, so more of them could only overflow.
    (0..k.min(rest).min(1100)).fold(1.0, |ways, i| ways * (n - i) as f64 / (i + 1) as f64)
}

/// [`choose`] for the cells of one box.
pub(crate) const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (n, k) = (at / 9, at % 9);
        if k == 0 {
            table[n][k] = 1;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        at += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_numbers_neither_overflow_nor_vanish() {
        let power = |factor| (0..100_000).fold(Wide::ONE, |it, _| it.times(factor));
        let (huge, tiny) = (power(4.0), power(0.25));
        assert!(!(tiny * tiny).is_none());
        assert_eq!((huge * tiny).over(Wide::ONE), 1.0);
        assert_eq!((huge + huge + tiny).over(huge), 2.0);
        assert_eq!((Wide::ZERO + tiny).over(tiny), 1.0);
        assert!((Wide::ZERO * huge).is_none());
    }
}
