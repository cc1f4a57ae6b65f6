//! Surefoot's saved games, game codes and statistics, with no store of their own.
//!
//! A [`Record`] is one game. A store keeps it as an [`Entry`], and [`Entry::put`] decides what to
//! write when a game is saved or imported. Until then a game waits in [`Unsaved`]. Each entry has a
//! small [`Summary`], and an [`Overview`] is the statistics of them all. Games travel as a
//! [`game_code`], or in bulk as lines of an export, which [`read_entries`] takes in.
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
mod challenge;
mod code;
mod daily;
mod entry;
mod error;
mod export;
mod game_file;
mod id;
mod import;
mod kind;
mod learning;
mod occasion;
mod overview;
mod placement;
mod playback;
mod range;
mod reading;
mod record;
mod report;
mod run;
mod selection;
mod settings;
mod standing;
mod summary;
mod unsaved;
mod versions;
mod wire;

pub use challenge::{LONGEST_NAME, challenge_code, result_code};
pub use code::{daily_link, game_code, link};
pub use daily::{Dailies, DailyResult};
pub use entry::Entry;
pub use error::{Error, Form};
pub use export::{ExportLine, export_lines, is_export};
pub use game_file::GameFile;
pub use id::GameId;
pub use import::{read_entries, read_entries_with, read_game, read_game_with, read_learning};
pub use kind::Kind;
pub use learning::Learning;
pub use occasion::{Occasion, Timing};
pub use overview::{Category, Group, Overview};
pub use placement::{NewGame, Placement, Put, Row, Stamps};
pub use reading::is_game_code;
pub use record::Record;
pub use report::{Exported, Recovered, Remark, Report};
pub use selection::{BoardFilter, Order, RANKED_BEGINNER, Selection};
pub use settings::{changed_settings, merge_settings};
pub use standing::{Exposure, Help, Origin};
pub use summary::{Progress, Summary};
pub use surefoot_deal::Day;
pub use unsaved::{Sent, Unsaved, Update};
