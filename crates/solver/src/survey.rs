//! Gets the best answer about a field that the budget allows: a count, or else an estimate.

use crate::Meter;
use crate::count::totals::Interior;
use crate::count::{Census, Stop, tree};
use crate::estimate::Estimate;
use crate::field::{Clash, Field, Site, State};

/// The work allowed for the first attempt at a count, beyond a few units for each site. Nearly
/// every position from a real game takes less.
const FIRST_TRY: u64 = 200_000;

/// How a field's odds are known.
#[derive(Debug, Clone)]
pub(crate) enum Survey {
    /// Exactly: the census has the frontier's.
    Exact(Interior),
    /// Exactly, as a chance for each site, but with no census to look ahead or to sample from.
    Listed(Vec<f64>),
    Estimated(Estimate),
}

impl Survey {
    /// Surveys a settled field, and may mark certain cells in it. It never stops as too hard.
    pub(crate) fn new(
        field: &mut Field,
        census: &mut Census,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let first_try = (FIRST_TRY + 4 * field.len() as u64).min(meter.left() / 2);
        match meter.within(first_try, |meter| census.count(field, meter)) {
            Err(Stop::TooHard) => {}
            counted => return counted.map(Self::Exact),
        }
        // Local reasoning gives the estimate, and the cells that it settles cut up the frontier.
        meter.within(meter.left() / 4, |meter| field.settle_pairs(meter))?;
        let estimate = meter.within(meter.left() / 2, |meter| Estimate::new(field, meter))?;
        match census.count(field, meter) {
            Err(Stop::TooHard) => {}
            counted => return counted.map(Self::Exact),
        }
        match tree::count(field, meter) {
            Err(Stop::TooHard) => Ok(Self::Estimated(estimate)),
            counted => counted.map(Self::Listed),
        }
    }

    /// The chance of a mine at an unknown site.
    pub(crate) fn chance(&self, field: &Field, census: &Census, site: Site) -> f64 {
        match self {
            Self::Exact(interior) => {
                census.layer_of(site).map_or(interior.odds, |layer| census.odds[layer]).chance()
            }
            Self::Listed(chances) => chances[site],
            Self::Estimated(estimate) => estimate.chance(field, site),
        }
    }

    /// The unknown site least likely to be a mine.
    pub(crate) fn safest(&self, field: &Field, census: &Census) -> Option<Site> {
        let chance = |site| self.chance(field, census, site);
        let unknown = (0..field.len()).filter(|&site| field.state(site) == State::Unknown);
        unknown.min_by(|&a, &b| chance(a).total_cmp(&chance(b)))
    }

    /// Marks the cells that the count found certain. If there are any, the census is then stale.
    pub(crate) fn mark_certain(&self, field: &mut Field, census: &Census) -> Result<(), Clash> {
        let Self::Exact(interior) = self else { return Ok(()) };
        if interior.odds.state() != State::Unknown && field.unknown() > census.diagram.cells.len() {
            for site in (0..field.len()).filter(|&site| census.layer_of(site).is_none()) {
                if field.state(site) == State::Unknown {
                    field.mark(site, interior.odds.state());
                }
            }
        }
        for (site, odds) in census.frontier().filter(|(_, odds)| odds.state() != State::Unknown) {
            field.mark(site, odds.state());
        }
        field.settle()
    }
}
