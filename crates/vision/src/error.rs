//! Why a picture was refused.

use serde::{Deserialize, Serialize};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: usize = 50_000_000;

/// Why a picture was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// Nothing in it looks like a board.
    #[error("no Minesweeper board was found in the picture")]
    NoBoard,
    /// It has more than [`MAX_PIXELS`].
    #[error("the picture is too large: the most is {} megapixels", MAX_PIXELS / 1_000_000)]
    TooLarge,
    /// It is empty, cut short or broken.
    #[error("the picture is damaged or cut short")]
    Damaged,
    /// It is in none of the formats that are read.
    #[error("the file is not a PNG, JPEG, WebP or BMP picture")]
    Format,
}

pub(crate) fn check_size(width: usize, height: usize) -> Result<(), Error> {
    match width.saturating_mul(height) {
        0 => Err(Error::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(Error::TooLarge),
    }
}
