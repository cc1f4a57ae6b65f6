//! The reader of screenshots, which the browser has decoded.

use surefoot_play::ReadPosition;
use wasm_bindgen::prelude::*;

/// Encodes the position in a picture of four bytes a pixel, or why it shows none.
#[wasm_bindgen]
pub fn read_picture(rgba: &[u8], width: usize, height: usize) -> Vec<u8> {
    let read: crate::Picture = ReadPosition::in_picture(rgba, width, height);
    postcard::to_allocvec(&read).unwrap_or_default()
}
