//! A quick judgement of what a cell's number could tell.

use crate::field::patch::Spot;
use crate::field::{Field, Site};

/// The rough chance that a cell's number settles its neighbours, or `None` if the cell is dead:
/// it can show only one number, and so teaches nothing.
///
/// Neighbours that make up the whole of some clue add a known amount to the number. What it tells
/// is about the others, and it settles them if they are all safe.
#[inline]
pub(super) fn prospect(field: &Field, chances: &[f64], site: Site) -> Option<f64> {
    let mut others = Spot::CENTRE.ring(field.unknown_near(site));
    for spot in field.clues_in_reach(site) {
        let cells =
            spot.ring(field.unknown_near(spot.site(field, site))).without(Spot::CENTRE.alone());
        if cells.without(others).is_empty() {
            others = others.without(cells);
        }
    }
    (!others.is_empty()).then(|| others.map(|spot| 1.0 - chances[spot.site(field, site)]).product())
}
