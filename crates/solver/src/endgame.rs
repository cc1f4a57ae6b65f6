//! Perfect play, where few enough layouts remain to list them.
//!
//! The value of a set of layouts is how many of them the best strategy wins. Safe cells whose
//! number differs within the set split it for free. Otherwise a guess loses the layouts with a mine
//! there and splits the rest by its number. Guesses are tried safest first, a branch is dropped as
//! soon as it cannot beat the best so far, and values are remembered.

mod layouts;

use std::ops::Range;

use self::layouts::{LANES, Layouts, MAX_CELLS};
use crate::count::Census;
use crate::count::diagram::Part;
use crate::field::{Field, Site};
use crate::{Exhausted, Meter};

/// The most layouts in a search, so that a count of them fits 16 bits.
pub(crate) const MAX_LAYOUTS: f64 = 60_000.0;

/// The most cells that split a set before it is looked over again.
const SPLIT_CELLS: usize = 8;

/// What is known of the value of one set.
#[derive(Debug, Clone, Copy, Default)]
struct Memo {
    hash: u64,
    wins: u32,
    /// Whether `wins` is the value, and not just a limit on it.
    exact: bool,
}

/// A cell to open, and how many layouts have a mine there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Opening {
    mined: u16,
    column: u8,
}

/// The result of a search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Solved {
    /// The best cell, unless no cell can tell layouts apart.
    pub(crate) site: Option<Site>,
    pub(crate) wins: u32,
    pub(crate) layouts: u32,
}

impl Solved {
    /// The chance to win with perfect play.
    pub(crate) fn chance(self) -> f64 {
        f64::from(self.wins) / f64::from(self.layouts)
    }
}

/// A search, and the memory to run the next one in.
#[derive(Debug, Clone, Default)]
pub(crate) struct Endgame {
    layouts: Layouts,
    /// The sets on the path of the search, end to end.
    sets: Vec<u16>,
    options: Vec<Opening>,
    memo: Vec<Memo>,
}

impl Endgame {
    /// Solves a counted field, or just one region of it that nothing else affects.
    pub(crate) fn solve(
        &mut self,
        field: &mut Field,
        census: &Census,
        region: Option<&Part>,
        meter: &mut Meter,
    ) -> Result<Solved, Exhausted> {
        self.layouts.list(field, census, region, meter)?;
        let len = self.layouts.len();
        self.memo.clear();
        self.memo.resize((len * 16).next_power_of_two(), Memo::default());
        self.restart();
        let (wins, column) = self.choose(0..len, 0, meter)?;
        let site = column.map(|column| self.layouts.sites[usize::from(column)] as Site);
        Ok(Solved { site, wins, layouts: len as u32 })
    }

    /// How many layouts of the position last solved are won by opening `site` first, if that is
    /// above `floor`; otherwise a limit on it, no higher than `floor`.
    pub(crate) fn wins(
        &mut self,
        site: Site,
        floor: u32,
        meter: &mut Meter,
    ) -> Result<u32, Exhausted> {
        let Ok(column) = self.layouts.sites.binary_search(&(site as u32)) else { return Ok(0) };
        self.restart();
        self.open(0..self.layouts.len(), &[column as u8], floor, meter)
    }

    fn restart(&mut self) {
        self.options.clear();
        self.sets.clear();
        self.sets.extend(0..self.layouts.len() as u16);
    }

    /// The value of a set if it is above `floor`; otherwise a limit on it, no higher than `floor`.
    fn value(
        &mut self,
        set: Range<usize>,
        floor: u32,
        meter: &mut Meter,
    ) -> Result<u32, Exhausted> {
        if let [a, b] = self.sets[set.clone()] {
            let rows = self.layouts.row(a).iter().zip(self.layouts.row(b));
            let differ = |(a, b): (&[u8; LANES], &[u8; LANES])| {
                a.iter().zip(b).fold(false, |any, (&a, &b)| any | (a != b) & (a.min(b) != 0))
            };
            return Ok(1 + u32::from(rows.into_iter().any(differ)));
        }
        let hash = self.sets[set.clone()].iter().fold(0, |hash, &layout| hash ^ scramble(layout));
        let slot = hash as usize & (self.memo.len() - 1);
        let memo = self.memo[slot];
        if memo.hash == hash && (memo.exact || memo.wins <= floor) {
            return Ok(memo.wins);
        }
        let (wins, _) = self.choose(set, floor, meter)?;
        self.memo[slot] = Memo { hash, wins, exact: wins > floor };
        Ok(wins)
    }

