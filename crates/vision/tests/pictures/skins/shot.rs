//! Screenshots of games in made-up programs.

use std::error::Error;

use image::{RgbImage, imageops};
use surefoot_rules::{Cell, Edges, Grid, Layout, Position, Seen};

use super::dice::{Dice, Rgb, lighter};
use super::paint::{Area, compressed, fill, plain, rescaled, stamp};
use super::shapes::FONTS;
use super::skin::{Place, Skin};

pub(crate) struct Shot {
    pub(crate) picture: RgbImage,
    /// The whole cells.
    pub(crate) position: Position,
}

/// A game played part of the way, in the symbols of a skin.
pub(crate) fn game(dice: &mut Dice, grid: Grid) -> (Layout, Vec<char>) {
    let (first, density) = (grid.cell(dice.below(grid.len())), dice.between(0.11, 0.23));
    let layout =
        Layout::from_fn(grid, |cell| cell.distance(first) > 1 && dice.chance(density.into()));
    let mut shown = vec!['.'; grid.len()];
    let (flagging, asking) = (dice.pick(&[0.0, 0.5, 0.9, 0.9]), dice.pick(&[0.0, 0.0, 0.0, 0.1]));
    let mut opening = vec![first];
    for _ in 0..grid.len() / 4 + dice.below(2 * grid.len()) {
        while let Some(cell) = opening.pop() {
            if let (Some(count), '.') = (layout.count(cell), shown[grid.index(cell)]) {
                shown[grid.index(cell)] = char::from(b'0' + count);
                opening.extend(grid.neighbours(cell).filter(|_| count == 0));
            }
        }
        let cell = grid.cell(dice.below(grid.len()));
        if grid.neighbours(cell).any(|near| shown[grid.index(near)].is_ascii_digit()) {
            if !layout.is_mine(cell) {
                opening.push(cell);
            } else if dice.chance(flagging) {
                shown[grid.index(cell)] = if dice.chance(asking) { '?' } else { 'F' };
            }
        }
    }
    (layout, shown)
}

/// The position that a skin's symbols show.
pub(crate) fn position(grid: Grid, shown: &[char]) -> Position {
    let mut position = Position::hidden(grid, 0).with_total(None);
    for (cell, &symbol) in grid.cells().zip(shown) {
        let seen = match symbol {
            '.' | '?' => Seen::Hidden,
            'F' | '*' => Seen::Flagged,
            digit => Seen::Open(digit as u8 - b'0'),
        };
        position.set(cell, seen);
    }
    position
}

fn block(on: &mut RgbImage, area: Area, colour: Rgb) {
    fill(on, area, |_, _| (colour, 1.0));
}

/// A line of letters and digits that fills `area`.
fn text(dice: &mut Dice, on: &mut RgbImage, [mut left, top, wide, high]: Area, paper: Rgb) {
    let (font, ink, end) =
        (&FONTS[dice.below(FONTS.len())], dice.unlike(paper, 90.0, 256.0), left + wide);
    while left + high < end {
        let shape = &font[dice.below(font.len())];
        stamp(on, [left, top, high * shape.aspect(), high], shape, ink, false);
        left += high * (shape.aspect() + dice.pick(&[0.15, 0.15, 0.15, 0.7]));
    }
}

/// A page with a title bar, buttons and text, but no board.
pub(crate) fn page(dice: &mut Dice, wide: u32, high: u32, paper: Rgb) -> RgbImage {
    let mut page = plain(wide, high, paper);
    let (wide, high) = (wide as f32, high as f32);
    for _ in 0..6 {
        let (left, top) = (dice.between(0.0, wide), dice.between(0.0, high));
        let (size, long) = (dice.between(8.0, 16.0), dice.between(40.0, 250.0));
        let button = dice.chance(0.5).then(|| dice.unlike(paper, 10.0, 120.0));
        for top in (0..1 + dice.below(5)).map(|n| top + n as f32 * size * 2.2) {
            if let Some(colour) = button {
                block(&mut page, [left - 6.0, top - 5.0, long + 12.0, size + 10.0], colour);
            }
            text(dice, &mut page, [left, top, long, size], button.unwrap_or(paper));
        }
    }
    let bar = dice.unlike(paper, 10.0, 200.0);
    block(&mut page, [0.0, 0.0, wide, 24.0], bar);
    text(dice, &mut page, [8.0, 7.0, wide / 2.0, 10.0], bar);
    page
}

