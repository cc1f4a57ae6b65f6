//! The classic skin's pictures, in 16 dots to a cell. Most edges lie on even dots, which are whole
//! pixels at 24 too.

use super::ink::Ink;
use super::picture::Art;
use super::shape::{Dots, Outline, Shape};

const CELL: u8 = 16;

/// In dots of two by two, which makes them 10 by 10.
const DIGITS: [&str; 8] = [
    "..#.. .##.. ..#.. ..#.. .###.",
    "####. ....# .###. #.... #####",
    "####. ....# .###. ....# ####.",
    "#..#. #..#. ##### ...#. ...#.",
    "##### #.... ####. ....# ####.",
    ".###. #.... ####. #...# .###.",
    "##### ....# ...#. ..#.. ..#..",
    ".###. #...# .###. #...# .###.",
];

const MINE: &str = "......#...... ......#...... ..#.#####.#.. ...#######... ..#########.. \
    ..#########.. ############# ..#########.. ..#########.. ...#######... ..#.#####.#.. \
    ......#...... ......#......";

const CROSS: &str = "##........## .##......##. ..##....##.. ...##..##... ....####.... \
    .....##..... ....####.... ...##..##... ..##....##.. .##......##. ##........##";

/// Each of the seven segments, in 24 dots to the square: the top, then clockwise, then the middle.
const SEGMENTS: [((u8, u8), &str); 7] = {
    const LEFT: &str = "#.. ##. ### ### ### ### ### ##. #..";
    const RIGHT: &str = "..# .## ### ### ### ### ### .## ..#";
    [
        ((2, 1), "########## .########. ..######.."),
        ((10, 2), RIGHT),
        ((10, 12), RIGHT),
        ((2, 19), "..######.. .########. ##########"),
        ((1, 12), LEFT),
        ((1, 2), LEFT),
        ((2, 10), ".########. ########## .########."),
    ]
};

/// The segments that each digit lights, the first in the lowest bit.
const LIT: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;

const fn dots(ink: Ink, corner: (u8, u8), size: (u8, u8), rows: &'static str) -> Shape {
    Shape::fill(ink, Outline::Dots(Dots { side: CELL, corner, rows, size }))
}

const fn block(ink: Ink, corner: (u8, u8), size: (u8, u8)) -> Shape {
    dots(ink, corner, size, "#")
}

/// The shapes of `art`, if this skin has its own.
pub(super) fn shapes(art: Art) -> Option<Vec<Shape>> {
    let floor = |ink| vec![block(Ink::Board, (0, 0), (16, 16)), block(ink, (1, 1), (15, 15))];
    let raised = |top| {
        vec![
            block(Ink::TileEdge, (0, 0), (16, 16)),
            block(Ink::TileShine, (0, 0), (14, 14)),
            dots(Ink::TileShine, (14, 0), (1, 1), "#. .."),
            dots(Ink::TileShine, (0, 14), (1, 1), "#. .."),
            dots(top, (14, 0), (1, 1), ".# #."),
            dots(top, (0, 14), (1, 1), ".# #."),
            block(top, (2, 2), (12, 12)),
        ]
    };
    let mine = || vec![dots(Ink::Mine, (2, 2), (1, 1), MINE), block(Ink::Chalk, (6, 6), (2, 2))];
    Some(match art {
        Art::Tile => raised(Ink::Tile),
        Art::Tinted(ink) => raised(ink),
        Art::Pressed | Art::Open => floor(Ink::Open),
        Art::Lit => floor(Ink::Lit),
        Art::Exploded => [floor(Ink::Blast), mine()].concat(),
        Art::Mine => mine(),
        Art::Digit(count) => {
            let rows = DIGITS.get(usize::from(count).wrapping_sub(1))?;
            // A second copy, a dot to the right, makes the upright strokes bold.
            [3, 4].map(|left| dots(Ink::of_number(count), (left, 4), (2, 2), rows)).into()
        }
        Art::Flag => vec![
            dots(Ink::Flag, (4, 3), (1, 1), "....## ..#### ###### ..#### ....##"),
            block(Ink::OnTile, (8, 8), (2, 2)),
            block(Ink::OnTile, (6, 10), (6, 1)),
            block(Ink::OnTile, (4, 11), (8, 2)),
        ],
        Art::Cross => vec![dots(Ink::Flag, (2, 3), (1, 1), CROSS)],
        Art::Question => vec![
            dots(Ink::OnTile, (5, 3), (1, 1), ".####. ##..## ##..## ....## ...##. ..##.. ..##.."),
            block(Ink::OnTile, (7, 11), (2, 2)),
        ],
        _ => return None,
    })
}

pub(super) fn segments(digit: Option<u8>) -> Vec<Shape> {
    let lit = digit.and_then(|it| LIT.get(usize::from(it))).copied().unwrap_or(MINUS);
    let segment = |(nth, (corner, rows)): (usize, _)| {
        let ink = if lit >> nth & 1 == 1 { Ink::Segment } else { Ink::Unlit };
        Shape::fill(ink, Outline::Dots(Dots { side: 24, corner, rows, size: (1, 1) }))
    };
    SEGMENTS.into_iter().enumerate().map(segment).collect()
}
