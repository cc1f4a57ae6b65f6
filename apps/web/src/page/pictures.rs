//! The cells' pictures, numbered as they first appear, so that a frame names each by a number.

use surefoot_play::look::{Layer, Palette, layers};
use surefoot_play::{Glyph, Tile};

#[derive(Debug, Default)]
pub(super) struct Pictures(Vec<Vec<Layer>>);

impl Pictures {
    /// The number of the picture on `tile`. Odds are text, and no part of it.
    pub(super) fn number(&mut self, tile: Tile) -> usize {
        let drawn = layers(tile).filter(|layer| !matches!(layer, Layer::Percent(_)));
        super::numbering::number_in(&mut self.0, drawn.collect())
    }

    pub(super) fn common(&mut self) -> Vec<usize> {
        let pressed = Tile { pressed: true, ..Tile::default() };
        let glyphs = [Glyph::Flag].into_iter().chain((0..=4).map(Glyph::Number));
        let tiles = glyphs.map(Tile::from);
        [pressed].into_iter().chain(tiles).map(|tile| self.number(tile)).collect()
    }

    pub(super) fn svg(&self, number: usize, palette: Palette) -> String {
        let draw = |layer: &Layer| {
            let (attribute, art) = match *layer {
                Layer::Full(art) => (String::new(), art),
                Layer::Faint(art) => (format!(r#"opacity="{}""#, Layer::FAINT), art),
                Layer::Corner(art) => (r#"transform="translate(18) scale(.5)""#.to_owned(), art),
                Layer::Percent(_) => return String::new(),
            };
            format!("<g {attribute}>{}</g>", art.svg_elements(Some(palette)))
        };
        let body: String = self.0.get(number).into_iter().flatten().map(draw).collect();
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">{body}</svg>"#)
    }
}
