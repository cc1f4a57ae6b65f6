//! Seeded choices.

use surefoot_rules::{Rng, Seed};

pub(crate) type Rgb = [f32; 3];

pub(crate) fn luma([r, g, b]: Rgb) -> f32 {
    0.299 * r + 0.587 * g + 0.114 * b
}

pub(crate) fn lighter(colour: Rgb, by: f32) -> Rgb {
    colour.map(|part| (part + by).clamp(0.0, 255.0))
}

pub(crate) struct Dice(Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rng::new(Seed::from_entropy(seed)))
    }

    pub(crate) fn below(&mut self, n: usize) -> usize {
        self.0.below(n)
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.0.chance(chance)
    }

    pub(crate) fn between(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.below(10_000) as f32 / 10_000.0
    }

    /// 0, or with `chance` a value in the range.
    pub(crate) fn maybe(&mut self, chance: f64, from: f32, to: f32) -> f32 {
        if self.chance(chance) { self.between(from, to) } else { 0.0 }
    }

    pub(crate) fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    /// A grey or a colour, about as bright as `level`.
    pub(crate) fn tint(&mut self, level: f32) -> Rgb {
        let spread = self.pick(&[0.0, 0.0, 15.0, 70.0]);
        let colour = [0; 3].map(|_| self.between(-spread, spread));
        lighter(colour, level - luma(colour))
    }

    /// A colour that is between `least` and `most` brighter or darker than `other`.
    pub(crate) fn unlike(&mut self, other: Rgb, least: f32, most: f32) -> Rgb {
        loop {
            let level = self.between(0.0, 255.0);
            let colour = self.tint(level);
            if (least..most).contains(&(luma(colour) - luma(other)).abs()) {
                return colour;
            }
        }
    }

    /// `wanted` if it can be read on `paper`, or else a colour that can.
    pub(crate) fn ink(&mut self, mut wanted: Rgb, paper: Rgb) -> Rgb {
        while (luma(wanted) - luma(paper)).abs() < 50.0 {
            wanted = self.vivid();
        }
        wanted
    }

    pub(crate) fn vivid(&mut self) -> Rgb {
        [0; 3].map(|_| self.pick(&[0.0, 30.0, 128.0, 200.0, 255.0]))
    }
}
