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
//! let (mut store, _warning) = Store::open_in(folder.path());
//! assert_eq!(store.history(0, 10)?.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board_args;
mod driver;
pub mod file;
pub mod program;
pub mod served;
pub mod store;

use std::path::PathBuf;

pub use driver::Driver;

/// A command line that asks for something impossible. A program exits with status 2 on one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// `SUREFOOT_HOME`, or else Surefoot's place in the platform's data folder.
fn data_folder() -> Option<PathBuf> {
    use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
    let named = std::env::var_os("SUREFOOT_HOME").filter(|home| !home.is_empty());
    named
        .map(PathBuf::from)
        .or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("surefoot")))
}

/// Random bits from the system, or from the time where it has none to give.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| unix_ms() ^ u64::from(std::process::id()) << 40)
}

/// Milliseconds since 1970.
pub fn unix_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}
