//! Screenshots, as they reach a native program.

use surefoot_play::ReadPosition;
use surefoot_vision::{Error, decode};

/// A picture that may show a board.
#[derive(Debug)]
pub enum Picture {
    /// The content of a file.
    File(Vec<u8>),
    /// From the clipboard: four bytes a pixel, and the width and height.
    Pixels(Vec<u8>, [usize; 2]),
}

impl Picture {
    pub(crate) fn read(self) -> Result<ReadPosition, Error> {
        let (rgba, width, height) = match self {
            Self::File(bytes) => decode(&bytes)?,
            Self::Pixels(rgba, [width, height]) => (rgba, width, height),
        };
        ReadPosition::in_picture(&rgba, width, height)
    }
}
