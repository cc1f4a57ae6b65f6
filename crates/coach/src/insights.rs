//! What many games show of their player.

use serde::{Deserialize, Serialize};
use surefoot_review::Verdict;

use crate::habits::{Clicks, Habits, Met, TimeSpent};
use crate::topic::Topic;

/// How many games share a point of the trend.
const GAMES_A_POINT: usize = 10;
/// Fewer misses of a topic may be slips.
const LEAST_MISSED: usize = 3;
/// A topic is slow if it was seen so often, and took so many times as long as counting and so long.
const SLOW: (usize, u64, u64) = (5, 4, 1500);

/// The games that were lost in one way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    /// The way.
    pub verdict: Verdict,
    /// How many of the earlier half of the games.
    pub earlier: usize,
    /// How many of the later half.
    pub later: usize,
}

/// How a topic went in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PatternFigures {
    /// The topic.
    pub topic: Topic,
    /// Moves that took it.
    pub seen: usize,
    /// Mistakes that it would have spared.
    pub missed: usize,
    /// The mean time from the opening before to a move that took it.
    pub mean_ms: Option<u64>,
}

/// What to work on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// It takes [`Insights::LEAST_GAMES`] to tell.
    TooFewGames,
    /// The topic that was missed most.
    Missed(PatternFigures),
    /// With none missed often, the slow one that took the most time.
    Slow(PatternFigures),
    /// Nothing stands out.
    Nothing,
}

impl Advice {
    /// The topic that it leads to.
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Missed(it) | Self::Slow(it) => Some(it.topic),
            Self::TooFewGames | Self::Nothing => None,
        }
    }
}

/// Why games are lost, where the time goes, and what to work on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Insights {
    /// How many games that is about.
    pub games: usize,
    /// How many were won, with no loss undone.
    pub won: usize,
    /// The wins that the risks taken should have given: the games, less the sum of those risks.
    pub expected_wins: f64,
    /// Each way in which a game was lost.
    pub losses: Vec<Losses>,
    /// For each ten games in turn, the share that a mistake lost.
    pub trend: Vec<f32>,
    /// Each topic that came up.
    pub patterns: Vec<PatternFigures>,
    /// Where the time went.
    pub time: TimeSpent,
    /// Where the clicks went.
    pub clicks: Clicks,
    /// What to work on.
    pub advice: Advice,
}

impl Insights {
    /// The fewest games that advice is given on.
    pub const LEAST_GAMES: usize = 10;

    /// Those of `games`, which are oldest first.
    pub fn of(games: &[Habits]) -> Self {
        use Verdict::{Blunder, NeedlessGuess, PoorGuess, Unknown, Unlucky, Won};
        let ending =
            |games: &[Habits], verdict| games.iter().filter(|it| it.verdict == verdict).count();
        let (earlier, later) = games.split_at(games.len() / 2);
        let losses = [Blunder, NeedlessGuess, PoorGuess, Unlucky, Unknown].map(|verdict| Losses {
            verdict,
            earlier: ending(earlier, verdict),
            later: ending(later, verdict),
        });
        let by_mistake = |run: &[Habits]| {
            let lost: usize =
                [Blunder, NeedlessGuess, PoorGuess].map(|it| ending(run, it)).iter().sum();
            lost as f32 / run.len() as f32
        };
        let time = |part: fn(&TimeSpent) -> u64| {
            games.iter().map(|it| part(&it.time)).fold(0, u64::saturating_add)
        };
        let clicks = |part: fn(&Clicks) -> usize| games.iter().map(|it| part(&it.clicks)).sum();
        let patterns =
            Vec::from_iter(Topic::ALL.into_iter().filter_map(|topic| figures(games, topic)));
        Self {
            games: games.len(),
            won: ending(games, Won),
            expected_wins: games.iter().map(|it| 1.0 - it.risk).sum::<f64>().max(0.0),
            losses: losses.into_iter().filter(|it| it.earlier + it.later > 0).collect(),
            trend: games.rchunks_exact(GAMES_A_POINT).rev().map(by_mistake).collect(),
            time: TimeSpent {
                counting_ms: time(|it| it.counting_ms),
                patterns_ms: time(|it| it.patterns_ms),
                guesses_ms: time(|it| it.guesses_ms),
            },
            clicks: Clicks {
                all: clicks(|it| it.all),
                idle_opens: clicks(|it| it.idle_opens),
                idle_chords: clicks(|it| it.idle_chords),
                undone_flags: clicks(|it| it.undone_flags),
                unused_flags: clicks(|it| it.unused_flags),
            },
            advice: if games.len() < Self::LEAST_GAMES {
                Advice::TooFewGames
            } else {
                advice(&patterns)
            },
            patterns,
        }
    }
}

fn figures(games: &[Habits], topic: Topic) -> Option<PatternFigures> {
    let add = |sum: Met, it: Met| Met {
        seen: sum.seen + it.seen,
        missed: sum.missed + it.missed,
        ms: sum.ms.saturating_add(it.ms),
    };
    let Met { seen, missed, ms } =
        games.iter().map(|it| it.topics[topic as usize]).fold(Met::default(), add);
    (seen + missed > 0).then(|| PatternFigures {
        topic,
        seen,
        missed,
        mean_ms: ms.checked_div(seen as u64),
    })
}

fn advice(patterns: &[PatternFigures]) -> Advice {
    let (often, times, least_ms) = SLOW;
    let counting = patterns.iter().find(|it| it.topic == Topic::Counting).and_then(|it| it.mean_ms);
    let slow_ms = counting.unwrap_or(0).saturating_mul(times).max(least_ms);
    // Of equals, the simplest is the place to start.
    let hardest_first = || patterns.iter().rev().copied();
    let missed = hardest_first().filter(|it| it.missed >= LEAST_MISSED).max_by_key(|it| it.missed);
    let slow = hardest_first().filter(|it| it.seen >= often && it.mean_ms >= Some(slow_ms));
    let slowest = slow.max_by_key(|it| it.mean_ms.unwrap_or(0).saturating_mul(it.seen as u64));
    missed.map(Advice::Missed).or(slowest.map(Advice::Slow)).unwrap_or(Advice::Nothing)
}