    /// Like [`Endgame::value`], with the column to open.
    fn choose(
        &mut self,
        set: Range<usize>,
        floor: u32,
        meter: &mut Meter,
    ) -> Result<(u32, Option<u8>), Exhausted> {
        meter.spend(((set.len() + 12) * self.layouts.width) as u64)?;
        let first = self.options.len();
        self.list_options(set.clone());
        let (mut free, mut frees) = ([0; SPLIT_CELLS], 0);
        for option in self.options[first..].iter().filter(|it| it.mined == 0).take(SPLIT_CELLS) {
            free[frees] = option.column;
            frees += 1;
        }
        if frees > 0 {
            self.options.truncate(first);
            return Ok((self.open(set, &free[..frees], floor, meter)?, Some(free[0])));
        }
        // Any strategy wins the one layout that it bets on.
        let (mut best, mut column) = (1, None);
        while let Some(nth) = (first..self.options.len()).min_by_key(|&nth| self.options[nth]) {
            let option = self.options.swap_remove(nth);
            let safe = set.len() as u32 - u32::from(option.mined);
            let bar = best.max(floor);
            let wins = if safe > bar {
                self.open(set.clone(), &[option.column], bar, meter)?
            } else {
                safe
            };
            if wins > best {
                (best, column) = (wins, Some(option.column));
            }
            if safe <= bar {
                break;
            }
        }
        self.options.truncate(first);
        Ok((best, column))
    }

    /// Lists the live cells: those that can show two different numbers.
    fn list_options(&mut self, set: Range<usize>) {
        for chunk in 0..self.layouts.width {
            let (mut mined, mut most, mut least) = ([0_u16; LANES], [0; LANES], [u8::MAX; LANES]);
            for &layout in &self.sets[set.clone()] {
                let shown = &self.layouts.chunks[usize::from(layout) * self.layouts.width + chunk];
                for lane in 0..LANES {
                    mined[lane] += u16::from(shown[lane] == 0);
                    most[lane] = most[lane].max(shown[lane]);
                    least[lane] = least[lane].min(shown[lane].wrapping_sub(1));
                }
            }
            let (mut live, mut lives) = ([Opening { mined: 0, column: 0 }; LANES], 0);
            for lane in 0..LANES {
                live[lives % LANES] =
                    Opening { mined: mined[lane], column: (chunk * LANES + lane) as u8 };
                lives += usize::from(most[lane].saturating_sub(least[lane]) > 1);
            }
            self.options.extend_from_slice(&live[..lives]);
        }
    }

    /// Like [`Endgame::value`], after opening some cells. Only the first may hold a mine.
    fn open(
        &mut self,
        set: Range<usize>,
        columns: &[u8],
        floor: u32,
        meter: &mut Meter,
    ) -> Result<u32, Exhausted> {
        let Some((&column, columns)) = columns.split_first() else {
            return self.value(set, floor, meter);
        };
        meter.spend(set.len() as u64 + 8)?;
        let start = self.sets.len();
        let ends = self.split(set, column);
        let mut limit = (self.sets.len() - ends[0]) as u32;
        for group in ends.windows(2).map(|ends| ends[0]..ends[1]).filter(|group| group.len() > 1) {
            if limit <= floor {
                break;
            }
            let others = limit - group.len() as u32;
            let columns = if group.len() == 2 { &[] } else { columns };
            limit = others + self.open(group, columns, floor.saturating_sub(others), meter)?;
        }
        self.sets.truncate(start);
        Ok(limit)
    }

    /// Adds a copy of a set, grouped by what one column shows, and returns where each group ends.
    #[inline]
    fn split(&mut self, set: Range<usize>, column: u8) -> [usize; 10] {
        let (cells, stride) =
            (&self.layouts.chunks.as_flattened()[column.into()..], self.layouts.width * LANES);
        let shown = |layout: u16| usize::from(cells[usize::from(layout) * stride]);
        let mut ends = [0; 10];
        self.sets[set.clone()].iter().for_each(|&layout| ends[shown(layout)] += 1);
        let mut next = self.sets.len();
        for end in &mut ends {
            next += std::mem::replace(end, next);
        }
        self.sets.resize(next, 0);
        let sets = &mut self.sets[..];
        for at in set {
            let end = &mut ends[shown(sets[at])];
            sets[*end] = sets[at];
            *end += 1;
        }
        ends
    }
}

const _: () = assert!(MAX_CELLS <= 1 << u8::BITS);

/// Random-looking bits for a layout; a set's hash is those of its members combined.
#[inline]
fn scramble(layout: u16) -> u64 {
    let mixed = (u64::from(layout) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed ^ mixed >> 32
}
