//! Pixels, and parts of them at any scale.

/// Brightness, then blueness and redness. Those two count for less, since JPEG smears them.
pub type Colour = [f32; 3];

/// The square of the distance between two colours.
#[inline]
pub(crate) fn apart(a: Colour, b: Colour) -> f32 {
    let d = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    d[0] * d[0] + d[1] * d[1] + d[2] * d[2]
}

/// The value that has `share` of the others below it; 0 if there are none.
pub(crate) fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

/// An opaque picture of at least one pixel.
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Red, green and blue, row by row.
    pub(crate) rgb: Vec<u8>,
}

impl Picture {
    /// Lays whole rows of `rgba` over white, and makes each side `shrink` times shorter.
    pub fn new(rgba: &[u8], width: usize, shrink: usize) -> Self {
        let (wide, high) = (width.div_ceil(shrink), (rgba.len() / 4 / width).div_ceil(shrink));
        let mut rgb = Vec::with_capacity(wide * high * 3);
        let over_white = |value: u8, alpha: u8| match alpha {
            255 => value,
            _ => 255 - (u32::from(255 - value) * u32::from(alpha) / 255) as u8,
        };
        let opaque =
            |&[r, g, b, a]: &[u8; 4]| [over_white(r, a), over_white(g, a), over_white(b, a)];
        let pixels = rgba.as_chunks::<4>().0;
        if shrink == 1 {
            pixels.iter().for_each(|pixel| rgb.extend_from_slice(&opaque(pixel)));
            return Self { width: wide, height: high, rgb };
        }
        for rows in pixels.chunks(width * shrink) {
            let mut sums = vec![[0_u32; 4]; wide];
            for row in rows.chunks(width) {
                for (sum, run) in sums.iter_mut().zip(row.chunks(shrink)) {
                    for [r, g, b] in run.iter().map(opaque).map(|pixel| pixel.map(u32::from)) {
                        *sum = [sum[0] + r, sum[1] + g, sum[2] + b, sum[3] + 1];
                    }
                }
            }
            rgb.extend(sums.iter().flat_map(|&[r, g, b, n]| [r, g, b].map(|it| (it / n) as u8)));
        }
        Self { width: wide, height: high, rgb }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.rgb[y * self.width * 3..][..self.width * 3]
    }

    /// The mean colours of `count` boxes across and down, each of `step` pixels, from `origin`.
    /// Beyond the picture its edge goes on.
    pub fn sample(&self, origin: [f32; 2], step: [f32; 2], count: [usize; 2]) -> Vec<Colour> {
        let spans = |axis: usize, len: usize| -> Vec<Span> {
            let centre = |n: usize| origin[axis] + (n as f32 + 0.5) * step[axis];
            (0..count[axis]).map(|n| Span::new(centre(n), step[axis], len)).collect()
        };
        let (across, down) = (spans(0, self.width), spans(1, self.height));
        let (Some(first), Some(last)) = (across.first(), across.last()) else { return Vec::new() };
        let mut line = vec![0.0_f32; (last.end - first.start) * 3];
        let mut samples = Vec::with_capacity(count[0] * count[1]);
        for rows in &down {
            line.fill(0.0);
            for y in rows.start..rows.end {
                let weight = rows.weight(y);
                for (sum, &value) in line.iter_mut().zip(&self.row(y)[first.start * 3..]) {
                    *sum += weight * f32::from(value);
                }
            }
            let line = line.as_chunks::<3>().0;
            samples.extend(across.iter().map(|cols| {
                let (mut r, mut g, mut b) = (0.0, 0.0, 0.0);
                for x in cols.start..cols.end {
                    let (weight, pixel) = (cols.weight(x), line[x - first.start]);
                    r += weight * pixel[0];
                    g += weight * pixel[1];
                    b += weight * pixel[2];
                }
                let y = 0.299 * r + 0.587 * g + 0.114 * b;
                [y, 0.24 * (b - y), 0.3 * (r - y)]
            }));
        }
        samples
    }
}

/// The pixels that one sample covers along one axis, and their weights.
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
    first: f32,
    middle: f32,
    last: f32,
}

impl Span {
    pub(crate) fn new(centre: f32, width: f32, len: usize) -> Self {
        let half = width.max(1.0) / 2.0;
        let from = (centre - half).clamp(0.0, len as f32 - 0.5);
        let to = (centre + half).clamp(0.5, len as f32);
        let start = (from as usize).min(len - 1);
        let end = (to.ceil() as usize).clamp(start + 1, len);
        let middle = 1.0 / (to - from).max(0.5);
        let first = if end == start + 1 { 1.0 } else { ((start + 1) as f32 - from) * middle };
        Self { start, end, first, middle, last: (to - (end - 1) as f32) * middle }
    }

    #[inline]
    pub(crate) fn weight(&self, at: usize) -> f32 {
        if at == self.start {
            self.first
        } else if at + 1 == self.end {
            self.last
        } else {
            self.middle
        }
    }
}
