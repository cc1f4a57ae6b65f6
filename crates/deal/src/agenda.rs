//! The words that a rule has yet to look at.

/// A set of a frame's words.
#[derive(Debug)]
pub(crate) struct Agenda {
    bits: Vec<u64>,
    /// Every element of `bits` outside `low..high` is zero.
    low: usize,
    high: usize,
}

impl Agenda {
    pub(crate) fn new(words: usize) -> Self {
        Self { bits: vec![0; words / 64 + 2], low: usize::MAX, high: 0 }
    }

    /// Adds `first + n` for each bit `n` of `pattern`.
    #[inline]
    pub(crate) fn add(&mut self, first: usize, pattern: u64) {
        let (at, shift) = (first / 64, first % 64);
        self.bits[at] |= pattern << shift;
        self.low = self.low.min(at);
        self.high = self.high.max(at + 1);
        let spill = pattern >> 1 >> (63 - shift);
        if spill != 0 {
            self.bits[at + 1] |= spill;
            self.high = self.high.max(at + 2);
        }
    }

    pub(crate) fn remove(&mut self, word: usize) {
        self.bits[word / 64] &= !(1 << (word % 64));
    }

    /// Takes out the lowest word.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        while self.low < self.high {
            let bits = &mut self.bits[self.low];
            if *bits != 0 {
                let word = self.low * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(word);
            }
            self.low += 1;
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }

    /// The first word from `start` on, going round at the end.
    pub(crate) fn next_from(&self, start: usize) -> Option<usize> {
        let at = start / 64;
        let rest = (at, self.bits[at] & u64::MAX << (start % 64));
        let others = (at + 1..self.high).chain(self.low..=at).map(|at| (at, self.bits[at]));
        let (at, bits) = std::iter::once(rest).chain(others).find(|&(_, bits)| bits != 0)?;
        Some(at * 64 + bits.trailing_zeros() as usize)
    }

    pub(crate) fn clear(&mut self) {
        self.bits.fill(0);
        (self.low, self.high) = (usize::MAX, 0);
    }
}
