//! Other programs' replays. Each reader finds the layout and feeds its mouse events to a
//! [`Recording`](recording::Recording), which makes moves of them.

pub(crate) mod avf;
pub(crate) mod evf;
pub(crate) mod evf_set;
pub(crate) mod mvf;
pub(crate) mod rawvf;
mod recording;
pub(crate) mod rmv;
mod script;
pub(crate) mod write_evf;
pub(crate) mod write_rawvf;