impl Shot {
    /// A clean screenshot of a whole window, or of a part if `cropped`.
    pub(crate) fn new(
        dice: &mut Dice,
        grid: Grid,
        side: u32,
        cropped: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let (skin, (layout, mut shown)) = (Skin::new(dice, side), game(dice, grid));
        if dice.chance(0.06) {
            // It was lost.
            layout.mine_cells().for_each(|cell| shown[grid.index(cell)] = '*');
        }
        let [wide, high] = skin.cell;
        let size = [wide * grid.cols() as u32, high * grid.rows() as u32];
        let (left, top) = (14 + dice.below(200) as u32, 70 + dice.below(100) as u32);
        let (right, bottom) = (14 + dice.below(200) as u32, 14 + dice.below(100) as u32);
        let mut picture = page(dice, left + size[0] + right, top + size[1] + bottom, skin.page);
        let around = |by: f32| {
            [
                left as f32 - by,
                top as f32 - by,
                size[0] as f32 + 2.0 * by,
                size[1] as f32 + 2.0 * by,
            ]
        };
        let panel = if dice.chance(0.5) { skin.page } else { dice.unlike(skin.page, 10.0, 120.0) };
        let [x, y, long, tall] = around(12.0);
        block(&mut picture, [x, y - 30.0, long, tall + 30.0], panel);
        text(dice, &mut picture, [x + 12.0, y - 20.0, 60.0, 20.0], panel);
        text(dice, &mut picture, [x + long - 70.0, y - 20.0, 60.0, 20.0], panel);
        block(&mut picture, around(dice.pick(&[0.0, 0.0, 2.0, 4.0])), lighter(panel, -60.0));
        block(&mut picture, around(1.0), skin.style.ground);
        let mut tiles = std::collections::HashMap::new();
        for (cell, &symbol) in grid.cells().zip(&shown) {
            let odd = (cell.row() + cell.col()) % 2 == 1;
            let closed = [(0, -1), (-1, 0), (0, 1), (1, 0)].map(|(down, across)| {
                let near = Cell::new(
                    cell.row().saturating_add_signed(down),
                    cell.col().saturating_add_signed(across),
                );
                skin.style.shadow.is_some()
                    && grid.contains(near)
                    && !shown[grid.index(near)].is_ascii_digit()
            });
            let place = Place { odd, closed };
            let tile = tiles.entry((symbol, place)).or_insert_with(|| skin.draw(symbol, place));
            let (x, y) = (left + wide * cell.col() as u32, top + high * cell.row() as u32);
            imageops::replace(&mut picture, tile, x.into(), y.into());
        }
        if skin.drift != 0.0 {
            let colour = [if skin.drift > 0.0 { 255.0 } else { 0.0 }; 3];
            let long = (size[0] + size[1]) as f32;
            fill(&mut picture, around(0.0), |x, y| {
                (colour, (x + y) / long * skin.drift.abs() / 255.0)
            });
        }

        // How many lines of cells are lost at each side, the last of them in part.
        let [t, b, l, r] = [0; 4].map(|_| if cropped { dice.below(3) } else { 0 });
        let mut trim = |lines: usize, margin: u32, cell: u32| match lines {
            0 => 0,
            _ => margin + ((lines as f32 - dice.between(0.3, 0.6)) * cell as f32) as u32,
        };
        let (x, y) = (trim(l, left, wide), trim(t, top, high));
        let (w, h) = (
            picture.width() - x - trim(r, right, wide),
            picture.height() - y - trim(b, bottom, high),
        );
        let part = Grid::new(grid.rows() - t - b, grid.cols() - l - r)?;
        let cut = Edges { top: t > 0, bottom: b > 0, left: l > 0, right: r > 0 };
        let shown = Vec::from_iter(
            part.cells().map(|it| shown[(it.row() + t) * grid.cols() + it.col() + l]),
        );
        let position = position(part, &shown).with_cut(cut);
        Ok(Self { picture: imageops::crop_imm(&picture, x, y, w, h).to_image(), position })
    }

    /// Any size of board and of cell. A fifth are cropped, and a third are rescaled JPEGs.
    pub(crate) fn any(seed: u64) -> Result<Self, Box<dyn Error>> {
        let dice = &mut Dice::new(seed);
        let (rows, cols) = dice.pick(&[
            (9, 9),
            (8, 8),
            (10, 10),
            (16, 16),
            (16, 16),
            (16, 30),
            (14, 18),
            (20, 12),
        ]);
        let side =
            dice.pick(&[12, 14, 16, 16, 20, 24, 25, 30, 32, 40, 56, 120]).min(1100 / cols as u32);
        let cropped = dice.chance(0.2);
        let mut shot = Self::new(dice, Grid::new(rows, cols)?, side, cropped)?;
        if dice.chance(0.33) {
            let picture = rescaled(&shot.picture, dice.between((12.0 / side as f32).max(0.6), 1.3));
            shot.picture = compressed(picture, 60 + dice.below(31) as u8)?;
        }
        Ok(shot)
    }
}
