//! Picture files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use crate::error::{Error, check_size};

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    match image::guess_format(bytes).ok()? {
        // Text can start with "BM" too, but has no zero in the length of a header.
        ImageFormat::Bmp if bytes.get(17).is_some_and(|&byte| byte != 0) => None,
        it @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP | ImageFormat::Bmp) => {
            Some(it)
        }
        _ => None,
    }
}

/// Whether a file starts as a PNG, JPEG, WebP or BMP does.
pub fn is_picture(bytes: &[u8]) -> bool {
    format(bytes).is_some()
}

/// A picture file's pixels as RGBA, the right way up, with its width and height.
///
/// # Errors
/// If it is no picture, if it is damaged, or if its header says that it is too large.
pub fn decode(bytes: &[u8]) -> Result<(Vec<u8>, usize, usize), Error> {
    let refuse = |error| match error {
        ImageError::Limits(_) => Error::TooLarge,
        _ => Error::Damaged,
    };
    let format =
        format(bytes).ok_or(if bytes.is_empty() { Error::Damaged } else { Error::Format })?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(refuse)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    // The JPEG decoder fills in what is missing with grey, so the last scan must be seen to end.
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xFF, marker]);
    if format == ImageFormat::Jpeg && last(0xD9) < last(0xDA) {
        return Err(Error::Damaged);
    }
    let orientation = decoder.orientation().map_err(refuse)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(refuse)?;
    picture.apply_orientation(orientation);
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    Ok((picture.into_rgba8().into_raw(), width, height))
}
