//! What a player's tries come to: mastery, the schedule of mistakes, and the mixed run.

use surefoot_records::{GameId, Learning};
use surefoot_rules::Rng;

use crate::mistake_id::MistakeId;
use crate::topic::Topic;

const HOUR_MS: u64 = 3_600_000;

/// How long a mistake stays away after a miss, and after each right answer running. After one more
/// it is learnt. The hours are a little short of days, so that it is due at the same time of day.
const WAITS_MS: [u64; 4] = [HOUR_MS / 6, 20 * HOUR_MS, 68 * HOUR_MS, 164 * HOUR_MS];

/// When a mistake is due, in milliseconds since 1970, unless it is learnt. A new one is due at once.
pub fn due_at(learning: &Learning, mistake: MistakeId) -> Option<u64> {
    due_after(&learning.tries(&mistake.to_string()))
}

fn due_after(tries: &[(u64, bool)]) -> Option<u64> {
    let (mut due, mut running) = (Some(0), 0);
    for &(at, right) in tries {
        // A right answer that was not due, as on a second device, proves no memory.
        if !right || due.is_some_and(|due| due <= at) {
            running = if right { running + 1 } else { 0 };
            due = WAITS_MS.get(running).map(|wait| at.saturating_add(*wait));
        }
    }
    due
}

/// The games with a mistake that has been tried, and has come back by `unix_ms`.
pub fn games_due(learning: &Learning, unix_ms: u64) -> Vec<GameId> {
    let is_due = |key: &&str| due_after(&learning.tries(key)).is_some_and(|at| at <= unix_ms);
    let game = |key: &str| key.split_once('/')?.0.parse().ok();
    let mut games = Vec::from_iter(learning.keys().filter(is_due).filter_map(game));
    games.dedup();
    games
}

/// How the latest puzzles of a topic went, each at its first try.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mastery {
    /// How many were right.
    pub right: usize,
    /// How many there were, up to [`Learning::TRIES_KEPT`].
    pub tried: usize,
}

impl Mastery {
    /// How many must be right.
    const NEEDED: usize = 8;

    /// That of `topic`.
    pub fn of(topic: Topic, learning: &Learning) -> Self {
        let tries = learning.tries(topic.name());
        Self { right: tries.iter().filter(|it| it.1).count(), tried: tries.len() }
    }

    /// Whether the topic is mastered.
    pub fn is_reached(self) -> bool {
        self.right >= Self::NEEDED
    }
}

/// A mixed run, which gets harder until the third miss.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Run {
    /// Right answers.
    pub score: u32,
    /// Wrong ones.
    pub misses: u32,
}

impl Run {
    /// The miss that ends it.
    pub const MISSES: u32 = 3;

    /// Whether it has ended.
    pub fn is_over(self) -> bool {
        self.misses >= Self::MISSES
    }

    /// The next puzzle's topic. Every second right answer brings in a new one, and the four latest
    /// take turns at random.
    pub fn topic(self, rng: &mut Rng) -> Topic {
        let hardest = (self.score as usize).div_ceil(2).min(Topic::ALL.len() - 1);
        Topic::ALL[hardest - rng.below(hardest.min(3) + 1)]
    }
}
