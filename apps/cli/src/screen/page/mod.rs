//! A page over the board.

mod draw;
mod editor;
mod pictures;
mod room;
mod sheet;
mod state;
mod table;

pub(super) use self::state::PageView;
