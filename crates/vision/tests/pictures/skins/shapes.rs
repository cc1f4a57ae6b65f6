//! Digits, flags and other drawings, in many styles.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

use super::dice::Dice;

type Point = (f32, f32);

/// How much of each pixel a shape covers.
#[derive(Clone)]
pub(crate) struct Shape {
    wide: usize,
    high: usize,
    cover: Vec<f32>,
}

impl Shape {
    /// `cover` is asked about points of the unit square.
    fn new(wide: usize, high: usize, cover: impl Fn(f32, f32) -> f32) -> Self {
        let at = |n: usize, of: usize| (n as f32 + 0.5) / of as f32;
        let cover = (0..wide * high).map(|n| cover(at(n % wide, wide), at(n / wide, high)));
        Self { wide, high, cover: cover.collect() }
    }

    pub(crate) fn aspect(&self) -> f32 {
        self.wide as f32 / self.high as f32
    }

    pub(crate) fn at(&self, x: f32, y: f32) -> f32 {
        if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
            return 0.0;
        }
        let (x, y) = ((x * self.wide as f32) as usize, (y * self.high as f32) as usize);
        self.cover[y.min(self.high - 1) * self.wide + x.min(self.wide - 1)]
    }

    /// With every stroke wider and higher by so many pixels.
    fn bolder(&self, [across, down]: [usize; 2]) -> Self {
        let mut bold = Self::new(self.wide + across, self.high + down, |_, _| 0.0);
        for (n, &cover) in self.cover.iter().enumerate().filter(|it| *it.1 > 0.0) {
            for y in n / self.wide..=n / self.wide + down {
                let run = &mut bold.cover[y * bold.wide + n % self.wide..][..=across];
                run.iter_mut().for_each(|it| *it = it.max(cover));
            }
        }
        bold
    }

    fn of_font(font: &FontRef, symbol: char) -> Option<Self> {
        let id = Some(font.glyph_id(symbol)).filter(|id| id.0 != 0)?;
        let outline = font.outline_glyph(id.with_scale(56.0))?;
        let bounds = outline.px_bounds();
        let mut shape = Self::new(bounds.width() as usize, bounds.height() as usize, |_, _| 0.0);
        outline
            .draw(|x, y, cover| shape.cover[y as usize * shape.wide + x as usize] = cover.min(1.0));
        Some(shape)
    }

    /// Rows of bits, each row a number in base 36.
    fn of_bits(rows: &str, wide: usize) -> Self {
        let rows: Vec<u32> = rows.split(' ').flat_map(|row| u32::from_str_radix(row, 36)).collect();
        let bit = |x: f32| wide - 1 - (x * wide as f32) as usize;
        let row = |y: f32| rows[(y * rows.len() as f32) as usize];
        Self::new(wide, rows.len(), |x, y| (row(y) >> bit(x) & 1) as f32)
    }

    /// Lines through points of the unit square, by a pen of the given half width and half height.
    fn of_lines(lines: &[Vec<Point>], wide: usize, pen: Point) -> Self {
        let mut shape = Self::new(wide, 36, |_, _| 0.0);
        let (wide, high) = (wide as f32, 36.0);
        for pair in lines.iter().flat_map(|line| line.windows(2)) {
            let (dx, dy) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let steps = (dx.hypot(dy) * 30.0).ceil().max(1.0);
            for t in (0..=steps as usize).map(|step| step as f32 / steps) {
                let x = pen.0 + (pair[0].0 + t * dx).clamp(0.0, 1.0) * (wide - 2.0 * pen.0);
                let y = pen.1 + (pair[0].1 + t * dy).clamp(0.0, 1.0) * (high - 2.0 * pen.1);
                for row in (y - pen.1).round() as usize..((y + pen.1).round() as usize).min(36) {
                    let to = ((x + pen.0).round() as usize).min(shape.wide);
                    shape.cover[row * shape.wide..][(x - pen.0).round() as usize..to].fill(1.0);
                }
            }
        }
        shape
    }

    fn of_polygon(corners: &[Point]) -> Self {
        Self::new(32, 32, |x, y| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = sides.filter(|(a, b)| {
                (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
            });
            (crossed.count() % 2) as f32
        })
    }
}

/// The digits 0 to 8, a question mark, and then letters.
pub(crate) static FONTS: LazyLock<Vec<Vec<Shape>>> = LazyLock::new(|| {
    let files = [
        dejavu::sans::regular(),
        dejavu::sans::bold(),
        dejavu::sans_mono::regular(),
        dejavu::sans_mono::bold(),
        dejavu::sans::bold_oblique(),
        dejavu::sans_mono::oblique(),
        dejavu::serif::regular(),
        dejavu::serif::bold(),
        epaint_default_fonts::HACK_REGULAR,
        epaint_default_fonts::UBUNTU_LIGHT,
    ];
    files.iter().map(|file| shapes_of(file, "012345678?FPXM*!@Ff>+xaemnorsuw".chars())).collect()
});

