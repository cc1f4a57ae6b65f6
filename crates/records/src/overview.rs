//! Statistics, by board and rule set.

mod words;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use surefoot_rules::{Grid, Level, Mines, StartRule, WinRule};

pub use self::words::Curve;
use crate::{Help, Kind, Progress, Summary};

const BEST_TIMES: usize = 5;
const CHART_POINTS: usize = 30;

/// Which games may be compared with each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Category {
    /// Begun in Surefoot with no help. Only these set records.
    Unassisted,
    /// Played with help.
    Assisted,
    /// Played in another program.
    Imported,
}

/// The statistics of one board, rule set and category.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Group {
    /// Which games these are.
    pub category: Category,
    /// The board's shape; for a level whose shape varies, that of the latest game.
    pub grid: Grid,
    /// How the latest board was dealt.
    pub kind: Kind,
    /// What it took to win.
    pub win: WinRule,
    /// Games that were won, lost or abandoned.
    pub played: usize,
    /// Games won. Among unassisted games, one that took help midway is not.
    pub won: usize,
    /// Wins in a row, up to the latest game.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// The fastest wins, fastest first.
    pub best: Vec<Summary>,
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
    /// When the latest game began.
    pub latest_unix_ms: u64,
}

/// The statistics of every stored game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    /// How many games are stored, whatever became of them.
    pub games: usize,
    /// Unassisted groups, then assisted, then imported; within each, the levels in their order and
    /// then custom boards; and within those, the latest played first.
    pub groups: Vec<Group>,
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
}

impl Key {
    fn of(game: &Summary, category: Category) -> Self {
        let Kind { level, mines, start, no_guess, .. } = game.kind;
        let mines = match mines {
            Mines::Count(count) => count as u64,
            Mines::Chance(chance) => chance.to_bits(),
        };
        let custom = level.is_none().then_some((game.grid, mines));
        Self { category, level, custom, start, win: game.rules.win, no_guess }
    }
}

impl Overview {
    /// The statistics of `games`, which may come in any order.
    ///
    /// An unfinished game counts as abandoned once the player has gone on to another.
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
        let own =
            games.iter().filter(|it| it.program.is_none() && it.progress != Progress::Unplayed);
        let latest = own.map(|game| (game.started_unix_ms, game.id)).max();
        let mut filed = Vec::with_capacity(games.len());
        for (index, game) in games.iter().enumerate() {
            let order = (game.started_unix_ms, game.id);
            let current = game.progress == Progress::Playing && Some(order) == latest;
            let categories: &[Category] = match game.help {
                _ if game.progress == Progress::Unplayed => &[],
                _ if game.program.is_some() => &[Category::Imported],
                // Once it has had help it cannot be a win, so a loss that is undone stays counted.
                Help::Midway if current => &[Category::Unassisted],
                _ if current => &[],
                Help::None => &[Category::Unassisted],
                Help::Midway => &[Category::Unassisted, Category::Assisted],
                Help::Throughout => &[Category::Assisted],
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
        Self { games: games.len(), groups }
    }
}

impl Group {
    /// `games` are oldest first, and at least one.
    fn of(category: Category, games: &[&Summary]) -> Self {
        let (mut wins, mut streak, mut best_streak) = (Vec::new(), 0, 0);
        let mut best: Vec<&Summary> = Vec::new();
        for &game in games {
            let fair = category != Category::Unassisted || game.help == Help::None;
            if game.progress != Progress::Won || !fair {
                streak = 0;
                continue;
            }
            streak += 1;
            best_streak = best_streak.max(streak);
            wins.push(game);
            best.insert(best.partition_point(|other| other.time_ms <= game.time_ms), game);
            best.truncate(BEST_TIMES);
        }
        let speeds: Vec<f64> = wins.iter().filter_map(|game| game.bbbv_per_second()).collect();
        let efficiencies: Vec<f64> = wins.iter().filter_map(|game| game.efficiency()).collect();
        let times: Vec<f64> = wins.iter().map(|game| game.time_ms as f64).collect();
        let mean_ms = |times: &[f64]| mean(times).map(|ms| ms.round() as u64);
        let points = times.len().min(CHART_POINTS);
        let run = |k: usize| &times[k * times.len() / points..(k + 1) * times.len() / points];
        let latest = games[games.len() - 1];
        Self {
            category,
            grid: latest.grid,
            kind: latest.kind,
            win: latest.rules.win,
            played: games.len(),
            won: wins.len(),
            streak,
            best_streak,
            best: best.into_iter().cloned().collect(),
            mean_time_ms: mean_ms(&times),
            best_bbbv_per_second: speeds.iter().copied().reduce(f64::max),
            mean_bbbv_per_second: mean(&speeds),
            best_efficiency: efficiencies.iter().copied().reduce(f64::max),
            mean_efficiency: mean(&efficiencies),
            progress_ms: (0..points).filter_map(|k| mean_ms(run(k))).collect(),
            latest_unix_ms: latest.started_unix_ms,
        }
    }

    /// The share of games that were won.
    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}
