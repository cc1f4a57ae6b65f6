//! Made-up Minesweeper programs: the tests read their screenshots, and the network learns their
//! glyphs.

pub(crate) mod dice;
pub(crate) mod paint;
pub(crate) mod shapes;
pub(crate) mod shot;
pub(crate) mod skin;
pub(crate) mod style;
pub(crate) mod tile;
