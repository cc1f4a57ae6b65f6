//! The figures and the verdict of a Minesweeper game.
