//! The shared game, driven as a front end drives it.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod analysis;
mod camera;
mod dealing;
mod endurance;
mod fair;
mod friends;
mod helping;
mod keeping;
mod learning;
mod looking_back;
mod meaning;
mod pages;
mod playing;
mod rig;
mod speed;
mod switching;
