//! An exact Minesweeper solver: odds, proofs and best moves.

pub mod proof;
