//! A position that has come from outside, to be analysed.

use serde::{Deserialize, Serialize};
use surefoot_rules::{Cell, Position};

/// Only the first doubtful cells get an excerpt, as each takes time and memory.
const MOST_EXCERPTS: usize = 64;

/// A position that was read from text or from a picture.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadPosition {
    /// What the board shows.
    pub position: Position,
    /// The cells that may have been misread.
    pub doubtful: Vec<Cell>,
    /// The picture around the first of those.
    pub excerpts: Vec<Excerpt>,
}

/// The part of a picture around a cell that was hard to read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The cell, which is the middle one of three by three.
    pub cell: Cell,
    /// Red, green, blue and alpha of [`Excerpt::SIDE`] rows of as many pixels.
    pub rgba: Vec<u8>,
}

impl Excerpt {
    /// Its width and height in pixels.
    pub const SIDE: usize = 96;
}

impl From<Position> for ReadPosition {
    fn from(position: Position) -> Self {
        Self { position, doubtful: Vec::new(), excerpts: Vec::new() }
    }
}

impl ReadPosition {
    /// Reads the board in a picture of four bytes a pixel. It is no [`crate::Job`], so that the
    /// phone loads the reader only when it is needed.
    ///
    /// # Errors
    /// If the picture has no board, or is too large.
    pub fn in_picture(
        rgba: &[u8],
        width: usize,
        height: usize,
    ) -> Result<Self, surefoot_vision::Error> {
        let reading = surefoot_vision::read(rgba, width, height)?;
        let excerpt = |&cell: &Cell| Excerpt {
            cell,
            rgba: reading.excerpt(rgba, width, height, cell, Excerpt::SIDE),
        };
        let excerpts = reading.doubtful.iter().take(MOST_EXCERPTS).map(excerpt).collect();
        Ok(Self { position: reading.position, doubtful: reading.doubtful, excerpts })
    }
}
