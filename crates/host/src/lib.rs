//! What Surefoot's native programs share.

pub mod board_args;
mod driver;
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
