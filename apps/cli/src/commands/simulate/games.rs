//! The numbered games of a run.

use std::fmt;
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};
use surefoot_deal::{DealError, Request};
use surefoot_host::board_args::Plan;
use surefoot_records::Record;
use surefoot_rules::{Cell, Layout, Mines, Position, Seed, Seen, Spec, StartRule, Status};
use surefoot_solver::{Bot, Budget, first_click};

/// Where the games come from.
pub(super) enum Games {
    /// Game `k` is board `k` of a seed's series, as `surefoot board --count` prints it.
    Dealt { plan: Box<Plan>, series: Seed },
    /// Every game is this one; if its first cell is a mine, there is no position.
    Loaded { layout: Layout, position: Option<Position> },
}

impl Games {
    pub(super) fn new(plan: Plan) -> Result<Self> {
        if let Some(game) = &plan.game {
            return Self::load(game);
        }
        let series = plan.seed.unwrap_or_else(|| Seed::from_entropy(surefoot_host::entropy()));
        let spec = plan.spec(series);
        if spec.mines() == Mines::Count(spec.grid().len()) {
            let (grid, most) = (spec.grid(), spec.grid().len() - 1);
            let why = format!(
                "a game on {grid} needs a safe cell, so at most {most} mines, not {}",
                most + 1
            );
            return Err(surefoot_host::WrongCall(why).into());
        }
        Ok(Self::Dealt { plan: Box::new(plan), series })
    }

    /// A game in progress goes on from where it is, and any other starts afresh.
    fn load(record: &Record) -> Result<Self> {
        let game = record.replay.game()?;
        let layout = game.layout().context("this game's mines are not placed yet")?.clone();
        let first =
            first_click(Spec::new(layout.grid(), Mines::Count(layout.mines()), StartRule::Any)?);
        let position = match game.status() {
            Status::Won => game.position(),
            Status::Playing if game.open_cells() > 0 => game.position(),
            _ => opened(&layout, first),
        };
        Ok(Self::Loaded { layout, position })
    }

    pub(super) fn seed(&self) -> Option<Seed> {
        match *self {
            Self::Dealt { series, .. } => Some(series),
            Self::Loaded { .. } => None,
        }
    }

    /// Whether the bot wins game `k`; `None` if the budget was cancelled first.
    pub(super) fn play(&self, k: u64, bot: &mut Bot, budget: &Budget) -> Result<Option<bool>> {
        let (layout, position) = match self {
            Self::Loaded { layout, position } => (layout.clone(), position.clone()),
            Self::Dealt { plan, series } => {
                let seed = series.nth(k);
                let first = first_click(plan.spec(seed));
                let Some(layout) = deal(plan, seed, first, budget)? else { return Ok(None) };
                let position = opened(&layout, first);
                (layout, position)
            }
        };
        let Some(position) = position else { return Ok(Some(false)) };
        let won = bot.play(&position, |cell| layout.count(cell))?.won;
        Ok((!budget.is_cancelled()).then_some(won))
    }
}

/// The board that `seed` gives; `None` if the budget was cancelled first.
fn deal(plan: &Plan, seed: Seed, first: Cell, budget: &Budget) -> Result<Option<Layout>> {
    let spec = plan.spec(seed);
    if !plan.no_guess {
        return Ok(Some(spec.deal(seed, Some(first))));
    }
    let request = Request::new(spec, seed, first).with_grade(plan.grade);
    let mut go_on =
        |_| if budget.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    match surefoot_deal::deal(&request, &mut go_on) {
        Ok(dealt) => Ok(Some(dealt.layout)),
        Err(DealError::Cancelled) => Ok(None),
        Err(error) => bail!("{error}: try fewer mines, or leave out --no-guess and --grade"),
    }
}

/// What shows after the first click, unless it is a mine.
fn opened(layout: &Layout, first: Cell) -> Option<Position> {
    let mut position = Position::hidden(layout.grid(), layout.mines());
    position.set(first, Seen::Open(layout.count(first)?));
    Some(position)
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (plan, series) = match self {
            Self::Loaded { layout, .. } => {
                return write!(f, "Board {}, mines {}.", layout.grid(), layout.mines());
            }
            Self::Dealt { plan, series } => (plan, *series),
        };
        let spec = plan.spec(series);
        match plan.level() {
            Some(level) => write!(f, "Level {level}")?,
            None => write!(f, "Board {}, mines {}", spec.grid(), spec.mines())?,
        }
        match plan.grade {
            Some(grade) => write!(f, ", no-guess, grade {grade}")?,
            None if plan.no_guess => write!(f, ", no-guess")?,
            None => write!(f, ", start {}", spec.start())?,
        }
        write!(f, ", seed {series}.")
    }
}
