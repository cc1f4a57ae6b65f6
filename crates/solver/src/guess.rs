//! Chooses a guess, in a position with no safe cell.
//!
//! In order: a region that nothing else affects is played perfectly; an unavoidable risk is
//! taken ([`twins`]); a small endgame is searched; and otherwise the most promising cells are
//! scored by what could follow them ([`ahead`], [`traps`], [`score`]). At deep effort, the
//! best of those are followed further ([`deeper`]).

mod ahead;
mod deeper;
mod outside;
mod prospect;
mod ranking;
#[cfg(feature = "refit")]
pub(crate) mod rivals;
mod score;
mod traps;
mod twins;
mod view;
pub(crate) mod weights;

use self::deeper::Deeper;
use self::prospect::prospect;
use self::ranking::Ranking;
pub(crate) use self::twins::has_twins;
use self::view::Reading;
pub(crate) use self::weights::TIE;
use crate::count::Census;
use crate::count::diagram::Part;
use crate::count::totals::Interior;
use crate::endgame::Endgame;
use crate::field::{Field, Site};
use crate::{Meter, Reason, Skill};

/// The most work for finding the best few guesses, and for following them further.
const CONTENDERS_WORK: u64 = 12_000_000;
const DEEPER_WORK: u64 = 4_000_000;

/// With no more cells known than this, following guesses further gains nothing.
const BARELY_BEGUN: usize = 4;

/// A chosen guess.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Guess {
    pub(crate) site: Site,
    pub(crate) reason: Reason,
    /// The chance to win the game, if it was searched to the end.
    pub(crate) win: Option<f64>,
}

/// The memory that guesses are chosen in.
#[derive(Debug, Clone, Default)]
pub(crate) struct Guesser {
    pub(crate) endgame: Endgame,
    ranking: Ranking,
    reading: Reading,
    deeper: Deeper,
}

impl Guesser {
    /// The best guess in a field whose census found nothing certain; `None` if no cell is unknown.
    pub(crate) fn choose(
        &mut self,
        field: &mut Field,
        census: &Census,
        interior: Interior,
        skill: Skill,
        meter: &mut Meter,
    ) -> Option<Guess> {
        self.reading.read(field, census, interior);
        let safest = self.safest(self.reading.sites.iter().copied())?;
        let guess = |site, reason| Some(Guess { site, reason, win: None });
        if skill.fifty_fifties {
            if let Some(site) =
                meter.within(meter.left() / 4, |meter| self.unavoidable(field, census, meter))
            {
                return guess(site, Reason::FiftyFifty);
            }
            if let Some(site) = self.search_region(field, census, skill, meter) {
                return guess(site, Reason::Endgame);
            }
        }
        if skill.searches(interior.layouts) {
            let solved = meter.within(skill.endgame_work(), |meter| {
                self.endgame.solve(field, census, None, meter)
            });
            if let Ok(solved) = solved {
                let win = Some(solved.chance());
                return Some(Guess {
                    site: solved.site.unwrap_or(safest),
                    reason: Reason::Endgame,
                    win,
                });
            }
        }
        if skill.look_ahead && meter.spend(8 * self.reading.sites.len() as u64).is_ok() {
            let mut view = self.reading.view(field, census, interior);
            self.ranking.prepare(&view, skill.traps);
            if let Some(site) = self.ranking.unavoidable(&view) {
                return guess(site, Reason::FiftyFifty);
            }
            let is_begun = view.field.grid().len() - view.field.unknown() > BARELY_BEGUN;
            let site = if skill.look_deeper && is_begun && !view.is_large() {
                let guesses = meter
                    .within(CONTENDERS_WORK, |meter| self.ranking.contenders(&mut view, meter));
                meter.within(DEEPER_WORK, |meter| self.deeper.best(field, &guesses, skill, meter))
            } else {
                self.ranking.best(&mut view, usize::MAX, meter)
            };
            if let Some(site) = site {
                return guess(site, Reason::LookAhead);
            }
        }
        guess(safest, Reason::Safest)
    }

    fn safest(&self, sites: impl Iterator<Item = u32>) -> Option<Site> {
        let chances = &self.reading.chances;
        let safer = |best: Site, site: Site| {
            if chances[site] < chances[best] - TIE { site } else { best }
        };
        sites.map(|site| site as Site).reduce(safer)
    }

    /// The safest cell whose risk is unavoidable. One that can show only one number is no use,
    /// unless it is a plain 50/50.
    fn unavoidable(&self, field: &mut Field, census: &Census, meter: &mut Meter) -> Option<Site> {
        let mut best: Option<(f64, Site)> = None;
        for (site, odds) in census.frontier() {
            if odds.chance() <= 0.5 + TIE && has_twins(field, site, meter) {
                let prospect = prospect(field, &self.reading.chances, site);
                let cost = odds.chance() - prospect.map_or(0.0, |it| 1e-3 * (1.0 + it));
                let useful = prospect.is_some() || odds.chance() > 0.5 - TIE;
                if useful && best.is_none_or(|(least, _)| cost < least - TIE) {
                    best = Some((cost, site));
                }
            }
        }
        best.map(|(_, site)| site)
    }

    /// The best cell of a region whose mines are known in number and which no other cell sees.
    fn search_region(
        &mut self,
        field: &mut Field,
        census: &Census,
        skill: Skill,
        meter: &mut Meter,
    ) -> Option<Site> {
        let is_sealed = |part: &&Part| {
            let inside =
                |site| census.layer_of(site).is_some_and(|layer| part.layers.contains(&layer));
            let mut cells =
                census.diagram.cells[part.cells.clone()].iter().map(|&site| site as Site);
            part.cells.len() < field.unknown()
                && census.diagram.mines(part).len() == 1
                && cells.all(|site| field.around(site, field.unknown_near(site)).all(inside))
                && skill.searches(census.fillings(part))
        };
        let part = census.parts.iter().find(is_sealed)?;
        let solved = meter.within(skill.endgame_work(), |meter| {
            self.endgame.solve(field, census, Some(part), meter)
        });
        solved
            .ok()?
            .site
            .or_else(|| self.safest(census.diagram.cells[part.cells.clone()].iter().copied()))
    }

    /// Whether the first of two guesses scores at least as well as the second.
    pub(crate) fn is_as_good(
        &mut self,
        field: &mut Field,
        census: &Census,
        interior: Interior,
        sites: [Site; 2],
        meter: &mut Meter,
    ) -> bool {
        self.reading.read(field, census, interior);
        let mut view = self.reading.view(field, census, interior);
        self.ranking.prepare(&view, true);
        let [ours, theirs] = sites.map(|site| self.ranking.score_site(&mut view, site, meter));
        ours.zip(theirs).is_some_and(|(ours, theirs)| ours > theirs - TIE)
    }
}
