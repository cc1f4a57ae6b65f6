//! Lifts a cell's glyph off its background, whatever their colours and sizes.

use crate::picture::{Colour, Span, apart, quantile};

/// A cell is looked at as this many samples each way.
pub const SIDE: usize = 32;
/// The size that a glyph is stretched to.
const WIDE: usize = 14;
const HIGH: usize = 18;
/// The side of a rough picture of the whole cell.
const ROUGH: usize = 8;
/// How much of a view is the glyph's ink.
pub const INK: usize = WIDE * HIGH;
/// The length of a view: the ink, the whole cell roughly, and seven facts.
pub const INPUTS: usize = INK + ROUGH * ROUGH + 7;
/// Weaker ink than this is noise.
const FAINT: f32 = 11.0;

/// The glyph as seen against each ring of the cell that could be its background, since borders,
/// bevels and tiles take up more or less of a cell. A blank cell has no views.
pub fn views(cell: &[Colour]) -> Vec<Vec<f32>> {
    let mut views = Vec::new();
    for inset in [8, 5, 3, 0] {
        let ink = Ink::new(cell, inset);
        if ink.peak < FAINT && inset == 8 {
            return views;
        }
        views.extend(ink.view(cell, true));
    }
    if views.len() < 2 {
        // A glyph may fill its cell and touch the borders. Either main colour may then be its ink.
        let [a, b] = main_colours(cell);
        views.extend(
            [(a, b), (b, a)]
                .into_iter()
                .filter_map(|(paper, ink)| Ink::of_colour(cell, paper, ink).view(cell, false)),
        );
    }
    views
}

/// The two colours that the inside of a cell comes nearest to.
fn main_colours(cell: &[Colour]) -> [Colour; 2] {
    let samples = Vec::from_iter(square(4).step_by(5).map(|at| cell[at]));
    let median =
        |of: &[Colour]| [0, 1, 2].map(|part| quantile(of.iter().map(|it| it[part]).collect(), 0.5));
    let first = median(&samples);
    let far = quantile(samples.iter().map(|&it| apart(it, first)).collect(), 0.93);
    let second =
        median(&Vec::from_iter(samples.iter().copied().filter(|&it| apart(it, first) >= far)));
    // The first may be a blend of the two, where they are equally common.
    let rest =
        samples.iter().copied().filter(|&it| apart(it, second) >= 0.8 * apart(first, second));
    [median(&Vec::from_iter(rest)), second]
}

/// Whether a sample is at least `inset` from the cell's sides.
#[inline]
fn within(at: usize, inset: usize) -> bool {
    let inner = inset..SIDE - inset;
    inner.contains(&(at % SIDE)) && inner.contains(&(at / SIDE))
}

fn square(inset: usize) -> impl Iterator<Item = usize> {
    (inset..SIDE - inset).flat_map(move |y| y * SIDE + inset..(y + 1) * SIDE - inset)
}

/// How far each sample inside a ring is from that ring's colour.
struct Ink {
    inset: usize,
    paper: Colour,
    depth: Vec<f32>,
    /// The depth of the strongest ink near the middle.
    peak: f32,
}

impl Ink {
    fn new(cell: &[Colour], inset: usize) -> Self {
        let far = SIDE - 1 - inset;
        let sides = |n| [inset * SIDE + n, far * SIDE + n, n * SIDE + inset, n * SIDE + far];
        let ring = || (inset..=far).step_by(2).flat_map(sides);
        let paper = [0, 1, 2].map(|part| quantile(ring().map(|at| cell[at][part]).collect(), 0.5));
        let mut depth = vec![0.0; SIDE * SIDE];
        square(inset).for_each(|at| depth[at] = apart(cell[at], paper).sqrt());
        let peak = quantile(square(8).map(|at| depth[at]).collect(), 0.99);
        Self { inset, paper, depth, peak }
    }

    /// Only what is of the colour `ink` counts, so that most borders don't.
    fn of_colour(cell: &[Colour], paper: Colour, ink: Colour) -> Self {
        let (inset, peak) = (2, apart(paper, ink).sqrt());
        let mut depth = vec![0.0; SIDE * SIDE];
        for at in square(inset) {
            depth[at] = (peak - apart(cell[at], ink).sqrt()).max(0.0);
        }
        Self { inset, paper, depth, peak }
    }

