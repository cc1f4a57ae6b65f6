//! What fills the screen: the current game, or a replay or the analysis board over it.
//!
//! Each stage implements [`interface::Stage`] in a folder of its own, and [`stages::Stages`] goes
//! from one to another. The other modules are the parts that stages are made of.

mod analysis;
mod cursor;
mod figures;
pub(crate) mod interface;
mod lesson;
pub(crate) mod live;
mod reasoning;
mod replay;
mod retry;
pub(crate) mod stages;
mod study;
mod verdict;
