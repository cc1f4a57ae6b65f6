//! Surefoot's saved games, game codes and statistics.
