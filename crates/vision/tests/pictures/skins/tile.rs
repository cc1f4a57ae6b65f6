//! The background of a cell.

use image::RgbImage;

use super::dice::{Dice, Rgb, lighter};
use super::paint::fill;

/// Lengths are in pixels, and light is added to each of red, green and blue.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) face: Rgb,
    pub(crate) gap: f32,
    pub(crate) radius: f32,
    pub(crate) rim: f32,
    /// The light on the rim at the top and left, and at the bottom and right.
    pub(crate) bevel: [f32; 2],
    /// Whether the rim fades into the face.
    pub(crate) soft: bool,
    /// How much lighter the face is at the left, at the top, and in the middle.
    pub(crate) gradient: [f32; 3],
    /// The light on the upper half.
    pub(crate) gloss: f32,
    /// The most light in a random texture.
    pub(crate) grain: f32,
    /// The light on every other pixel.
    pub(crate) dither: f32,
}

impl Tile {
    /// Perhaps adds gradients, gloss or texture, of about this strength.
    pub(crate) fn shade(&mut self, dice: &mut Dice, strength: f32) {
        let mut light = |chance, from: f32, to: f32| strength * dice.maybe(chance, from, to);
        self.gradient =
            [light(0.15, -30.0, 60.0), light(0.3, -40.0, 70.0), light(0.1, -30.0, 50.0)];
        (self.gloss, self.grain) = (light(0.07, 15.0, 45.0), light(0.07, 4.0, 22.0));
    }

    /// Covers a cell but for its gap, and gives the left, top, width and height of what it covered.
    pub(crate) fn draw(&self, cell: &mut RgbImage, light: f32) -> [f32; 4] {
        let [wide, high] = [cell.width(), cell.height()].map(|side| side as f32 - self.gap);
        let (corner, radius) = ((self.gap / 2.0).ceil(), self.radius.min(wide.min(high) / 2.0));
        let area = [corner, corner, wide, high];
        fill(cell, area, |x, y| {
            let (near, far) = (x.min(y), (wide - x).min(high - y));
            let past = |at: f32, of: f32| (radius - at.min(of - at)).max(0.0);
            let round = past(x, wide).hypot(past(y, high));
            let depth = if round > 0.0 { radius - round } else { near.min(far) };
            let (left, up) = (0.5 - x / wide, 0.5 - y / high);
            let speck = ((x * 12.99 + y * 78.23).sin() * 437.58).fract();
            let face = self.gradient[0] * left
                + self.gradient[1] * up
                + self.gradient[2] * (0.5 - 2.0 * left.hypot(up))
                + if up > 0.0 { self.gloss } else { 0.0 }
                + self.grain * speck
                + self.dither * ((x + y) % 2.0);
            let rim = match depth < self.rim {
                true if self.soft => 1.0 - depth / self.rim,
                inside => f32::from(u8::from(inside)),
            };
            let bevel = rim * self.bevel[usize::from(far < near)];
            (lighter(self.face, light + face + bevel), (depth + 0.5).clamp(0.0, 1.0))
        });
        area
    }
}
