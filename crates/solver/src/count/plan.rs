//! Groups the frontier into boxes, in an order that keeps few clues unfinished at a time.

use crate::field::patch::Patch;
use crate::field::{Field, Ring, Site};

/// How many clues may be unfinished at once. Each has a slot of four bits in a `u128`.
pub(crate) const SLOTS: usize = 28;

/// The most cells in one plan, so that a count of their mines fits above the slots.
pub(crate) const MAX_CELLS: usize = 60_000;

/// A one in each slot.
const UNITS: [u128; SLOTS] = {
    let mut units = [1; SLOTS];
    let mut slot = 1;
    while slot < SLOTS {
        units[slot] = units[slot - 1] << 4;
        slot += 1;
    }
    units
};

/// A box: cells that touch the same clues, and so are interchangeable.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Step {
    pub(crate) size: u8,
    /// A one in the slot of each clue that the box touches.
    pub(crate) touches: u128,
    /// The need of each clue that begins with this box.
    pub(crate) begins: u128,
    /// How many cells each unfinished clue has left after this box.
    pub(crate) room: u128,
    /// How many clues are unfinished after this box.
    pub(crate) width: u8,
}

#[derive(Debug, Clone, Copy, Default)]
struct Visit {
    /// The last plan that took in this cell or clue.
    plan: u32,
    slot: u8,
}

/// A sequence of boxes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Plan {
    pub(crate) steps: Vec<Step>,
    /// The cells of the boxes, in order.
    pub(crate) cells: Vec<u32>,
    visits: Vec<Visit>,
    number: u32,
    /// The slots in use, a bit each, with the clue in each and its cells not yet in a box.
    used: u32,
    clues: [u32; SLOTS],
    rooms: [u8; SLOTS],
    room: u128,
}

impl Plan {
    /// Starts an empty plan.
    pub(crate) fn clear(&mut self, field: &Field) {
        if self.visits.len() != field.len() || self.number == u32::MAX {
            self.visits.clear();
            self.visits.resize(field.len(), Visit::default());
            self.number = 0;
            self.steps.reserve(64);
            self.cells.reserve(128);
        }
        self.number += 1;
        self.steps.clear();
        self.cells.clear();
        (self.used, self.room) = (0, 0);
    }

    /// Whether the plan has reached this cell or clue.
    pub(crate) fn covers(&self, site: Site) -> bool {
        self.visits[site].plan == self.number
    }

    /// Adds the component of a frontier cell; false if it is too wide, or passes `max_cells`.
    pub(crate) fn add_cell(&mut self, field: &Field, cell: Site, max_cells: usize) -> bool {
        let clue = field.around(cell, field.clues_near(cell)).next();
        clue.is_some_and(|clue| self.add_clue(field, clue, max_cells))
    }

    /// Adds the component of a clue, whose own boxes come first and which takes the first slot.
    pub(crate) fn add_clue(&mut self, field: &Field, mut clue: Site, max_cells: usize) -> bool {
        if field.unknown_near(clue).is_empty() {
            return true;
        }
        let mut begins = self.begin(field, clue);
        while self.cells.len() < max_cells && self.finish(field, clue, &mut begins) {
            // Finishing the clue that is nearest to done tends to follow the frontier.
            let (mut slots, mut nearest) = (self.used, usize::MAX);
            while slots != 0 {
                let slot = slots.trailing_zeros() as usize;
                nearest = nearest.min(usize::from(self.rooms[slot]) << 8 | slot);
                slots &= slots - 1;
            }
            match self.clues.get(nearest & 0xff) {
                Some(&next) => clue = next as Site,
                None => return true,
            }
        }
        false
    }

    /// Plans the component of `cell` from several starts, and keeps the narrowest.
    pub(crate) fn narrowest(&mut self, field: &Field, cell: Site, tries: usize) -> bool {
        let (mut best, mut start) = ((u64::MAX, cell), cell);
        for nth in 0..tries {
            self.clear(field);
            if self.add_cell(field, start, MAX_CELLS) {
                best = best.min((self.cost(), start));
            }
            // Where one plan ends is an end of the frontier; other starts cut it elsewhere.
            let last = self.cells.len().saturating_sub(1);
            let next = if nth % 2 == 0 { last } else { last * nth / tries };
            start = self.cells.get(next).map_or(cell, |&site| site as Site);
        }
        self.clear(field);
        self.add_cell(field, best.1, MAX_CELLS)
    }

    /// A rough measure of the work of counting along this plan.
    pub(crate) fn cost(&self) -> u64 {
        self.steps.iter().map(|step| 1 << step.width).sum()
    }

    /// Gives a clue a free slot, and returns its need there.
    #[inline]
    fn begin(&mut self, field: &Field, clue: Site) -> u128 {
        let slot = self.used.trailing_ones() as usize;
        self.used |= 1 << slot;
        self.visits[clue] = Visit { plan: self.number, slot: slot as u8 };
        self.clues[slot] = clue as u32;
        self.rooms[slot] = field.unknown_near(clue).size();
        self.room += UNITS[slot] * u128::from(self.rooms[slot]);
        UNITS[slot] * u128::from(field.need(clue))
    }

    /// Boxes the remaining cells of a clue; false if that takes too many slots.
    fn finish(&mut self, field: &Field, clue: Site, begins: &mut u128) -> bool {
        let (mut left, mut signatures) = (0_u8, [Patch::default(); 8]);
        for direction in field.unknown_near(clue) {
            left |= u8::from(!self.covers(field.step(clue, direction))) << direction;
            signatures[direction] = field.clues_beside(clue, direction);
        }
        while let Some(first) = Ring(left).next() {
            let same = |direction: usize| u8::from(signatures[direction] == signatures[first]);
            let members = Ring((0..8).fold(0, |ring, d| ring | same(d) << d));
            left &= !members.0;

            let cell = field.step(clue, first);
            let (size, mut touches, mut finished) = (members.size(), 0, 0);
            for near in field.around(cell, field.clues_near(cell)) {
                if !self.covers(near) {
                    if self.used.trailing_ones() as usize == SLOTS {
                        return false;
                    }
                    *begins += self.begin(field, near);
                }
                let slot = usize::from(self.visits[near].slot);
                touches |= UNITS[slot];
                self.rooms[slot] -= size;
                finished |= u32::from(self.rooms[slot] == 0) << slot;
            }
            for member in field.around(clue, members) {
                self.visits[member].plan = self.number;
                self.cells.push(member as u32);
            }
            self.used &= !finished;
            self.room -= touches * u128::from(size);
            let (begins, width) = (std::mem::take(begins), self.used.count_ones() as u8);
            self.steps.push(Step { size, touches, begins, room: self.room, width });
        }
        true
    }
}
