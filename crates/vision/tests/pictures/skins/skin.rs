//! How one made-up program draws its cells.

use image::RgbImage;

use super::dice::{Dice, Rgb, lighter};
use super::paint::{fill, plain, stamp};
use super::shapes::{self, FONTS, Shape};
use super::style::{Shadow, Style};
use super::tile::Tile;

/// What a cell can show, as in a position's text, then a question mark and a mine.
pub(crate) const SYMBOLS: &str = "012345678.F?*";

const USUAL_INKS: [Rgb; 9] = [
    [128., 128., 128.],
    [0., 0., 255.],
    [0., 128., 0.],
    [255., 0., 0.],
    [0., 0., 128.],
    [128., 0., 0.],
    [0., 128., 128.],
    [0., 0., 0.],
    [128., 128., 128.],
];

/// Shapes in their colours, and the side of the square that they fit, as a share of a cell's.
#[derive(Default)]
struct Glyph(Vec<(Shape, Rgb)>, f32);

/// What a cell's look may depend on besides its symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    /// Which colour of a checkerboard it has.
    pub(crate) odd: bool,
    /// Whether the cells to the left, above, to the right and below are closed.
    pub(crate) closed: [bool; 4],
}

pub(crate) struct Skin {
    pub(crate) cell: [u32; 2],
    pub(crate) style: Style,
    pub(crate) page: Rgb,
    /// Whether a 0 is a blank, a digit or a drawing.
    pub(crate) zero: char,
    /// How much the light changes from one corner of the board to the other.
    pub(crate) drift: f32,
    /// One for each of `SYMBOLS`.
    looks: Vec<(Tile, Glyph)>,
    stretch: f32,
    nudge: [f32; 2],
    crisp: bool,
    /// Where darker or lighter copies lie behind a glyph, as its shadow or its outline.
    behind: &'static [[f32; 2]],
}

/// The digits 0 to 8, each on its tile.
fn numbers(dice: &mut Dice, style: &Style, tall: f32) -> Vec<(Tile, Glyph)> {
    let (inks, tinted) = (dice.below(4), dice.maybe(0.2, 30.0, 140.0));
    let (mut open, one_ink) = (style.open, dice.unlike(style.open.face, 90.0, 256.0));
    if tinted > 0.0 && !style.is_text && dice.chance(0.3) {
        // Each lies on a key or a disc of its own.
        (open.gap, open.radius) = (open.gap + 1.0, dice.between(1.0, 8.0));
    }
    let digits = shapes::digits(dice);
    let number = |(count, shape)| {
        let face = if tinted > 0.0 { dice.unlike(open.face, 0.0, tinted) } else { open.face };
        let tile = if count == 0 { style.open } else { Tile { face, ..open } };
        let wanted = [one_ink, dice.vivid(), USUAL_INKS[count], USUAL_INKS[count]][inks];
        (tile, Glyph(vec![(shape, dice.ink(wanted, tile.face))], tall))
    };
    Vec::from_iter(digits.into_iter().enumerate().map(number))
}

/// A flag or another drawing.
fn mark(dice: &mut Dice, is_flag: bool, paper: Rgb, tall: f32) -> Glyph {
    let [under, over] = if is_flag { shapes::flag(dice) } else { shapes::drawing(dice) };
    let wanted = if dice.chance(0.6) { [230.0, 20.0, 20.0] } else { dice.vivid() };
    let first = dice.ink(wanted, paper);
    let second = if dice.chance(0.3) { first } else { dice.ink([20.0; 3], paper) };
    let mut layers = vec![(under, first), (over, second)];
    if !is_flag && dice.chance(0.5) {
        layers.remove(0);
    }
    Glyph(layers, tall)
}

/// A sign that only fills a cell's place. A `small` one is a dot or a dash.
fn filler(dice: &mut Dice, small: bool, paper: Rgb, tall: f32) -> Glyph {
    let (shape, share) = shapes::filler(dice, small);
    Glyph(vec![(shape, dice.unlike(paper, 60.0, 256.0))], tall * share)
}

