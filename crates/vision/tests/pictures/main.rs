//! Screenshots in, positions out.
#![cfg(test)]

mod files;
mod made_up;
mod samples;
mod score;
#[cfg(target_os = "linux")]
mod sgt_mines;
#[allow(dead_code, reason = "the training uses more of it")]
mod skins;

use image::{DynamicImage, RgbImage};
use surefoot_vision::{Error, Reading};

fn read(picture: &RgbImage) -> Result<Reading, Error> {
    let rgba = DynamicImage::from(picture.clone()).into_rgba8();
    surefoot_vision::read(&rgba, picture.width() as usize, picture.height() as usize)
}
