//! Looks at the position after a guess, for each number that the cell could show.
//!
//! Only the components that the cell touches are counted again, and only once: their diagram starts
//! from a node for each number, so one backward pass serves all of them, and a forward pass from
//! each node gives the odds that follow it.

use super::outside::Outside;
use super::prospect::prospect;
use super::view::{Lead, View};
use crate::count::diagram::{Diagram, Part};
use crate::count::flow::Flow;
use crate::count::plan::Plan;
use crate::count::weight::F64_CELLS;
use crate::field::{Site, State};
use crate::{Exhausted, Meter};

/// With an interior this small, the total of mines ties all components together.
const SMALL_INTERIOR: usize = 16;

/// The most cells that are counted again on a large board, where weights could leave `f64`.
const LARGE_CELLS: usize = 200;

/// The position after one number.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Outlook {
    /// Cells now certainly safe whose number could tell more.
    pub(super) live: u32,
    /// Cells now certainly safe that are dead.
    pub(super) dead: u32,
    /// Cells now certainly mines.
    pub(super) mines: u32,
    /// The rough chance that none of the safe cells leads on.
    pub(super) stall: f64,
    /// The two safest live cells that are still uncertain.
    pub(super) next: [Lead; 2],
}

impl Outlook {
    fn offer(&mut self, lead: Lead) {
        if lead.safety > self.next[0].safety {
            self.next = [lead, self.next[0]];
        } else if lead.safety > self.next[1].safety {
            self.next[1] = lead;
        }
    }
}

/// The count of the touched components, and the memory for the next.
#[derive(Debug, Clone, Default)]
pub(super) struct Ahead {
    plan: Plan,
    diagram: Diagram,
    flow: Flow<f64>,
    outside: Outside,
    touched: Vec<usize>,
    /// The odds after the current number; other sites keep those from before the guess.
    chances: Vec<f64>,
    /// The chance of a mine in each layer's box.
    boxes: Vec<f64>,
    /// The best guesses outside the touched components.
    elsewhere: Outlook,
    inner: usize,
}

/// The numbers that a guess could show.
#[derive(Debug, Clone)]
pub(super) struct Numbers {
    part: Part,
    /// The chance of each count of mines among its unknown neighbours, given that it is safe.
    pub(super) chances: [f64; 9],
}

impl Ahead {
    /// Starts on a new position.
    pub(super) fn reset(&mut self, view: &View) {
        self.chances.clear();
        self.chances.extend_from_slice(view.chances);
    }

    /// Runs `judge` with `site` open and its components counted.
    pub(super) fn with_open<T>(
        &mut self,
        view: &mut View,
        site: Site,
        meter: &mut Meter,
        judge: impl FnOnce(&mut Self, &mut View, &Numbers) -> T,
    ) -> Result<T, Exhausted> {
        let start = view.field.trail().len();
        view.field.open(site, view.field.mines_near(site));
        let judged = self.count(view, site, meter).map(|numbers| judge(self, view, &numbers));
        view.field.rewind(start);
        for &cell in &self.diagram.cells {
            self.chances[cell as Site] = view.chances[cell as Site];
        }
        judged
    }

