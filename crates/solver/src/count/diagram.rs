//! Every way to fill a plan's boxes, as paths through a layered graph.
//!
//! A node is all that the rest of the plan needs to know of the boxes so far: the mines placed, and
//! what each unfinished clue still needs. Fillings that agree on that share a node, so the graph
//! grows with the frontier's width and not with its number of solutions.

use std::ops::Range;

use super::plan::{Plan, SLOTS, Step};
use super::weight::CHOOSE;
use crate::{Exhausted, Meter};

/// The most edges in a diagram, which keeps it and its weights under 200 MB.
const MAX_EDGES: usize = 3_000_000;

/// The work of finding one edge, and of following it in later passes.
const EDGE_WORK: u64 = 4;

/// The work of planning one box.
const BOX_WORK: u64 = 16;

/// A node's contents: a slot of four bits for each unfinished clue, and above those the mines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Key(pub(crate) u128);

/// The top bit of each slot, which absorbs a borrow when all slots are compared at once.
pub(super) const GUARDS: u128 = 0x8888_8888_8888_8888_8888_8888_8888;
const ONE_MINE: u128 = 1 << (4 * SLOTS);

impl Key {
    pub(crate) fn mines(self) -> usize {
        (self.0 / ONE_MINE) as usize
    }

    pub(crate) fn slot(self, slot: usize) -> usize {
        (self.0 >> (4 * slot)) as usize & 15
    }

    fn hash(self) -> usize {
        let folded = self.0 as u64 ^ ((self.0 >> 64) as u64).rotate_left(7);
        ((folded ^ folded >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize
    }
}

/// A choice of how many mines one box holds.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) mines: u8,
    /// The ways to place them in the box.
    pub(crate) ways: u8,
}

/// One box, and the edges that fill it.
#[derive(Debug, Clone)]
pub(crate) struct Layer {
    pub(crate) cells: Range<usize>,
    pub(crate) edges: Range<usize>,
}

/// The stretch of a diagram that one plan built.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub(crate) layers: Range<usize>,
    pub(crate) cells: Range<usize>,
    pub(crate) edges: Range<usize>,
    pub(crate) nodes: Range<usize>,
    /// Where the keys of its last nodes are.
    ends: Range<usize>,
}

impl Part {
    /// Whether no filling meets all the clues.
    pub(crate) fn is_impossible(&self) -> bool {
        self.ends.is_empty()
    }
}

/// The graphs of some plans, end to end.
#[derive(Debug, Clone, Default)]
pub(crate) struct Diagram {
    pub(crate) cells: Vec<u32>,
    pub(crate) layers: Vec<Layer>,
    pub(crate) edges: Vec<Edge>,
    pub(crate) nodes: usize,
    ends: Vec<Key>,
    keys: Vec<Key>,
    next: Vec<Key>,
    table: Vec<u32>,
}

impl Diagram {
    pub(crate) fn clear(&mut self) {
        self.cells.clear();
        self.layers.clear();
        self.edges.clear();
        self.ends.clear();
        self.nodes = 0;
        self.cells.reserve(128);
        self.layers.reserve(64);
        self.edges.reserve(512);
        self.ends.reserve(32);
        self.keys.reserve(64);
        self.next.reserve(64);
    }

    /// The last nodes of a part, with their keys.
    pub(crate) fn ends(&self, part: &Part) -> impl Iterator<Item = (usize, Key)> + Clone + '_ {
        (part.nodes.end - part.ends.len()..).zip(self.ends[part.ends.clone()].iter().copied())
    }

    /// The range of mines that a possible part can hold.
    pub(crate) fn mines(&self, part: &Part) -> Range<usize> {
        let mines = self.ends(part).map(|(_, key)| key.mines());
        mines.clone().min().unwrap_or(0)..mines.max().unwrap_or(0) + 1
    }

    /// The cells of a box.
    pub(crate) fn cells_of(&self, layer: usize) -> &[u32] {
        &self.cells[self.layers[layer].cells.clone()]
    }

    /// Adds the graph of a plan, up to the first layer with more than `max_width` nodes.
    ///
    /// It has `starts` first nodes; in the nth, the plan's first clue needs n more mines.
    pub(crate) fn build(
        &mut self,
        plan: &Plan,
        starts: u8,
        max_width: usize,
        meter: &mut Meter,
    ) -> Result<Part, Exhausted> {
        let (layers, edges, nodes) = (self.layers.len(), self.edges.len(), self.nodes);
        let (cells, ends) = (self.cells.len(), self.ends.len());
        self.keys.clear();
        self.keys.extend((0..starts).map(|need| Key(need.into())));
        self.nodes += self.keys.len();
        let mut cell = cells;
        for step in &plan.steps {
            if self.keys.is_empty() || self.keys.len() > max_width {
                break;
            }
            if self.edges.len() + self.keys.len() * usize::from(step.size + 1) > MAX_EDGES {
                return Err(Exhausted);
            }
            let first = self.edges.len();
            self.fill(step);
            std::mem::swap(&mut self.keys, &mut self.next);
            self.layers.push(Layer {
                cells: cell..cell + usize::from(step.size),
                edges: first..self.edges.len(),
            });
            cell += usize::from(step.size);
            self.nodes += self.keys.len();
            meter.spend(BOX_WORK + EDGE_WORK * (self.edges.len() - first) as u64)?;
        }
        self.cells.extend_from_slice(&plan.cells[..cell - cells]);
        self.ends.extend_from_slice(&self.keys);
        Ok(Part {
            layers: layers..self.layers.len(),
            cells: cells..cell,
            edges: edges..self.edges.len(),
            nodes: nodes..self.nodes,
            ends: ends..self.ends.len(),
        })
    }

    /// Finds the edges of one box, and the keys that they lead to.
    fn fill(&mut self, step: &Step) {
        let Self { edges, keys, next, table, nodes, .. } = self;
        next.clear();
        // A clue that begins here records the choice, so no two edges can meet.
        let merges = step.begins == 0 && keys.len() > 1;
        if merges {
            table.clear();
            table.resize((keys.len() * usize::from(step.size + 1) * 2).next_power_of_two(), 0);
        }
        let per_mine = ONE_MINE - step.touches;
        let (begins, room) = (step.begins.wrapping_add(GUARDS), step.room | GUARDS);
        let choices = &CHOOSE[usize::from(step.size)][..=usize::from(step.size)];
        for (from, key) in (*nodes - keys.len()..).zip(&*keys) {
            let mut guarded = key.0.wrapping_add(begins);
            for (mines, &ways) in (0..).zip(choices) {
                let key = Key(guarded ^ GUARDS);
                // Every need must stay between zero and the room that is left for it.
                if guarded & room.wrapping_sub(key.0) & GUARDS == GUARDS {
                    let to = if merges { find(table, next, key) } else { next.len() };
                    if to == next.len() {
                        next.push(key);
                    }
                    edges.push(Edge { from: from as u32, to: (*nodes + to) as u32, mines, ways });
                }
                guarded = guarded.wrapping_add(per_mine);
            }
        }
    }
}

/// The index of `key` in `keys`, or the next free one. The table holds indices plus one.
#[inline]
pub(super) fn find(table: &mut [u32], keys: &[Key], key: Key) -> usize {
    let mut at = key.hash();
    loop {
        at &= table.len() - 1;
        match table[at] as usize {
            0 => {
                table[at] = keys.len() as u32 + 1;
                return keys.len();
            }
            entry if keys[entry - 1] == key => return entry - 1,
            _ => at += 1,
        }
    }
}
