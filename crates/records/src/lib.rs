//! Surefoot's saved games, game codes and statistics, with no store of their own.
//!
//! A [`Record`] is one game. A store keeps it as an [`Entry`], which also decides what happens when
//! a game is saved or imported again; a [`Scribe`] makes one after every move. Each entry has a small
//! [`Summary`], and an [`Overview`] is the statistics of them all. Games travel as a [`game_code`],
//! or in bulk as lines of an export, which [`read_entries`] takes in.
//!
//! ```
//! use surefoot_records::{GameId, Kind, Record, game_code, read_game};
//! use surefoot_rules::{Layout, Replay, Rules};
//!
//! let layout: Layout = "*.. / ..*".parse()?;
//! let replay = Replay::new(layout.clone(), Rules::default());
//! let record = Record::new(GameId::new(0, 1), 0, replay, Kind::of(&layout));
//!
//! let code = game_code(&record)?;
//! let (arrived, _notes) = read_game(code.as_bytes(), GameId::new(0, 2), 0)?;
//! assert_eq!(arrived.replay.layout, Some(layout));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod base32;
mod bytes;
mod cells;
mod code;
mod entry;
mod error;
mod export;
mod id;
mod import;
mod overview;
mod playback;
mod range;
mod record;
mod report;
mod scribe;
mod summary;
mod wire;

pub use code::{game_code, is_game_code, link};
pub use entry::{Entry, Placement};
pub use error::Error;
pub use export::is_export;
pub use id::GameId;
pub use import::{read_entries, read_game};
pub use overview::{Category, Curve, Group, Overview};
pub use record::{Kind, Record};
pub use report::{Report, Skipped};
pub use scribe::Scribe;
pub use summary::{Help, Progress, Summary};
