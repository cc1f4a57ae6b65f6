//! Minesweeper boards that never need a guess, graded by the reasoning that they take.
//!
//! Ordinary layouts are drawn until logic clears one, which favours none of those that qualify.
//! Where boards are so dense or large that few would, one is repaired instead. [`Dealt::method`]
//! says which happened.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use surefoot_deal::{Method, Request, deal, grade};
//! use surefoot_rules::{Cell, Grade, Level, Seed, StartRule};
//!
//! let (seed, first) = (Seed::new(7)?, Cell::new(3, 3));
//! let spec = Level::Expert.spec(seed, StartRule::Opening);
//! let request = Request::new(spec, seed, first).with_grade(Some(Grade::Medium));
//! let dealt = deal(&request, &mut |_| ControlFlow::Continue(()))?;
//!
//! assert_eq!(dealt.method, Method::Drawn);
//! assert_eq!(grade(&dealt.layout, first), Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod board;
mod deal;
mod dealer;
mod effort;
mod error;
mod frame;
mod grade;
mod logic;
mod pool;
mod repair;
mod request;
mod sealed;

pub use deal::deal;
pub use error::DealError;
pub use grade::grade;
pub use request::{Dealt, Method, Request};
