//! Statistics, by board and rule set.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Action, Grid, Level, Mines, Rules, StartRule, WinRule};

use crate::{Dailies, Entry, Exposure, GameId, Help, Kind, Occasion, Origin, Progress, Summary};

const BEST_TIMES: usize = 5;
const LATEST_GAMES: usize = 200;
const CHART_POINTS: usize = 30;

/// Which games may be compared with each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    /// Begun in Surefoot with no help, on a board of its own.
    Unassisted,
    /// The same of a first try at a daily board.
    Daily,
    /// The same of a challenge.
    Challenge,
    /// Played with help.
    Assisted,
    /// Played in another program.
    Imported,
    /// Played by a script, with help or without.
    Piped,
}

impl Category {
    /// Whether its games set records, which help or a sight of the mines costs.
    pub const fn sets_records(self) -> bool {
        matches!(self, Self::Unassisted | Self::Daily | Self::Challenge)
    }
}

/// The statistics of one board, rule set and category.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// Which games these are.
    pub category: Category,
    /// The board's shape; for a level whose shape varies, that of the latest game.
    pub grid: Grid,
    /// How the latest board was dealt.
    pub kind: Kind,
    /// What it took to win.
    pub win: WinRule,
    /// Whether forced guesses were safe.
    pub fair: bool,
    /// Whether needless guesses lost.
    pub strict: bool,
    /// Games that were won, lost or abandoned.
    pub played: usize,
    /// Games won. Among unassisted games, one that took help midway is not.
    pub won: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// The wins whose times count: among unassisted games, those whose mines stayed unseen.
    pub timed: usize,
    /// The fastest of them, fastest first.
    pub best: Vec<Summary>,
    /// The fastest with no flag on a mine (NF), fastest first.
    pub best_flagless: Vec<Summary>,
    /// The fastest at each 3BV, lowest first.
    pub best_by_bbbv: Vec<Summary>,
    /// Which of the fastest had a pause: see [`Overview::note_pause`].
    pub paused: Vec<GameId>,
    /// The mean time of a win.
    pub mean_time_ms: Option<u64>,
    /// The highest 3BV/s of a win.
    pub best_bbbv_per_second: Option<f64>,
    /// The mean 3BV/s of a win.
    pub mean_bbbv_per_second: Option<f64>,
    /// The highest 3BV per click of a win.
    pub best_efficiency: Option<f64>,
    /// The mean 3BV per click of a win.
    pub mean_efficiency: Option<f64>,
    /// The times of the wins from first to latest; of many wins, the means of equal runs of them.
    pub progress_ms: Vec<u64>,
    /// The latest games that were won or lost, oldest first, for the coach's insights.
    pub latest: Vec<GameId>,
    /// When the latest game began.
    pub latest_unix_ms: u64,
}

/// The statistics of every stored game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    /// How many games are stored, whatever became of them.
    pub games: usize,
    /// The groups in the order of their categories; within each, the levels in their order and
    /// then custom boards; and within those, the latest played first.
    pub groups: Vec<Group>,
    /// The calendar of daily boards.
    pub dailies: Dailies,
    /// The games that a store should pass to [`Entry::complete`], and then ask again.
    pub incomplete: Vec<GameId>,
}

/// What the games of one group have in common. The grade is left out, as the deal often picks it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    category: Category,
    level: Option<Level>,
    /// For a custom board its shape, and its count of mines or the bits of its chance.
    custom: Option<(Grid, u64)>,
    start: StartRule,
    win: WinRule,
    no_guess: bool,
    fair: bool,
    strict: bool,
}

impl Key {
    fn of(game: &Summary, category: Category) -> Self {
        let Kind { level, mines, start, no_guess, .. } = game.kind;
        let mines = match mines {
            Mines::Count(count) => count as u64,
            Mines::Chance(chance) => chance.to_bits(),
        };
        let custom = level.is_none().then_some((game.grid, mines));
        let Rules { win, fair, strict, .. } = game.rules;
        Self { category, level, custom, start, win, no_guess, fair, strict }
    }
}

