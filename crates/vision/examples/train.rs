//! Trains the glyph network on made-up skins, and writes `src/weights.bin`.
//!
//! `cargo run --release -p surefoot-vision --example train`

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/pictures/skins/mod.rs"]
mod skins;

use std::error::Error;

use image::{DynamicImage, imageops};
use skins::dice::Dice;
use skins::paint::{compressed, plain, rescaled};
use skins::skin::{Place, SYMBOLS, Skin};
use surefoot_vision::glyph::{INK, SIDE, views};
use surefoot_vision::net::{BLANK, CLASSES, MARK, Net, QUESTION, SCALE, WIDTHS, add, likeliest};
use surefoot_vision::picture::{Colour, Picture};

/// The tests' seeds are all lower.
const FIRST_SEED: u64 = 1 << 32;
const SKINS: u64 = 32_000;
const STEPS: usize = 3_000_000;

/// One cell of each kind in a skin, as the reader would sample it, with its class.
fn cells(seed: u64) -> image::ImageResult<Vec<(Vec<Colour>, usize)>> {
    let dice = &mut Dice::new(FIRST_SEED + seed);
    let side = dice.pick(&[12, 13, 14, 16, 16, 18, 20, 22, 24, 26, 30, 36]);
    let skin = Skin::new(dice, side);
    let [wide, high] = skin.cell;
    let mut sheet = plain(wide * SYMBOLS.len() as u32 + 4, high + 4, skin.style.ground);
    for (n, symbol) in (0..).zip(SYMBOLS.chars()) {
        let place = Place { odd: n % 2 == 0, closed: [0; 4].map(|_| dice.chance(0.3)) };
        imageops::replace(&mut sheet, &skin.draw(symbol, place), (2 + n * wide).into(), 2);
    }
    let whole = [sheet.width(), sheet.height()];
    if dice.chance(0.4) {
        sheet = rescaled(&sheet, dice.between((12.0 / side as f32).max(0.6), 1.3));
    }
    if dice.chance(0.35) {
        sheet = compressed(sheet, 50 + dice.below(40) as u8)?;
    }
    let scale = [sheet.width() as f32 / whole[0] as f32, sheet.height() as f32 / whole[1] as f32];
    let size = [wide as f32 * scale[0], high as f32 * scale[1]];
    let width = sheet.width() as usize;
    let picture = Picture::new(&DynamicImage::from(sheet).into_rgba8(), width, 1);
    let cell = |(n, symbol): (usize, char)| {
        let mut near = |axis: usize| 2.0 * scale[axis] + size[axis] * dice.between(-0.06, 0.06);
        let origin = [n as f32 * size[0] + near(0), near(1)];
        let class = match if symbol == '0' { skin.zero } else { symbol } {
            ' ' | '.' => BLANK,
            '?' => QUESTION,
            symbol => symbol.to_digit(10).map_or(MARK, |digit| digit as usize),
        };
        (picture.sample(origin, size.map(|it| it / SIDE as f32), [SIDE; 2]), class)
    };
    Ok(SYMBOLS.chars().enumerate().map(cell).collect())
}

/// One step of gradient descent on the cross-entropy of the views' mean scores. A view that misses
/// the glyph so learns to say little.
fn learn(net: &mut Net, views: Vec<Vec<f32>>, class: usize, rate: f32) {
    let runs = Vec::from_iter(views.into_iter().map(|view| net.run(view)));
    let mut scores = [0.0; CLASSES];
    runs.iter()
        .for_each(|values| add(&mut scores, 1.0 / runs.len() as f32, &values[WIDTHS.len() - 1]));
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let sum: f32 = scores.iter().map(|score| (score - best).exp()).sum();
    let mut errors = scores.map(|score| (score - best).exp() / sum);
    errors[class] -= 1.0;
    if errors[class] < -0.002 {
        runs.iter()
            .for_each(|values| correct(net, values, errors.to_vec(), rate / runs.len() as f32));
    }
}

/// Passes the errors of one run back through the layers.
fn correct(net: &mut Net, values: &[Vec<f32>], mut errors: Vec<f32>, rate: f32) {
    for (depth, layer) in net.layers.iter_mut().enumerate().rev() {
        let mut earlier = vec![0.0; WIDTHS[depth] + 1];
        let inputs = values[depth].iter().chain(&[1.0]).zip(&mut earlier);
        for ((&input, blame), row) in inputs.zip(layer.chunks_mut(errors.len())) {
            if input > 0.0 {
                if depth > 0 {
                    *blame = row.iter().zip(&errors).map(|(weight, error)| weight * error).sum();
                }
                add(row, -rate * input, &errors);
            }
        }
        earlier.pop();
        errors = earlier;
    }
}

/// A stored view with fatter or thinner ink, and with specks missing.
fn varied(dice: &mut Dice, view: &[u8]) -> Vec<f32> {
    let mut view = Vec::from_iter(view.iter().map(|&it| f32::from(it) / 60.0));
    let bias = dice.between(-0.7, 0.7);
    view[..INK].iter_mut().for_each(|it| *it += bias * *it * (1.0 - *it));
    (0..8).for_each(|_| view[dice.below(INK)] *= 0.3);
    view
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lessons = Vec::new();
    for seed in 0..SKINS {
        for (cell, class) in cells(seed)? {
            // As bytes, to save memory.
            let view = |view: Vec<f32>| {
                Vec::from_iter(view.into_iter().map(|it| (it * 60.0).round() as u8))
            };
            let views = Vec::from_iter(views(&cell).into_iter().map(view));
            // The classes are not equally common in play.
            let times = match class {
                _ if views.is_empty() => 0,
                1 => 3,
                2 => 2,
                QUESTION => usize::from(seed % 3 == 0),
                _ => 1,
            };
            lessons.extend(std::iter::repeat_n((views, class), times));
        }
    }
    let dice = &mut Dice::new(FIRST_SEED);
    let mut net = Net::new(|| dice.between(-0.12, 0.12));
    for step in 0..STEPS {
        let (views, class) = &lessons[dice.below(lessons.len())];
        let views = views.iter().map(|view| varied(dice, view)).collect();
        learn(&mut net, views, *class, 0.01 * (1.0 - step as f32 / STEPS as f32));
    }
    let bytes =
        net.layers.concat().into_iter().map(|it| ((it * SCALE).round() as i8).cast_unsigned());
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/weights.bin"),
        bytes.collect::<Vec<_>>(),
    )?;

    let (mut right, mut all) = (0, 0);
    for seed in SKINS..SKINS + 300 {
        for (cell, class) in cells(seed)? {
            right += usize::from(likeliest(&net.name(&cell)) == class);
            all += 1;
        }
    }
    println!(
        "Learnt from {} cells. In other skins, {right} of {all} cells are right.",
        lessons.len()
    );
    Ok(())
}
