//! Picture files: whole, cut short, empty and enormous.

use std::io::Cursor;

use image::ImageFormat::{self, Bmp, Jpeg, Png, WebP};
use image::RgbImage;
use surefoot_rules::Grid;
use surefoot_vision::{Error, MAX_PIXELS, decode, is_picture, read};

use crate::skins::dice::Dice;
use crate::skins::shot::Shot;

fn shot() -> Shot {
    Shot::new(&mut Dice::new(400), Grid::new(9, 9).unwrap(), 24, false).unwrap()
}

fn file(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn every_format_is_read() {
    let Shot { picture, position } = shot();
    for format in [Png, Jpeg, WebP, Bmp] {
        let file = file(&picture, format);
        assert!(is_picture(&file));
        let (rgba, width, height) = decode(&file).unwrap();
        assert_eq!(read(&rgba, width, height).unwrap().position, position, "{format:?}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let picture = shot().picture;
    for format in [Png, Jpeg, WebP, Bmp] {
        let file = file(&picture, format);
        for length in [0, 16, 30, 100, file.len() / 2, file.len() - 50] {
            assert_eq!(decode(&file[..length]).err(), Some(Error::Damaged), "{format:?}, {length}");
        }
    }
}

#[test]
fn text_and_other_formats_are_no_pictures() {
    for file in ["", "1..\n...", "BM.......\n.........\n.........", "GIF89a\0\0\0\0"] {
        assert!(!is_picture(file.as_bytes()), "{file}");
    }
    assert_eq!(decode(b"GIF89a\0\0\0\0"), Err(Error::Format));
}

#[test]
fn an_enormous_picture_is_refused_from_its_header() {
    // Each file has the pixels of a small picture, so decoding it would find it damaged.
    let small = RgbImage::new(8, 8);
    let mut bmp = file(&small, Bmp);
    bmp[18..26].copy_from_slice([10_000_u32, 5001].map(u32::to_le_bytes).as_flattened());
    let mut jpeg = file(&small, Jpeg);
    let frame = jpeg.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice([10_000_u16, 5001].map(u16::to_be_bytes).as_flattened());
    let mut webp = file(&small, WebP);
    webp[21..25].copy_from_slice(&(9999_u32 | 5000 << 14).to_le_bytes());
    // 10,000 by 5,001, with its checksum.
    let mut png = file(&small, Png);
    png[16..33].copy_from_slice(b"\0\0\x27\x10\0\0\x13\x89\x08\x02\0\0\0\x53\x69\x33\xBA");
    for (nth, file) in [bmp, jpeg, webp, png].iter().enumerate() {
        assert_eq!(decode(file), Err(Error::TooLarge), "file {nth}");
    }
}

#[test]
fn pixels_must_match_their_size() {
    assert_eq!(read(&[], 0, 0), Err(Error::Damaged));
    assert_eq!(read(&[0; 12], 2, 2), Err(Error::Damaged));
    assert_eq!(read(&[], MAX_PIXELS + 1, 1), Err(Error::TooLarge));
    assert_eq!(read(&[], usize::MAX, usize::MAX), Err(Error::TooLarge));
}
