//! Statistics as people read them, the same on every face.

use surefoot_review::wording::{percent, rate, time};
use surefoot_rules::{StartRule, WinRule};

use super::{Category, Group};
use crate::Kind;

impl Group {
    /// The board's [name](Kind::name).
    pub fn board(&self) -> String {
        self.kind.name(self.grid)
    }

    /// Whatever is unusual about the rules or the games: `no-guess`, `assisted`.
    pub fn qualifiers(&self) -> Vec<String> {
        let Kind { level, start, no_guess, .. } = self.kind;
        let usual_win = level.map_or(WinRule::Open, |level| level.rules().win);
        let unusual_start = start != StartRule::Opening && self.category != Category::Imported;
        let parts = [
            no_guess.then(|| "no-guess".into()),
            unusual_start.then(|| format!("start {start}")),
            (self.win != usual_win).then(|| format!("win by {}", self.win)),
            (self.category == Category::Assisted).then(|| "assisted".into()),
            (self.category == Category::Imported).then(|| "other programs".into()),
        ];
        parts.into_iter().flatten().collect()
    }

    /// The board and the qualifiers: `Expert, no-guess, assisted`.
    pub fn title(&self) -> String {
        [vec![self.board()], self.qualifiers()].concat().join(", ")
    }

    /// Names and values for people to read, the most important first.
    pub fn rows(&self) -> Vec<(&'static str, String)> {
        let rate_of_wins = percent(Some(self.win_rate()));
        let mut rows = vec![
            ("Won", format!("{} of {} ({rate_of_wins})", self.won, self.played)),
            ("Streak", format!("{} now, {} best", self.streak, self.best_streak)),
        ];
        rows.extend(self.mean_time_ms.map(|mean| ("Mean time", time(mean))));
        let pair = |mean: String, best: String| format!("{mean} mean, {best} best");
        if let best @ Some(_) = self.best_bbbv_per_second {
            rows.push(("3BV/s", pair(rate(self.mean_bbbv_per_second), rate(best))));
        }
        if let best @ Some(_) = self.best_efficiency {
            rows.push(("Efficiency", pair(percent(self.mean_efficiency), percent(best))));
        }
        rows
    }

    /// The progress as a line to draw, once there are two wins to join.
    pub fn curve(&self) -> Option<Curve> {
        let times = &self.progress_ms;
        let [first, .., last] = times[..] else { return None };
        let (low, high) = (*times.iter().min()?, *times.iter().max()?);
        let height =
            |&ms: &u64| if low < high { (ms - low) as f32 / (high - low) as f32 } else { 0.5 };
        let tenths = |ms: u64| format!("{}.{} s", ms / 1000, ms % 1000 / 100);
        let averaged = if times.len() < self.won { ", averaged" } else { "" };
        let (wins, from, to) = (self.won, tenths(first), tenths(last));
        Some(Curve {
            caption: format!(
                "Times of {wins} wins{averaged}: from {from} at first to {to} lately."
            ),
            heights: times.iter().map(height).collect(),
            low: tenths(low),
            high: tenths(high),
        })
    }
}

/// A chart of a [`Group`]'s winning times.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Curve {
    /// What it shows, in a sentence.
    pub caption: String,
    /// From the first win to the latest; 0 is the fastest and 1 the slowest.
    pub heights: Vec<f32>,
    /// The time at 0.
    pub low: String,
    /// The time at 1.
    pub high: String,
}
