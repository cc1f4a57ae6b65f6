//! The coach, against brute force and scripted players.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod by_hand;
mod course;
mod insights;
mod mistakes;
mod players;
mod progress;
