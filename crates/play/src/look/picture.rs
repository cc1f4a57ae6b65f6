//! The names of the pictures, which every skin has.

use super::ink::Ink;
use crate::scene::Face;
use crate::scene::tile::Mark;

/// A picture in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    /// A raised tile.
    Tile,
    /// A raised tile whose top has this ink, for the odds.
    Tinted(Ink),
    /// A tile that is held down.
    Pressed,
    /// The floor of an open cell.
    Open,
    /// The floor of a clue.
    Lit,
    /// The fatal mine, on its own floor.
    Exploded,
    /// A digit from 1 to 8.
    Digit(u8),
    /// A flag.
    Flag,
    /// The cross over a wrong flag.
    Cross,
    /// A question mark.
    Question,
    /// A mine.
    Mine,
    /// The border of a marked cell.
    Frame(Mark),
    /// The sign of a mark. A clue has none but its frame.
    Sign(Mark),
    /// The cells that one number of a proof touches. Where two numbers meet, their stripes cross.
    Stripes {
        /// Whether they rise to the right, as the first number's do.
        rising: bool,
    },
    /// The keyboard's cursor.
    Cursor,
    /// One of the four faces.
    Face(Face),
    /// A stopwatch, for the clock.
    Watch,
    /// A digit, or else a minus sign, in seven segments. It is [`Art::SEGMENTS_WIDTH`] wide.
    Segments(Option<u8>),
    /// The mouse pointer of a replay, with its tip at the centre.
    Pointer,
    /// The program's icon, the same in every palette.
    Icon,
}