static DRAWINGS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let usual = "⚑⚐⚑⚐▶►▲●○◆★☀✖✘✱✹✔☢☠♥⚠".repeat(5);
    let others = ('☀'..='☄').chain('♔'..='♧').chain('✿'..='❋').chain('😀'..='😐');
    let emoji = "🚩⛳🏁💣🚩📍💥".repeat(6);
    let emoji = emoji.chars().chain('🌱'..='🍀').chain('🐌'..='🐥').chain('🚧'..='🚫');
    let mut all = shapes_of(dejavu::sans::bold(), usual.chars().chain(others));
    all.extend(shapes_of(epaint_default_fonts::NOTO_EMOJI_REGULAR, emoji));
    all
});

static FILLERS: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let files = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()];
    files.iter().flat_map(|file| shapes_of(file, ".•-_~##■■□▒".chars())).collect()
});

fn shapes_of(file: &[u8], symbols: impl Iterator<Item = char>) -> Vec<Shape> {
    let Ok(font) = FontRef::try_from_slice(file) else { return Vec::new() };
    symbols.filter_map(|symbol| Shape::of_font(&font, symbol)).collect()
}

/// Ways to write each digit. A point is two figures, across and down, from 0 to 9. A comma lifts
/// the pen, and `~` rounds a line's corners.
const STROKES: [&[&str]; 9] = [
    &["~40 00 09 99 90 40", "00 09 99 90 00"],
    &[
        "50 59",
        "22 60 69",
        "13 70 79",
        "21 50 59,19 99",
        "20 50 59,09 99",
        "21 50 59,29 89",
        "30 60 69",
        "03 50 59,09 99",
        "12 40 49,09 89",
    ],
    &[
        "~02 10 80 94 26 09,09 99",
        "~02 20 90 84 09,09 99 97",
        "00 90 94 04 09 99",
        "~01 10 90 94 05 09,09 99",
    ],
    &[
        "~01 20 80 83 64 34,~34 74 96 89 29 08",
        "00 90 44,~44 94 99 29 08",
        "00 90 99 09,24 94",
        "~00 90 94 34,~34 94 99 09",
    ],
    &[
        "79 70 06 96",
        "79 70 07 97",
        "00 05 95,90 99",
        "30 06 96,73 79",
        "20 05 95,70 79",
        "69 60 06 96,49 89",
    ],
    &[
        "80 20 14,~14 33 94 99 29 08",
        "90 00 04,~04 94 99 09",
        "90 00 04 94 99 09",
        "80 30 13,~13 94 89 08",
    ],
    &[
        "~81 60 00 09 99 94 34 06",
        "~70 12 09 99 94 34 05",
        "90 00 09 99 94 04",
        "60 15,~15 09 99 94 24 15",
    ],
    &["00 90 39", "02 00 90 49", "00 90 99", "00 90,~90 44 39", "00 90 92 45 49"],
    &[
        "~44 14 10 80 84 44,~44 04 09 99 94 44",
        "00 90 99 09 00,04 94",
        "~44 12 20 70 82 44 06 19 89 96 44",
    ],
];

/// Pixel fonts, and their widths.
const BITS: [(usize, &str); 3] = [
    (
        3,
        "7 5 5 5 7,2 6 2 2 7,7 1 7 4 7,7 1 3 1 7,5 5 7 1 1,7 4 7 1 7,7 4 7 5 7,7 1 1 2 2,7 5 7 5 7",
    ),
    (
        5,
        "e h j l p h e,4 c 4 4 4 4 e,e h 1 2 4 8 v,e h 1 6 1 h e,2 6 a i v 2 2,v g u 1 1 h e,\
         6 8 g u h h e,v 1 2 4 8 8 8,e h h e h h e",
    ),
    (
        7,
        "1q 2r 2r 2r 2r 2r 1q,c s c c c c 1r,1q 2r 7 u 1o 34 3j,1r 6 c u 3 2r 1q,e u 1i 2u 3j 6 6,\
         3i 2o 3i 3 3 2r 1q,u 1c 2o 3i 2r 2r 1q,3j 2r 6 c o o o,1q 2r 2r 1q 2r 2r 1q",
    ),
];

