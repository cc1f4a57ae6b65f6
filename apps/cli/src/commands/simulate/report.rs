//! What a run has found, for people and as JSON.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use surefoot_records::game_code;
use surefoot_rules::Seed;

use super::run::Played;
use super::tally::{Paired, Tally};

/// How many of a bot's faults are told one by one.
const FAULTS_TOLD: usize = 10;

#[derive(Default)]
pub(super) struct Report {
    /// Of the guest if there is one, and else of our bot.
    pub(super) tally: Tally,
    against: Option<Against>,
}

/// How a guest compares with our bot.
#[derive(Default)]
struct Against {
    ours: Tally,
    paired: Paired,
    losses: BTreeMap<&'static str, u64>,
    faults: usize,
}

/// It leaves out the speed, so that equal runs print equal lines.
#[derive(Serialize)]
struct Json {
    games: u64,
    wins: u64,
    rate: f64,
    low: f64,
    high: f64,
    seed: Option<Seed>,
    from: u64,
    #[serde(flatten)]
    against: Option<Value>,
}

impl Report {
    pub(super) fn new(has_guest: bool) -> Self {
        Self { against: has_guest.then(Against::default), ..Self::default() }
    }

    /// Counts a game, and gives what to say of the guest's fault in it.
    pub(super) fn add(&mut self, played: &Played) -> Option<String> {
        self.tally.add(played.won);
        let against = self.against.as_mut()?;
        against.ours.add(played.ours_won);
        against.paired.add(played.won, played.ours_won);
        if !played.won {
            *against.losses.entry(ending(played)).or_default() += 1;
        }
        let (number, deed) = (played.number, played.fault.as_ref()?.deed());
        against.faults += 1;
        (against.faults <= FAULTS_TOLD).then(|| format!("Game {number} is lost, as the bot {deed}"))
    }

    pub(super) fn to_json(&self, seed: Option<Seed>, from: u64) -> Result<String> {
        let (Tally { games, wins }, (low, high)) = (self.tally, self.tally.interval());
        let against = self.against.as_ref().map(|Against { ours, paired, losses, .. }| {
            let [rate, low, high] = paired.difference();
            json!({
                "ours": { "wins": ours.wins, "rate": ours.rate() },
                "difference": { "rate": rate, "low": low, "high": high },
                "losses": losses,
            })
        });
        let rate = self.tally.rate();
        Ok(serde_json::to_string(&Json { games, wins, rate, low, high, seed, from, against })?)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Against { ours, paired, losses, .. }) = &self.against else {
            return write!(f, "The bot {}.", self.tally);
        };
        let [mean, low, high] = paired.difference().map(|share| 100.0 * share);
        writeln!(f, "Your bot {}.\nOurs {ours}.", self.tally)?;
        write!(
            f,
            "On the same boards, that is {mean:+.2} points (95% interval {low:+.2} to {high:+.2})."
        )?;
        let losses = Vec::from_iter(losses.iter().map(|(how, games)| format!("{games} {how}")));
        if losses.is_empty() { Ok(()) } else { write!(f, "\nIts losses: {}.", losses.join(", ")) }
    }
}

/// The guest's fault, or else the verdict.
fn ending(played: &Played) -> &'static str {
    let verdict = played.game.as_ref().map_or("unknown", |game| game.1.name());
    played.fault.as_ref().map_or(verdict, |fault| fault.name())
}

/// One game, for `--each`.
pub(super) fn line(played: &Played, as_json: bool) -> Result<String> {
    let code = played.game.as_ref().map(|game| game_code(&game.0)).transpose()?.unwrap_or_default();
    let (number, verdict) = (played.number, ending(played));
    Ok(match as_json {
        true => json!({ "game": number, "won": played.won, "verdict": verdict, "code": code })
            .to_string(),
        false => format!("{number} {verdict} {code}"),
    })
}
