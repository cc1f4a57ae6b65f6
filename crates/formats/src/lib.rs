//! Minesweeper boards, positions and replays as files, in and out.
//!
//! [`read`] takes any board or replay and recognises its format from the content.
//! [`read_position`] takes what a player sees. Neither panics, hangs or trusts a length, whatever
//! the bytes. [`plain`], [`codes`], [`json`], [`mbf`] and [`tatham`] write boards, and [`rawvf`] a
//! replay.
//!
//! ```
//! let loaded = surefoot_formats::read(b"My board\r\n* . .\r\n. . .\r\n")?;
//! let layout = loaded.replay.layout.unwrap();
//! assert_eq!(surefoot_formats::plain(&layout), "X 1 0\n1 1 0\n");
//!
//! let error = surefoot_formats::read(b"X 1 0\n1 2 0\n").unwrap_err();
//! assert_eq!(error.to_string(), "board, line 2, column 2: this 2 touches 1 mine");
//! # Ok::<(), surefoot_formats::Error>(())
//! ```

mod binary;
mod code_page;
mod date;
mod detect;
mod encoding;
mod error;
mod loaded;
mod replay;
mod text;

pub use binary::mbf;
pub use code_page::{CodePageDecoder, set_code_page_decoder};
pub use encoding::{decode_text, printable};
pub use error::{Error, Format, Place};
pub use loaded::{Board, Loaded, Source};
pub use replay::export::rawvf;
pub use text::{codes, json, plain, read_position, read_position_json, tatham};

/// The size above which a file is refused unread.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Reads a board or a replay in any format.
///
/// # Errors
/// If the file is too large, cut, damaged or of an unknown kind.
pub fn read(bytes: &[u8]) -> Result<Loaded, Error> {
    error::check_size(bytes)?;
    detect::read(bytes)
}
