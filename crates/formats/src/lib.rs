//! Minesweeper board, position and replay formats.
