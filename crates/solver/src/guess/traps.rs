//! Weighs the 50/50s that may yet turn up.
//!
//! A pair of cells, or a block of four, is a trap if it is half mines and the cells that could tell
//! which half are all mines. Half of such layouts are lost whatever the player does. A guess that
//! fails mostly in those layouts is therefore cheaper than its odds say.

use super::view::View;
use crate::count::flow::Flow;
use crate::count::weight::CHOOSE;
use crate::field::{Site, State};

/// A trap less likely than this, if its cells were independent, is not worth counting.
const FAINT: f64 = 0.003;

/// Offsets in rows and columns from a trap's first cell.
struct Shape<const OWN: usize, const SEALS: usize> {
    /// Its cells: one way for it to be half mines, and then the others.
    own: [(isize, isize); OWN],
    /// The cells that could tell which half.
    seals: [(isize, isize); SEALS],
}

const ACROSS: Shape<2, 6> =
    Shape { own: [(0, 0), (0, 1)], seals: [(0, -1), (0, 2), (-1, -1), (1, -1), (-1, 2), (1, 2)] };
const DOWN: Shape<2, 6> =
    Shape { own: [(0, 0), (1, 0)], seals: [(-1, 0), (2, 0), (-1, -1), (-1, 1), (2, -1), (2, 1)] };
const BLOCK: Shape<4, 4> =
    Shape { own: [(0, 0), (1, 1), (0, 1), (1, 0)], seals: [(-1, -1), (-1, 2), (2, -1), (2, 2)] };

/// What the traps do for a guess at one cell, each as a share of all layouts.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Relief {
    /// Lost to traps that the cell is in.
    pub(super) inside: f64,
    /// Lost to traps that a mine at the cell would seal.
    pub(super) sealing: f64,
    /// Lost to other traps with a mine at the cell, beyond what independence would give.
    pub(super) linked: f64,
    /// Whether one trap accounts for every layout with a mine at the cell.
    pub(super) is_unavoidable: bool,
}

/// A cell that a trap needs in one state.
#[derive(Debug, Clone, Copy)]
struct Demand {
    site: Site,
    mine: bool,
}

/// The relief of every cell.
#[derive(Debug, Clone, Default)]
pub(super) struct Traps {
    relief: Vec<Relief>,
    demands: Vec<Demand>,
    /// For each layer, how many of its cells must be mines and how many safe.
    fixed: Vec<[u8; 2]>,
    /// For each free cell that shares a component with the trap, its chance of a mine given that.
    given: Vec<(Site, f64)>,
    flow: Flow<f64>,
}

impl Traps {
    pub(super) fn relief(&self, site: Site) -> Relief {
        self.relief.get(site).copied().unwrap_or_default()
    }

    pub(super) fn clear(&mut self) {
        self.relief.clear();
    }

    /// Finds the traps that start at any of `sites`.
    pub(super) fn find(&mut self, view: &View, sites: &[u32]) {
        self.relief.clear();
        self.relief.resize(view.field.len(), Relief::default());
        self.fixed.resize(view.census.diagram.layers.len(), [0; 2]);
        self.flow.before.resize(view.census.diagram.nodes, 0.0);
        self.flow.after.resize(view.census.diagram.nodes, 0.0);
        self.find_shape(view, &ACROSS, sites);
        self.find_shape(view, &DOWN, sites);
        self.find_shape(view, &BLOCK, sites);
    }

    #[inline]
    fn find_shape<const OWN: usize, const SEALS: usize>(
        &mut self,
        view: &View,
        shape: &Shape<OWN, SEALS>,
        sites: &[u32],
    ) {
        let field = &*view.field;
        let offset = |(row, col): (isize, isize)| row * field.stride() as isize + col;
        let (own, seals) = (shape.own.map(offset), shape.seals.map(offset));
        for first in sites.iter().map(|&site| site as Site) {
            let own = own.map(|offset| first.wrapping_add_signed(offset));
            if !own.iter().fold(true, |all, &site| all & (field.state(site) == State::Unknown)) {
                continue;
            }
            // The border and known mines have a chance of 1, and open cells of 0.
            let seals = seals.map(|offset| first.wrapping_add_signed(offset));
            let rough: f64 =
                own[..OWN / 2].iter().chain(&seals).map(|&site| view.chances[site]).product();
            if rough >= FAINT {
                self.demands.clear();
                self.demands
                    .extend((0..OWN).map(|nth| Demand { site: own[nth], mine: nth < OWN / 2 }));
                let seals = seals.into_iter().filter(|&site| field.state(site) == State::Unknown);
                self.demands.extend(seals.map(|site| Demand { site, mine: true }));
                self.weigh(view, OWN);
            }
        }
    }

