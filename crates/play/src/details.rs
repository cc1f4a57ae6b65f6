//! What the history tells of a finished game beyond its summary.

use serde::{Deserialize, Serialize};
use surefoot_records::{GameId, Progress, Record, Summary};
use surefoot_review::Verdict;
use surefoot_rules::Measures;
use surefoot_solver::Budget;

/// The figures and the names that only the whole game holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Details {
    /// The game.
    pub id: GameId,
    /// The board's 3BV, which a game that may go on keeps secret.
    pub bbbv: Option<usize>,
    /// Solved 3BV per second.
    pub bbbv_per_second: Option<f64>,
    /// What it ended on.
    pub verdict: Verdict,
    /// Who played it in another program; often empty.
    pub player: String,
}

impl Details {
    /// What the summary alone tells.
    pub fn in_summary(game: &Summary) -> Self {
        Self {
            id: game.id,
            bbbv: Some(game.bbbv).filter(|&bbbv| bbbv > 0),
            bbbv_per_second: game.bbbv_per_second(),
            verdict: match game.progress {
                Progress::Won => Verdict::Won,
                Progress::Lost => Verdict::Unknown,
                _ => Verdict::Unfinished,
            },
            player: String::new(),
        }
    }

    /// Whether [`Details::of`] would tell more than that.
    pub fn needs_game(game: &Summary) -> bool {
        game.program.is_some() || game.progress.is_over() && game.bbbv == 0
    }

    /// Judges and measures a game.
    pub fn of(record: &Record, budget: &Budget) -> Option<Self> {
        let (replay, time_ms) = (&record.replay, record.replay.time_ms());
        let (verdict, game) = surefoot_review::verdict(replay, budget).ok()?;
        let is_past = game.status().is_over() || record.source.is_some();
        let measures = is_past.then(|| Measures::of_game(&game));
        let is_timed = time_ms > 0 && replay.start.as_ref().is_none_or(|it| it.elapsed_ms > 0);
        let speed = |it: Measures| it.bbbv_solved as f64 * 1000.0 / time_ms as f64;
        Some(Self {
            id: record.id,
            bbbv: measures.map(|it| it.bbbv),
            bbbv_per_second: measures.filter(|_| is_timed).map(speed),
            verdict,
            player: record.source.as_ref().map(|it| it.player.clone()).unwrap_or_default(),
        })
    }
}
