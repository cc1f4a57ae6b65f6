//! The numbered games of a run.

use std::fmt;
use std::ops::ControlFlow;

use anyhow::{Context, Result, bail};
use surefoot_deal::{DealError, Request};
use surefoot_host::board_args::WantedBoards;
use surefoot_records::{Kind, Record};
use surefoot_rules::{
    Cell, Cover, Layout, Mines, Position, Replay, Rules, Seed, Seen, Spec, Start, StartRule, Status,
};
use surefoot_solver::{Budget, first_click};
use surefoot_text::game::rule_names;

/// Where the games come from.
pub(super) enum Games {
    /// Game `k` is board `k` of a seed's series, as `surefoot board --count` prints it.
    Dealt { wanted: Box<WantedBoards>, series: Seed },
    /// Every game is this one.
    Loaded(Box<Board>),
}

/// A board, and where play on it begins.
#[derive(Clone)]
pub(super) struct Board {
    pub(super) replay: Replay,
    pub(super) layout: Layout,
    pub(super) kind: Kind,
    pub(super) seed: Option<Seed>,
    /// The cell to open first, unless the game is under way.
    pub(super) first: Option<Cell>,
}

impl Board {
    /// What shows after the first click, unless it is a mine.
    pub(super) fn position(&self) -> Option<Position> {
        let Some(first) = self.first else { return self.replay.game().ok()?.position() };
        let mut position = Position::hidden(self.layout.grid(), self.layout.mines());
        position.set(first, Seen::Open(self.layout.count(first)?));
        Some(position)
    }
}

impl Games {
    pub(super) fn new(wanted: WantedBoards) -> Result<Self> {
        if let Some(game) = &wanted.game {
            return Self::load(game);
        }
        let series = wanted.seed.unwrap_or_else(|| Seed::from_entropy(surefoot_host::entropy()));
        let spec = wanted.spec(series);
        if spec.mines() == Mines::Count(spec.grid().len()) {
            let (grid, most) = (spec.grid(), spec.grid().len() - 1);
            let why = format!(
                "a game on {grid} needs a safe cell, so at most {most} mines, not {}",
                most + 1
            );
            return Err(surefoot_host::WrongCall(why).into());
        }
        Ok(Self::Dealt { wanted: Box::new(wanted), series })
    }

    /// A game in progress goes on from where it is, and any other starts afresh.
    fn load(record: &Record) -> Result<Self> {
        let game = record.replay.game()?;
        let layout = game.layout().context("this game's mines are not placed yet")?.clone();
        let spec = Spec::new(layout.grid(), Mines::Count(layout.mines()), StartRule::Any)?;
        let first = record.given_cell().unwrap_or_else(|| first_click(spec));
        let goes_on =
            matches!(game.status(), Status::Won | Status::Playing) && game.open_cells() > 0;
        // A bot's flags are its own business, and so are not needed to win.
        let covers =
            game.covers().iter().map(|&it| if it == Cover::Open { it } else { Cover::Hidden });
        let start = goes_on.then(|| Start { covers: covers.collect(), elapsed_ms: 0 });
        let replay = Replay::new(layout.clone(), for_bots(game.rules())).with_start(start);
        let (kind, first) = (Kind::of(&layout), (!goes_on).then_some(first));
        Ok(Self::Loaded(Box::new(Board { replay, layout, kind, seed: None, first })))
    }

    pub(super) fn seed(&self) -> Option<Seed> {
        match *self {
            Self::Dealt { series, .. } => Some(series),
            Self::Loaded(_) => None,
        }
    }

    /// The board of game `k`; `None` if the budget was cancelled first.
    pub(super) fn board(&self, k: u64, budget: &Budget) -> Result<Option<Board>> {
        let (wanted, seed) = match self {
            Self::Loaded(board) => return Ok(Some(Board::clone(board))),
            Self::Dealt { wanted, series } => (wanted, series.nth(k)),
        };
        let spec = wanted.spec(seed);
        let first = first_click(spec);
        let (level, no_guess) = (wanted.level(), wanted.no_guess);
        Ok(deal(wanted, seed, first, budget)?.map(|layout| Board {
            replay: Replay::new(layout.clone(), for_bots(wanted.rules)),
            layout,
            kind: Kind { level, no_guess, ..Kind::new(spec.mines(), spec.start()) },
            seed: Some(seed),
            first: Some(first),
        }))
    }
}

fn for_bots(rules: Rules) -> Rules {
    Rules::default().with_fair(rules.fair).with_strict(rules.strict)
}

/// The board that `seed` gives; `None` if the budget was cancelled first.
fn deal(wanted: &WantedBoards, seed: Seed, first: Cell, budget: &Budget) -> Result<Option<Layout>> {
    let (spec, seed) = (wanted.spec(seed), wanted.seed_in_range(seed, first)?);
    if !wanted.no_guess {
        return Ok(Some(spec.deal(seed, Some(first))));
    }
    let request = Request { spec, seed, first, grade: wanted.grade };
    let mut go_on =
        |_| if budget.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    match surefoot_deal::deal(&request, &mut go_on) {
        Ok(dealt) => Ok(Some(dealt.layout)),
        Err(DealError::Cancelled) => Ok(None),
        Err(error) => bail!("{error}: try fewer mines, or leave out --no-guess and --grade"),
    }
}

impl fmt::Display for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wanted, series) = match self {
            Self::Loaded(board) => {
                return write!(f, "Board {}, mines {}.", board.layout.grid(), board.layout.mines());
            }
            Self::Dealt { wanted, series } => (wanted, *series),
        };
        let spec = wanted.spec(series);
        match wanted.level() {
            Some(level) => write!(f, "Level {level}")?,
            None => write!(f, "Board {}, mines {}", spec.grid(), spec.mines())?,
        }
        match wanted.grade {
            Some(grade) => write!(f, ", no-guess, grade {grade}")?,
            None if wanted.no_guess => write!(f, ", no-guess")?,
            None => write!(f, ", start {}", spec.start())?,
        }
        rule_names(wanted.rules).try_for_each(|name| write!(f, ", {name}"))?;
        wanted.bbbv.map_or(Ok(()), |range| write!(f, ", 3BV {range}"))?;
        write!(f, ", seed {series}.")
    }
}
