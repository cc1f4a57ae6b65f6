//! A counted position, as the look-ahead sees it.

use super::prospect::prospect;
use super::weights::FITTED;
use crate::count::Census;
use crate::count::totals::Interior;
use crate::count::weight::F64_CELLS;
use crate::field::{Field, Site, State};

/// A live cell.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Lead {
    pub(super) site: Site,
    pub(super) safety: f64,
    /// See [`prospect`].
    pub(super) prospect: f64,
}

pub(super) struct View<'a> {
    pub(super) field: &'a mut Field,
    pub(super) census: &'a Census,
    /// The unknown sites.
    pub(super) sites: &'a [u32],
    /// Each site's chance of a mine: 0 if it is open, and 1 on the border.
    pub(super) chances: &'a [f64],
    /// The live frontier cells, safest first.
    pub(super) leads: &'a [Lead],
    /// The live interior cells, without some that are just like others.
    pub(super) inner_leads: &'a [Lead],
    /// The number of interior cells.
    pub(super) inner: usize,
    /// Their chance of a mine.
    pub(super) interior: f64,
    /// Their best prospect.
    pub(super) inner_prospect: f64,
    /// The safety of the safest live cell.
    pub(super) safety: f64,
    pub(super) weights: [f64; FITTED.len()],
}

impl View<'_> {
    /// Whether the census needed wide numbers, and so has kept no weights.
    pub(super) fn is_large(&self) -> bool {
        self.census.diagram.cells.len() + self.inner > F64_CELLS
    }
}

/// The unknown sites and the odds of a counted field, and the memory for a view's lists.
#[derive(Debug, Clone, Default)]
pub(super) struct Reading {
    pub(super) sites: Vec<u32>,
    pub(super) chances: Vec<f64>,
    frontier: Vec<Lead>,
    inner: Vec<Lead>,
}

impl Reading {
    pub(super) fn read(&mut self, field: &Field, census: &Census, interior: Interior) {
        field.list(State::Unknown, &mut self.sites);
        let chance = |site| match field.state(site) {
            State::Unknown => interior.odds.chance(),
            State::Mine | State::Border => 1.0,
            State::Safe | State::Open => 0.0,
        };
        self.chances.clear();
        self.chances.extend((0..field.len()).map(chance));
        census.frontier().for_each(|(site, odds)| self.chances[site] = odds.chance());
    }

    /// Views the field that was last read.
    pub(super) fn view<'a>(
        &'a mut self,
        field: &'a mut Field,
        census: &'a Census,
        interior: Interior,
    ) -> View<'a> {
        let (sites, chances) = (&self.sites[..], &self.chances[..]);
        self.frontier.clear();
        self.inner.clear();
        // Far from the frontier, cells with as many neighbours are alike; but keep every corner.
        let mut kinds = [false; 9];
        for site in sites.iter().map(|&site| site as Site) {
            let (kind, is_inner) =
                (field.unknown_near(site).size(), field.clues_near(site).is_empty());
            let is_far = is_inner && kind > 3 && !field.has_clue_in_reach(site);
            if is_far && std::mem::replace(&mut kinds[usize::from(kind)], true) {
                continue;
            }
            if let Some(prospect) = prospect(field, chances, site) {
                let leads = if is_inner { &mut self.inner } else { &mut self.frontier };
                leads.push(Lead { site, safety: 1.0 - chances[site], prospect });
            }
        }
        self.frontier
            .sort_unstable_by(|a, b| b.safety.total_cmp(&a.safety).then(a.site.cmp(&b.site)));
        let safest = self.frontier.first().into_iter().chain(self.inner.first());
        View {
            inner: field.unknown() - census.diagram.cells.len(),
            interior: interior.odds.chance(),
            inner_prospect: self.inner.iter().map(|lead| lead.prospect).fold(0.0, f64::max),
            safety: safest.map(|lead| lead.safety).fold(0.0, f64::max),
            weights: FITTED.map(|(_, weight)| weight),
            leads: &self.frontier,
            inner_leads: &self.inner,
            field,
            census,
            sites,
            chances,
        }
    }
}
