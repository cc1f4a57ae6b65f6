//! Everything that can wake the game, on one channel, so that it sleeps until something does.

use crossterm::event::Event;

use crate::screen::abilities::{Glyphs, Shade};

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "signals make some of these"))]
pub(crate) enum Wakeup {
    Event(Event),
    /// The characters of keys that came at once.
    Typed(String),
    Background(Shade),
    /// What trying a glyph has shown. The screen must be painted again.
    Glyphs(Glyphs),
    /// The worker or the store has something.
    Reply,
    Stop,
    Continue,
    /// A signal that ends the program.
    Signal(i32),
    Closed,
}
