//! Minesweeper boards that never need a guess, graded by the reasoning that they take.
//!
//! Ordinary layouts are drawn until logic clears one, which favours none of those that qualify.
//! Where boards are so dense or large that few would, one is repaired instead. [`Dealt::method`]
//! says which happened. A [`Referee`] takes the luck out of ordinary boards instead.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use surefoot_deal::{Method, Request, deal, grade};
//! use surefoot_rules::{Cell, Grade, Level, Seed, StartRule};
//!
//! let (seed, first) = (Seed::new(7)?, Cell::new(3, 3));
//! let spec = Level::Expert.spec(seed, StartRule::Opening);
//! let request = Request { spec, seed, first, grade: Some(Grade::Medium) };
//! let dealt = deal(&request, &mut |_| ControlFlow::Continue(()))?;
//!
//! assert_eq!(dealt.method, Method::Drawn);
//! assert_eq!(grade(&dealt.layout, first), Some(Grade::Medium));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod bbbv;
mod board;
mod daily;
mod day;
mod deal;
mod dealer;
mod effort;
mod error;
mod frame;
mod grade;
mod logic;
mod pool;
mod referee;
mod repair;
mod request;
mod sealed;

pub use bbbv::{BbbvRange, NoSuchRange, NoneInRange};
pub use daily::Daily;
pub use day::{Day, NoSuchDay};
pub use deal::deal;
pub use error::DealError;
pub use grade::grade;
pub use referee::{Referee, Ruling, spares_guesses};
pub use request::{Dealt, Method, Request};
