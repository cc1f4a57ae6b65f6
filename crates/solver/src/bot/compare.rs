//! Measures a skill against the default one at Expert, with most of the luck taken out.
//!
//! Two bots that once choose differently soon meet different mines, so their counts of wins differ
//! mostly by chance. Here, wherever the rival's guess is not the default bot's, the default bot
//! plays on from both. These differences add up to the rival's gain, on average exactly. Hitting a
//! mine counts as a usual result, and every guess is charged its odds of that instead, which has
//! the same average too. A searched endgame counts as its exact chance to win.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use surefoot_rules::{Layout, Seed, StartRule};

use super::Bot;
use super::trial::{after, deal, usual};
use crate::field::{Field, Site, State};
use crate::{Budget, Skill};

/// A figure for each game. It shows as their mean in per cent, with the 95% margin.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The mean and its margin, in per cent.
    pub fn per_cent(self) -> (f64, f64) {
        let count = self.count.max(1.0);
        let mean = self.sum / count;
        let variance = (self.squares / count - mean * mean).max(0.0);
        (100.0 * mean, 196.0 * (variance / count).sqrt())
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, margin) = self.per_cent();
        write!(f, "{mean:7.3} ± {margin:.3}")
    }
}

/// How a skill did.
#[derive(Debug, Clone, Copy, Default)]
pub struct Comparison {
    /// The games that it won.
    pub won: Mean,
    /// The same, without the luck of its guesses.
    pub expected: Mean,
    /// How many more games it wins than the default skill.
    pub gain: Mean,
}

/// Plays some `games` of a series with a skill.
pub fn compare(skill: Skill, series: Seed, games: Range<u64>, start: StartRule) -> Comparison {
    let (mut rival, mut bot) = (Bot::new(skill, Budget::default()), Bot::default());
    let mut comparison = Comparison::default();
    for k in games {
        let (mut won, mut luck, mut gain, mut searched) = (0.0, 0.0, 0.0, None);
        if let Some((layout, field)) = deal(series, k, start) {
            let mut playouts = Playouts { bot: &mut bot, layout: &layout, known: HashMap::new() };
            let mut line = Some(field);
            while let Some(mut field) = line {
                let Some(guess) = rival.next_guess(&mut field, &layout) else {
                    won = 1.0;
                    break;
                };
                searched = searched.or(guess.win.map(|win| win - luck));
                gain += playouts.gain(&mut field, guess.site);
                line = after(&field, guess.site, &layout);
                luck +=
                    usual(&field) * (rival.guesser.chance(guess.site) - f64::from(line.is_none()));
            }
        }
        comparison.won.add(won);
        comparison.expected.add(searched.unwrap_or(won - luck));
        comparison.gain.add(gain);
    }
    comparison
}

/// The default bot's results on one layout.
struct Playouts<'a> {
    bot: &'a mut Bot,
    layout: &'a Layout,
    /// The value of each position played so far, by its unknown sites.
    known: HashMap<Vec<u32>, f64>,
}

impl Playouts<'_> {
    /// How much better it is to open `site` than the bot's own guess.
    fn gain(&mut self, field: &mut Field, site: Site) -> f64 {
        let own = self.bot.next_guess(field, self.layout).map_or(site, |guess| guess.site);
        if own == site {
            return 0.0;
        }
        let chances = [site, own].map(|site| self.bot.guesser.chance(site));
        self.guess(field, site, chances[0]) - self.guess(field, own, chances[1])
    }

    /// An unbiased estimate of the chance to win by a guess with this `chance` of a mine.
    fn guess(&mut self, field: &Field, site: Site, chance: f64) -> f64 {
        let next = after(field, site, self.layout);
        next.map_or(usual(field), |next| self.value(next)) - chance * usual(field)
    }

    fn value(&mut self, mut field: Field) -> f64 {
        let Some(guess) = self.bot.next_guess(&mut field, self.layout) else { return 1.0 };
        let mut unknown = Vec::new();
        field.list(State::Unknown, &mut unknown);
        if let Some(value) = guess.win.or_else(|| self.known.get(&unknown).copied()) {
            return value;
        }
        let value = self.guess(&field, guess.site, self.bot.guesser.chance(guess.site));
        self.known.insert(unknown, value);
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_out_the_luck_keeps_the_average() {
        let [ours, safest] = [Skill::default(), Skill::NONE]
            .map(|skill| compare(skill, Seed::default(), 0..1500, StartRule::Safe));
        assert_eq!(ours.gain.per_cent(), (0.0, 0.0));
        let [(won, margin), (expected, less)] = [ours.won, ours.expected].map(Mean::per_cent);
        assert!((won - expected).abs() < margin && less < margin, "{ours:?}");
        let (gain, margin) = safest.gain.per_cent();
        assert!((-5.0..-margin).contains(&gain), "{safest:?}");
    }
}
