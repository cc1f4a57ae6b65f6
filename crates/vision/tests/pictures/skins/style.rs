//! The kinds of board that real programs draw, each with its colours and sizes left to chance.

use super::dice::{Dice, Rgb, luma};
use super::tile::Tile;

/// A skin without its glyphs.
pub(crate) struct Style {
    pub(crate) open: Tile,
    pub(crate) hidden: Tile,
    /// What shows between the tiles.
    pub(crate) ground: Rgb,
    /// The light on every other cell.
    pub(crate) checker: f32,
    /// The shadow that a hidden cell casts on the open cells beside it.
    pub(crate) shadow: Option<Shadow>,
    /// Whether it is made of characters, as in a terminal.
    pub(crate) is_text: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Shadow {
    pub(crate) colour: Rgb,
    /// In pixels.
    pub(crate) reach: f32,
    /// A soft one falls only down and to the right. A hard one is an outline.
    pub(crate) soft: bool,
}

impl Style {
    /// `size` is the side of a cell, in pixels.
    pub(crate) fn new(dice: &mut Dice, size: f32) -> Self {
        let level =
            if dice.chance(0.3) { dice.between(15., 90.) } else { dice.between(170., 255.) };
        let face = dice.tint(level);
        let open = Tile { face, gap: 1.0, ..Tile::default() };
        let hidden = Tile { face: dice.unlike(face, 18.0, 130.0), ..open };
        let ground = dice.unlike(face, 15.0, 110.0);
        let mut style = Self { open, hidden, ground, checker: 0.0, shadow: None, is_text: false };
        match dice.below(14) {
            0..4 => style.bevelled(dice, size),
            4 => style.checkered(dice, size),
            5 => style.ruled(dice),
            6..8 => style.glossy(dice, size),
            8..12 => style.spaced(dice, size),
            _ => style.text(dice),
        }
        let Tile { face: top, rim, gap, .. } = style.hidden;
        while (luma(style.ground) - luma(top)).abs() < 12.0 && rim == 0.0 && gap > 0.0 {
            style.ground = dice.unlike(face, 15.0, 200.0);
        }
        style
    }

    /// Raised buttons, as in the classic game.
    fn bevelled(&mut self, dice: &mut Dice, size: f32) {
        let hidden = &mut self.hidden;
        if dice.chance(0.5) {
            hidden.face = self.open.face;
        }
        hidden.rim = (size * dice.between(0.05, 0.2)).round();
        hidden.bevel = [dice.between(30.0, 70.0), -dice.between(40.0, 110.0)];
        (hidden.gap, hidden.dither) = (dice.pick(&[0.0, 0.0, 1.0]), -dice.maybe(0.04, 40.0, 150.0));
        hidden.shade(dice, 0.4);
    }

    /// Two shades of each colour, and no lines.
    fn checkered(&mut self, dice: &mut Dice, size: f32) {
        (self.checker, self.open.gap, self.hidden.gap) = (-dice.between(7.0, 14.0), 0.0, 0.0);
        let colour = self.hidden.face.map(|part| part * 0.8);
        self.shadow = dice.chance(0.6).then_some(Shadow {
            colour,
            reach: (size / 11.0).round(),
            soft: false,
        });
    }

    /// A table with thin lines.
    fn ruled(&mut self, dice: &mut Dice) {
        self.open.gap = dice.pick(&[1.0, 2.0]);
        self.hidden.gap = self.open.gap;
    }

    /// Shaded tiles that stand above the open cells.
    fn glossy(&mut self, dice: &mut Dice, size: f32) {
        for (tile, strength) in [(&mut self.hidden, 1.4), (&mut self.open, 0.4)] {
            (tile.rim, tile.soft) = (size * dice.maybe(0.7, 0.06, 0.25), true);
            tile.bevel =
                [dice.between(-40.0, 70.0), -dice.between(0.0, 60.0)].map(|it| it * strength);
            tile.radius = size * dice.maybe(0.5, 0.05, 0.15);
            tile.shade(dice, strength);
        }
        let colour = self.open.face.map(|part| part * 0.55);
        self.shadow = dice.chance(0.5).then_some(Shadow { colour, reach: size * 0.25, soft: true });
    }

    /// Flat squares or discs with gaps between them.
    fn spaced(&mut self, dice: &mut Dice, size: f32) {
        self.open.gap = (size * dice.between(0.04, 0.18)).round().max(1.0);
        self.open.radius = size * if dice.chance(0.12) { 0.5 } else { dice.maybe(0.6, 0.05, 0.3) };
        self.hidden = Tile { face: self.hidden.face, ..self.open };
        if dice.chance(0.3) {
            let shade = -dice.between(20.0, 80.0);
            self.hidden.rim = 1.0 + size / 40.0;
            self.hidden.bevel = [shade * dice.pick(&[0., 1.]), shade];
        }
        if dice.chance(0.2) {
            self.ground = self.open.face;
        }
        self.hidden.shade(dice, 0.7);
    }

    fn text(&mut self, dice: &mut Dice) {
        (self.is_text, self.ground, self.open.gap, self.hidden.gap) =
            (true, self.open.face, 0.0, 0.0);
        if dice.chance(0.7) {
            self.hidden = self.open;
        }
    }
}
