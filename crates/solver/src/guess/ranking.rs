//! Picks the promising cells, and looks ahead from each.

use super::ahead::Ahead;
use super::prospect::prospect;
use super::traps::Traps;
use super::view::{Lead, View};
use super::{TIE, score};
use crate::field::Site;
use crate::{Meter, Skill};

/// The most frontier cells, and the most interior cells, that are looked ahead from.
const CANDIDATES: [usize; 2] = [16, 10];

/// Each trap walks the diagram again, so none are sought in one with more edges than this.
const TRAP_EDGES: usize = 100_000;

/// What is left of a dead cell's score, so that any live cell beats it.
const DEAD: f64 = 1e-3;

/// A cell that might be the best guess.
#[derive(Debug, Clone, Copy)]
struct Candidate {
    lead: Lead,
    ceiling: f64,
    promise: f64,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Ranking {
    ahead: Ahead,
    traps: Traps,
    candidates: Vec<Candidate>,
}

impl Ranking {
    /// Starts on a new position, whose unknown cells are `sites`.
    pub(super) fn prepare(&mut self, view: &View, sites: &[u32], skill: Skill) {
        self.ahead.reset(view);
        self.traps.clear();
        if skill.traps && !view.is_large() && view.census.diagram.edges.len() <= TRAP_EDGES {
            self.traps.find(view, sites);
        }
    }

    /// The safest live cell that is either safe or in a trap.
    pub(super) fn owed(&self, view: &View) -> Option<Site> {
        view.leads.iter().map(|lead| lead.site).find(|&site| self.traps.relief(site).is_owed)
    }

    /// The cell with the highest score, unless none could be scored.
    pub(super) fn best(&mut self, view: &mut View, meter: &mut Meter) -> Option<Site> {
        self.shortlist(view);
        let (mut best, mut choice) = (0.0, None);
        for nth in 0..self.candidates.len() {
            let candidate = self.candidates[nth];
            if let Some(score) =
                self.score(view, &candidate, best, meter).filter(|&it| it > best + TIE)
            {
                (best, choice) = (score, Some(candidate.lead.site));
            }
        }
        choice
    }

    /// The cells that the last choice looked at.
    #[cfg(feature = "refit")]
    pub(super) fn shortlisted(&self) -> Vec<Site> {
        self.candidates.iter().map(|candidate| candidate.lead.site).collect()
    }

    /// The score of any unknown cell.
    pub(super) fn score_site(
        &mut self,
        view: &mut View,
        site: Site,
        meter: &mut Meter,
    ) -> Option<f64> {
        let prospect = prospect(view.field, view.chances, site).unwrap_or(0.0);
        let candidate =
            self.candidate(view, Lead { site, safety: 1.0 - view.chances[site], prospect });
        self.score(view, &candidate, 0.0, meter)
    }

    fn candidate(&self, view: &View, lead: Lead) -> Candidate {
        let ceiling = score::ceiling(view, lead, self.traps.relief(lead.site));
        Candidate { lead, ceiling, promise: score::promise(lead, ceiling) }
    }

    fn shortlist(&mut self, view: &View) {
        let by_promise = |a: &Candidate, b: &Candidate| {
            b.promise.total_cmp(&a.promise).then(a.lead.site.cmp(&b.lead.site))
        };
        self.candidates.clear();
        for (leads, most) in [view.leads, view.inner_leads].into_iter().zip(CANDIDATES) {
            let start = self.candidates.len();
            for &lead in leads {
                self.candidates.push(self.candidate(view, lead));
            }
            self.candidates[start..].sort_unstable_by(by_promise);
            self.candidates.truncate(start + most);
        }
        self.candidates.sort_unstable_by(by_promise);
    }

    /// A candidate's score, or something no higher than `floor` if its score is not.
    fn score(
        &mut self,
        view: &mut View,
        candidate: &Candidate,
        floor: f64,
        meter: &mut Meter,
    ) -> Option<f64> {
        let ceiling = candidate.ceiling;
        if ceiling <= floor {
            return Some(ceiling);
        }
        let score =
            self.ahead.with_open(view, candidate.lead.site, meter, |ahead, view, numbers| {
                if numbers.chances.iter().filter(|&&chance| chance > 0.0).count() < 2 {
                    return DEAD * ceiling;
                }
                let mut limit = ceiling;
                for (number, &chance) in numbers.chances.iter().enumerate() {
                    if chance > 0.0 && limit > floor {
                        let outlook = ahead.outlook(view, numbers, number);
                        limit -= ceiling * chance * (1.0 - score::worth(view, &outlook));
                    }
                }
                limit
            });
        score.ok()
    }
}