impl Overview {
    /// The statistics of `games`, which may come in any order.
    ///
    /// An unfinished game counts as abandoned once a later one has begun in the same place, unless
    /// it was handed over.
    ///
    /// ```
    /// use surefoot_records::{GameId, Kind, Overview, Record};
    /// use surefoot_rules::{Cell, Layout, Move, Recorder, Replay, Rules};
    ///
    /// let layout: Layout = "..*".parse()?;
    /// let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0)?;
    /// play.apply(Move::Open(Cell::new(0, 0)), 0);
    /// let record = Record::new(GameId::new(0, 1), 0, play.replay().clone(), Kind::of(&layout));
    ///
    /// let overview = Overview::of(&[record.summary()]);
    /// assert_eq!(overview.groups[0].win_rate(), 1.0);
    /// # Ok::<(), surefoot_rules::Error>(())
    /// ```
    pub fn of(games: &[Summary]) -> Self {
        // The player, a pipe and another device can each have a game under way.
        let place = |game: &Summary| match game.origin {
            Origin::Player => usize::from(game.imported),
            Origin::Pipe => 2,
        };
        let mut latest = [None; 3];
        for game in games.iter().filter(|it| it.program.is_none()) {
            let order =
                (game.progress != Progress::Unplayed).then_some((game.started_unix_ms, game.id));
            latest[place(game)] = latest[place(game)].max(order);
        }
        let dailies = Dailies::of(games);
        let mut filed = Vec::with_capacity(games.len());
        for (index, game) in games.iter().enumerate() {
            let order = (game.started_unix_ms, game.id);
            let current = game.progress == Progress::Playing && Some(order) == latest[place(game)];
            let piped = game.origin == Origin::Pipe;
            let own = match game.occasion {
                None => Category::Unassisted,
                Some(Occasion::Challenge) => Category::Challenge,
                Some(Occasion::Daily(day, _))
                    if dailies.on(day).is_some_and(|it| it.id == game.id) =>
                {
                    Category::Daily
                }
                Some(Occasion::Daily(..)) => Category::Assisted,
            };
            let categories: &[Category] = match game.help {
                _ if game.progress == Progress::Unplayed => &[],
                _ if game.program.is_some() => &[Category::Imported],
                _ if game.exposure == Exposure::HandedOver && !game.progress.is_over() => &[],
                // Once it has had help it cannot be a win, so a loss that is undone stays counted.
                Help::Midway if current && !piped => &[own],
                _ if current => &[],
                _ if piped => &[Category::Piped],
                Help::None => &[own],
                Help::Midway if own.sets_records() => &[own, Category::Assisted],
                Help::Midway | Help::Throughout => &[Category::Assisted],
            };
            filed.extend(categories.iter().map(|&it| (Key::of(game, it), order, index)));
        }
        filed.sort_unstable();
        let mut groups: Vec<Group> = Vec::new();
        for run in filed.chunk_by(|a, b| a.0 == b.0) {
            let members: Vec<_> = run.iter().map(|&(_, _, index)| &games[index]).collect();
            let group = Group::of(run[0].0.category, &members);
            let rank = |Group { category, kind, latest_unix_ms, .. }: &Group| {
                (*category, kind.level.is_none(), kind.level, Reverse(*latest_unix_ms))
            };
            groups.insert(groups.partition_point(|other| rank(other) <= rank(&group)), group);
        }
        let incomplete = games.iter().filter(|it| it.flagless.is_none()).map(|it| it.id).collect();
        Self { games: games.len(), groups, dailies, incomplete }
    }

    /// The fastest wins of every group. A store passes each to [`Overview::note_pause`].
    pub fn best_games(&self) -> Vec<GameId> {
        self.groups.iter().flat_map(Group::fastest).collect()
    }

