//! One number that shares cells with several others, as is usual around a corner.

use surefoot_rules::Cell;

use super::deduction::{Clue, Deduction, Rule};
use crate::Certainty;

/// The [`Rule::Shares`] by which all of `clues` settle `cell`, if there is one.
pub(super) fn shares(clues: &[Clue], cell: Cell, certainty: Certainty) -> Option<Deduction> {
    clues.iter().filter(|hub| hub.unknown.contains(&cell)).find_map(|hub| {
        let others = || clues.iter().filter(|other| other.cell != hub.cell);
        let sharers = |near: &Cell| others().filter(|other| other.unknown.contains(near)).count();
        let own: Vec<Cell> = hub.unknown.iter().copied().filter(|it| sharers(it) == 0).collect();
        let ranges = others().map(|other| other.share_with(hub));
        let reached = match certainty {
            Certainty::Safe => ranges.map(|range| *range.start()).sum(),
            Certainty::Mine => ranges.map(|range| *range.end()).sum::<usize>() + own.len(),
        };
        let is_plain = own.contains(&cell) && hub.unknown.iter().all(|it| sharers(it) <= 1);
        let clues = [hub].into_iter().chain(others()).cloned();
        (is_plain && reached == hub.need())
            .then(|| Deduction::of(Rule::Shares, clues.collect(), own, certainty))
    })
}
