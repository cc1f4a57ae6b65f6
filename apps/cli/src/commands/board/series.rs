//! Keeps the boards of a series apart.
//!
//! Each board comes from a seed of its own, so on a small grid two can coincide. The later one then
//! gives way to the first new board among the seeds that follow from its own. Once such a search
//! fails, every board is taken to have been dealt, and repeats stand.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use surefoot_formats::Board;
use surefoot_rules::{Layout, Seed};

/// How many boards are remembered, in 9 MB. The rest of a longer series are dealt as they come.
const REMEMBERED: usize = 900_000;
/// The longest series in which a board by chance may give way to one with another number of mines.
/// Sparse boards are the first to repeat, so a long series would grow denser than was asked for.
const SHORT: u64 = 100;
/// The last of N boards takes N tries on average, and escapes this many times N once in 500 million.
const TRIES_PER_BOARD: usize = 20;
/// The cells that a search may deal besides, since boards by chance are not equally likely.
const SPARE_CELLS: usize = 1 << 20;
/// About how many ordinary deals a no-guess one costs.
const NO_GUESS_COST: usize = 256;

/// The boards that have been dealt.
pub(super) struct Series {
    fingerprints: HashSet<u64>,
    keeps_density: bool,
    /// The numbers of mines with which no new board is left.
    exhausted: HashSet<usize>,
}

impl Series {
    /// A series that will have `count` boards.
    pub(super) fn new(count: u64) -> Self {
        Self {
            fingerprints: HashSet::new(),
            keeps_density: count > SHORT,
            exhausted: HashSet::new(),
        }
    }

    /// The board that `deal` gives for `seed`, or another if the series has had that one.
    pub(super) fn next<E>(
        &mut self,
        seed: Seed,
        deal: impl Fn(Seed) -> Result<Board, E>,
    ) -> Result<Board, E> {
        let board = deal(seed)?;
        let mines = board.layout.mines();
        if self.admit(&board.layout) || self.exhausted.contains(&mines) {
            return Ok(board);
        }
        let cost =
            board.layout.grid().len() * if board.grade.is_some() { NO_GUESS_COST } else { 1 };
        let tries = TRIES_PER_BOARD * self.fingerprints.len() + SPARE_CELLS / cost;
        let mut others = (1..=tries as u64).map_while(|k| deal(seed.nth(k)).ok());
        let other = others.find(|Board { layout, .. }| {
            (!self.keeps_density || layout.mines() == mines) && self.admit(layout)
        });
        self.exhausted.extend(other.is_none().then_some(mines));
        Ok(other.unwrap_or(board))
    }

    /// Whether a board has been let stand although the series had had it.
    pub(super) fn has_repeats(&self) -> bool {
        !self.exhausted.is_empty()
    }

    /// Says whether `layout` is new, and remembers it.
    fn admit(&mut self, layout: &Layout) -> bool {
        let fingerprint = BuildHasherDefault::<DefaultHasher>::new().hash_one(layout);
        self.fingerprints.len() >= REMEMBERED || self.fingerprints.insert(fingerprint)
    }
}
