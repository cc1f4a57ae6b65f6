//! The rules of Minesweeper: boards, moves, games and replays.
