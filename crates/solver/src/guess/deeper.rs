//! Follows the best few guesses some moves further, to choose between them.
//!
//! After each likely number the position is counted again and played on as the bot would: a safe
//! cell if there is one, and otherwise the best guess. A line ends once it is unlikely, or long, or
//! has so many safe cells that the game is moving again. Nothing is sampled.

use super::prospect::prospect;
use super::ranking::{Branch, Fork, Ranking};
use super::view::Reading;
use super::weights::TIE;
use crate::count::Census;
use crate::field::{Field, Site, State};
use crate::survey::Survey;
use crate::{Exhausted, Meter, Skill};

/// The most moves that follow a guess.
const MOVES: usize = 3;

/// A line is followed if it is this likely, and this much more for each safe cell that it has.
const LIKELY: f64 = 0.02;

/// A line with more safe cells than this is not followed.
const FEW_SAFE: u32 = 3;

/// The most cells that are scored for a later guess.
const CANDIDATES: usize = 4;

// These five are rounded from a least-squares fit to Expert play-outs.
/// How far a line's result is believed over the first judgement of its position.
const TRUST: f64 = 0.85;
/// Following a line finds risks that a judgement overlooks. To be fair to the lines that are
/// followed, the others lose this much, with no safe cell and with a few.
const OVERLOOKED: [f64; 2] = [0.12, 0.02];
/// What a move teaches beyond the safe cells that it finds, for a guess and for a safe cell.
const LEARNT: [f64; 2] = [0.018, 0.008];

/// The memory that later positions are studied in.
#[derive(Debug, Clone, Default)]
pub(super) struct Deeper {
    census: Census,
    reading: Reading,
    ranking: Ranking,
    skill: Skill,
    /// The length of the field's trail before the guess.
    start: usize,
}

impl Deeper {
    /// The best of some guesses, or the first if the meter runs out.
    pub(super) fn best(
        &mut self,
        field: &mut Field,
        guesses: &[Fork],
        skill: Skill,
        meter: &mut Meter,
    ) -> Option<Site> {
        (self.start, self.skill) = (field.trail().len(), skill);
        let first = guesses.first()?.site;
        let (mut best, mut choice) = (0.0, first);
        for guess in guesses.iter().filter(|_| guesses.len() > 1) {
            let Ok(value) = self.value(field, guess, 1.0, MOVES, meter) else { return Some(first) };
            if value > best + TIE {
                (best, choice) = (value, guess.site);
            }
        }
        Some(choice)
    }

    /// What a move is worth, if its position has this `chance` to come about.
    fn value(
        &mut self,
        field: &mut Field,
        fork: &Fork,
        chance: f64,
        moves: usize,
        meter: &mut Meter,
    ) -> Result<f64, Exhausted> {
        let mut value = 0.0;
        for (number, &Branch { chance: share, live, worth }) in (0..).zip(&fork.branches) {
            let chance = chance * share;
            let worth = if live > FEW_SAFE {
                worth
            } else if moves == 0 || chance < LIKELY * f64::from(live + 1) {
                worth - OVERLOOKED[usize::from(live > 0)]
            } else {
                let start = field.trail().len();
                field.open(fork.site, field.mines_near(fork.site) + number);
                let followed = self.follow(field, chance, moves - 1, meter);
                field.rewind(start);
                followed?.map_or(worth, |followed| worth + TRUST * (followed - worth))
            };
            value += share * worth;
        }
        Ok(fork.ceiling * value)
    }

    /// What a position is worth after its next move, if it has one that could tell something.
    fn follow(
        &mut self,
        field: &mut Field,
        chance: f64,
        moves: usize,
        meter: &mut Meter,
    ) -> Result<Option<f64>, Exhausted> {
        let next = self.next_move(field, meter);
        meter.spend(4 * field.len() as u64)?;
        let Some((fork, is_safe)) = next else { return Ok((field.unknown() == 0).then_some(1.0)) };
        let value = self.value(field, &fork, chance * fork.ceiling, moves, meter)?;
        Ok(Some(value + LEARNT[usize::from(is_safe)]))
    }

    /// Marks the certain cells, and returns the move to make and whether it is safe.
    fn next_move(&mut self, field: &mut Field, meter: &mut Meter) -> Option<(Fork, bool)> {
        let Self { census, reading, ranking, .. } = self;
        field.settle().ok()?;
        let (mut interior, unknown) = (census.count(field, meter).ok()?, field.unknown());
        Survey::Exact(interior).mark_certain(field, census).ok()?;
        if field.unknown() < unknown {
            interior = census.count(field, meter).ok()?;
        }
        reading.read(field, census, interior);

        // The most promising safe cell, and the others that could tell more.
        let (mut safe, mut live, mut stall) = (None, 0, 1.0);
        for site in field.trail()[self.start..].iter().map(|&site| site as Site) {
            if field.state(site) == State::Safe
                && let Some(prospect) = prospect(field, &reading.chances, site)
            {
                let mut other = Some((site, prospect));
                if safe.is_none_or(|(_, best)| prospect >= best) {
                    std::mem::swap(&mut safe, &mut other);
                }
                if let Some((_, prospect)) = other {
                    (live, stall) = (live + 1, stall * (1.0 - prospect));
                }
            }
        }

        let view = &mut reading.view(field, census, interior);
        ranking.prepare(view, self.skill.traps && safe.is_none());
        let free = safe.map(|(site, _)| site).or_else(|| ranking.unavoidable(view));
        let site = free.or_else(|| ranking.best(view, CANDIDATES, meter))?;
        let fork = ranking.fork(view, site, live, stall, meter).ok()?;
        // An unavoidable risk is the same after every guess, so it is not charged to this one.
        let ceiling = if free.is_some() { 1.0 } else { fork.ceiling };
        Some((Fork { ceiling, ..fork }, safe.is_some()))
    }
}
