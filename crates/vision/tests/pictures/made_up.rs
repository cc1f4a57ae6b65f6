//! Seeded games in made-up skins, none of which the network was trained on.

use image::{Rgb, RgbImage, imageops};
use surefoot_rules::{Cell, Grid, Seen};
use surefoot_vision::{Error, Reading};

use crate::read;
use crate::score::Score;
use crate::skins::dice::Dice;
use crate::skins::paint::{compressed, plain, rescaled};
use crate::skins::shot::{Shot, page};

fn shot(seed: u64, side: u32, cropped: bool) -> Shot {
    Shot::new(&mut Dice::new(seed), Grid::new(10, 12).unwrap(), side, cropped).unwrap()
}

/// Some skins are barely legible, so a few may be misread or refused. But no misreading may be the
/// ground of a certainty.
#[track_caller]
fn assert_read(at_least: usize, shots: impl Iterator<Item = Shot>) {
    let (mut right, mut wrong) = (0, Vec::new());
    for (nth, Shot { picture, position }) in shots.enumerate() {
        let Ok(reading) = read(&picture) else { continue };
        let score = Score::new(&reading, &position);
        let told = format!("picture {nth}: {}", score.told(&reading, &position));
        assert_eq!(score.unfounded, [], "{told}");
        if score.is_right && score.is_cut_right {
            right += 1;
        } else {
            wrong.push(told);
        }
    }
    assert!(right >= at_least, "{right} are right; {wrong:#?}");
}

#[test]
fn any_skin_is_read() {
    assert_read(33, (0..40).map(|seed| Shot::any(seed).unwrap()));
}

#[test]
fn cells_of_12_to_120_pixels_are_read() {
    let sides = [12, 13, 16, 19, 25, 32, 45, 64, 120];
    assert_read(9, sides.into_iter().map(|side| shot(101, side, false)));
}

#[test]
fn rescaled_jpegs_are_read() {
    let changes =
        [0.6, 0.77, 1.0, 1.31].into_iter().flat_map(|scale| [50, 70, 90].map(|it| (scale, it)));
    let changed = (200..).zip(changes).map(|(seed, (scale, quality))| {
        let Shot { picture, position } = shot(seed, 30, false);
        Shot { picture: compressed(rescaled(&picture, scale), quality).unwrap(), position }
    });
    assert_read(10, changed);
}

#[test]
fn cut_edges_are_found() {
    assert_read(14, (300..316).map(|seed| shot(seed, 24, true)));
}

#[test]
fn a_board_that_scrolls_in_a_window_is_cut() {
    let framed = (300..316).map(|seed| {
        let Shot { picture: part, position } = shot(seed, 24, true);
        let mut picture = plain(part.width() + 120, part.height() + 120, [40.0, 70.0, 110.0]);
        imageops::replace(&mut picture, &part, 60, 60);
        Shot { picture, position }
    });
    assert_read(11, framed);
}

/// The pixel at the top left of a cell.
fn corner(frame: [f32; 4], cell: Cell) -> [u32; 2] {
    [frame[0] + frame[2] * cell.col() as f32, frame[1] + frame[3] * cell.row() as f32]
        .map(|it| it.round() as u32)
}

#[test]
fn a_covered_number_proves_nothing() {
    let mut readings = 0;
    for seed in 400..412 {
        let Shot { mut picture, position } = shot(seed, 30, false);
        let Ok(Reading { frame, .. }) = read(&picture) else { continue };
        let numbers =
            position.grid().cells().filter(|&it| matches!(position.get(it), Seen::Open(1..)));
        for cell in numbers.step_by(17) {
            let [x, y] = corner(frame, cell);
            // A mouse pointer.
            for (dx, dy) in (0..22).flat_map(|dy| (0..=dy * 2 / 3).map(move |dx| (dx, dy))) {
                let is_outline = dx == 0 || dy == 21 || dx == dy * 2 / 3;
                picture[(x + 9 + dx, y + 5 + dy)] = Rgb([if is_outline { 0 } else { 255 }; 3]);
            }
        }
        let Ok(reading) = read(&picture) else { continue };
        readings += 1;
        assert_eq!(Score::new(&reading, &position).unfounded, [], "{reading:?} for {position:?}");
    }
    assert!(readings >= 10, "{readings}");
}

#[test]
fn an_excerpt_shows_a_cell_among_its_neighbours() {
    let Shot { picture, .. } = shot(400, 30, false);
    let (mut reading, cell) = (read(&picture).unwrap(), Cell::new(4, 5));
    let [x, y] = corner(reading.frame, Cell::new(3, 4));
    reading.frame = [x as f32 - 120.0, y as f32 - 90.0, 30.0, 30.0];
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let rgba = image::DynamicImage::from(picture).into_rgba8();
    let expected = imageops::crop_imm(&rgba, x, y, 90, 90).to_image().into_raw();
    assert_eq!(reading.excerpt(&rgba, width, height, cell, 90), expected);
    assert_eq!(reading.excerpt(&rgba, width, height, Cell::new(900, 900), 1), [128, 128, 128, 255]);
}

#[test]
fn a_picture_with_no_board_is_refused() {
    let dice = &mut Dice::new(500);
    let mut pictures = Vec::from_iter((0..8).map(|n| page(dice, 640, 480, [n as f32 * 35.0; 3])));
    pictures.extend([
        plain(300, 200, [255.0; 3]),
        RgbImage::from_fn(300, 200, |_, _| Rgb([0; 3].map(|_| dice.below(256) as u8))),
        // Stripes, a chessboard and an empty spreadsheet.
        RgbImage::from_fn(300, 200, |x, _| Rgb([(x / 10 % 2 * 200) as u8; 3])),
        RgbImage::from_fn(320, 320, |x, y| Rgb([((x / 40 + y / 40) % 2 * 200) as u8; 3])),
        RgbImage::from_fn(640, 400, |x, y| {
            Rgb([if x % 64 == 0 || y % 20 == 0 { 200 } else { 255 }; 3])
        }),
    ]);
    for (nth, picture) in pictures.iter().enumerate() {
        assert_eq!(read(picture), Err(Error::NoBoard), "picture {nth}");
    }
}

#[test]
fn the_thinnest_pictures_are_refused() {
    for (wide, high) in [(1, 1), (1, 5000), (5000, 1), (3, 300), (300, 3), (17, 17), (70_000, 2)] {
        let picture =
            RgbImage::from_fn(wide, high, |x, y| Rgb([((x / 5 + y / 5) % 2 * 255) as u8; 3]));
        assert_eq!(read(&picture), Err(Error::NoBoard));
    }
}
