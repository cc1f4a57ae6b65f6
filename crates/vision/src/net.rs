//! The small neural network that names a glyph. `examples/train.rs` makes its weights.

use crate::glyph::{INPUTS, views};
use crate::picture::Colour;

/// The class of a cell with no glyph. Classes 0 to 8 are the digits.
pub const BLANK: usize = 9;
/// The class of a flag, a mine or any other drawing.
pub const MARK: usize = 10;
/// The class of a question mark.
pub const QUESTION: usize = 11;
/// How many classes there are.
pub const CLASSES: usize = 12;
/// The width of each layer.
pub const WIDTHS: [usize; 4] = [INPUTS, 160, 64, CLASSES];
/// A stored weight is a signed byte: the weight times this.
pub const SCALE: f32 = 80.0;

/// How unlikely each class is, in nats, beside the likeliest.
pub type Costs = [f32; CLASSES];

/// Fully connected layers, with rectifiers between them.
pub struct Net {
    /// For each layer, a row of weights for each input, and then a row of biases.
    pub layers: Vec<Vec<f32>>,
}

impl Net {
    /// The network whose weights `next` gives in order.
    pub fn new(mut next: impl FnMut() -> f32) -> Self {
        let layer = |pair: &[usize]| (0..(pair[0] + 1) * pair[1]).map(|_| next()).collect();
        Self { layers: WIDTHS.windows(2).map(layer).collect() }
    }

    pub(crate) fn trained() -> Self {
        let mut bytes = include_bytes!("weights.bin").iter();
        Self::new(|| bytes.next().map_or(0.0, |byte| f32::from(byte.cast_signed()) / SCALE))
    }

    /// The values of every layer, from `view` itself to the classes' scores.
    pub fn run(&self, view: Vec<f32>) -> Vec<Vec<f32>> {
        let mut values = vec![view];
        for (depth, (layer, &width)) in self.layers.iter().zip(&WIDTHS[1..]).enumerate() {
            let mut sums = vec![0.0; width];
            for (&input, row) in values[depth].iter().chain(&[1.0]).zip(layer.chunks(width)) {
                if input > 0.0 {
                    add(&mut sums, input, row);
                }
            }
            values.push(sums);
        }
        values
    }

    /// What a cell of `SIDE` by `SIDE` samples shows.
    pub fn name(&self, cell: &[Colour]) -> Costs {
        let views = views(cell);
        let mut scores = [0.0; CLASSES];
        if views.is_empty() {
            scores[BLANK] = 20.0;
        }
        let share = 1.0 / views.len() as f32;
        for view in views {
            add(&mut scores, share, &self.run(view)[WIDTHS.len() - 1]);
        }
        let best = scores.into_iter().fold(f32::MIN, f32::max);
        scores.map(|score| best - score)
    }
}

/// Adds `times` each of `row` to `sums`.
#[inline]
pub fn add(sums: &mut [f32], times: f32, row: &[f32]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

/// The likeliest class.
pub fn likeliest(costs: &[f32]) -> usize {
    (0..costs.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(BLANK)
}
