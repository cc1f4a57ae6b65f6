//! Surefoot in a desktop window. It turns egui's events into the game's inputs and draws the
//! game's scene, and holds no rule of its own.
//!
//! This library exists for the program `surefoot-window`, its tests and its benchmark. It
//! promises no stable interface.

mod board;
mod controls;
mod files;
mod fit;
mod footer;
mod header;
mod items;
mod keyboard;
mod menu_bar;
mod native;
mod notices;
mod page;
mod pen;
mod pointer;
mod sizing;
mod sprites;
mod style;
#[cfg(all(unix, not(target_os = "macos")))]
mod system_theme;
mod window;

#[doc(hidden)]
pub use {
    files::{Picked, Picker},
    native::run,
    window::Window,
};
