//! The best move, and how another compares with it.

use surefoot_rules::{Cell, Mines, Position, Spec, StartRule};

use crate::analysis::survey;
use crate::count::Census;
use crate::endgame::Solved;
use crate::field::{Field, State};
use crate::guess::{Guesser, TIE, has_twins};
use crate::survey::Survey;
use crate::{Analysis, Budget, Certainty, Impossible, Meter, Skill, conflict, first_click};

/// Someone who asks about one position can wait for a deeper search than a bot that plays millions.
const DEEP_LAYOUTS: u32 = 20_000;

/// Why a cell was chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is certainly safe.
    Certain,
    /// Nothing is open, and it is the best place to start.
    FirstClick,
    /// No other move could ever settle it, so the risk is best taken now.
    FiftyFifty,
    /// A search of every way that the game could go found that it wins most often.
    Endgame,
    /// It has the best odds of surviving both this move and what follows.
    LookAhead,
    /// It is the least likely to be a mine.
    Safest,
}

/// A cell to open.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The cell.
    pub cell: Cell,
    /// The chance that it holds a mine.
    pub mine_chance: f64,
    /// The chance to win from here with perfect play, where that was computed.
    pub win: Option<f64>,
    /// Why it was chosen.
    pub reason: Reason,
}

/// How opening one cell compares with the best move.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Appraisal {
    /// The best move.
    pub best: Choice,
    /// Whether the cell is the best move, or just as good.
    pub is_best: bool,
    /// Whether the cell is part of a 50/50 that no other move could ever settle, so that its risk
    /// was owed anyway, even while safe cells remained.
    pub is_fifty_fifty: bool,
}

/// The best cell to open, or `None` if every hidden cell is certainly a mine. The start rule
/// matters only while nothing is open.
///
/// ```
/// use surefoot_rules::{Position, StartRule};
/// use surefoot_solver::{Budget, best_move};
///
/// let position = Position::parse("11 / ..", 1)?;
/// let best = best_move(&position, StartRule::Safe, &Budget::default())?;
/// assert_eq!(best.and_then(|best| best.win), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no layout fits the position.
pub fn best_move(
    position: &Position,
    start: StartRule,
    budget: &Budget,
) -> Result<Option<Choice>, Impossible> {
    Ok(Study::new(position, budget)?.best(position, start))
}

/// What [`analyse`](crate::analyse) and [`best_move`] give, for the price of one count.
///
/// # Errors
/// If no layout fits the position.
pub fn solve(
    position: &Position,
    start: StartRule,
    budget: &Budget,
) -> Result<(Analysis, Option<Choice>), Impossible> {
    let mut study = Study::new(position, budget)?;
    let best = study.best(position, start);
    Ok((study.analysis, best))
}

/// Compares opening `cell` with the best move; `None` if there is no move.
///
/// # Errors
/// If no layout fits the position.
pub fn appraise(
    position: &Position,
    start: StartRule,
    cell: Cell,
    budget: &Budget,
) -> Result<Option<Appraisal>, Impossible> {
    let mut study = Study::new(position, budget)?;
    let Some(best) = study.best(position, start) else { return Ok(None) };
    let mut appraisal = Appraisal { best, is_best: cell == best.cell, is_fifty_fifty: false };
    if study.analysis.certainty(cell) == Some(Certainty::Safe) {
        appraisal.is_best = true;
    } else if position.grid().contains(cell) {
        study.appraise_guess(cell, &mut appraisal);
    }
    Ok(Some(appraisal))
}

/// One position, and what has been worked out about it.
struct Study {
    analysis: Analysis,
    /// With every certain cell marked.
    field: Field,
    census: Census,
    survey: Survey,
    guesser: Guesser,
    solved: Option<Solved>,
    meter: Meter,
}

impl Study {
    fn new(position: &Position, budget: &Budget) -> Result<Self, Impossible> {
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
            guesser: Guesser::default(),
            solved: None,
            meter,
        })
    }

    fn best(&mut self, position: &Position, start: StartRule) -> Option<Choice> {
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
                let guess = guesser.choose(field, census, interior, Skill::default(), meter);
                win = guess.and_then(|guess| guess.win);
                guess.map_or((safest, Reason::Safest), |it| (field.cell(it.site), it.reason))
            }
            _ => (safest, Reason::Safest),
        };
        Some(Choice { cell, mine_chance: self.analysis.probability(cell), win, reason })
    }

    /// Searches to the end of the game, if that is within reach.
    fn search(&mut self) {
        let skill = Skill { endgame_layouts: DEEP_LAYOUTS, ..Skill::default() };
        let Self { field, census, guesser, meter, survey, .. } = self;
        if matches!(survey, Survey::Exact(interior) if skill.searches(interior.layouts)) {
            let work = skill.endgame_work().min(meter.left() / 2);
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
        let perfect = self.solved.and_then(|it| guesser.endgame.reaches(site, it.wins, meter).ok());
        let forced = best.reason != Reason::Certain;
        appraisal.is_best |= forced
            && perfect.unwrap_or_else(|| match *survey {
                _ if best.reason == Reason::FirstClick => false,
                Survey::Exact(interior) => {
                    let rival = field.site(best.cell);
                    guesser.is_as_good(field, census, interior, [site, rival], meter)
                }
                Survey::Estimated(_) => self.analysis.probability(cell) <= best.mine_chance,
            });
        appraisal.is_fifty_fifty =
            self.is_fifty_fifty(cell) || self.is_even(cell) && perfect == Some(true);
        appraisal.is_best |= forced && appraisal.is_fifty_fifty;
    }
}
