//! An adaptive binary arithmetic coder, which spends well under a bit on a predictable cell.
//!
//! Both ends hold an interval of 32-bit numbers. Each bit keeps the part of it that a [`Model`]
//! gives that bit, and leading bytes go out as soon as both bounds agree on them.

/// Predicts the next bit from those seen in the same context (the Krichevsky-Trofimov estimate).
#[derive(Clone, Copy, Default)]
pub(crate) struct Model {
    seen: [u32; 2],
}

struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The highest number that stands for a set bit.
    fn split(&self, model: &Model) -> u32 {
        let [clear, set] = model.seen.map(|seen| 2 * u64::from(seen) + 1);
        self.low + (u64::from(self.high - self.low) * set / (clear + set)) as u32
    }

    fn narrow(&mut self, model: &mut Model, bit: bool) {
        let split = self.split(model);
        if bit {
            self.high = split
        } else {
            self.low = split + 1
        }
        model.seen[usize::from(bit)] += 1;
    }

    fn shift(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
            byte as u8
        })
    }
}

/// One end of the coder. Code written against this both writes and reads, so the two cannot differ.
pub(crate) trait Coder {
    /// Writes `bit` and returns it, or ignores it and returns the bit that was written.
    fn code(&mut self, model: &mut Model, bit: bool) -> bool;
}

/// Predicts whole numbers by their length in bits, and by their second bit.
pub(crate) struct Numbers([[Model; 2]; u64::BITS as usize]);

impl Default for Numbers {
    fn default() -> Self {
        Self([Default::default(); _])
    }
}

impl Numbers {
    /// As [`Coder::code`], for a number below 2^63.
    pub(crate) fn code(&mut self, coder: &mut dyn Coder, number: u64) -> u64 {
        let above = number.saturating_add(1);
        let mut bits = 0;
        while bits < 63 && coder.code(&mut self.0[bits][0], above >> (bits + 1) > 0) {
            bits += 1;
        }
        let coded = (0..bits).rev().fold(1, |high: u64, place| {
            let even = &mut Model::default();
            let model = if high == 1 { &mut self.0[bits][1] } else { even };
            high << 1 | u64::from(coder.code(model, above >> place & 1 == 1))
        });
        coded - 1
    }
}

pub(crate) struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub(crate) fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        // The decoder pads with zeros, so the high bound's first byte alone lies in the interval.
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, model: &mut Model, bit: bool) -> bool {
        self.interval.narrow(model, bit);
        while let Some(byte) = self.interval.shift() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub(crate) struct Decoder<'a> {
    interval: Interval,
    value: u32,
    bytes: &'a [u8],
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        let mut decoder = Self { interval: Interval::WHOLE, value: 0, bytes };
        (0..4).for_each(|_| decoder.pull());
        decoder
    }

    fn pull(&mut self) {
        self.value = self.value << 8 | self.bytes.split_off_first().map_or(0, |&byte| byte.into());
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, model: &mut Model, _: bool) -> bool {
        let bit = self.value <= self.interval.split(model);
        self.interval.narrow(model, bit);
        while self.interval.shift().is_some() {
            self.pull();
        }
        bit
    }
}
