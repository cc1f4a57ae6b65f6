//! Surefoot, the Minesweeper, in a desktop window.

fn main() {}
