//! Prints how well and how fast pictures are read: those that `labels.jsonl` lists in a folder, or
//! else 500 in made-up skins.
//!
//! `cargo run --release -p surefoot-vision --example measure -- [FOLDER]`

#[path = "../tests/pictures/score.rs"]
mod score;
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../tests/pictures/skins/mod.rs"]
mod skins;

use std::error::Error;
use std::io::Cursor;
use std::time::{Duration, Instant};

use image::{ImageFormat, RgbImage, imageops};
use score::{Score, labelled};
use skins::shot::Shot;
use surefoot_rules::Position;
use surefoot_vision::{decode, read};

/// Neither the tests nor the training use these seeds.
const SEEDS: std::ops::Range<u64> = 2000..2500;

#[derive(Default)]
struct Tally {
    /// `None` for a picture that was refused.
    scores: Vec<Option<Score>>,
    /// For each picture that fits on a 1080p screen, the time to decode and read that screen.
    times: Vec<Duration>,
    right_on_screen: usize,
}

impl Tally {
    fn add(&mut self, name: &str, file: &[u8], truth: &Position) -> Result<(), Box<dyn Error>> {
        let (rgba, width, height) = decode(file)?;
        let score =
            read(&rgba, width, height).ok().map(|reading| (Score::new(&reading, truth), reading));
        match &score {
            Some((Score { is_right: true, is_cut_right: true, doubtful: 0, .. }, _)) => {}
            Some((score, reading)) => println!("{name}: {}", score.told(reading, truth)),
            None => println!("{name}: refused"),
        }
        if width <= 1920 && height <= 1080 {
            let screen = on_a_screen(&image::load_from_memory(file)?.into_rgb8())?;
            let start = Instant::now();
            let reading =
                decode(&screen).and_then(|(rgba, width, height)| read(&rgba, width, height));
            self.times.push(start.elapsed());
            self.right_on_screen +=
                usize::from(reading.is_ok_and(|it| it.position.codes() == truth.codes()));
        }
        self.scores.push(score.map(|it| it.0));
        Ok(())
    }

    fn print(mut self) {
        let count =
            |test: fn(&Score) -> bool| self.scores.iter().flatten().filter(|it| test(it)).count();
        println!(
            "\n{} pictures, {} refused",
            self.scores.len(),
            self.scores.len() - count(|_| true)
        );
        println!("every cell right: {}", count(|it| it.is_right));
        println!("and the cut edges too: {}", count(|it| it.is_right && it.is_cut_right));
        println!("with a doubtful cell: {}", count(|it| it.doubtful > 0));
        println!("with an unfounded safe cell or mine: {}", count(|it| !it.unfounded.is_empty()));
        self.times.sort();
        if let (Some(median), Some(slowest)) =
            (self.times.get(self.times.len() / 2), self.times.last())
        {
            println!("right on a 1080p screen: {} of {}", self.right_on_screen, self.times.len());
            println!("to decode and read that: median {median:.0?}, slowest {slowest:.0?}");
        }
    }
}

fn png(picture: &RgbImage) -> image::ImageResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

/// The picture as a window on a full screen, over a page of text and buttons.
fn on_a_screen(window: &RgbImage) -> image::ImageResult<Vec<u8>> {
    let mut screen = skins::shot::page(&mut skins::dice::Dice::new(0), 1920, 1080, [240.0; 3]);
    let (x, y) = ((1920 - window.width()) / 2, (1080 - window.height()) / 2);
    imageops::replace(&mut screen, window, x.into(), y.into());
    png(&screen)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut tally = Tally::default();
    if let Some(folder) = std::env::args_os().nth(1) {
        for (path, truth) in labelled(folder.as_ref())? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            tally.add(&name, &std::fs::read(&path)?, &truth)?;
        }
    } else {
        for seed in SEEDS {
            let Shot { picture, position } = Shot::any(seed)?;
            tally.add(&format!("seed {seed}"), &png(&picture)?, &position)?;
        }
    }
    tally.print();
    Ok(())
}
