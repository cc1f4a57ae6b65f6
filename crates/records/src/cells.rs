//! A board's cells as they are stored: a bit for a mine, and two for a cover.

use std::borrow::Cow;

use surefoot_rules::{Cover, Grid, Layout, Replay, Start};

use crate::Error;
use crate::wire::{Reader, Writer, index_in};

const COVERS: [Cover; 4] = [Cover::Hidden, Cover::Open, Cover::Flag, Cover::Question];

/// The part of a record that grows with the board, still as bits. The first cell has the lowest.
#[derive(Debug)]
pub(crate) struct Cells<'a> {
    layout: Option<Cow<'a, [u8]>>,
    /// The clock and the covers of a game that was taken up part-way.
    start: Option<(u64, Cow<'a, [u8]>)>,
}

impl<'a> Cells<'a> {
    pub(crate) fn of(replay: &Replay) -> Self {
        let covers =
            |four: &[Cover]| four.iter().rfold(0, |n, cover| n << 2 | index_in(&COVERS, cover));
        let start = |it: &Start| (it.elapsed_ms, it.covers.chunks(4).map(covers).collect());
        Self {
            layout: replay.layout.as_ref().map(|layout| mine_bits(layout).into()),
            start: replay.start.as_ref().map(start),
        }
    }

    /// Whether there is a layout, and whether there is a starting state.
    pub(crate) fn parts(&self) -> [bool; 2] {
        [self.layout.is_some(), self.start.is_some()]
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        if let Some(bits) = &self.layout {
            out.bytes(bits);
        }
        if let Some((elapsed_ms, bits)) = &self.start {
            out.number(*elapsed_ms);
            out.bytes(bits);
        }
    }

    /// Reads cells that have these [`Cells::parts`].
    pub(crate) fn read(
        from: &mut Reader<'a>,
        grid: Grid,
        [dealt, taken_up]: [bool; 2],
    ) -> Result<Self, Error> {
        let layout = if dealt { Some(from.bytes(grid.len().div_ceil(8))?.into()) } else { None };
        let start = if taken_up {
            Some((from.number()?, from.bytes(grid.len().div_ceil(4))?.into()))
        } else {
            None
        };
        Ok(Self { layout, start })
    }

    /// Whether both can be of one game, whose mines may not have been placed yet.
    pub(crate) fn same_mines(&self, other: &Cells) -> bool {
        let layouts = self.layout.as_ref().zip(other.layout.as_ref());
        layouts.is_none_or(|(ours, theirs)| ours == theirs)
    }

    pub(crate) fn same_start(&self, other: &Cells) -> bool {
        self.start == other.start
    }

    /// Gives `replay` this layout and starting state.
    pub(crate) fn unpack_into(self, replay: &mut Replay) {
        let grid = replay.grid;
        replay.layout = self.layout.map(|bits| layout_of(&bits, grid));
        replay.start = self.start.map(|(elapsed_ms, bits)| {
            let cover = |index: usize| COVERS[usize::from(bits[index / 4] >> (index % 4 * 2) & 3)];
            Start { covers: (0..grid.len()).map(cover).collect(), elapsed_ms }
        });
    }
}

/// Layouts, one after another.
pub(crate) fn pack_layouts(layouts: &[Layout]) -> Vec<u8> {
    layouts.iter().flat_map(mine_bits).collect()
}

/// Reads what [`pack_layouts`] wrote, if anything.
pub(crate) fn unpack_layouts(bits: Option<&[u8]>, grid: Grid) -> Vec<Layout> {
    let each = bits.unwrap_or_default().chunks_exact(grid.len().div_ceil(8));
    each.map(|bits| layout_of(bits, grid)).collect()
}

fn layout_of(bits: &[u8], grid: Grid) -> Layout {
    let is_mine = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
    Layout::from_fn(grid, |cell| is_mine(grid.index(cell)))
}

/// Packs eight cells at a time, since the phone does this between two frames.
fn mine_bits(layout: &Layout) -> Vec<u8> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the lowest bit of every byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let pack = |codes: &[u8; 8]| {
        // A mine has the highest code, so only its byte reaches 0x80.
        let raised = u64::from_le_bytes(*codes) + EACH_BYTE * (0x80 - Layout::MINE) as u64;
        ((raised >> 7 & EACH_BYTE).wrapping_mul(GATHER) >> 56) as u8
    };
    let (whole, rest) = layout.codes().as_chunks();
    let mut bits: Vec<u8> = whole.iter().map(pack).collect();
    if !rest.is_empty() {
        let mut padded = [0; 8];
        padded[..rest.len()].copy_from_slice(rest);
        bits.push(pack(&padded));
    }
    bits
}
