//! Guesses that nearly tie with the best, for fitting the weights.

use surefoot_rules::Rng;

use super::weights::FITTED;
use super::{Guesser, TIE};
use crate::Meter;
use crate::count::Census;
use crate::count::totals::Interior;
use crate::field::{Field, Site};

/// The most guesses compared in one position.
const RIVALS: usize = 4;

/// Only guesses that score this share of the best are worth comparing.
const NEAR: f64 = 0.95;

/// How far a weight is moved to find a slope.
const NUDGE: f64 = 1e-4;

/// A score, and then its slope along each weight.
pub(crate) type Slopes = [f64; FITTED.len() + 1];

impl Guesser {
    /// A site's chance of a mine, in the position of the last choice.
    pub(crate) fn chance(&self, site: Site) -> f64 {
        self.reading.chances[site]
    }

    /// After a choice by look-ahead: the best guess and a few near it, no two of them alike.
    pub(crate) fn rivals(
        &mut self,
        field: &mut Field,
        census: &Census,
        interior: Interior,
        rng: &mut Rng,
        meter: &mut Meter,
    ) -> Vec<(Site, Slopes)> {
        let Self { ranking, reading, .. } = self;
        let mut view = reading.view(field, census, interior);
        let shortlist = ranking.shortlisted().into_iter();
        let mut scored: Vec<_> = shortlist
            .filter_map(|site| Some((site, ranking.score_site(&mut view, site, meter)?)))
            .collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        scored.dedup_by(|a, b| b.1 - a.1 < TIE);
        let bar = scored.first().map_or(0.0, |best| best.1 * NEAR);
        scored.retain(|&(_, score)| score > bar);
        while scored.len() > RIVALS {
            scored.remove(1 + rng.below(scored.len() - 1));
        }
        let with_slopes = |(site, score)| {
            let mut slopes = [score; FITTED.len() + 1];
            for (term, weight) in FITTED {
                view.weights[term as usize] = weight + NUDGE;
                let nudged = ranking.score_site(&mut view, site, meter).unwrap_or(score);
                view.weights[term as usize] = weight;
                slopes[1 + term as usize] = (nudged - score) / NUDGE;
            }
            (site, slopes)
        };
        scored.into_iter().map(with_slopes).collect()
    }
}
