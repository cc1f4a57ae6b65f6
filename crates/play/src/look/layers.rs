//! Which pictures make up a cell.

use surefoot_advice::Chance;

use super::ink::Ink;
use super::picture::Art;
use crate::scene::tile::{Glyph, Mark, Tile};

/// One picture of a cell, and how it is laid on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Over the whole cell.
    Full(Art),
    /// Over the whole cell, at [`Layer::FAINT`] opacity.
    Faint(Art),
    /// Over the cell's upper right quarter, at half size.
    Corner(Art),
    /// This chance of a mine, which the front end writes in [`Ink::OnTile`].
    Percent(u8),
}

impl Layer {
    /// The opacity of what the x-ray shows, of stripes, and of a wrong flag.
    pub const FAINT: f32 = 0.45;
}

/// The pictures of `tile`, from the back.
pub fn layers(tile: Tile) -> impl Iterator<Item = Layer> {
    // Odds replace a question mark, but never hide a flag.
    let bare = matches!(tile.glyph, Glyph::Hidden | Glyph::Question);
    let (percent, proved) = match tile.odds {
        Some(Chance::Percent(percent)) => (Some(percent), None),
        Some(Chance::Safe) => (None, Some(Mark::Safe)),
        Some(Chance::Mine) => (None, Some(Mark::Mine)),
        None => (None, None),
    };
    let ground = match tile.glyph {
        Glyph::Hidden | Glyph::Question if tile.pressed => Art::Pressed,
        Glyph::Hidden | Glyph::Question | Glyph::Flag => match tile.odds {
            Some(Chance::Safe) => Art::Tinted(Ink::Cool),
            Some(Chance::Percent(percent)) => Art::Tinted(Ink::of_odds(percent)),
            Some(Chance::Mine) => Art::Tinted(Ink::Hot),
            None => Art::Tile,
        },
        Glyph::Number(_) if tile.mark == Some(Mark::Clue) => Art::Lit,
        Glyph::Number(_) | Glyph::Mine | Glyph::WrongFlag => Art::Open,
        Glyph::Exploded => Art::Exploded,
    };
    let sign = tile.mark.filter(|&mark| mark != Mark::Clue).or(proved).map(Art::Sign);
    let (middle, corner) = match (percent, sign) {
        (Some(percent), _) if bare => (Some(Layer::Percent(percent)), None),
        (None, Some(sign)) if bare => (Some(Layer::Full(sign)), None),
        _ if tile.glyph == Glyph::WrongFlag => (Some(Layer::Faint(Art::Flag)), sign),
        _ => (picture(tile.glyph).map(Layer::Full), sign),
    };
    let xray = tile.xray.and_then(picture);
    [
        Some(Layer::Full(ground)),
        tile.areas[0].then_some(Layer::Faint(Art::Stripes { rising: true })),
        tile.areas[1].then_some(Layer::Faint(Art::Stripes { rising: false })),
        xray.map(|art| if middle.is_some() { Layer::Corner(art) } else { Layer::Faint(art) }),
        middle,
        (tile.glyph == Glyph::WrongFlag).then_some(Layer::Full(Art::Cross)),
        tile.mark.map(Art::Frame).map(Layer::Full),
        corner.map(Layer::Corner),
    ]
    .into_iter()
    .flatten()
}

fn picture(glyph: Glyph) -> Option<Art> {
    match glyph {
        Glyph::Hidden | Glyph::Number(0) | Glyph::Exploded => None,
        Glyph::Flag | Glyph::WrongFlag => Some(Art::Flag),
        Glyph::Question => Some(Art::Question),
        Glyph::Number(count) => Some(Art::Digit(count)),
        Glyph::Mine => Some(Art::Mine),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_glyph_and_mark_has_a_picture_of_its_own() {
        use Glyph::*;
        let glyphs = [Hidden, Flag, Mine, Exploded, WrongFlag].into_iter();
        let marks = [Mark::Clue, Mark::Safe, Mark::Mine, Mark::Guess, Mark::WrongFlag].map(Some);
        let mut seen = HashSet::new();
        for glyph in glyphs.chain((0..=8).map(Number)) {
            for mark in marks.into_iter().chain([None]) {
                let tile = Tile { glyph, mark, ..Tile::default() };
                assert!(seen.insert(layers(tile).collect::<Vec<_>>()), "{tile:?}");
            }
        }
    }

    #[test]
    fn odds_are_written_on_a_bare_tile_and_leave_a_flag_showing() {
        let with_odds = |glyph| Tile { glyph, odds: Some(Chance::Percent(40)), ..Tile::default() };
        assert!(layers(with_odds(Glyph::Hidden)).any(|layer| layer == Layer::Percent(40)));
        assert_eq!(layers(with_odds(Glyph::Flag)).last(), Some(Layer::Full(Art::Flag)));
    }
}
