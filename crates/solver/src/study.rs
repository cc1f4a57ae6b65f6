//! Chooses and compares moves in one position, from one count of its layouts.

use surefoot_rules::{Cell, Mines, Position, Spec, StartRule};

use crate::analysis::survey;
use crate::choice::{Appraisal, Choice, Reason};
use crate::count::Census;
use crate::endgame::Solved;
use crate::field::{Field, State};
use crate::guess::{Guesser, TIE, has_twins};
use crate::survey::Survey;
use crate::{Analysis, Budget, Certainty, Effort, Impossible, Meter, Skill, conflict, first_click};

/// Someone who asks about one position wants the chance to win too, and can wait for a larger
/// search than would pay in every game.
const DEEP_LAYOUTS: u32 = 20_000;

/// The most work for that search: under a tenth of a second, and under one on a phone.
const SEARCH_WORK: u64 = 15_000_000;

/// One position, and what has been worked out about it.
pub(crate) struct Study {
    pub(crate) analysis: Analysis,
    /// With every certain cell marked.
    field: Field,
    census: Census,
    survey: Survey,
    effort: Effort,
    guesser: Guesser,
    solved: Option<Solved>,
    meter: Meter,
}

impl Study {
    pub(crate) fn new(
        position: &Position,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Self, Impossible> {
        let (mut census, mut meter) = (Census::default(), budget.meter());
        let (mut field, mut survey) = survey(position, &mut census, &mut meter)?;
        let analysis = Analysis::new(&field, &census, &survey);
        // The count has its own budget, so that this agrees with `analyse` on what is certain.
        let (mut meter, unknown) = (budget.meter(), field.unknown());
        let mut recount = || {
            survey.mark_certain(&mut field, &census)?;
            if field.unknown() < unknown {
                survey = Survey::new(&mut field, &mut census, &mut meter)?;
            }
            Ok(())
        };
        recount().map_err(|stop| conflict::explain(position, &field, stop))?;
        Ok(Self {
            analysis,
            field,
            census,
            survey,
            effort,
            guesser: Guesser::default(),
            solved: None,
            meter,
        })
    }

    pub(crate) fn best(&mut self, position: &Position, start: StartRule) -> Option<Choice> {
        let safest = self.analysis.safest()?;
        let untouched = position.codes().iter().all(|&code| code >= Position::HIDDEN);
        let spec = Spec::new(position.grid(), Mines::Count(position.mines()), start).ok();
        let first = spec.filter(|_| untouched).map(first_click);
        if let Some(cell) = first.filter(|_| start != StartRule::Any) {
            return Some(Choice { cell, mine_chance: 0.0, win: None, reason: Reason::FirstClick });
        }
        self.search();
        let mut win = self.solved.map(Solved::chance);
        let searched = self.solved.map(|it| it.site.map_or(safest, |site| self.field.cell(site)));
        let is_certain = self.analysis.certainty(safest).is_some();
        let is_fifty_fifty = !is_certain && searched.is_some_and(|cell| self.is_fifty_fifty(cell));
        let (cell, reason) = match (searched, first, &self.survey) {
            _ if is_certain => (safest, Reason::Certain),
            (_, Some(first), _) => (searched.unwrap_or(first), Reason::FirstClick),
            (Some(cell), ..) if is_fifty_fifty => (cell, Reason::FiftyFifty),
            (Some(cell), ..) => (cell, Reason::Endgame),
            (.., &Survey::Exact(interior)) => {
                let Self { field, census, guesser, meter, .. } = self;
                let guess = guesser.choose(field, census, interior, self.effort.into(), meter);
                win = guess.and_then(|guess| guess.win);
                guess.map_or((safest, Reason::Safest), |it| (field.cell(it.site), it.reason))
            }
            _ => (safest, Reason::Safest),
        };
        Some(Choice { cell, mine_chance: self.analysis.probability(cell), win, reason })
    }

    pub(crate) fn appraise(
        &mut self,
        position: &Position,
        start: StartRule,
        cell: Cell,
    ) -> Option<Appraisal> {
        let best = self.best(position, start)?;
        let mut appraisal = Appraisal { best, is_best: cell == best.cell, is_fifty_fifty: false };
        if self.analysis.certainty(cell) == Some(Certainty::Safe) {
            appraisal.is_best = true;
        } else if position.grid().contains(cell) {
            self.appraise_guess(cell, &mut appraisal);
        }
        Some(appraisal)
    }

    /// Searches to the end of the game, if that is within reach.
    fn search(&mut self) {
        let skill = match self.effort {
            Effort::Quick => Skill::default(),
            Effort::Deep => Skill { endgame_layouts: DEEP_LAYOUTS, ..Skill::default() },
        };
        let Self { field, census, guesser, meter, survey, .. } = self;
        if matches!(survey, Survey::Exact(interior) if skill.searches(interior.layouts)) {
            let work = skill.endgame_work().min(SEARCH_WORK).min(meter.left() / 2);
            self.solved =
                meter.within(work, |meter| guesser.endgame.solve(field, census, None, meter)).ok();
        }
    }

    /// Whether a cell's odds are even, or too rough to say that they are not.
    fn is_even(&self, cell: Cell) -> bool {
        !self.analysis.is_exact() || (self.analysis.probability(cell) - 0.5).abs() < TIE
    }

    /// Whether an uncertain cell is a plain 50/50.
    fn is_fifty_fifty(&mut self, cell: Cell) -> bool {
        // Marking a cell and taking it back is quick, however much of the budget has gone.
        let (site, meter) = (self.field.site(cell), &mut Budget::default().meter());
        self.is_even(cell) && has_twins(&mut self.field, site, meter)
    }

    fn appraise_guess(&mut self, cell: Cell, appraisal: &mut Appraisal) {
        let (site, best) = (self.field.site(cell), appraisal.best);
        if self.field.state(site) != State::Unknown {
            return;
        }
        let Self { field, census, guesser, meter, survey, .. } = self;
        let perfect = self.solved.and_then(|Solved { wins, .. }| {
            let own = meter.within(SEARCH_WORK / 2, |it| guesser.endgame.wins(site, wins - 1, it));
            Some(own.ok()? >= wins)
        });
        let forced = best.reason != Reason::Certain;
        appraisal.is_best |= forced
            && perfect.unwrap_or_else(|| match *survey {
                _ if best.reason == Reason::FirstClick => false,
                Survey::Exact(interior) => {
                    let rival = field.site(best.cell);
                    guesser.is_as_good(field, census, interior, [site, rival], meter)
                }
                _ => self.analysis.probability(cell) <= best.mine_chance,
            });
        appraisal.is_fifty_fifty =
            self.is_fifty_fifty(cell) || self.is_even(cell) && perfect == Some(true);
        appraisal.is_best |= forced && appraisal.is_fifty_fifty;
    }
}
