//! Chooses a guess, in a position with no safe cell.
//!
//! In order: a region that nothing else bears on is played perfectly; a risk that is owed anyway is
//! taken ([`twins`]); a small endgame is searched; and otherwise the most promising cells are
//! scored by what could follow them ([`ahead`], [`traps`], [`score`]).

mod ahead;
mod outside;
mod prospect;
mod ranking;
#[cfg(feature = "refit")]
pub(crate) mod rivals;
pub(crate) mod score;
mod traps;
mod twins;
mod view;

use self::prospect::prospect;
use self::ranking::Ranking;
pub(crate) use self::twins::has_twins;
use self::view::Leads;
use crate::count::Census;
use crate::count::diagram::Part;
use crate::count::totals::Interior;
use crate::endgame::Endgame;
use crate::field::{Field, Site, State};
use crate::{Meter, Reason, Skill};

/// Scores closer than this are equal but for rounding.
pub(crate) const TIE: f64 = 1e-9;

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
    sites: Vec<u32>,
    chances: Vec<f64>,
    leads: Leads,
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
        self.read(field, census, interior);
        let safest = self.safest(self.sites.iter().copied())?;
        let guess = |site, reason| Some(Guess { site, reason, win: None });
        if skill.fifty_fifties {
            if let Some(site) =
                meter.within(meter.left() / 4, |meter| self.owed(field, census, meter))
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
        if skill.look_ahead && meter.spend(8 * self.sites.len() as u64).is_ok() {
            let mut view = self.leads.view(field, census, interior, &self.sites, &self.chances);
            self.ranking.prepare(&view, &self.sites, skill);
            if let Some(site) = self.ranking.owed(&view) {
                return guess(site, Reason::FiftyFifty);
            }
            if let Some(site) = self.ranking.best(&mut view, meter) {
                return guess(site, Reason::LookAhead);
            }
        }
        guess(safest, Reason::Safest)
    }

    /// Notes the unknown sites and the odds.
    fn read(&mut self, field: &Field, census: &Census, interior: Interior) {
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

    fn safest(&self, sites: impl Iterator<Item = u32>) -> Option<Site> {
        let safer = |best: Site, site: Site| {
            if self.chances[site] < self.chances[best] - TIE { site } else { best }
        };
        sites.map(|site| site as Site).reduce(safer)
    }

    /// The safest cell whose risk is owed anyway. A dead one is no use, unless it is a plain 50/50.
    fn owed(&self, field: &mut Field, census: &Census, meter: &mut Meter) -> Option<Site> {
        let mut best: Option<(f64, Site)> = None;
        for (site, odds) in census.frontier() {
            if odds.chance() <= 0.5 + TIE && has_twins(field, site, meter) {
                let prospect = prospect(field, &self.chances, site);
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
        self.read(field, census, interior);
        let mut view = self.leads.view(field, census, interior, &self.sites, &self.chances);
        self.ranking.prepare(&view, &self.sites, Skill::default());
        let [ours, theirs] = sites.map(|site| self.ranking.score_site(&mut view, site, meter));
        ours.zip(theirs).is_some_and(|(ours, theirs)| ours > theirs - TIE)
    }
}
