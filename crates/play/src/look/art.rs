//! Surefoot's own pictures, which stand in for any that another skin lacks.

use super::classic;
use super::ink::Ink;
use super::palette::Palette;
use super::picture::Art;
use super::shape::Shape;
use super::skin::Skin;
use crate::scene::Face;
use crate::scene::tile::Mark;

impl Art {
    /// The side of the square: one unit is one logical pixel of a cell at its usual size.
    pub const SIDE: f32 = super::shape::SIDE;

    /// The share of its square, from the left, that [`Art::Segments`] fills.
    pub const SEGMENTS_WIDTH: f32 = 14.0 / 24.0;

    /// Its shapes in `skin`, from the back.
    pub fn shapes(self, skin: Skin) -> Vec<Shape> {
        if let Some(shapes) = classic::shapes(self).filter(|_| skin == Skin::Classic) {
            return shapes;
        }
        let weight = if skin == Skin::Contrast { 4.4 } else { 3.5 };
        let floor = |ink| Shape::plate(ink, 1.0, 1.0, 35.0, 4.0);
        match self {
            Self::Tile => vec![
                Shape::plate(Ink::TileEdge, 1.0, 3.0, 35.0, 5.0),
                Shape::plate(Ink::TileShine, 1.0, 1.0, 30.0, 5.0),
                Shape::plate(Ink::Tile, 1.0, 2.0, 32.0, 5.0),
            ],
            Self::Tinted(ink) => vec![
                Shape::plate(Ink::TileEdge, 1.0, 3.0, 35.0, 5.0),
                Shape::plate(ink, 1.0, 1.0, 32.0, 5.0),
            ],
            Self::Pressed => vec![
                Shape::plate(Ink::TileEdge, 1.0, 1.0, 30.0, 5.0),
                Shape::plate(Ink::Pressed, 1.0, 3.0, 35.0, 5.0),
            ],
            Self::Open => vec![floor(Ink::Open)],
            Self::Lit => vec![floor(Ink::Lit)],
            Self::Exploded => [&[floor(Ink::Blast)][..], &mine(Ink::Soot, Ink::Chalk)].concat(),
            Self::Digit(count) => {
                let path = DIGITS.get(usize::from(count).wrapping_sub(1));
                path.map(|path| Shape::stroke(Ink::of_number(count), weight, path))
                    .into_iter()
                    .collect()
            }
            Self::Flag => vec![
                Shape::solid(Ink::Flag, 1.6, "M14.5 7.4 26 12.6 14.5 17.8z"),
                Shape::stroke(Ink::OnTile, 2.0, "M14 7.2V25"),
                Shape::solid(Ink::OnTile, 1.6, "M9.8 26.4Q14 22.4 18.2 26.4z"),
            ],
            Self::Cross => {
                vec![Shape::stroke(Ink::Bad, 2.6, "M8.5 8.5 27.5 27.5M27.5 8.5 8.5 27.5")]
            }
            Self::Question => vec![
                Shape::stroke(
                    Ink::OnTile,
                    3.0,
                    "M13.7 12.6C14 7.9 22.4 7.9 22.4 12.8C22.4 16.2 18 15.9 18 19.2",
                ),
                Shape::disc(Ink::OnTile, 18.0, 24.4, 1.9),
            ],
            Self::Mine => mine(Ink::Mine, Ink::Open).to_vec(),
            Self::Frame(mark) => vec![frame(mark)],
            Self::Sign(mark) => sign(mark),
            Self::Stripes { rising: true } => {
                vec![Shape::stroke(Ink::Hint, 2.6, "M4 15 15 4M4 27 27 4M9 32 32 9M21 32 32 21")]
            }
            Self::Stripes { rising: false } => {
                vec![Shape::stroke(Ink::Guess, 2.6, "M21 4 32 15M9 4 32 27M4 9 27 32M4 21 15 32")]
            }
            Self::Cursor => vec![
                Shape::plate(Ink::Open, 3.5, 3.5, 32.5, 3.0).hollow(1.0),
                Shape::plate(Ink::Cursor, 1.5, 1.5, 34.5, 5.0).hollow(3.0),
            ],
            Self::Face(mood) => face(mood),
            Self::Watch => vec![
                Shape::disc(Ink::Quiet, 18.0, 19.0, 8.0).hollow(2.2),
                Shape::stroke(Ink::Quiet, 2.2, "M15.5 7.4h5M18 19l2.8-3.6"),
            ],
            Self::Segments(digit) => classic::segments(digit),
            Self::Pointer => {
                let arrow = "M18 18V32.5l3.7-3.2 2.4 5.2 2.6-1.2-2.4-5.1h4.7z";
                vec![Shape::solid(Ink::Chalk, 2.6, arrow), Shape::solid(Ink::Soot, 0.0, arrow)]
            }
            Self::Icon => vec![
                Shape::plate(Ink::BrandEdge, 2.0, 4.0, 34.0, 7.5),
                Shape::plate(Ink::Brand, 2.0, 2.0, 31.5, 7.5),
                Shape::solid(Ink::Skin, 1.6, "M14 7.4 26.6 12.8 14 18.2z"),
                Shape::stroke(Ink::Chalk, 2.2, "M13.6 7.2V25"),
                Shape::solid(Ink::Chalk, 1.6, "M9 26.4Q13.6 22 18.2 26.4z"),
            ],
        }
    }

