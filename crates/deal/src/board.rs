//! A layout, and how much of it logic has decided, as bitboards.

use surefoot_rules::{Grid, Layout, Position, Seen};

use crate::agenda::Agenda;
use crate::frame::{Block, CORE, Frame, Spot, widen};

/// One word of a board. Cells off the board count as mines that are known.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Row {
    pub(crate) mine: u64,
    /// Neither open nor proved to be a mine.
    pub(crate) unknown: u64,
}

impl Row {
    #[inline]
    pub(crate) const fn open(self) -> u64 {
        !(self.mine | self.unknown)
    }

    #[inline]
    pub(crate) const fn unknown_mines(self) -> u64 {
        self.unknown & self.mine
    }

    #[inline]
    pub(crate) const fn unknown_safe(self) -> u64 {
        self.unknown & !self.mine
    }
}

/// The rows of every strip, in the order that its [`Frame`] gives them.
#[derive(Debug)]
pub(crate) struct Board {
    frame: Frame,
    inside: Vec<u64>,
    rows: Vec<Row>,
    /// The words in which a number is new, or has a neighbour that changed.
    pub(crate) changed: Agenda,
}

impl Board {
    /// A board with no mines and nothing known.
    pub(crate) fn new(grid: Grid) -> Self {
        let frame = Frame::new(grid);
        let inside = frame.inside();
        let rows = inside.iter().map(|&inside| Row { mine: !inside, unknown: inside }).collect();
        Self { frame, inside, rows, changed: Agenda::new(frame.words()) }
    }

    #[inline]
    pub(crate) fn frame(&self) -> Frame {
        self.frame
    }

    /// The bits of `word` that stand for cells.
    #[inline]
    pub(crate) fn inside(&self, word: usize) -> u64 {
        self.inside[word]
    }

    #[inline]
    pub(crate) fn row(&self, word: usize) -> Row {
        self.rows[word]
    }

    /// `N` rows, from the one above `word` downwards.
    #[inline]
    pub(crate) fn rows<const N: usize>(&self, word: usize) -> [Row; N] {
        let rows = &self.rows[word - 1..][..N];
        std::array::from_fn(|n| rows[n])
    }

    #[inline]
    pub(crate) fn is_mine(&self, spot: Spot) -> bool {
        self.row(spot.word()).mine & spot.mask() != 0
    }

    /// The cells of some kind in the block around `spot`.
    #[inline]
    pub(crate) fn around(&self, spot: Spot, kind: impl Fn(Row) -> u64) -> Block {
        Block::of(spot, self.rows(spot.word()).map(kind))
    }

    /// The cells of `word` that are of some kind, or touch one that is.
    #[inline]
    pub(crate) fn near(&self, word: usize, kind: impl Fn(Row) -> u64) -> u64 {
        let [above, at, below] = self.rows(word).map(kind);
        widen(above | at | below) & CORE
    }

    /// The numbers in `word` that touch an unknown cell.
    #[inline]
    pub(crate) fn clues(&self, word: usize) -> u64 {
        self.row(word).open() & self.near(word, |row| row.unknown)
    }

    /// Whether every safe cell is open.
    pub(crate) fn is_cleared(&self) -> bool {
        self.rows.iter().all(|row| row.unknown_safe() == 0)
    }

    /// Replaces all the mines.
    pub(crate) fn lay(&mut self, mines: impl IntoIterator<Item = Spot>) {
        self.rows.iter_mut().zip(&self.inside).for_each(|(row, inside)| row.mine = !inside);
        for spot in mines {
            self.frame.each_copy(spot.word(), [spot.mask()], |word, [mask]| {
                self.rows[word].mine |= mask;
            });
        }
    }

    /// Adds or removes the mine at `spot`, and makes the cell unknown.
    pub(crate) fn flip(&mut self, spot: Spot) {
        self.frame.each_copy(spot.word(), [spot.mask()], |word, [mask]| {
            self.rows[word].mine ^= mask;
            self.rows[word].unknown |= mask;
            self.changed.add(word - 1, 0b111);
        });
    }

    /// Makes every cell unknown.
    pub(crate) fn cover(&mut self) {
        self.rows.iter_mut().zip(&self.inside).for_each(|(row, &inside)| row.unknown = inside);
        self.changed.clear();
    }

    /// Makes cells known: the safe ones open. `masks` run from the row above `word` downwards.
    #[inline]
    pub(crate) fn decide<const N: usize>(&mut self, word: usize, masks: [u64; N]) {
        self.frame.each_copy(word, masks, |word, masks| {
            let mut touched = 0;
            for (n, (row, mask)) in self.rows[word - 1..][..N].iter_mut().zip(masks).enumerate() {
                touched |= (u64::from(row.unknown & mask != 0) * 0b111) << n;
                row.unknown &= !mask;
            }
            self.changed.add(word - 2, touched);
        });
    }

    pub(crate) fn open(&mut self, spot: Spot) {
        self.decide(spot.word(), [0, spot.mask()]);
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::from_fn(self.frame.grid(), |cell| self.is_mine(self.frame.spot(cell)))
    }

    /// What a player sees who has opened the same cells.
    pub(crate) fn position(&self) -> Position {
        let layout = self.layout();
        let mut position = Position::hidden(layout.grid(), layout.mines());
        layout.grid().cells().zip(layout.codes()).for_each(|(cell, &count)| {
            let spot = self.frame.spot(cell);
            if self.row(spot.word()).open() & spot.mask() != 0 {
                position.set(cell, Seen::Open(count));
            }
        });
        position
    }
}