    /// Credits the trap in `demands`, whose `own` cells come first, taking components as
    /// independent of each other.
    fn weigh(&mut self, view: &View, own: usize) {
        let (mut lost, mut parts) = (1.0, [usize::MAX; 8]);
        for (demand, part) in self.demands.iter().zip(&mut parts) {
            match view.census.layer_of(demand.site) {
                Some(layer) => {
                    self.fixed[layer][usize::from(demand.mine)] += 1;
                    *part = view.census.part_of(layer);
                }
                None if demand.mine => lost *= view.interior,
                None => lost *= 1.0 - view.interior,
            }
        }
        self.given.clear();
        for (nth, &part) in parts.iter().enumerate() {
            if part != usize::MAX && !parts[..nth].contains(&part) && lost > 0.0 {
                lost *= self.restrict(view, part);
            }
        }
        for (nth, demand) in self.demands.iter().enumerate() {
            if let Some(layer) = view.census.layer_of(demand.site) {
                self.fixed[layer] = [0; 2];
            }
            let relief = &mut self.relief[demand.site];
            if nth < own {
                relief.inside += lost;
                relief.is_unavoidable |= (lost / view.chances[demand.site] - 1.0).abs() < 1e-9;
            } else {
                relief.sealing += lost;
            }
        }
        for &(site, chance) in &self.given {
            self.relief[site].linked += lost * (chance - view.chances[site]);
        }
    }

    /// The chance that a component meets the demands on it. Adds its free cells to `given`.
    fn restrict(&mut self, view: &View, part: usize) -> f64 {
        let (diagram, whole) = (&view.census.diagram, &view.census.flow);
        let part = &view.census.parts[part];
        let Flow { before, after } = &mut self.flow;
        let ways = |layer: usize, mines: u8| {
            let [clear, mined] = self.fixed[layer];
            let free = diagram.layers[layer].cells.len() - usize::from(clear + mined);
            mines.checked_sub(mined).map_or(0.0, |rest| f64::from(CHOOSE[free][usize::from(rest)]))
        };
        after[part.nodes.clone()].fill(0.0);
        diagram.ends(part).for_each(|(node, _)| after[node] = whole.after[node]);
        for layer in part.layers.clone().rev() {
            for edge in &diagram.edges[diagram.layers[layer].edges.clone()] {
                after[edge.from as usize] += after[edge.to as usize] * ways(layer, edge.mines);
            }
        }
        let total = after[part.nodes.start];
        if total == 0.0 {
            return 0.0;
        }
        before[part.nodes.clone()].fill(0.0);
        before[part.nodes.start] = 1.0 / total;
        for layer in part.layers.clone() {
            let mut mines = 0.0;
            for edge in &diagram.edges[diagram.layers[layer].edges.clone()] {
                let paths = before[edge.from as usize] * ways(layer, edge.mines);
                before[edge.to as usize] += paths;
                mines += paths * after[edge.to as usize] * f64::from(edge.mines);
            }
            let ([clear, mined], cells) = (self.fixed[layer], diagram.cells_of(layer));
            let chance = (mines - f64::from(mined)) / f64::from(cells.len() as u8 - clear - mined);
            let free = cells.iter().map(|&site| site as Site).filter(|&site| {
                clear + mined == 0 || self.demands.iter().all(|demand| demand.site != site)
            });
            self.given.extend(free.map(|site| (site, chance)));
        }
        total / whole.after[part.nodes.start]
    }
}