    fn count(&mut self, view: &View, site: Site, meter: &mut Meter) -> Result<Numbers, Exhausted> {
        let (field, census) = (&*view.field, view.census);
        let ring = field.unknown_near(site);
        self.touched.clear();
        self.inner = view.inner;
        // A cell that was already known to be safe is in no box, and is not of the interior.
        for cell in field.around(site, ring).chain((view.chances[site] > 0.0).then_some(site)) {
            match census.layer_of(cell).map(|layer| census.part_of(layer)) {
                Some(part) if self.touched.contains(&part) => {}
                Some(part) => self.touched.push(part),
                None => self.inner -= 1,
            }
        }
        if self.inner <= SMALL_INTERIOR && !view.is_large() {
            for part in 0..census.parts.len() {
                if census.totals.component(part).1.len() > 1 && !self.touched.contains(&part) {
                    self.touched.push(part);
                }
            }
        }

        let max_cells = if view.is_large() { LARGE_CELLS } else { F64_CELLS };
        self.plan.clear(field);
        self.diagram.clear();
        let mut planned = self.plan.add_clue(field, site, max_cells);
        for &part in &self.touched {
            for cell in
                census.diagram.cells[census.parts[part].cells.clone()].iter().map(|&it| it as Site)
            {
                planned = planned
                    && (cell == site
                        || self.plan.covers(cell)
                        || self.plan.add_cell(field, cell, max_cells));
            }
        }
        if !planned {
            return Err(Exhausted);
        }
        let part = self.diagram.build(&self.plan, ring.size() + 1, usize::MAX, meter)?;
        meter.spend(4 * part.edges.len() as u64 + 200)?;
        self.outside.weigh(view, &self.touched, self.diagram.mines(&part), self.inner);
        self.flow.backward(&self.diagram, &part, |key| self.outside.get(key.mines()).ways);
        let starts = &self.flow.after[..=usize::from(ring.size())];
        let total: f64 = starts.iter().sum();
        if !total.is_normal() {
            return Err(Exhausted);
        }

        self.elsewhere = Outlook::default();
        let apart = |lead: &&Lead| {
            census.layer_of(lead.site).is_some_and(|it| !self.touched.contains(&census.part_of(it)))
        };
        view.leads.iter().filter(apart).take(2).for_each(|&lead| self.elsewhere.offer(lead));
        Ok(Numbers {
            part,
            chances: std::array::from_fn(|nth| starts.get(nth).map_or(0.0, |it| it / total)),
        })
    }

    /// The position after a number that can show.
    pub(super) fn outlook(&mut self, view: &mut View, numbers: &Numbers, number: usize) -> Outlook {
        let start = view.field.trail().len();
        let mut outlook = Outlook { stall: 1.0, ..Outlook::default() };
        let interior = self.follow(view, &numbers.part, number);
        let field = &mut *view.field;
        for nth in start..field.trail().len() {
            let site = field.trail()[nth] as Site;
            if field.state(site) == State::Mine {
                outlook.mines += 1;
            } else if let Some(prospect) = prospect(field, &self.chances, site) {
                outlook.live += 1;
                outlook.stall *= 1.0 - prospect;
            } else {
                outlook.dead += 1;
            }
        }
        for (layer, &chance) in self.boxes.iter().enumerate() {
            for site in self.diagram.cells_of(layer).iter().map(|&site| site as Site) {
                if 1.0 - chance > outlook.next[1].safety
                    && field.state(site) == State::Unknown
                    && let Some(prospect) = prospect(field, &self.chances, site)
                {
                    outlook.offer(Lead { site, safety: 1.0 - chance, prospect });
                }
            }
        }
        field.rewind(start);
        self.elsewhere.next.into_iter().for_each(|lead| outlook.offer(lead));
        if self.inner > 0 && interior == 0.0 {
            outlook.live += self.inner as u32;
            outlook.stall = 0.0;
        }
        for _ in 0..self.inner.min(2) {
            outlook.offer(Lead { site: 0, safety: 1.0 - interior, prospect: view.inner_prospect });
        }
        outlook
    }

    /// Finds the odds after a number, marks the certain cells, and returns the interior's odds.
    fn follow(&mut self, view: &mut View, part: &Part, number: usize) -> f64 {
        let Flow { before, after } = &mut self.flow;
        before.clear();
        before.resize(after.len(), 0.0);
        before[number] = 1.0 / after[number];
        self.boxes.clear();
        for layer in &self.diagram.layers {
            let cells = &self.diagram.cells[layer.cells.clone()];
            let (mut mined, mut clear) = (0.0, 0.0);
            for edge in &self.diagram.edges[layer.edges.clone()] {
                let paths = before[edge.from as usize] * f64::from(edge.ways);
                before[edge.to as usize] += paths;
                let layouts = paths * after[edge.to as usize];
                mined += layouts * f64::from(edge.mines);
                clear += layouts * f64::from(cells.len() as u8 - edge.mines);
            }
            let chance = mined / cells.len() as f64;
            self.boxes.push(chance);
            cells.iter().for_each(|&cell| self.chances[cell as Site] = chance);
            if mined == 0.0 || clear == 0.0 {
                let state = if mined == 0.0 { State::Safe } else { State::Mine };
                cells.iter().for_each(|&cell| view.field.mark(cell as Site, state));
            }
        }
        self.diagram
            .ends(part)
            .map(|(node, key)| before[node] * self.outside.get(key.mines()).interior)
            .sum()
    }
}
