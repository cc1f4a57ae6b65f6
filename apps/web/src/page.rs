//! The game on the page: events in, requests and frames out.

mod backup;
mod board;
mod browser;
mod buttons;
mod edges;
mod engine;
mod events;
mod frame;
mod glide;
mod host;
mod labels;
mod launch;
mod numbering;
mod pictures;
mod presses;
mod screenshot;
mod search;
mod sheet;
mod stored;
mod transfer;
mod viewport;

pub use browser::Browser;
pub use engine::Engine;
pub use host::{Damage, Host, Task};
pub use stored::{GameUpdate, Overview, StoredGame, Summaries, Tables, Unsaved, merge_settings};
pub use transfer::{Caught, Export, Import, is_too_large};

#[cfg(test)]
mod tests;
#[cfg(test)]
mod typescript;