    /// Marks one of the fastest wins if it had a pause, which only the whole game tells.
    pub fn note_pause(&mut self, game: &Entry) {
        let Some(Ok(packed)) = game.packed() else { return };
        if packed.record.replay.events.iter().any(|event| event.action == Action::Pause) {
            let lists = |group: &&mut Group| group.fastest().any(|id| id == game.id());
            self.groups.iter_mut().filter(lists).for_each(|group| group.paused.push(game.id()));
        }
    }
}

impl Group {
    /// `games` are oldest first, and at least one.
    fn of(category: Category, games: &[&Summary]) -> Self {
        let (mut wins, mut won, mut streak, mut best_streak) = (Vec::new(), 0, 0, 0);
        for &game in games {
            let fair = !category.sets_records() || game.help == Help::None;
            if game.progress != Progress::Won || !fair {
                streak = 0;
                continue;
            }
            (won, streak) = (won + 1, streak + 1);
            best_streak = best_streak.max(streak);
            if category.sets_records() && !game.is_for_the_records() {
                continue;
            }
            wins.push(game);
        }
        let speeds: Vec<f64> = wins.iter().filter_map(|game| game.bbbv_per_second()).collect();
        let efficiencies: Vec<f64> = wins.iter().filter_map(|game| game.efficiency()).collect();
        let times: Vec<f64> = wins.iter().map(|game| game.time_ms as f64).collect();
        let mean_ms = |times: &[f64]| mean(times).map(|ms| ms.round() as u64);
        let points = times.len().min(CHART_POINTS);
        let run = |k: usize| &times[k * times.len() / points..(k + 1) * times.len() / points];
        let latest = games[games.len() - 1];
        let finished = games.iter().rev().filter(|game| game.listed && game.progress.is_over());
        let mut finished = Vec::from_iter(finished.take(LATEST_GAMES).map(|game| game.id));
        finished.reverse();
        Self {
            category,
            grid: latest.grid,
            kind: latest.kind,
            win: latest.rules.win,
            fair: latest.rules.fair,
            strict: latest.rules.strict,
            played: games.len(),
            won,
            timed: wins.len(),
            paused: Vec::new(),
            streak,
            best_streak,
            best: fastest(wins.iter().copied()),
            best_flagless: fastest(wins.iter().copied().filter(|it| it.flagless == Some(true))),
            best_by_bbbv: fastest_by_bbbv(&wins),
            mean_time_ms: mean_ms(&times),
            best_bbbv_per_second: speeds.iter().copied().reduce(f64::max),
            mean_bbbv_per_second: mean(&speeds),
            best_efficiency: efficiencies.iter().copied().reduce(f64::max),
            mean_efficiency: mean(&efficiencies),
            progress_ms: (0..points).filter_map(|k| mean_ms(run(k))).collect(),
            latest: finished,
            latest_unix_ms: latest.started_unix_ms,
        }
    }

    fn fastest(&self) -> impl Iterator<Item = GameId> {
        let flagless = self.best_flagless.iter().filter(|game| !self.best.contains(game));
        self.best.iter().chain(flagless).map(|game| game.id)
    }

    /// The share of games that were won.
    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }
}

/// Of equal times, the earlier game leads.
fn fastest<'a>(wins: impl Iterator<Item = &'a Summary>) -> Vec<Summary> {
    let mut best: Vec<&Summary> = Vec::new();
    for game in wins {
        best.insert(best.partition_point(|other| other.time_ms <= game.time_ms), game);
        best.truncate(BEST_TIMES);
    }
    best.into_iter().cloned().collect()
}

fn fastest_by_bbbv(wins: &[&Summary]) -> Vec<Summary> {
    let mut best: Vec<&Summary> = Vec::new();
    for &game in wins.iter().filter(|game| game.bbbv > 0) {
        match best.binary_search_by_key(&game.bbbv, |it| it.bbbv) {
            Ok(at) if game.time_ms < best[at].time_ms => best[at] = game,
            Ok(_) => {}
            Err(at) => best.insert(at, game),
        }
    }
    best.into_iter().cloned().collect()
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}
