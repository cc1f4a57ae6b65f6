//! Where each cell lives in a bitboard.
//!
//! A board is cut into strips of 56 columns, and each row of a strip is one word. The four bits on
//! either side of a word's core copy the neighbouring strips, and three blank rows part one strip
//! from the next. So all that a rule needs to see around a word is in the words before and after
//! it, whatever the board's size.

use surefoot_rules::{Cell, Grid};

const WIDTH: usize = 56;
const HALO: usize = 4;
const GAP: usize = 3;

/// The bits of a word that are its own cells, not copies.
pub(crate) const CORE: u64 = ((1 << WIDTH) - 1) << HALO;

/// `bits` and the bits next to them.
#[inline]
pub(crate) const fn widen(bits: u64) -> u64 {
    bits | bits << 1 | bits >> 1
}

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// A cell, as a bit in the core of a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot(u32);

impl Spot {
    #[inline]
    pub(crate) const fn new(word: usize, bit: usize) -> Self {
        Self((word * 64 + bit) as u32)
    }

    /// A number for this spot alone, below 64 times the frame's words.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn word(self) -> usize {
        self.index() / 64
    }

    #[inline]
    pub(crate) const fn bit(self) -> usize {
        self.index() % 64
    }

    #[inline]
    pub(crate) const fn mask(self) -> u64 {
        1 << self.bit()
    }
}

/// Some of the nine cells in the block around a spot: four bits a row, of which three are used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Block(u32);

impl Block {
    /// What the words above, at and below `centre` hold around it.
    #[inline]
    pub(crate) fn of(centre: Spot, [above, at, below]: [u64; 3]) -> Self {
        let three = |word: u64| (word >> (centre.bit() - 1)) as u32 & 7;
        Self(three(above) | three(at) << 4 | three(below) << 8)
    }

    /// Faster than `count_ones` where the target has no instruction for it.
    #[inline]
    pub(crate) const fn len(self) -> i32 {
        const ONES: u32 = 0x111;
        let by_row = (self.0 & ONES) + (self.0 >> 1 & ONES) + (self.0 >> 2 & ONES);
        ((by_row * ONES) >> 8 & 15) as i32
    }
}

/// The arrangement of a grid's cells in words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    grid: Grid,
    /// The words from a row of one strip to the same row of the next.
    stride: usize,
    words: usize,
}

impl Frame {
    pub(crate) fn new(grid: Grid) -> Self {
        let stride = grid.rows() + GAP;
        Self { grid, stride, words: GAP + stride * grid.cols().div_ceil(WIDTH) }
    }

    pub(crate) const fn grid(self) -> Grid {
        self.grid
    }

    pub(crate) const fn words(self) -> usize {
        self.words
    }

    /// The words from the first row of the first strip to the last row of the last.
    pub(crate) const fn span(self) -> std::ops::Range<usize> {
        GAP..self.words - GAP
    }

    #[inline]
    pub(crate) const fn spot(self, cell: Cell) -> Spot {
        Spot::new(GAP + cell.col() / WIDTH * self.stride + cell.row(), HALO + cell.col() % WIDTH)
    }

    /// For each word, the bits that stand for cells.
    pub(crate) fn inside(self) -> Vec<u64> {
        let mut inside = vec![0; self.words];
        for (strip, words) in inside[GAP..].chunks_mut(self.stride).enumerate() {
            let end = (HALO + self.grid.cols() - strip * WIDTH).min(64);
            let start = if strip == 0 { HALO } else { 0 };
            words[..self.grid.rows()].fill(u64::MAX >> (64 - end) & u64::MAX << start);
        }
        inside
    }

    /// The spots of a block around `centre`, which must all be on the board.
    #[inline]
    pub(crate) fn spots(self, centre: Spot, block: Block) -> impl Iterator<Item = Spot> {
        ones(block.0.into()).map(move |place| {
            let (word, bit) = (centre.word() + place / 4 - 1, centre.bit() + place % 4 - 1);
            if bit < HALO {
                Spot::new(word - self.stride, bit + WIDTH)
            } else if bit >= HALO + WIDTH {
                Spot::new(word + self.stride, bit - WIDTH)
            } else {
                Spot::new(word, bit)
            }
        })
    }

    /// Calls `write` with `word` and `masks`, and again for each neighbouring strip that shares
    /// some of those cells. `word` must be a row of the board.
    #[inline]
    pub(crate) fn each_copy<const N: usize>(
        self,
        word: usize,
        masks: [u64; N],
        mut write: impl FnMut(usize, [u64; N]),
    ) {
        write(word, masks);
        if self.grid.cols() > WIDTH {
            let any = masks.iter().fold(0, |any, mask| any | mask);
            if any << WIDTH != 0 && word >= self.stride {
                write(word - self.stride, masks.map(|mask| mask << WIDTH));
            }
            if any >> WIDTH != 0 && word + self.stride < self.words {
                write(word + self.stride, masks.map(|mask| mask >> WIDTH));
            }
        }
    }
}
