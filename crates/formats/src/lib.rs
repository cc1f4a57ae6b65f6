//! Minesweeper boards, positions and replays as files, in and out.
//!
//! [`read`] takes any board or replay and recognises its format from the content.
//! [`read_position`] takes what a player sees. Neither panics, hangs or trusts a length, whatever
//! the bytes. [`plain`], [`codes`], [`json`], [`mbf`] and [`tatham`] write boards, and [`rawvf`]
//! and [`evf`] a replay.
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
mod legend;
mod loaded;
mod replay;
mod text;

pub use binary::mbf;
pub use detect::{read, read_with};
pub use encoding::{decode_text, printable};
pub use error::{Error, Format, MAX_FILE_BYTES, Place, Remedy};
pub use legend::Legend;
pub use loaded::{Board, Loaded, LoadedPosition, Source};
pub use replay::evf_set::files_in_set;
pub use replay::write_evf::{Credits, evf, is_own_evf};
pub use replay::write_rawvf::rawvf;
pub use text::{
    codes, is_tatham_id, json, plain, position_code, read_position, read_position_json,
    read_position_with, tatham,
};