    /// The picture as an SVG document. With no palette its colours are the custom properties
    /// that [`Palette::css`] declares.
    pub fn svg(self, palette: Option<Palette>) -> String {
        let body = self.svg_elements(palette);
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 36">{body}</svg>"#)
    }

    /// What stands inside [`Art::svg`], for a `<symbol>`.
    pub fn svg_elements(self, palette: Option<Palette>) -> String {
        self.shapes(palette.map(Palette::skin).unwrap_or_default())
            .iter()
            .map(|shape| shape.svg(palette))
            .collect()
    }
}

const DIGITS: [&str; 8] = [
    "M14.6 13.8 19.2 10.9V25.1",
    "M13.7 14C14.1 12 15.8 10.8 18 10.8 20.6 10.8 22.3 12.4 22.3 14.6 22.3 16.4 21.2 17.7 19.5 19.4L13.8 25H22.6",
    "M13.9 12.9C14.7 11.5 16.1 10.8 18 10.8 20.4 10.8 22 12.2 22 14.2 22 16.3 20.2 17.7 17.4 17.7 20.6 17.7 22.5 19.2 22.5 21.4 22.5 23.7 20.6 25.2 18 25.2 15.9 25.2 14.4 24.4 13.6 23",
    "M20.6 25.2V10.9H20L12.4 21.6H23.6",
    "M21.9 11H14.8L14.1 17.6C15.1 16.7 16.4 16.3 18 16.3 20.7 16.3 22.6 18 22.6 20.7 22.6 23.4 20.6 25.2 17.9 25.2 16 25.2 14.6 24.5 13.7 23.3",
    "M21.4 11.5C20.6 11 19.7 10.8 18.7 10.8 15.2 10.8 13.3 14 13.3 19.5 13.3 23.3 15.2 25.2 18.1 25.2 20.8 25.2 22.7 23.4 22.7 20.8 22.7 18.2 20.8 16.6 18.3 16.6 15.8 16.6 13.6 18 13.3 20.4",
    "M13.4 11H22.6L16.4 25.1",
    "M18 17.6a4.1 3.4 0 0 1 0-6.8 4.1 3.4 0 0 1 0 6.8 4.8 3.8 0 0 0 0 7.6 4.8 3.8 0 0 0 0-7.6z",
];

fn mine(body: Ink, glint: Ink) -> [Shape; 3] {
    [
        Shape::stroke(body, 2.4, "M18 8V28M8 18H28M11.3 11.3 24.7 24.7M24.7 11.3 11.3 24.7"),
        Shape::disc(body, 18.0, 18.0, 7.4),
        Shape::disc(glint, 15.5, 15.5, 1.9),
    ]
}

fn frame(mark: Mark) -> Shape {
    let ring = |ink| Shape::plate(ink, 2.0, 2.0, 34.0, 4.5).hollow(2.0);
    match mark {
        Mark::Clue => Shape::disc(Ink::Hint, 18.0, 18.0, 13.2).hollow(2.0),
        Mark::Safe => ring(Ink::Good),
        Mark::Mine | Mark::WrongFlag => ring(Ink::Bad),
        Mark::Guess | Mark::Doubtful => ring(Ink::Guess),
        Mark::SupposedMine | Mark::SupposedSafe => ring(Ink::Quiet),
    }
}

