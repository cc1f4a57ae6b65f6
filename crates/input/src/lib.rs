//! Mouse and touch gestures for Minesweeper.
