//! Minesweeper boards that never need a guess.
