//! Conclusions from two clues at a time.

use super::patch::Spot;
use super::{Clash, Field, Site, State};
use crate::Meter;

/// The work of comparing one clue with all that it overlaps.
const CLUE_WORK: u64 = 12;

impl Field {
    /// Compares overlapping clues until nothing more follows or the meter runs out.
    pub(crate) fn settle_pairs(&mut self, meter: &mut Meter) -> Result<(), Clash> {
        let mut clues = Vec::new();
        self.list(State::Open, &mut clues);
        loop {
            let before = self.unknown;
            clues.retain(|&clue| !self.unknown_near(clue as Site).is_empty());
            for &clue in &clues {
                if meter.spend(CLUE_WORK).is_err() {
                    return Ok(());
                }
                self.compare(clue as Site)?;
            }
            if self.unknown == before {
                return Ok(());
            }
        }
    }

    /// Compares one clue with each that overlaps it, both ways round. The work is counted, and
    /// is so little that it is always finished.
    pub(crate) fn settle_pairs_at(&mut self, clue: Site, meter: &mut Meter) -> Result<(), Clash> {
        let overlapping = self.clues_in_reach(clue);
        _ = meter.spend(CLUE_WORK * u64::from(overlapping.size()));
        overlapping.into_iter().try_for_each(|spot| self.compare(spot.site(self, clue)))
    }

    /// If `clue` needs as many more mines than another as it has cells of its own, those are all
    /// mines, and the other's own cells are all safe.
    fn compare(&mut self, clue: Site) -> Result<(), Clash> {
        let ours = Spot::CENTRE.ring(self.unknown_near(clue));
        for spot in self.clues_in_reach(clue) {
            let other = spot.site(self, clue);
            let theirs = spot.ring(self.unknown_near(other));
            let (mines, safe) = (ours.without(theirs), theirs.without(ours));
            if ours != theirs && self.need(clue) == self.need(other) + mines.size() {
                mines.for_each(|spot| self.mark(spot.site(self, clue), State::Mine));
                safe.for_each(|spot| self.mark(spot.site(self, clue), State::Safe));
                return self.settle();
            }
        }
        Ok(())
    }
}
