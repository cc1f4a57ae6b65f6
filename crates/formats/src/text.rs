//! Boards and positions as text.

mod blanks;
mod block;
mod board;
mod cut;
mod hex;
mod json;
mod labels;
mod lines;
mod mine;
mod normalise;
mod opening;
mod position;
mod position_code;
mod read;
mod size;
mod table;
mod tatham;
mod tatham_save;
mod total;
mod write;

pub use json::{json, read_position_json};
pub(crate) use lines::split_lines;
pub use position_code::position_code;
pub(crate) use read::read_board;
pub use read::{read_position, read_position_with};
pub use tatham::{is_tatham_id, tatham};
pub use write::{codes, plain};