fn sign(mark: Mark) -> Vec<Shape> {
    let on = Ink::OnAccent;
    match mark {
        Mark::Clue => Vec::new(),
        Mark::Safe => vec![
            Shape::disc(Ink::Good, 18.0, 17.0, 10.0),
            Shape::stroke(on, 2.6, "M13.4 17.2 16.7 20.5 22.6 13.9"),
        ],
        Mark::Mine => vec![
            Shape::solid(Ink::Bad, 3.0, "M18 8 27.4 24.5H8.6z"),
            Shape::stroke(on, 2.4, "M18 13.2v4.8"),
            Shape::disc(on, 18.0, 22.1, 1.4),
        ],
        Mark::SupposedMine => vec![
            Shape::stroke(Ink::OnTile, 1.8, "M18 8 27.4 24.5H8.6z"),
            Shape::stroke(Ink::OnTile, 2.0, "M18 14.5v3.6M18 21.6v.1"),
        ],
        Mark::SupposedSafe => vec![
            Shape::disc(Ink::OnTile, 18.0, 17.0, 9.5).hollow(1.8),
            Shape::stroke(Ink::OnTile, 2.0, "M13.4 17.2 16.7 20.5 22.6 13.9"),
        ],
        Mark::Doubtful => vec![
            Shape::disc(Ink::Guess, 18.0, 17.0, 11.0),
            Shape::stroke(on, 2.6, "M11.5 18.5Q14.5 12.5 18 17T24.5 15.5"),
        ],
        Mark::WrongFlag => vec![
            Shape::disc(Ink::Bad, 18.0, 17.0, 12.0),
            Shape::stroke(on, 3.4, "M13 12 23 22M23 12 13 22"),
        ],
        Mark::Guess => vec![
            Shape::solid(Ink::Guess, 3.0, "M18 6.5 28.5 17 18 27.5 7.5 17z"),
            Shape::stroke(
                on,
                2.0,
                "M15.3 14.3C15.5 11.3 20.8 11.3 20.8 14.4 20.8 16.5 18 16.3 18 18.3",
            ),
            Shape::disc(on, 18.0, 21.8, 1.25),
        ],
    }
}

fn face(mood: Face) -> Vec<Shape> {
    let line = |path| Shape::stroke(Ink::Soot, 1.9, path);
    let eye = |x| Shape::disc(Ink::Soot, x, 14.4, 1.9);
    let head =
        [Shape::disc(Ink::SkinEdge, 18.0, 18.0, 17.0), Shape::disc(Ink::Skin, 18.0, 17.3, 15.6)];
    let features: &[Shape] = match mood {
        Face::Smile => &[eye(12.6), eye(23.4), line("M11.4 21.4C14 26.4 22 26.4 24.6 21.4")],
        Face::Wink => &[
            eye(12.6),
            line("M20.8 14.9Q23.5 12.6 26.2 14.9"),
            line("M11.8 22.2C15 26.6 22.6 25.8 25 20.6"),
        ],
        Face::Sad => &[
            Shape::disc(Ink::Soot, 12.6, 15.8, 1.8),
            Shape::disc(Ink::Soot, 23.4, 15.8, 1.8),
            Shape::stroke(Ink::Soot, 1.5, "M9.4 12.2 13.8 10.4M26.6 12.2 22.2 10.4"),
            line("M12.6 25.4C15 21.4 21 21.4 23.4 25.4"),
        ],
        Face::Happy => &[
            line("M9.8 14.6Q12.6 10.6 15.4 14.6M20.6 14.6Q23.4 10.6 26.2 14.6"),
            Shape::solid(Ink::Soot, 1.4, "M10.4 19.4H25.6C25.2 30.2 10.8 30.2 10.4 19.4z"),
            Shape::solid(Ink::Blast, 0.0, "M14 25.8Q18 22 22 25.8 18 28.6 14 25.8z"),
        ],
    };
    [&head, features].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn svg_takes_its_colours_from_a_palette_or_from_css() {
        let red = Palette::LIGHT.colour(Ink::Flag).to_string();
        assert!(Art::Flag.svg(Some(Palette::LIGHT)).contains(&format!(r#"fill="{red}""#)));
        assert!(Art::Flag.svg(None).contains(r#"fill="var(--flag)""#));
        assert!(Palette::LIGHT.css().contains(&format!("--flag:{red};")));
    }

    #[test]
    fn only_one_to_eight_are_digits() {
        for skin in Skin::ALL {
            let drawn = (0..=u8::MAX).filter(|&count| !Art::Digit(count).shapes(skin).is_empty());
            assert!(drawn.eq(1..=8));
        }
    }

    #[test]
    fn the_icon_is_the_same_in_both_themes() {
        assert_eq!(Art::Icon.svg(Some(Palette::LIGHT)), Art::Icon.svg(Some(Palette::DARK)));
    }
}
