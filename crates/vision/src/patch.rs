//! Thumbnails of cells, and how alike they are.

use crate::frame::Frame;
use crate::picture::{Colour, Picture};

/// A thumbnail has this many samples each way.
pub(crate) const SIDE: usize = 16;

/// The sum of the differences between two colours' parts.
#[inline]
pub(crate) fn contrast(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs() + (a[2] - b[2]).abs()
}

/// In WebAssembly `f32::max` and `f32::min` are calls, for the sake of NaNs, which never occur here.
#[inline]
fn more(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn less(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// A frame's cells at `SIDE` samples each, with one more sample all round.
pub(crate) struct Sheet {
    pub(crate) frame: Frame,
    samples: Vec<Colour>,
}

impl Sheet {
    pub(crate) fn new(picture: &Picture, frame: Frame) -> Self {
        let step = frame.cell.map(|size| size / SIDE as f32);
        let origin = [0, 1].map(|axis| frame.origin[axis] - step[axis]);
        Self { frame, samples: picture.sample(origin, step, frame.count.map(|n| n * SIDE + 2)) }
    }

    /// A sample of the cell at `place`, whose own samples run from 1 to `SIDE`.
    #[inline]
    pub(crate) fn at(&self, place: [usize; 2], x: usize, y: usize) -> Colour {
        self.samples[(place[1] * SIDE + y) * (self.frame.count[0] * SIDE + 2) + place[0] * SIDE + x]
    }

    pub(crate) fn patches(&self) -> Vec<Patch> {
        (0..self.frame.len()).map(|index| Patch::new(self, self.frame.place(index))).collect()
    }
}

/// One cell's thumbnail.
pub(crate) struct Patch {
    colours: [[Colour; SIDE]; SIDE],
    /// How much each sample could change if the cell lay half a pixel to one side.
    slack: [[f32; SIDE]; SIDE],
    pub(crate) mean: Colour,
    /// How far the samples are from their mean.
    pub(crate) spread: f32,
    /// How much the colour varies on a way across the cell and its borders, and on a way down.
    pub(crate) relief: [f32; 2],
    /// The greater of those, away from the borders.
    pub(crate) inner_relief: f32,
}

impl Patch {
    fn new(sheet: &Sheet, place: [usize; 2]) -> Self {
        let shift = (0.5 * SIDE as f32 / sheet.frame.cell[0]).clamp(0.2, 0.45);
        let (mut colours, mut slack) = ([[[0.0; 3]; SIDE]; SIDE], [[0.0; SIDE]; SIDE]);
        let mut mean = [0.0; 3];
        for (x, y) in (0..SIDE * SIDE).map(|n| (n % SIDE, n / SIDE)) {
            let here = sheet.at(place, x + 1, y + 1);
            let to = |x, y| contrast(here, sheet.at(place, x, y));
            colours[y][x] = here;
            slack[y][x] = shift
                * more(more(to(x, y + 1), to(x + 2, y + 1)), more(to(x + 1, y), to(x + 1, y + 2)));
            (0..3).for_each(|part| mean[part] += here[part] / (SIDE * SIDE) as f32);
        }
        let squares: f32 =
            colours.as_flattened().iter().map(|&it| contrast(it, mean).powi(2)).sum();
        let mut ways = [[[0.0; 3]; SIDE + 2]; 2];
        for (along, over) in (0..SIDE + 2).flat_map(|along| (5..13).map(move |over| (along, over)))
        {
            let samples = [sheet.at(place, along, over), sheet.at(place, over, along)];
            for (way, sample) in ways.iter_mut().zip(samples) {
                (0..3).for_each(|part| way[along][part] += sample[part] / 8.0);
            }
        }
        Self {
            colours,
            slack,
            mean,
            spread: squares.sqrt() / SIDE as f32,
            relief: [range(&ways[0]), range(&ways[1])],
            inner_relief: range(&ways[0][3..SIDE - 1]).max(range(&ways[1][3..SIDE - 1])),
        }
    }

    pub(crate) fn at(&self, x: usize, y: usize) -> Colour {
        self.colours[y][x]
    }

    /// The root mean square of the differences that no slight shift explains, with each sample
    /// counting by its `weight`; or infinity as soon as the result must pass `limit`.
    #[inline]
    pub(crate) fn difference(&self, other: &Self, limit: f32, weight: &Weights) -> f32 {
        self.difference_in([0.0; 3], other, limit, weight)
    }

    /// The difference once `light` is added to `other`.
    fn difference_in(&self, light: Colour, other: &Self, limit: f32, weight: &Weights) -> f32 {
        let (most, mut sum) = (limit * limit * weight.sum, 0.0);
        // From the middle out, since the middle tells most.
        for y in [8, 5, 11, 2, 14, 7, 4, 10, 1, 13, 9, 6, 12, 3, 15, 0] {
            for x in 0..SIDE {
                let slack = less(self.slack[y][x], other.slack[y][x]);
                let [a, b, c] = other.colours[y][x];
                let excess = more(
                    contrast(self.colours[y][x], [a + light[0], b + light[1], c + light[2]])
                        - slack,
                    0.0,
                );
                sum += weight.each[y][x] * excess * excess;
            }
            if sum > most {
                return f32::INFINITY;
            }
        }
        (sum / weight.sum).sqrt()
    }

    /// The difference in units of what noise does to one and the same cell.
    pub(crate) fn distance(&self, other: &Self, limit: f32, weight: &Weights) -> f32 {
        let noise = self.noise(other);
        self.difference(other, limit * noise, weight) / noise
    }

    /// As `distance`, but blind to a change of colour over the whole cell.
    pub(crate) fn shape_distance(&self, other: &Self, limit: f32, weight: &Weights) -> f32 {
        let (noise, light) =
            (self.noise(other), [0, 1, 2].map(|it| self.mean[it] - other.mean[it]));
        self.difference_in(light, other, limit * noise, weight) / noise
    }

    fn noise(&self, other: &Self) -> f32 {
        2.2 + 0.09 * self.spread.min(other.spread)
    }
}

/// The contrast between the extremes of some colours.
pub(crate) fn range(colours: &[Colour]) -> f32 {
    let extreme = |pick: fn(f32, f32) -> f32| {
        colours
            .iter()
            .fold(colours[0], |a, b| [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])])
    };
    contrast(extreme(less), extreme(more))
}

/// How much each sample of a thumbnail counts.
pub(crate) struct Weights {
    each: [[f32; SIDE]; SIDE],
    sum: f32,
}

impl Weights {
    pub(crate) fn new(weight: impl Fn(usize, usize) -> f32) -> Self {
        let each: [[f32; SIDE]; SIDE] =
            std::array::from_fn(|y| std::array::from_fn(|x| weight(x, y)));
        Self { each, sum: each.as_flattened().iter().sum::<f32>().max(1.0) }
    }

    /// The part of a cell that its borders and neighbours leave alone.
    pub(crate) fn middle() -> Self {
        Self::new(|x, y| f32::from(u8::from(depth(x, y) >= 3)))
    }

    /// All of a cell. Its outermost samples count for little, since its neighbours show in them.
    pub(crate) fn whole() -> Self {
        Self::new(|x, y| if depth(x, y) == 0 { 0.25 } else { 1.0 })
    }
}

/// How many samples lie between this one and the nearest side.
pub(crate) fn depth(x: usize, y: usize) -> usize {
    x.min(y).min(SIDE - 1 - x.max(y))
}
