//! The part of a large board that text has room for.

use std::ops::Range;

/// Up to `most` of `all` rows or columns, around `middle`.
pub(crate) fn around(middle: usize, most: usize, all: usize) -> Range<usize> {
    let first = middle.saturating_sub(most / 2).min(all.saturating_sub(most));
    first..all.min(first + most)
}
