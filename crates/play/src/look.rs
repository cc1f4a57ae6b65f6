//! Surefoot's colours and its own vector art, as data that any face can paint.
//!
//! A picture is an [`Art`]: a few [`Shape`]s in a square, each painted with an [`Ink`] that a
//! [`Palette`] turns into a colour. [`layers`] says which pictures make up a cell.
//!
//! ```
//! use surefoot_play::look::{Art, Ink, Palette};
//!
//! let palette = Palette::DARK;
//! assert!(palette.colour(Ink::One).contrast(palette.colour(Ink::Open)) >= 4.5);
//! assert!(Art::Flag.svg(Some(palette)).starts_with("<svg"));
//! ```

mod art;
mod layers;
mod palette;
mod shape;

pub use art::Art;
pub use layers::{Layer, layers};
pub use palette::{Ink, Palette, Rgb};
pub use shape::{Outline, Shape};
