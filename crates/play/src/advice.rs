//! Hints, odds and explanations, as a player reads them.
