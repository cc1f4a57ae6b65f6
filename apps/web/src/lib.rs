//! Surefoot, the Minesweeper, as a phone app.
