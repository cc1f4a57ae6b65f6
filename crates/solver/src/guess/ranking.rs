//! Picks the promising cells, and looks ahead from each.

use super::ahead::Ahead;
use super::prospect::prospect;
use super::score;
use super::traps::Traps;
use super::view::{Lead, View};
use super::weights::TIE;
use crate::field::Site;
use crate::{Exhausted, Meter};

/// The most frontier cells, and the most interior cells, that are looked ahead from.
const CANDIDATES: [usize; 2] = [16, 10];

/// Each trap walks the diagram again, so none are sought in one with more edges than this.
const TRAP_EDGES: usize = 100_000;

/// What is left of a dead cell's score, so that any live cell beats it.
const DEAD: f64 = 1e-3;

/// The most contenders, and the share of the best score that each must have.
const CONTENDERS: usize = 5;
const NEAR: f64 = 0.97;

/// The position after one number.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Branch {
    /// Given that the cell is safe.
    pub(super) chance: f64,
    /// The safe cells whose number could tell more.
    pub(super) live: u32,
    pub(super) worth: f64,
}

/// A move, and what follows each count of mines among its unknown neighbours.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fork {
    pub(super) site: Site,
    pub(super) ceiling: f64,
    pub(super) branches: [Branch; 9],
}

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
    /// Starts on a new position, and finds its `traps` if asked.
    pub(super) fn prepare(&mut self, view: &View, traps: bool) {
        self.ahead.reset(view);
        self.traps.clear();
        if traps && !view.is_large() && view.census.diagram.edges.len() <= TRAP_EDGES {
            self.traps.find(view, view.sites);
        }
    }

    /// The safest live cell that is either safe or in a trap.
    pub(super) fn unavoidable(&self, view: &View) -> Option<Site> {
        view.leads.iter().map(|lead| lead.site).find(|&site| self.traps.relief(site).is_unavoidable)
    }

    /// The highest scorer of the `most` promising cells, unless none could be scored.
    pub(super) fn best(&mut self, view: &mut View, most: usize, meter: &mut Meter) -> Option<Site> {
        self.shortlist(view);
        let (mut best, mut choice) = (0.0, None);
        for nth in 0..self.candidates.len().min(most) {
            let candidate = self.candidates[nth];
            if let Some(score) =
                self.score(view, &candidate, best, meter).filter(|&it| it > best + TIE)
            {
                (best, choice) = (score, Some(candidate.lead.site));
            }
        }
        choice
    }

    /// The cells that score nearly the highest, best first.
    pub(super) fn contenders(&mut self, view: &mut View, meter: &mut Meter) -> Vec<Fork> {
        let sites = meter.within(meter.left() / 2, |meter| self.near_best(view, meter));
        sites.into_iter().map_while(|(site, _)| self.fork(view, site, 0, 1.0, meter).ok()).collect()
    }

    /// The contenders with their scores. Of cells that tie, it gives only one.
    fn near_best(&mut self, view: &mut View, meter: &mut Meter) -> Vec<(Site, f64)> {
        self.shortlist(view);
        let (mut floor, mut scored) = (0.0_f64, Vec::<(Site, f64)>::new());
        for nth in 0..self.candidates.len() {
            let candidate = self.candidates[nth];
            if let Some(score) = self.score(view, &candidate, floor, meter).filter(|&it| it > floor)
                && scored.iter().all(|&(_, other)| (score - other).abs() > TIE)
            {
                floor = floor.max(NEAR * score);
                scored.insert(
                    scored.partition_point(|it| it.1 > score),
                    (candidate.lead.site, score),
                );
            }
        }
        scored.truncate(scored.partition_point(|it| it.1 > floor).min(CONTENDERS));
        scored
    }

    /// What follows a move, beside `live` other safe cells that have this chance to `stall`.
    pub(super) fn fork(
        &mut self,
        view: &mut View,
        site: Site,
        live: u32,
        stall: f64,
        meter: &mut Meter,
    ) -> Result<Fork, Exhausted> {
        let lead = Lead { site, safety: 1.0 - view.chances[site], prospect: 0.0 };
        let ceiling = self.candidate(view, lead).ceiling;
        self.ahead.with_open(view, site, meter, |ahead, view, numbers| {
            let mut branches = [Branch::default(); 9];
            for (number, &chance) in numbers.chances.iter().enumerate().filter(|it| *it.1 > 0.0) {
                let mut outlook = ahead.outlook(view, numbers, number);
                (outlook.live, outlook.stall) = (outlook.live + live, outlook.stall * stall);
                let worth = score::worth(view, &outlook);
                branches[number] = Branch { chance, live: outlook.live, worth };
            }
            Fork { site, ceiling, branches }
        })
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
