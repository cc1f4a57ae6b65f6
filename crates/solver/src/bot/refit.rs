//! Fits the weights of a guess's score to what really wins.
//!
//! Wherever the bot looks ahead in an Expert game, a few near-best guesses are each played out on
//! the true layout. The differences between their results are regressed on the differences between
//! their scores' slopes, which is one Gauss-Newton step. Lines of play soon meet again, so most
//! luck cancels; the luck of surviving each guess is subtracted, and endgames count at their exact
//! value.

use std::collections::HashMap;

use surefoot_rules::{Layout, Rng, Seed, StartRule};

use super::Bot;
use super::trial::{after, deal, usual};
use crate::Reason;
use crate::field::{Field, State};
use crate::guess::rivals::Slopes;
use crate::guess::weights::FITTED;

const TERMS: usize = FITTED.len() + 1;

/// The score's own coefficient, from long runs. A short run's is too noisy to divide by.
const SCALE: f64 = 0.85;

/// Plays `games` games, and returns a table of each weight, its refitted value and the margin.
pub fn refit(series: Seed, games: u64) -> String {
    let (mut bot, mut rng, mut fit) = (Bot::default(), Rng::stream(series, 0), Fit::default());
    for (k, start) in (0..games).zip([StartRule::Safe, StartRule::Opening].into_iter().cycle()) {
        let Some((layout, field)) = deal(series, k, start) else { continue };
        let mut trial =
            Trial { bot: &mut bot, rng: &mut rng, fit: &mut fit, layout, known: HashMap::new() };
        trial.value(field, true);
    }
    fit.report()
}

/// One layout, played in several ways.
struct Trial<'a> {
    bot: &'a mut Bot,
    rng: &'a mut Rng,
    fit: &'a mut Fit,
    layout: Layout,
    /// The value of each position played so far, by its unknown sites.
    known: HashMap<Vec<u32>, f64>,
}

impl Trial<'_> {
    /// An unbiased estimate of the chance to win. Only the bot's own line adds to the fit.
    fn value(&mut self, mut field: Field, is_main: bool) -> f64 {
        let Some(guess) = self.bot.next_guess(&mut field, &self.layout) else { return 1.0 };
        let mut unknown = Vec::new();
        field.list(State::Unknown, &mut unknown);
        if let Some(value) = guess.win.or_else(|| self.known.get(&unknown).copied()) {
            return value;
        }
        let mut guesses = vec![(guess.site, [0.0; TERMS])];
        let Bot { census, guesser, budget, .. } = &mut *self.bot;
        if is_main
            && guess.reason == Reason::LookAhead
            && let Ok(interior) = census.count(&field, &mut budget.meter())
        {
            guesses.extend(guesser.rivals(
                &mut field,
                census,
                interior,
                self.rng,
                &mut budget.meter(),
            ));
        }
        let chances: Vec<f64> = guesses.iter().map(|&(site, _)| guesser.chance(site)).collect();
        let usual = usual(&field);
        let mut results = Vec::new();
        for (nth, ((site, slopes), chance)) in guesses.into_iter().zip(chances).enumerate() {
            let next = after(&field, site, &self.layout);
            let after = next.map_or(usual, |next| self.value(next, is_main && nth == 0));
            results.push((after - chance * usual, slopes.map(|slope| slope * usual)));
        }
        self.fit.add(&results[1..]);
        self.known.insert(unknown, results[0].0);
        results[0].0
    }
}

/// The sums of a least-squares fit.
#[derive(Default)]
struct Fit {
    products: [Slopes; TERMS],
    targets: Slopes,
    squares: f64,
    freedom: f64,
}

impl Fit {
    /// Adds the results of rival guesses. Only their differences count.
    fn add(&mut self, results: &[(f64, Slopes)]) {
        let mean = |part: &dyn Fn(&(f64, Slopes)) -> f64| {
            results.iter().map(part).sum::<f64>() / results.len() as f64
        };
        for &(result, slopes) in results {
            let result = result - mean(&|it| it.0);
            let slopes: Slopes = std::array::from_fn(|term| slopes[term] - mean(&|it| it.1[term]));
            for (term, slope) in slopes.into_iter().enumerate() {
                self.targets[term] += slope * result;
                self.products[term]
                    .iter_mut()
                    .zip(slopes)
                    .for_each(|(sum, other)| *sum += slope * other);
            }
            self.squares += result * result;
        }
        self.freedom += results.len().saturating_sub(1) as f64;
    }

    fn report(&self) -> String {
        let inverse = invert(self.products);
        let solution =
            inverse.map(|row| row.iter().zip(self.targets).map(|(a, b)| a * b).sum::<f64>());
        let mut report = format!("{:<18} {:>8} {:>8} {:>8}\n", "term", "now", "refit", "95%");
        for (term, weight) in FITTED {
            let at = 1 + term as usize;
            let margin = 1.96 * (inverse[at][at] * self.squares / self.freedom).sqrt() / SCALE;
            let (name, refit) = (format!("{term:?}"), weight + solution[at] / SCALE);
            report += &format!("{name:<18} {weight:8.4} {refit:8.4} {margin:8.4}\n");
        }
        report
    }
}

/// Inverts a positive definite matrix by Gauss-Jordan elimination in place.
fn invert(mut rows: [Slopes; TERMS]) -> [Slopes; TERMS] {
    for at in 0..TERMS {
        let pivot = std::mem::replace(&mut rows[at][at], 1.0);
        let lead = rows[at].map(|it| it / pivot);
        for row in &mut rows {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(lead).for_each(|(it, lead)| *it -= factor * lead);
        }
        rows[at] = lead;
    }
    rows
}
