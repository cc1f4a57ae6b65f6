//! Finds the size of the cells, and roughly where they are, from how the picture's edges repeat.

use std::ops::Range;

use crate::frame::best_part;
use crate::net::add;
use crate::picture::Picture;

/// Edges are summed over bands this many pixels thick.
const BAND: usize = 16;
/// The sizes of cell that are looked for, in pixels.
const SIZES: Range<f32> = 8.3..164.0;
/// The longest shift at which a band is compared with itself.
const SHIFTS: usize = 332;

/// For each axis, the bands that run along it, and how strong an edge crosses each at each pixel.
pub(crate) struct Bands([Vec<Vec<f32>>; 2]);

/// A faint line counts for nearly as much as a bold one.
#[inline]
pub(crate) fn strength(contrast: f32) -> f32 {
    contrast / (contrast + 12.0)
}

#[inline]
fn between(values: &[f32], at: f32) -> f32 {
    match values.get(at as usize..at as usize + 2) {
        Some(&[a, b]) if at >= 0.0 => a + (b - a) * (at - at as usize as f32),
        _ => 0.0,
    }
}

/// Softens a band and takes away its local mean. Bold edges are clipped, or the boxes of a page
/// would drown a faint board.
fn sharpen(band: &mut Vec<f32>) {
    let mut sums = vec![0.0];
    band.iter().for_each(|value| sums.push(sums[sums.len() - 1] + value));
    let sum = |at: usize, reach: usize| {
        sums[(at + reach + 1).min(band.len())] - sums[at.saturating_sub(reach)]
    };
    *band = (0..band.len())
        .map(|at| ((band[at] + sum(at, 1)) / 4.0 - sum(at, 7) / 15.0).clamp(-0.4, 0.6))
        .collect();
}

/// The best few of these scored periods, no two of them closer than a share of their length.
fn peaks(mut all: Vec<(f32, f32)>, apart: f32) -> Vec<(f32, f32)> {
    let mut best = Vec::new();
    while let Some(&top) = all.iter().max_by(|a, b| a.1.total_cmp(&b.1))
        && top.1 > 0.0
        && best.len() < 6
    {
        best.push(top);
        all.retain(|other| (other.0 - top.0).abs() > 0.6 + apart * top.0);
    }
    best
}

