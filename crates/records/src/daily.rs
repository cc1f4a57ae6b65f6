//! The daily board as a game, and the calendar of a player's tries.

use serde::{Deserialize, Serialize};
use surefoot_deal::{Daily, Day};
use surefoot_rules::{Replay, Rules, StartRule};

use crate::record::CHOSEN;
use crate::{GameId, Help, Kind, Occasion, Origin, Progress, Record, Summary, Timing};

impl GameId {
    /// The name of the first try at the board of `day`. It is the same on every device, so opening
    /// that board again finds the try.
    pub fn of_daily(day: Day) -> Self {
        Self::of_content(&[&b"daily"[..], &day.number().to_le_bytes()].concat())
    }
}

impl Record {
    /// The untouched board of `day`. One that is still to come is only practice, and gets `spare_id`.
    pub fn daily(day: Day, today: Day, spare_id: GameId, unix_ms: u64) -> Option<Self> {
        let (Daily { layout, grade, seed }, timing) = (Daily::of(day)?, Timing::of(day, today));
        let kind = Kind {
            start: StartRule::Opening,
            no_guess: true,
            grade: Some(grade),
            ..Kind::of(&layout)
        };
        let (mut replay, is_early) =
            (Replay::new(layout, Rules::default()), timing == Timing::Early);
        replay.events.extend(is_early.then_some(CHOSEN));
        let id = if is_early { spare_id } else { GameId::of_daily(day) };
        let occasion = Some(Occasion::Daily(day, timing));
        Some(Self { seed: Some(seed), occasion, ..Self::new(id, unix_ms, replay, kind) })
    }
}

/// What became of a try at a daily board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DailyResult {
    /// It was won on its day with no help. Only this keeps a streak going.
    Won,
    /// It was won with no help, on a later day.
    Late,
    /// It was won with help.
    Helped,
    /// It was lost.
    Lost,
    /// It is not over.
    Unfinished,
}

impl DailyResult {
    /// Its key in the catalogue and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Late => "late",
            Self::Helped => "helped",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}

impl Summary {
    /// The day and the result, if this is a try at a daily board.
    pub fn daily(&self) -> Option<(Day, DailyResult)> {
        let Some(Occasion::Daily(day, timing)) = self.occasion else { return None };
        let result = match self.progress {
            Progress::Unplayed => return None,
            Progress::Playing | Progress::Left => DailyResult::Unfinished,
            Progress::Lost => DailyResult::Lost,
            Progress::Won if self.help != Help::None => DailyResult::Helped,
            Progress::Won if timing == Timing::Late => DailyResult::Late,
            Progress::Won => DailyResult::Won,
        };
        Some((day, result))
    }
}

/// The player's first try at each daily board, from the earliest day.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dailies(Vec<(Day, Summary)>);

impl Dailies {
    /// Those among `games`. Two devices may each have had a try at one day.
    pub fn of(games: &[Summary]) -> Self {
        let counts = |game: &&Summary| {
            let is_early = matches!(game.occasion, Some(Occasion::Daily(_, Timing::Early)));
            game.occasion.is_some() && game.origin == Origin::Player && !is_early
        };
        let tries = games.iter().filter(counts).filter_map(|it| Some((it.daily()?.0, it.clone())));
        let mut tries = Vec::from_iter(tries);
        tries.sort_unstable_by_key(|(day, game)| (*day, game.started_unix_ms, game.id));
        tries.dedup_by_key(|it| it.0);
        Self(tries)
    }

    /// Every first try.
    pub fn games(&self) -> impl Iterator<Item = &Summary> {
        self.0.iter().map(|it| &it.1)
    }

    /// The try at the board of `day`.
    pub fn on(&self, day: Day) -> Option<&Summary> {
        self.0.binary_search_by_key(&day, |it| it.0).ok().map(|at| &self.0[at].1)
    }

    fn result(&self, day: Day) -> Option<DailyResult> {
        Some(self.on(day)?.daily()?.1)
    }

    /// How many days in a row were won, up to `day` or, while that is still open, the day before.
    pub fn streak(&self, day: Day) -> usize {
        let is_open = matches!(self.result(day), None | Some(DailyResult::Unfinished));
        let days = (0..=day.number()).rev().skip(is_open.into()).map(Day::numbered);
        days.take_while(|&day| self.result(day) == Some(DailyResult::Won)).count()
    }

    /// The most days in a row that were won.
    pub fn best_streak(&self) -> usize {
        let won =
            self.0.iter().map(|it| it.0).filter(|&it| self.result(it) == Some(DailyResult::Won));
        let won = Vec::from_iter(won);
        won.chunk_by(|a, b| a.plus(1) == *b).map(<[Day]>::len).max().unwrap_or(0)
    }
}
