//! A player that sees only numbers.

#[cfg(feature = "refit")]
pub(crate) mod compare;
#[cfg(feature = "refit")]
pub(crate) mod losses;
#[cfg(feature = "refit")]
pub(crate) mod refit;
#[cfg(feature = "refit")]
mod trial;

use surefoot_rules::{Cell, Position, Seen};

use crate::count::{Census, Stop};
use crate::field::{Field, Site, State};
use crate::guess::{Guess, Guesser};
use crate::survey::Survey;
use crate::{Budget, Effort, Impossible, Meter, Reason, Skill, analyse, conflict};

/// From this many sites on, comparing pairs of clues is much cheaper than a count.
const PAIRS_FIRST: usize = 10_000;

/// How a game went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Whether every safe cell was opened.
    pub won: bool,
    /// How many of the cells opened were not certainly safe.
    pub guesses: u32,
}

/// Plays whole games, quickly. Its play depends on nothing but what it has been shown in the
/// current game, so it is the same on every machine; it keeps only memory from one to the next.
///
/// ```
/// use surefoot_rules::{Layout, Position};
/// use surefoot_solver::Bot;
///
/// let layout: Layout = ".... / .... / .**.".parse()?;
/// let position = Position::parse("0... / .... / ....", layout.mines())?;
/// let played = Bot::default().play(&position, |cell| layout.count(cell))?;
/// assert_eq!((played.won, played.guesses), (true, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Bot {
    skill: Skill,
    budget: Budget,
    census: Census,
    guesser: Guesser,
}

impl Bot {
    /// A bot with a budget for each decision.
    pub fn new(skill: Skill, budget: Budget) -> Self {
        Self { skill, budget, ..Self::default() }
    }

    /// A bot that plays at an effort. [`Effort::Quick`] is the default bot's.
    pub fn with_effort(effort: Effort, budget: Budget) -> Self {
        Self::new(effort.into(), budget)
    }

    /// Plays on from a position until the game ends or the budget is cancelled. `open` opens one
    /// cell and tells its number, or `None` for a mine; the bot opens a zero's neighbours itself.
    /// With an unknown total it guesses the safest cell, and has won once only certain mines are left.
    ///
    /// # Errors
    /// If no layout fits the position and the numbers that `open` gave.
    pub fn play(
        &mut self,
        position: &Position,
        open: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Played, Impossible> {
        if position.total().is_none() {
            return self.play_without_total(position.clone(), open);
        }
        let mut field = Field::new(position).map_err(|cell| conflict::near(position, cell))?;
        self.play_field(&mut field, open).map_err(|stop| {
            let mut shown = position.clone();
            field.show(&mut shown);
            // The field has relied on the total, so a new analysis names the cause better.
            let refusal = analyse(&shown, &self.budget).err();
            refusal.unwrap_or_else(|| conflict::explain(&shown, &field, stop))
        })
    }

    fn play_without_total(
        &self,
        mut position: Position,
        mut open: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Played, Impossible> {
        let mut played = Played { won: false, guesses: 0 };
        while !self.budget.is_cancelled() {
            let analysis = analyse(&position, &self.budget)?;
            let Some(safest) = analysis.safest() else { return Ok(Played { won: true, ..played }) };
            played.guesses += u32::from(analysis.certainty(safest).is_none());
            for cell in [safest].into_iter().chain(analysis.safe().skip(1)) {
                let Some(number) = open(cell) else { return Ok(played) };
                position.set(cell, Seen::Open(number));
            }
        }
        Ok(played)
    }

    fn play_field(
        &mut self,
        field: &mut Field,
        mut open: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Played, Stop> {
        let (mut played, mut done) = (Played { won: false, guesses: 0 }, 0);
        while !self.budget.is_cancelled() {
            if !open_safe(field, done, &mut open)? {
                break;
            }
            done = field.trail().len();
            if field.unknown() == 0 && field.mines_left() == 0 {
                return Ok(Played { won: true, ..played });
            }
            if let Some(guess) = self.think(field, &mut self.budget.meter())? {
                played.guesses += 1;
                field.mark(guess.site, State::Safe);
            }
        }
        Ok(played)
    }

    /// Marks the certain cells, or if there are none, returns a guess.
    fn think(&mut self, field: &mut Field, meter: &mut Meter) -> Result<Option<Guess>, Stop> {
        let unknown = field.unknown();
        if field.len() > PAIRS_FIRST {
            field.settle_pairs(meter)?;
            if field.unknown() < unknown {
                return Ok(None);
            }
        }
        let survey = Survey::new(field, &mut self.census, meter)?;
        survey.mark_certain(field, &self.census)?;
        Ok(match survey {
            _ if field.unknown() < unknown => None,
            Survey::Exact(interior) => {
                self.guesser.choose(field, &self.census, interior, self.skill, meter)
            }
            Survey::Listed(_) | Survey::Estimated(_) => {
                let safest = survey.safest(field, &self.census);
                safest.map(|site| Guess { site, reason: Reason::Safest, win: None })
            }
        })
    }
}

/// Opens the sites marked safe from `done` on in the trail, and all that follow from single clues;
/// false if one is a mine.
fn open_safe(
    field: &mut Field,
    mut done: usize,
    mut open: impl FnMut(Cell) -> Option<u8>,
) -> Result<bool, Stop> {
    while let Some(site) = field.trail().get(done).map(|&site| site as Site) {
        done += 1;
        if field.state(site) == State::Safe {
            let Some(number) = open(field.cell(site)) else { return Ok(false) };
            field.open(site, number.min(8));
            field.settle()?;
        }
    }
    Ok(true)
}
