//! Readers of the values that the options of several commands take.

use surefoot_rules::Cell;

pub(super) fn cell(text: &str) -> Result<Cell, &'static str> {
    let mut numbers = text.split([',', ' ']).filter(|part| !part.is_empty());
    let mut next = || numbers.next()?.parse::<u16>().ok()?.checked_sub(1);
    let cell = next().zip(next()).filter(|_| numbers.next().is_none());
    cell.map(Cell::from).ok_or("use a row and a column of the board, each from 1, such as 3,4")
}

pub(super) fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("use a whole number from 1 up")
}
