//! Which parts of the window differ from the last frame. Each square of a coarse grid has a hash of
//! all that is drawn across it.

use std::ops::Range;

const SQUARE: usize = 32;
/// Each area takes a pass over the frame's triangles, so more than this become one.
const MOST_AREAS: usize = 12;

/// A rectangle of pixels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) cols: Range<usize>,
    pub(super) rows: Range<usize>,
}

impl Area {
    pub(super) fn within(&self, other: &Self) -> Self {
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        Self { cols: both(&self.cols, &other.cols), rows: both(&self.rows, &other.rows) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cols.is_empty() || self.rows.is_empty()
    }

    fn around(self, other: Self) -> Self {
        let either = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { cols: either(self.cols, other.cols), rows: either(self.rows, other.rows) }
    }
}

/// The hashes of one frame.
#[derive(Debug, Default)]
pub(super) struct Squares {
    size: [usize; 2],
    hashes: Vec<u64>,
}

impl Squares {
    /// Those of an empty frame of this width and height, whose background has this `hash`.
    pub(super) fn new(size @ [width, height]: [usize; 2], hash: u64) -> Self {
        Self { size, hashes: vec![hash; width.div_ceil(SQUARE) * height.div_ceil(SQUARE)] }
    }

    /// Notes that something with this `hash` is drawn over `area`, which is not empty.
    pub(super) fn add(&mut self, area: &Area, hash: u64) {
        let squares = |pixels: &Range<usize>| pixels.start / SQUARE..pixels.end.div_ceil(SQUARE);
        for row in squares(&area.rows) {
            let line = &mut self.hashes[row * self.size[0].div_ceil(SQUARE)..];
            for square in &mut line[squares(&area.cols)] {
                *square = (square.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }

    /// The areas in which this frame differs from the one `before`. None overlaps another.
    pub(super) fn changes(&self, before: &Self) -> Vec<Area> {
        let ([width, height], mut areas) = (self.size, Vec::<Area>::new());
        let (across, whole) = (width.div_ceil(SQUARE), Area { cols: 0..width, rows: 0..height });
        if self.size != before.size {
            return vec![whole];
        }
        for row in 0..height.div_ceil(SQUARE) {
            let differs =
                |col: &usize| self.hashes[row * across + col] != before.hashes[row * across + col];
            let Some((first, last)) = (0..across).find(differs).zip((0..across).rfind(differs))
            else {
                continue;
            };
            let strip = Area {
                cols: first * SQUARE..(last + 1) * SQUARE,
                rows: row * SQUARE..(row + 1) * SQUARE,
            };
            let strip = strip.within(&whole);
            match areas.last_mut() {
                Some(above) if above.cols == strip.cols && above.rows.end == strip.rows.start => {
                    above.rows.end = strip.rows.end;
                }
                _ => areas.push(strip),
            }
        }
        if areas.len() > MOST_AREAS {
            Vec::from_iter(areas.into_iter().reduce(Area::around))
        } else {
            areas
        }
    }
}
