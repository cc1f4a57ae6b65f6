//! What lies on each cell, and the flood that opens every cell that a zero reaches.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use crate::Layout;

/// What lies on top of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cover {
    /// A blank tile.
    Hidden,
    /// A flag, which keeps the cell shut.
    Flag,
    /// A question mark, which counts as a blank tile in every rule.
    Question,
    /// Nothing.
    Open,
}

impl Cover {
    /// Whether a move or a flood can open the cell.
    #[inline]
    pub const fn can_open(self) -> bool {
        matches!(self, Self::Hidden | Self::Question)
    }

    /// What a [`Move::Flag`](crate::Move::Flag) turns this into, with question marks on or off.
    #[must_use]
    pub const fn marked(self, question_marks: bool) -> Self {
        match self {
            Self::Hidden => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::Hidden,
            Self::Open => Self::Open,
        }
    }
}

/// The covers of a board, with a journal of each change so that moves can be undone.
#[derive(Debug, Clone)]
pub(crate) struct Covers {
    pub(crate) cells: Vec<Cover>,
    /// A cell's index times four, plus the cover it had. A flood may add millions.
    journal: Vec<u32>,
}

impl Covers {
    pub(crate) fn new(cells: Vec<Cover>) -> Self {
        Self { cells, journal: Vec::new() }
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, cover: Cover) {
        self.journal.push(entry(index as u32, self.cells[index]));
        self.cells[index] = cover;
    }

    pub(crate) fn changes(&self) -> usize {
        self.journal.len()
    }

    /// The indices changed since there were `mark` changes.
    pub(crate) fn changed_since(&self, mark: usize) -> impl ExactSizeIterator<Item = usize> {
        self.journal[mark..].iter().map(|&entry| (entry >> 2) as usize)
    }

    /// Takes back every change since there were `mark`.
    pub(crate) fn rewind(&mut self, mark: usize) {
        const COVERS: [Cover; 4] = [Cover::Hidden, Cover::Flag, Cover::Question, Cover::Open];
        for entry in self.journal.drain(mark..).rev() {
            self.cells[(entry >> 2) as usize] = COVERS[(entry & 3) as usize];
        }
    }

    /// Opens `start` unless it is open or flagged, and floods from it if it is a zero.
    ///
    /// Zeros are taken a horizontal run at a time, which keeps a huge flood in the cache.
    pub(crate) fn open(&mut self, layout: &Layout, start: usize) {
        let (codes, cols) = (layout.codes(), layout.grid().cols());
        let mut seeds = Vec::new();
        self.reach(codes, start..start + 1, &mut seeds);
        while let Some(seed) = seeds.pop().map(|seed| seed as usize) {
            if !self.cells[seed].can_open() {
                continue;
            }
            let row = seed - seed % cols;
            let floods = |&index: &usize| codes[index] == 0 && self.cells[index].can_open();
            let from = (row..seed).rev().take_while(floods).last().unwrap_or(seed);
            let to = (seed..row + cols).take_while(floods).last().unwrap_or(seed);

            let (from, to) = (from.saturating_sub(1).max(row), (to + 2).min(row + cols));
            for index in from..to {
                if self.cells[index].can_open() {
                    self.set(index, Cover::Open);
                }
            }
            if row > 0 {
                self.reach(codes, from - cols..to - cols, &mut seeds);
            }
            if row + cols < codes.len() {
                self.reach(codes, from + cols..to + cols, &mut seeds);
            }
        }
    }

    /// Opens the numbers in `span`, and queues one cell of each run of zeros in it.
    ///
    /// On a ragged board no branch on a cell can be predicted. So each cell is written to the ends
    /// of both lists, which then move on only where it belongs in them.
    fn reach(&mut self, codes: &[u8], span: std::ops::Range<usize>, seeds: &mut Vec<u32>) {
        const CHUNK: usize = 16;
        let mut index = span.start as u32;
        let mut in_run = false;
        let chunks = self.cells[span.clone()].chunks_mut(CHUNK).zip(codes[span].chunks(CHUNK));
        for (covers, codes) in chunks {
            // The row that a wide flood came from is open already.
            if *covers == [Cover::Open; CHUNK] {
                (index, in_run) = (index + CHUNK as u32, false);
                continue;
            }
            let (mut opened, mut queued) = (self.journal.len(), seeds.len());
            self.journal.extend([0; CHUNK]);
            seeds.extend([0; CHUNK]);
            for (cover, &code) in covers.iter_mut().zip(codes) {
                let (number, zero) =
                    (cover.can_open() & (code > 0), cover.can_open() & (code == 0));
                (self.journal[opened], seeds[queued]) = (entry(index, *cover), index);
                opened += usize::from(number);
                queued += usize::from(zero & !in_run);
                *cover = select_unpredictable(number, Cover::Open, *cover);
                (index, in_run) = (index + 1, zero);
            }
            self.journal.truncate(opened);
            seeds.truncate(queued);
        }
    }
}

/// The journal's note that the cell at `index` had `cover`.
#[inline]
fn entry(index: u32, cover: Cover) -> u32 {
    index * 4 + cover as u32
}
