//! What each number shows by itself.

use surefoot_rules::{Cell, Position, Seen};

/// Flags the neighbours of `number` if it needs them all.
pub(crate) fn flag_around(position: &mut Position, number: Cell) {
    let (Seen::Open(count @ 1..), near) =
        (position.get(number), position.grid().neighbours(number))
    else {
        return;
    };
    if near.clone().filter(|&it| !position.get(it).is_open()).count() == usize::from(count) {
        for cell in near {
            if !position.get(cell).is_open() {
                position.set(cell, Seen::Flagged);
            }
        }
    }
}

/// `position` with no flag but on the mines that counting shows.
pub(crate) fn flagged(position: &Position) -> Position {
    let mut flagged = with_flags(position, |_| false);
    position.grid().cells().for_each(|number| flag_around(&mut flagged, number));
    flagged
}

/// `position` with only the flags that are `kept`.
pub(crate) fn with_flags(position: &Position, kept: impl Fn(Cell) -> bool) -> Position {
    let mut bare = position.clone();
    for cell in position.grid().cells().filter(|&it| position.get(it) == Seen::Flagged && !kept(it))
    {
        bare.set(cell, Seen::Hidden);
    }
    bare
}

/// How many flags lie around `cell`.
pub(crate) fn flags_around(position: &Position, cell: Cell) -> usize {
    position.grid().neighbours(cell).filter(|&it| position.get(it) == Seen::Flagged).count()
}

/// Whether `cell` is hidden beside a number that has all its flags, which must be right.
pub(crate) fn is_safe(position: &Position, cell: Cell) -> bool {
    let is_full = |number| match position.get(number) {
        Seen::Open(count) => flags_around(position, number) == usize::from(count),
        _ => false,
    };
    position.get(cell) == Seen::Hidden && position.grid().neighbours(cell).any(is_full)
}

/// Every cell that [`is_safe`].
pub(crate) fn safe(position: &Position) -> Vec<Cell> {
    position.grid().cells().filter(|&cell| is_safe(position, cell)).collect()
}
