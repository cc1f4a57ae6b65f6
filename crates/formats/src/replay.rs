//! Other programs' replays. Each reader finds the layout and feeds its mouse events to a
//! [`Recording`](recording::Recording), which makes moves of them.

pub(crate) mod avf;
pub(crate) mod evf;
pub(crate) mod export;
pub(crate) mod mvf;
pub(crate) mod rawvf;
mod recording;
pub(crate) mod rmv;