    /// The blots of ink that reach the middle; the others are wiped. If they must be `enclosed`,
    /// there are none when one runs from the middle into the ring.
    fn blots(&mut self, enclosed: bool) -> Vec<usize> {
        let (mut kept, mut seen) = (Vec::new(), vec![false; SIDE * SIDE]);
        let level = 0.42 * self.peak;
        for start in square(self.inset) {
            if seen[start] || self.depth[start] < level {
                continue;
            }
            seen[start] = true;
            let (mut blot, mut done) = (vec![start], 0);
            while let Some(&at) = blot.get(done) {
                done += 1;
                let (x, y) = (at % SIDE, at / SIDE);
                for y in y.saturating_sub(1)..(y + 2).min(SIDE) {
                    for x in x.saturating_sub(1)..(x + 2).min(SIDE) {
                        let next = y * SIDE + x;
                        if !seen[next] && self.depth[next] >= level {
                            seen[next] = true;
                            blot.push(next);
                        }
                    }
                }
            }
            let reaches = |inset| blot.iter().any(|&at| within(at, inset));
            let leaks = enclosed && blot.iter().any(|&at| !within(at, self.inset + 1));
            if leaks && reaches(9) {
                return Vec::new();
            } else if !leaks && reaches(8) {
                kept.extend(blot);
            } else {
                blot.iter().for_each(|&at| self.depth[at] = 0.0);
            }
        }
        kept
    }

    fn view(mut self, cell: &[Colour], enclosed: bool) -> Option<Vec<f32>> {
        if self.peak < FAINT {
            return None;
        }
        let blots = self.blots(enclosed);
        let extent = |of: fn(usize) -> usize| {
            let all = || blots.iter().map(|&at| of(at));
            let (from, to) = (all().min()? as f32, all().max()? as f32 + 1.0);
            Some(((from + to) / 2.0, to - from))
        };
        let ((x, wide), (y, high)) = (extent(|at| at % SIDE)?, extent(|at| at / SIDE)?);
        let spans = |centre: f32, size: f32, count: usize| -> Vec<Span> {
            let step = size / (count - 2) as f32;
            let at = |n: usize| centre + (n as f32 + 0.5 - count as f32 / 2.0) * step;
            (0..count).map(|n| Span::new(at(n), step, SIDE)).collect()
        };
        let across = spans(x, wide.max(0.6 * high), WIDE);
        let mut view = Vec::with_capacity(INPUTS);
        for rows in spans(y, high.max(0.7 * wide), HIGH) {
            for cols in &across {
                let mut sum = 0.0;
                for y in rows.start..rows.end {
                    for x in cols.start..cols.end {
                        sum += rows.weight(y) * cols.weight(x) * self.depth[y * SIDE + x];
                    }
                }
                view.push((1.15 * sum / self.peak - 0.15).clamp(0.0, 1.0));
            }
        }
        // This shows a ring that lay on the glyph itself, and found only its hole.
        view.extend((0..ROUGH * ROUGH).map(|n| {
            let corner = (n / ROUGH * SIDE + n % ROUGH) * (SIDE / ROUGH);
            let depth = |at: usize| apart(cell[corner + at], self.paper).sqrt();
            (0.6 * (depth(SIDE + 1) + depth(2 * SIDE + 2)) / self.peak - 0.2).clamp(0.0, 1.0)
        }));
        let side = SIDE as f32;
        let (strength, loose) = ((self.peak / FAINT).ln() / 2.0, f32::from(u8::from(!enclosed)));
        let mixed = 4.0 * self.mixture(cell, &blots);
        view.extend([2.0 * wide / side, 2.0 * high / side, (wide / high).min(3.0)]);
        view.extend([strength, loose, mixed, self.inset as f32 / 8.0]);
        Some(view)
    }

    /// 0 for ink of one colour, as digits mostly have and flags mostly don't.
    fn mixture(&self, cell: &[Colour], blots: &[usize]) -> f32 {
        let mut sum = [0.0; 3];
        for &at in blots {
            (0..3).for_each(|part| {
                sum[part] += (cell[at][part] - self.paper[part])
                    / apart(cell[at], self.paper).sqrt().max(1.0)
            });
        }
        (1.0 - apart(sum, [0.0; 3]).sqrt() / blots.len() as f32).max(0.0).sqrt()
    }
}
