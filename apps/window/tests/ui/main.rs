//! Drives the real interface, with no display, as a player or a screen reader would.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking too")]

mod analysis;
mod events;
mod friends;
mod games;
mod keyboard;
mod languages;
mod modifiers;
mod mouse;
mod offers;
mod pages;
mod program;
mod speed;
mod table;
mod view;
