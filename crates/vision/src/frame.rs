//! Where cells lie in a picture. Pairs are across, then down.

use std::ops::Range;

/// One end of an axis.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(crate) axis: usize,
    /// Whether it is the right or the bottom.
    pub(crate) far: bool,
}

/// The top, bottom, left and right.
pub(crate) const SIDES: [Side; 4] = [
    Side { axis: 1, far: false },
    Side { axis: 1, far: true },
    Side { axis: 0, far: false },
    Side { axis: 0, far: true },
];

/// A rectangle of equal cells, in pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub(crate) origin: [f32; 2],
    pub(crate) cell: [f32; 2],
    pub(crate) count: [usize; 2],
}

impl Frame {
    /// The most cells that are read each way.
    const MOST: usize = 128;

    /// The cells of the lattice through `origin` that lie in `area`, or nearly so.
    pub(crate) fn within(origin: [f32; 2], cell: [f32; 2], area: &[Range<f32>; 2]) -> Self {
        let steps = |axis: usize, to: f32| (to - origin[axis]) / cell[axis];
        let first = [0, 1].map(|axis| (steps(axis, area[axis].start) - 0.15).ceil());
        let count = [0, 1].map(|axis| (steps(axis, area[axis].end) + 0.15 - first[axis]) as usize);
        Self {
            origin: [0, 1].map(|axis| origin[axis] + first[axis] * cell[axis]),
            cell,
            count: count.map(|count| count.min(Self::MOST)),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.count[0] * self.count[1]
    }

    /// The top left corner of a cell.
    pub(crate) fn corner(&self, at: [usize; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + at[axis] as f32 * self.cell[axis])
    }

    /// The cell with this index, row by row.
    pub(crate) fn place(&self, index: usize) -> [usize; 2] {
        [index % self.count[0], index / self.count[0]]
    }

    /// How many lines lie between the cell with this index and a side.
    pub(crate) fn depth(&self, index: usize, Side { axis, far }: Side) -> usize {
        let at = self.place(index)[axis];
        if far { self.count[axis] - 1 - at } else { at }
    }

    /// The line of cells just beyond a side, and how many such lines a picture of `size` has room for.
    pub(crate) fn next_line(&self, Side { axis, far }: Side, size: [usize; 2]) -> (Self, f32) {
        let (start, end) = (self.origin[axis], self.corner(self.count)[axis]);
        let mut line = *self;
        (line.origin[axis], line.count[axis]) =
            (if far { end } else { start - self.cell[axis] }, 1);
        (line, if far { size[axis] as f32 - end } else { start } / self.cell[axis])
    }

    pub(crate) fn part(&self, part: &Part) -> Self {
        let count = [part[0].len(), part[1].len()];
        Self { origin: self.corner([part[0].start, part[1].start]), cell: self.cell, count }
    }

    /// The pixels of the cells and of `margin` more cells all round, in a picture of `size`.
    pub(crate) fn area(&self, margin: f32, size: [usize; 2]) -> [Range<f32>; 2] {
        [0, 1].map(|axis| {
            let (end, margin) = (self.corner(self.count)[axis], margin * self.cell[axis]);
            (self.origin[axis] - margin).max(0.0)..(end + margin).min(size[axis] as f32)
        })
    }
}

/// Some columns and some rows.
pub(crate) type Part = [Range<usize>; 2];

/// The rectangle with the greatest sum, in a table that is `wide` across, if any is above 0.
pub(crate) fn best_part(table: &[f32], wide: usize) -> Option<Part> {
    let (mut best, mut most) = (None, 0.0);
    for top in 0..table.len().checked_div(wide)? {
        let mut columns = vec![0.0; wide];
        for (bottom, row) in table.chunks(wide).enumerate().skip(top) {
            let (mut left, mut sum) = (0, 0.0);
            for (right, (column, value)) in columns.iter_mut().zip(row).enumerate() {
                *column += value;
                if sum <= 0.0 {
                    (left, sum) = (right, 0.0);
                }
                sum += *column;
                if sum > most {
                    (best, most) = (Some([left..right + 1, top..bottom + 1]), sum);
                }
            }
        }
    }
    best
}
