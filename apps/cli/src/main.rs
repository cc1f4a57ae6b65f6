//! Minesweeper that proves its hints and never makes you guess.

fn main() {}