impl Skin {
    /// A cell is `side` pixels high.
    pub(crate) fn new(dice: &mut Dice, side: u32) -> Self {
        let size = side as f32;
        let style = Style::new(dice, size);
        let Style { open, hidden, ground, is_text, .. } = style;
        let room = if open.radius > 0.4 * size { 0.8 } else { 1.0 } - open.gap / size;
        let share = if is_text { dice.between(0.5, 0.7) } else { dice.between(0.36, 0.9) };
        let tall = (room * share).max(7.0 / size);
        let any_size = |dice: &mut Dice| match is_text {
            true => tall,
            false => (room * dice.between(0.4, 0.88)).max(7.0 / size),
        };

        let mut looks = numbers(dice, &style, tall);
        let zero = match dice.below(20) {
            0 => '0',
            1..4 if is_text => '0',
            1 => '*',
            _ => ' ',
        };
        let is_dotted = is_text && dice.chance(0.3);
        let high = any_size(dice);
        match zero {
            ' ' if is_dotted => looks[0].1 = filler(dice, true, open.face, tall),
            ' ' => looks[0].1 = Glyph::default(),
            '*' => looks[0].1 = mark(dice, false, open.face, high),
            _ => {}
        }
        let is_small = !is_dotted && dice.chance(0.4);
        let is_filled = is_text || dice.chance(0.04);
        looks.push((
            hidden,
            if is_filled { filler(dice, is_small, hidden.face, tall) } else { Glyph::default() },
        ));
        let face =
            if dice.chance(0.15) { dice.unlike(hidden.face, 0.0, 120.0) } else { hidden.face };
        let (is_flag, high) = (dice.chance(if is_text { 0.15 } else { 0.7 }), any_size(dice));
        looks.push((Tile { face, ..hidden }, mark(dice, is_flag, face, high)));
        let query =
            (FONTS[dice.below(FONTS.len())][9].clone(), dice.unlike(hidden.face, 90.0, 256.0));
        looks.push((hidden, Glyph(vec![query], tall)));
        let high = any_size(dice);
        looks.push((open, mark(dice, false, open.face, high)));

        let wide = match is_text {
            true => size * dice.pick(&[1.0, 1.0, 1.0, 1.5, 2.0]) * dice.between(0.9, 1.1),
            false => size * (1.0 + dice.maybe(0.1, -0.15, 0.15)),
        };
        const SHADOW: &[[f32; 2]] = &[[1.0, 1.0]];
        const OUTLINE: &[[f32; 2]] = &[[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
        Self {
            cell: [wide.round() as u32, side],
            page: if is_text || dice.chance(0.3) {
                ground
            } else {
                dice.unlike(open.face, 0.0, 256.0)
            },
            zero,
            drift: dice.maybe(if is_text { 0.0 } else { 0.12 }, -40.0, 40.0),
            looks,
            stretch: dice.between(0.8, 1.3),
            nudge: [0.04, 0.07].map(|most| size * dice.between(-most, most) * (1.0 - tall) * 2.0),
            crisp: tall * size >= 9.0 && dice.chance(0.2),
            behind: if side >= 22 && dice.chance(0.15) {
                dice.pick(&[SHADOW, OUTLINE])
            } else {
                &[]
            },
            style,
        }
    }

    /// One cell.
    pub(crate) fn draw(&self, symbol: char, place: Place) -> RgbImage {
        let (tile, Glyph(layers, tall)) = &self.looks[SYMBOLS.find(symbol).unwrap_or(0)];
        let mut cell = plain(self.cell[0], self.cell[1], self.style.ground);
        let face = tile.draw(&mut cell, if place.odd { self.style.checker } else { 0.0 });
        let [left, top, wide, high] = face;
        if let Some(Shadow { colour, reach, soft }) =
            self.style.shadow.filter(|_| symbol.is_ascii_digit())
        {
            fill(&mut cell, face, |x, y| {
                let sides = [x, y, wide - x, high - y].into_iter().zip(place.closed);
                let near = sides.take(if soft { 2 } else { 4 }).filter(|it| it.1);
                let cover = near.map(|it| 1.0 - it.0 / reach).fold(0.0, f32::max);
                (colour, if soft { cover } else { cover.ceil() })
            });
        }
        for (shape, colour) in layers {
            let tall = tall * self.cell[1] as f32 / shape.aspect().max(1.0);
            let broad = (tall * shape.aspect() * self.stretch).min(0.88 * wide);
            let (x, y) = (left + (wide - broad) / 2.0, top + (high - tall) / 2.0);
            let mut area = [x + self.nudge[0], y + self.nudge[1], broad.max(1.0), tall.max(1.0)];
            if self.crisp || self.cell[1] < 20 {
                area = area.map(f32::round);
            }
            for [x, y] in self.behind {
                let moved = [area[0] + x, area[1] + y, area[2], area[3]];
                stamp(&mut cell, moved, shape, lighter(tile.face, -60.0), self.crisp);
            }
            stamp(&mut cell, area, shape, *colour, self.crisp);
        }
        cell
    }
}
