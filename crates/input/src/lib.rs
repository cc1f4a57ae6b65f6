//! Turns presses and touches into moves. Time comes in as an argument, so nothing here waits.
//!
//! A [`Mouse`] and a [`Touch`] each take events and say what they mean. Neither changes the game.

mod mouse;
mod point;
mod preview;
mod second_press;
mod touch;

pub use mouse::{Button, Conventions, Mouse, MouseEvent};
pub use point::Point;
pub use preview::Preview;
pub use second_press::SecondPress;
pub use touch::{Gesture, Touch, TouchEvent, TouchSettings};
