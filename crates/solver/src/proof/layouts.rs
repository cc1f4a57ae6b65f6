//! Whether some numbers can be met at all, and with how many mines.
//!
//! Cells are decided one at a time. Partial layouts that leave the same needs to the numbers still
//! in play are merged, so the cost follows the width of the frontier and not its length.
//!
//! This is the idea of [`count`](crate::count), put to a smaller question. A proof tries many small
//! sets of numbers and needs no odds, so this keeps no graph and works on a scope, not a field.

use super::chain::Chain;
use crate::{Certainty, Exhausted, Meter};

/// The needs of the numbers in play, four bits each.
type Needs = u128;
const SLOTS: u32 = Needs::BITS / 4;
/// The most partial layouts that are held at once.
const MOST_STATES: usize = 1 << 16;

/// A set of counts of mines: `fewest`, plus each of the positions of `bits`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Counts {
    fewest: usize,
    bits: u128,
}

impl Counts {
    pub(super) fn fewest(self) -> usize {
        self.fewest
    }

    pub(super) fn most(self) -> usize {
        self.fewest + self.bits.ilog2() as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        (self.fewest..=self.most()).filter(move |count| self.bits >> (count - self.fewest) & 1 == 1)
    }

    fn union(self, other: Self) -> Result<Self, Exhausted> {
        let (low, high) = if self.fewest <= other.fewest { (self, other) } else { (other, self) };
        let shift = high.fewest - low.fewest;
        if shift > high.bits.leading_zeros() as usize {
            return Err(Exhausted);
        }
        Ok(Self { fewest: low.fewest, bits: low.bits | high.bits << shift })
    }
}

/// The layouts of the unknown cells around some numbers.
#[derive(Debug, Clone, Copy)]
pub(super) struct Layouts {
    /// How many cells that is.
    pub(super) cells: usize,
    /// The mines that they can hold; `None` if no layout fits.
    pub(super) mines: Option<Counts>,
}

/// A question about the layouts of part of a chain's scope.
#[derive(Debug, Clone, Copy)]
pub(super) struct Question<'a> {
    pub(super) numbers: &'a [usize],
    /// A spot that is supposed to be this. It counts among the cells, touched or not.
    pub(super) suppose: Option<(usize, Certainty)>,
    /// Whether to count mines, or only to ask whether any layout fits.
    pub(super) count: bool,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// Its unknown cells that are still to be decided; 0 for a number outside the question.
    room: u32,
    /// Where its need is kept, while it is in play.
    slot: Option<u32>,
}

pub(super) fn layouts(
    chain: &Chain,
    question: Question<'_>,
    meter: &mut Meter,
) -> Result<Layouts, Exhausted> {
    let scope = &chain.scope;
    meter.spend((scope.numbers.len() / 4 + 10 * question.numbers.len() + 50) as u64)?;
    let mut sweep = Sweep {
        chain,
        question,
        progress: vec![Progress::default(); scope.numbers.len()],
        decided: vec![false; scope.spots.len()],
        in_play: Vec::new(),
        cells: 0,
        states: vec![(0, Counts { fewest: 0, bits: 1 })],
    };
    for &number in question.numbers {
        sweep.progress[number].room = chain.unknown(number).count() as u32;
    }
    if let Some((spot, _)) = question.suppose {
        sweep.decide(spot, meter)?;
    }
    let mut waiting = question.numbers.iter().copied();
    while !sweep.states.is_empty() {
        // Finishing the number that is nearest its end keeps few in play.
        let nearest = sweep.in_play.iter().copied().min_by_key(|&it| sweep.progress[it].room);
        let Some(number) = nearest.or_else(|| waiting.next()) else { break };
        for spot in chain.unknown(number) {
            sweep.decide(spot, meter)?;
        }
    }
    Ok(Layouts { cells: sweep.cells, mines: sweep.states.first().map(|&(_, counts)| counts) })
}

struct Sweep<'a> {
    chain: &'a Chain,
    question: Question<'a>,
    progress: Vec<Progress>,
    decided: Vec<bool>,
    in_play: Vec<usize>,
    cells: usize,
    states: Vec<(Needs, Counts)>,
}

impl Sweep<'_> {
    fn decide(&mut self, spot: usize, meter: &mut Meter) -> Result<(), Exhausted> {
        if std::mem::replace(&mut self.decided[spot], true) {
            return Ok(());
        }
        meter.spend(40 + 20 * self.states.len() as u64)?;
        self.cells += 1;

        // The needs that come into play, and each touching number's slot and room from now on.
        let (mut entering, mut limits) = (0, Vec::new());
        for &number in &self.chain.scope.spots[spot].numbers {
            let Progress { room: room @ 1.., slot } = self.progress[number] else { continue };
            let slot = match slot {
                Some(slot) => slot,
                None => {
                    let slot = self.free_slot()?;
                    entering |= (self.chain.need(number).max(0) as Needs) << (4 * slot);
                    self.in_play.push(number);
                    slot
                }
            };
            self.progress[number] = Progress { room: room - 1, slot: Some(slot) };
            limits.push((4 * slot, Needs::from(room - 1)));
        }
        self.in_play.retain(|&number| self.progress[number].room > 0);

        let choices = match self.question.suppose {
            Some((at, Certainty::Safe)) if at == spot => 0..=0,
            Some((at, Certainty::Mine)) if at == spot => 1..=1,
            _ => 0..=1,
        };
        let mut next = Vec::with_capacity(2 * self.states.len());
        for mine in choices {
            let taken: Needs = limits.iter().map(|&(shift, _)| mine << shift).sum();
            let added = if self.question.count { mine as usize } else { 0 };
            next.extend(self.states.iter().filter_map(|&(needs, counts)| {
                let needs = needs | entering;
                let fits =
                    |&(at, room): &(u32, Needs)| (mine..=room + mine).contains(&(needs >> at & 15));
                let counts = Counts { fewest: counts.fewest + added, ..counts };
                limits.iter().all(fits).then(|| (needs - taken, counts))
            }));
        }
        self.merge(next)
    }

    fn free_slot(&self) -> Result<u32, Exhausted> {
        let slots = self.in_play.iter().filter_map(|&number| self.progress[number].slot);
        let free = slots.fold(0_u32, |used, slot| used | 1 << slot).trailing_ones();
        if free < SLOTS { Ok(free) } else { Err(Exhausted) }
    }

    fn merge(&mut self, mut next: Vec<(Needs, Counts)>) -> Result<(), Exhausted> {
        next.sort_unstable_by_key(|&(needs, _)| needs);
        self.states.clear();
        for (needs, counts) in next {
            match self.states.last_mut() {
                Some(last) if last.0 == needs => last.1 = last.1.union(counts)?,
                _ => self.states.push((needs, counts)),
            }
        }
        if self.states.len() > MOST_STATES { Err(Exhausted) } else { Ok(()) }
    }
}
