//! The shared game, driven as a face drives it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod camera;
mod dealing;
mod endurance;
mod helping;
mod keeping;
mod looking_back;
mod pages;
mod playing;
mod rig;
mod switching;
