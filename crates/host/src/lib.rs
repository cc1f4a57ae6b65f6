//! What Surefoot's native programs share: everything that touches clocks, files or threads.
//!
//! A program's `main` is [`program::run`]. It reads its [`board_args`], and hands them to a
//! [`Driver`], which runs the game and keeps it in the [`store`]. All that is left is to draw.
//!
//! ```
//! use surefoot_host::{Driver, store::Store};
//! use surefoot_play::{Input, Launch, Platform};
//! use surefoot_rules::{Cell, Move};
//!
//! let folder = tempfile::tempdir()?;
//! let mut driver = Driver::start_in(folder.path(), 7, Platform::Terminal, Launch::default(), || {});
//! driver.input(Input::Play(Move::Open(Cell::new(4, 4))));
//! drop(driver);
//!
//! assert_eq!(Store::open_in(folder.path()).history(0, 10)?.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board_args;
mod clock;
mod driver;
pub mod file;
mod folder;
mod language_arg;
mod picture;
pub mod program;
mod replace;
pub mod served;
pub mod store;

pub use clock::{entropy, today, unix_ms, utc_offset_seconds};
pub use driver::Driver;
pub use language_arg::LanguageArg;
pub use picture::Picture;

/// A command line that asks for something impossible. A program exits with status 2 on one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);
