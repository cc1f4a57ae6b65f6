//! Surefoot in a desktop window. It turns egui's events into the game's inputs and draws the
//! game's scene, and holds no rule of its own.
//!
//! This library exists for the program `surefoot-window`, its tests and its benchmark. It
//! promises no stable interface.

mod board;
mod brushes;
mod clicks;
mod controls;
mod event_loop;
mod files;
mod fit;
mod fonts;
mod footer;
mod header;
mod items;
mod keyboard;
mod menu_bar;
mod modifiers;
mod native;
mod notices;
mod page;
mod panel;
mod pen;
mod pointer;
mod screen;
mod sizing;
mod sprites;
mod style;
#[cfg(all(unix, not(target_os = "macos")))]
mod system_theme;
mod window;

#[doc(hidden)]
pub use {
    files::{Picked, Picker},
    native::{run, show_failure},
    window::Window,
};
