//! Greedy ZiNi: the clicks of a player who knows the layout and always chords where it pays most.
//!
//! A number's *premium* is the 3BV that a chord on it would solve, less the clicks that the chord
//! needs. The player chords the highest premium while one is at least 0, and otherwise opens the
//! first cell that counts towards 3BV. Ties go to the leftmost column, then the topmost row.
//!
//! Premiums are adjusted as cells open rather than recounted, and kept in one bitset for each
//! value, so the whole game takes time linear in the board. Cells are stored column by column,
//! which makes the tie-break "lowest index", inside a border that spares every edge test.

mod index_set;

use std::ops::Range;

use surefoot_rules::Layout;

use self::index_set::IndexSet;

/// The premiums worth a chord: at most eight neighbours solved, for one click.
const PAYING: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Outside,
    Mine,
    Zero,
    /// A number that an opening uncovers.
    Shore,
    /// A number that touches no zero.
    Isolated,
}

pub(crate) fn zini(layout: &Layout) -> usize {
    let mut board = Board::new(layout);
    let (mut clicks, mut next) = (0, 0);
    loop {
        if let Some(cell) = board.paying.iter().rev().find_map(IndexSet::first) {
            clicks += board.chord(cell);
            continue;
        }
        let counts = |&cell: &usize| {
            !board.done[cell] && matches!(board.kinds[cell], Kind::Zero | Kind::Isolated)
        };
        let Some(cell) = (next..board.kinds.len()).find(counts) else { return clicks };
        board.open(cell);
        (clicks, next) = (clicks + 1, cell);
    }
}

struct Board {
    stride: usize,
    kinds: Vec<Kind>,
    /// Whether a safe cell is open, or a mine flagged.
    done: Vec<bool>,
    premiums: Vec<i8>,
    /// The numbers whose premium is 0, 1 and so on.
    paying: [IndexSet; PAYING],
    /// For a zero its opening, and for a shore cell the last opening that listed it, from 1.
    labels: Vec<u32>,
    /// The zeros and the shore of each opening, as a stretch of `members`.
    openings: Vec<Range<usize>>,
    members: Vec<u32>,
}

impl Board {
    fn new(layout: &Layout) -> Self {
        let grid = layout.grid();
        let stride = grid.rows() + 2;
        let len = stride * (grid.cols() + 2);
        let mut board = Self {
            stride,
            kinds: vec![Kind::Outside; len],
            done: vec![false; len],
            premiums: vec![0; len],
            paying: std::array::from_fn(|_| IndexSet::new(len)),
            labels: vec![0; len],
            openings: Vec::new(),
            members: Vec::new(),
        };
        for (row, codes) in layout.codes().chunks(grid.cols()).enumerate() {
            for (col, &code) in codes.iter().enumerate() {
                let cell = (col + 1) * stride + row + 1;
                board.kinds[cell] = match code {
                    0 => Kind::Zero,
                    Layout::MINE => Kind::Mine,
                    _ => Kind::Isolated,
                };
                // A flag for each mine, a click to open and a click to chord.
                board.premiums[cell] = -(code as i8) - 2;
            }
        }
        for cell in 0..len {
            if board.kinds[cell] == Kind::Zero && board.labels[cell] == 0 {
                board.survey_opening(cell);
            }
        }
        for cell in 0..len {
            if board.kinds[cell] == Kind::Isolated {
                board.block(cell).into_iter().for_each(|near| board.premiums[near] += 1);
            }
        }
        (0..len).for_each(|cell| board.adjust(cell, 0));
        board
    }

    fn block(&self, cell: usize) -> [usize; 9] {
        let (left, right) = (cell - self.stride, cell + self.stride);
        [left - 1, left, left + 1, cell - 1, cell, cell + 1, right - 1, right, right + 1]
    }

    /// Lists the opening around the zero `first`, and credits it to each cell of its shore.
    fn survey_opening(&mut self, first: usize) {
        let (label, from) = (self.openings.len() as u32 + 1, self.members.len());
        self.labels[first] = label;
        self.members.push(first as u32);
        let mut next = from;
        while let Some(&member) = self.members.get(next) {
            next += 1;
            if self.kinds[member as usize] != Kind::Zero {
                continue;
            }
            for near in self.block(member as usize) {
                if self.labels[near] == label || self.kinds[near] == Kind::Outside {
                    continue;
                }
                self.labels[near] = label;
                self.members.push(near as u32);
                if self.kinds[near] != Kind::Zero {
                    self.kinds[near] = Kind::Shore;
                    self.premiums[near] += 1;
                }
            }
        }
        self.openings.push(from..next);
    }

    /// Changes a number's premium, and files it under the new one.
    fn adjust(&mut self, cell: usize, change: i8) {
        if !matches!(self.kinds[cell], Kind::Shore | Kind::Isolated) {
            return;
        }
        if let Ok(old) = usize::try_from(self.premiums[cell]) {
            self.paying[old].remove(cell);
        }
        self.premiums[cell] += change;
        if let Ok(new) = usize::try_from(self.premiums[cell]) {
            self.paying[new].insert(cell);
        }
    }

    /// Opens a safe cell, and updates the premiums that counted on it.
    fn open(&mut self, cell: usize) {
        if std::mem::replace(&mut self.done[cell], true) {
            return;
        }
        if self.kinds[cell] == Kind::Zero {
            for at in self.openings[self.labels[cell] as usize - 1].clone() {
                let member = self.members[at] as usize;
                // The shore loses an opening to solve; a cell that opens with it saves a click.
                if std::mem::replace(&mut self.done[member], true) {
                    self.adjust(member, -1);
                }
            }
            return;
        }
        if self.kinds[cell] == Kind::Isolated {
            self.block(cell).into_iter().for_each(|near| self.adjust(near, -1));
        }
        self.adjust(cell, 1);
    }

    /// Opens, flags around and chords `cell`, and returns the clicks that this took.
    fn chord(&mut self, cell: usize) -> usize {
        let mut clicks = 1 + usize::from(!self.done[cell]);
        for near in self.block(cell) {
            if self.kinds[near] != Kind::Mine {
                self.open(near);
            } else if !std::mem::replace(&mut self.done[near], true) {
                clicks += 1;
                self.block(near).into_iter().for_each(|around| self.adjust(around, 1));
            }
        }
        clicks
    }
}
