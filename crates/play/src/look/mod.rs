//! Surefoot's colours and its own vector art, as data that any front end can paint.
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
mod classic;
mod ink;
mod layers;
mod palette;
mod picture;
mod shape;
mod skin;

pub use ink::Ink;
pub use layers::{Layer, layers};
pub use palette::{Palette, Rgb};
pub use picture::Art;
pub use shape::{Dots, Outline, Shape};
pub use skin::Skin;