impl Bands {
    pub(crate) fn new(picture: &Picture) -> Self {
        let (width, height) = (picture.width, picture.height);
        let mut across = vec![vec![0.0; width]; height.div_ceil(BAND)];
        let mut down = vec![vec![0.0; height]; width.div_ceil(BAND)];
        // Pixels are summed in fours along an edge, which quietens noise.
        let edge = |a: [u16; 3], b: [u16; 3]| {
            let most = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
            strength(f32::from(most.saturating_sub(4)) / 4.0)
        };
        let (mut columns, mut above) = (vec![0_u16; width * 3], vec![[0; 3]; width / 4]);
        for y in 0..height {
            let row = picture.row(y);
            columns.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u16::from(value));
            if y % 4 == 3 {
                let pairs = columns.as_chunks::<3>().0.windows(2);
                for (sum, pair) in across[y / BAND][1..].iter_mut().zip(pairs) {
                    *sum += edge(pair[0], pair[1]);
                }
                columns.fill(0);
            }
            for (x, (run, above)) in row.as_chunks::<12>().0.iter().zip(&mut above).enumerate() {
                let part = |n: usize| {
                    u16::from(run[n])
                        + u16::from(run[n + 3])
                        + u16::from(run[n + 6])
                        + u16::from(run[n + 9])
                };
                let here = [part(0), part(1), part(2)];
                if y > 0 && here != *above {
                    down[x * 4 / BAND][y] += edge(here, *above);
                }
                *above = here;
            }
        }
        across.iter_mut().chain(&mut down).for_each(sharpen);
        Self([across, down])
    }

    /// Every period along one axis, each with a score.
    fn periods(&self, axis: usize) -> Vec<(f32, f32)> {
        let mut likeness = [0.0; SHIFTS];
        for band in &self.0[axis] {
            for (at, &value) in band.iter().enumerate().filter(|&(_, &value)| value > 0.1) {
                add(&mut likeness, value, &band[at..]);
            }
        }
        let comb = |period: f32| {
            let teeth = ((SHIFTS - 2) as f32 / period).min(4.0) as usize;
            let all = || (1..=teeth).map(|n| between(&likeness, n as f32 * period));
            (all().sum::<f32>() / teeth as f32 + all().fold(f32::MAX, f32::min).max(0.0)).max(0.0)
        };
        let score = |period: f32| {
            // Whatever repeats also repeats at every multiple of its period.
            let parts = (2..).map(|n| period / n as f32).take_while(|&part| part > SIZES.start);
            let own = comb(period);
            (own - 0.8 * parts.map(comb).fold(0.0, f32::max)).max(0.1 * own) * period.powf(0.25)
        };
        let all = (0..).map(|n| SIZES.start + n as f32 / 16.0).take_while(|it| *it < SIZES.end);
        all.map(|period| (period, score(period))).collect()
    }

    /// Sizes that the cells may have, the likeliest first.
    pub(crate) fn sizes(&self) -> Vec<[f32; 2]> {
        let (across, down) = (self.periods(0), self.periods(1));
        let both = across.iter().zip(&down).map(|(x, y)| (x.0, x.1 * y.1));
        let mut sizes =
            Vec::from_iter(peaks(both.collect(), 0.02).into_iter().map(|it| ([it.0; 2], it.1)));
        let (across, down) = (peaks(across, 0.09), peaks(down, 0.09));
        let pair = |x: &(f32, f32), y: &(f32, f32)| {
            let squareness = match (x.0 / y.0).max(y.0 / x.0) {
                ..1.005 => return None,
                ..1.03 => 0.9,
                ..1.3 => 0.5,
                ..2.5 => 0.1,
                _ => return None,
            };
            Some(([x.0, y.0], x.1 * y.1 * squareness))
        };
        sizes.extend(across.iter().flat_map(|x| down.iter().filter_map(move |y| pair(x, y))));
        sizes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut sizes = Vec::from_iter(sizes.into_iter().take(7).map(|(size, _)| size));
        // Edges inside a cell can make half of it seem the period.
        if let Some(&[x, y]) = sizes.first() {
            for other in [[x.max(y); 2], [2.0 * x.max(y); 2], [2.0 * x, y]] {
                if !sizes.iter().any(|it| (it[0] - other[0]).abs() + (it[1] - other[1]).abs() < 0.5)
                {
                    sizes.push(other);
                }
            }
        }
        sizes
    }

    /// The area in which edges repeat both ways at this size.
    pub(crate) fn area(&self, cell: [f32; 2]) -> Option<[Range<f32>; 2]> {
        let blocks = [self.0[1].len(), self.0[0].len()];
        let mut table = vec![-0.12_f32; blocks[0] * blocks[1]];
        for axis in 0..2 {
            let (period, reach) = (cell[axis], (cell[axis] / 2.0).max(8.0) as usize);
            for (nth, band) in self.0[axis].iter().enumerate() {
                let mut sums = vec![(0.0, 0.0)];
                for (at, &here) in band.iter().enumerate() {
                    let (mut alike, mut all) = sums[at];
                    if here.abs() > 0.02 {
                        for there in [-period, period].map(|by| between(band, at as f32 + by)) {
                            alike += 2.0 * here * there;
                            all += here * here + there * there;
                        }
                    }
                    sums.push((alike, all));
                }
                for block in 0..blocks[axis] {
                    let middle = block * BAND + BAND / 2;
                    let from = sums[middle.saturating_sub(reach).min(band.len())];
                    let to = sums[(middle + reach).min(band.len())];
                    let (alike, all) = (to.0 - from.0, to.1 - from.1);
                    let index =
                        if axis == 0 { nth * blocks[0] + block } else { block * blocks[0] + nth };
                    table[index] += (alike - 0.4 * all) / (all + 0.3);
                }
            }
        }
        let part = best_part(&table, blocks[0])?;
        Some(part.map(|range| (range.start * BAND) as f32..(range.end * BAND) as f32))
    }

    /// The size near `cell` at which the edges in `area` line up best. It is square if that is
    /// nearly as good.
    pub(crate) fn refine(&self, cell: [f32; 2], area: &[Range<f32>; 2]) -> [f32; 2] {
        let [across, down] = [0, 1].map(|axis| self.alignments(axis, cell[axis], area));
        let pair = |x: &(f32, f32), y: &(f32, f32)| {
            let is_square = (x.0 - y.0).abs() < 0.003 * x.0;
            ([x.0, y.0], x.1 + y.1 + if is_square { 0.3 } else { 0.0 })
        };
        let pairs = across.iter().flat_map(|x| down.iter().map(move |y| pair(x, y)));
        pairs.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(cell, |best| best.0)
    }

    /// Periods near `rough`, and how well the edges line up at each, where 1 is the best.
    fn alignments(&self, axis: usize, rough: f32, area: &[Range<f32>; 2]) -> Vec<(f32, f32)> {
        let (along, over) = (&area[axis], &area[1 - axis]);
        let mut profile = vec![0.0; (along.end - along.start) as usize];
        let bands = self.0[axis].iter().take((over.end as usize).div_ceil(BAND));
        for band in bands.skip(over.start as usize / BAND) {
            add(&mut profile, 1.0, band.get(along.start as usize..).unwrap_or_default());
        }
        let (phases, count) = ((rough * 2.0) as usize, (profile.len() as f32 / rough) as usize + 2);
        let fit = |period: f32| -> f32 {
            let line = |from: f32| {
                (0..count).map(|n| between(&profile, from + n as f32 * period)).sum::<f32>()
            };
            let sum: f32 =
                (0..phases).map(|n| line(n as f32 * period / phases as f32).powi(2)).sum();
            sum * period
        };
        let step = 0.15 / count as f32;
        let reach = ((0.15 + 0.006 * rough) / step) as i32;
        let tries = Vec::from_iter(
            (-reach..=reach).map(|n| rough + n as f32 * step).map(|it| (it, fit(it))),
        );
        let best = tries.iter().fold(f32::MIN_POSITIVE, |best, it| best.max(it.1));
        tries.into_iter().map(|(period, fit)| (period, fit / best)).collect()
    }
}
