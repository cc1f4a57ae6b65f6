//! Reads a Minesweeper position from a screenshot of any program. `docs/pictures.md` tells how.
//!
//! ```no_run
//! # #[cfg(feature = "decode")] {
//! let (rgba, width, height) = surefoot_vision::decode(&std::fs::read("shot.png")?)?;
//! let reading = surefoot_vision::read(&rgba, width, height)?;
//! println!("{}\nin doubt: {:?}", reading.position, reading.doubtful);
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod board;
mod cells;
mod cut;
#[cfg(feature = "decode")]
mod decode;
mod doubts;
mod error;
mod extent;
mod fit;
mod flags;
mod frame;
mod groups;
mod labels;
mod patch;
mod period;
mod reading;

// These three are open to the example that trains the network.
#[doc(hidden)]
pub mod glyph;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod picture;

#[cfg(feature = "decode")]
pub use decode::{decode, is_picture};
pub use error::{Error, MAX_PIXELS};
pub use reading::{Reading, read};