fn strokes(dice: &mut Dice, way: &str) -> Vec<Vec<Point>> {
    let (bow, lean) = (dice.between(-0.3, 0.5), dice.between(-0.25, 0.25));
    let cut = dice.between(0.12, 0.3);
    let line = |line: &str| {
        let figures = line.trim_start_matches('~').split(' ').map(str::as_bytes);
        let points =
            figures.map(|xy| (f32::from(xy[0] - b'0') / 9.0, f32::from(xy[1] - b'0') / 9.0));
        let bend = |(x, y): Point| (x + lean * x * (1.0 - x), y + bow * y * (1.0 - y));
        let mut points: Vec<Point> = points.map(bend).collect();
        for _ in 0..if line.starts_with('~') { 2 } else { 0 } {
            let part = |a: Point, b: Point| (a.0 + cut * (b.0 - a.0), a.1 + cut * (b.1 - a.1));
            let inner = points.windows(2).flat_map(|it| [part(it[0], it[1]), part(it[1], it[0])]);
            points = [points[0]].into_iter().chain(inner).chain(points.last().copied()).collect();
        }
        points
    };
    way.split(',').map(line).collect()
}

/// The digits 0 to 8 in one style.
pub(crate) fn digits(dice: &mut Dice) -> Vec<Shape> {
    match dice.below(10) {
        0 => {
            let (wide, font) = dice.pick(&BITS);
            font.split(',').map(|rows| Shape::of_bits(rows, wide)).collect()
        }
        1..6 => {
            let more = dice.pick(&[[0, 0], [0, 0], [0, 0], [2, 1], [4, 2], [6, 2]]);
            FONTS[dice.below(FONTS.len())][..9].iter().map(|it| it.bolder(more)).collect()
        }
        _ => {
            let wide = dice.between(21.0, 36.0);
            let half = dice.between(1.5, wide / 6.0);
            let pen = (half, (half * dice.between(0.45, 1.0)).clamp(1.0, 4.0));
            let digit = |ways: &&[&str]| {
                let way = dice.pick(ways);
                let narrow = if ways == &STROKES[1] { dice.between(0.65, 1.0) } else { 1.0 };
                Shape::of_lines(&strokes(dice, way), (wide * narrow) as usize, pen)
            };
            STROKES.iter().map(digit).collect()
        }
    }
}

/// The cloth of a flag, and its pole.
pub(crate) fn flag(dice: &mut Dice) -> [Shape; 2] {
    let (x, half) = (dice.between(0.1, 0.5), dice.between(0.03, 0.08));
    let (tip, drop) = (dice.between(x + 0.4, 1.0), dice.between(0.4, 0.65));
    let mut cloth = match dice.below(4) {
        0 => vec![(x, 0.0), (tip, 0.05), (tip, drop), (x, drop - 0.05)],
        _ => vec![(x, 0.0), (tip, drop * dice.between(0.4, 0.7)), (x, drop)],
    };
    let (foot, top) = (half + dice.maybe(0.6, 0.1, 0.4), dice.between(0.65, 0.9));
    let side = |s: f32| {
        [(x + s * half, 0.0), (x + s * half, top), (x + s * foot, 0.9), (x + s * foot, 1.0)]
    };
    let mut pole: Vec<Point> = side(1.0).into_iter().chain(side(-1.0).into_iter().rev()).collect();
    let (mirrored, lean) = (dice.chance(0.45), dice.maybe(0.2, -0.25, 0.25));
    for point in cloth.iter_mut().chain(&mut pole) {
        point.0 = if mirrored { 1.0 - point.0 } else { point.0 } + lean * (point.1 - 0.5);
    }
    [Shape::of_polygon(&cloth), Shape::of_polygon(&pole)]
}

/// What a terminal shows for a hidden cell or a 0, and its size beside a digit's.
pub(crate) fn filler(dice: &mut Dice, small: bool) -> (Shape, f32) {
    let (nth, share) = match small {
        true if dice.chance(0.6) => (dice.below(2), dice.between(0.15, 0.35)),
        true => (2 + dice.below(3), dice.between(0.4, 0.8)),
        false => (5 + dice.below(6), dice.between(0.75, 1.1)),
    };
    (FILLERS[(nth + 11 * dice.below(2)) % FILLERS.len()].clone(), share)
}

/// An emoji, a sign or a letter, and its silhouette.
pub(crate) fn drawing(dice: &mut Dice) -> [Shape; 2] {
    let shape = match dice.below(5) {
        0 => FONTS[dice.below(FONTS.len())][10 + dice.below(12)].clone(),
        _ => DRAWINGS[dice.below(DRAWINGS.len())].clone(),
    };
    let mut filled = shape.clone();
    for row in filled.cover.chunks_mut(shape.wide) {
        let inked = |cover: &f32| *cover > 0.5;
        if let (Some(from), Some(to)) = (row.iter().position(inked), row.iter().rposition(inked)) {
            row[from..to].fill(1.0);
        }
    }
    [filled, shape]
}
