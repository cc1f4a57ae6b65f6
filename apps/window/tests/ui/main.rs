//! Drives the real interface, with no display, as a player or a screen reader would.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking too")]

mod events;
mod games;
mod keyboard;
mod mouse;
mod pages;
mod program;
mod table;
mod view;
