//! Drawing on pictures, and what a chat app does to them.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageResult, RgbImage};

use super::dice::Rgb;
use super::shapes::Shape;

/// Left, top, width and height.
pub(crate) type Area = [f32; 4];

/// Lays on the colour and the cover that `paint` gives for each pixel's centre, measured from the
/// corner of `area`.
pub(crate) fn fill(on: &mut RgbImage, area: Area, paint: impl Fn(f32, f32) -> (Rgb, f32)) {
    let [left, top, wide, high] = area;
    for y in top as u32..((top + high).ceil() as u32).min(on.height()) {
        for x in left as u32..((left + wide).ceil() as u32).min(on.width()) {
            let (colour, cover) = paint(x as f32 + 0.5 - left, y as f32 + 0.5 - top);
            for (old, new) in on[(x, y)].0.iter_mut().zip(colour) {
                *old = (f32::from(*old) + cover * (new - f32::from(*old)) + 0.5) as u8;
            }
        }
    }
}

pub(crate) fn plain(wide: u32, high: u32, colour: Rgb) -> RgbImage {
    RgbImage::from_pixel(wide, high, image::Rgb(colour.map(|part| part as u8)))
}

/// Stretches `shape` over `area`. A `crisp` one has no soft edges.
pub(crate) fn stamp(on: &mut RgbImage, area: Area, shape: &Shape, colour: Rgb, crisp: bool) {
    fill(on, area, |x, y| {
        let at = |n: usize| {
            let (dx, dy) = ((n % 3) as f32 - 1.0, (n / 3) as f32 - 1.0);
            shape.at((x + dx / 3.0) / area[2], (y + dy / 3.0) / area[3])
        };
        let cover = (0..9).map(at).sum::<f32>() / 9.0;
        (colour, if crisp { f32::from(u8::from(cover > 0.36)) } else { cover })
    });
}

pub(crate) fn rescaled(picture: &RgbImage, scale: f32) -> RgbImage {
    let side = |side: u32| (side as f32 * scale).round() as u32;
    imageops::resize(picture, side(picture.width()), side(picture.height()), FilterType::CatmullRom)
}

/// The picture after a trip through JPEG, with colour at half the resolution as apps keep it.
pub(crate) fn compressed(mut picture: RgbImage, quality: u8) -> ImageResult<RgbImage> {
    let grey = |pixel: [u8; 3]| super::dice::luma(pixel.map(f32::from));
    for y in (1..picture.height()).step_by(2) {
        for x in (1..picture.width()).step_by(2) {
            let block = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            let pixels = block.map(|at| picture[at].0);
            let hue = [0, 1, 2]
                .map(|n| pixels.iter().map(|&it| f32::from(it[n]) - grey(it)).sum::<f32>());
            for (at, pixel) in block.into_iter().zip(pixels) {
                picture[at].0 = hue.map(|hue| (grey(pixel) + hue / 4.0 + 0.5) as u8);
            }
        }
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(&picture)?;
    Ok(image::load_from_memory(&file)?.into_rgb8())
}
