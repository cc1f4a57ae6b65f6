//! Exact counting of the layouts that fit a field.
//!
//! The frontier splits into components that share no clue. Each is put in order ([`plan`]), turned
//! into a graph of its fillings ([`diagram`]) and counted ([`flow`]); [`totals`] joins them.
//! Where that graph would be too large, [`tree`] still finds the odds.

pub(crate) mod diagram;
pub(crate) mod flow;
mod odds;
pub(crate) mod plan;
pub(crate) mod totals;
pub(crate) mod tree;
pub(crate) mod weight;

use std::ops::Range;

use self::diagram::{Diagram, Part};
use self::flow::Flow;
pub(crate) use self::odds::Odds;
use self::plan::{MAX_CELLS, Plan};
use self::totals::{Interior, Totals};
use self::weight::{F64_CELLS, Weight, Wide, usual_weights};
use crate::field::{Clash, Field, Site, USUAL_DENSITY};
use crate::{Exhausted, Meter};

/// Why there is no count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The clues around this site conflict.
    Clash(Site),
    /// The mines left do not fit. Any number that does is in this range.
    Total(Range<usize>),
    /// It would take too much work or memory.
    TooHard,
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::TooHard
    }
}

impl From<Clash> for Stop {
    fn from(Clash(site): Clash) -> Self {
        Self::Clash(site)
    }
}

/// In [`Census::layer_of`], a site that is in no box.
const NO_LAYER: u32 = u32::MAX;

/// A plan that costs more than this is worth a look for a better one.
const REPLAN_COST: u64 = 3000;

/// The count of a field, and the memory to count the next one in.
#[derive(Debug, Clone, Default)]
pub(crate) struct Census {
    pub(crate) plan: Plan,
    pub(crate) diagram: Diagram,
    /// The components of the frontier.
    pub(crate) parts: Vec<Part>,
    /// The odds of each layer's box.
    pub(crate) odds: Vec<Odds>,
    /// The paths of the diagram, unless the field has more than [`F64_CELLS`] unknown cells.
    pub(crate) flow: Flow<f64>,
    /// The components by their mines, on the same condition.
    pub(crate) totals: Totals<f64>,
    part_of: Vec<u32>,
    frontier: Vec<u32>,
    layer_of: Vec<u32>,
}

impl Census {
    /// Counts the layouts of a settled field.
    pub(crate) fn count(&mut self, field: &Field, meter: &mut Meter) -> Result<Interior, Stop> {
        self.split(field, meter)?;
        let Self { diagram, parts, odds, .. } = self;
        if !field.has_total() {
            Ok(weigh_apart(diagram, parts, odds))
        } else if field.unknown() <= F64_CELLS {
            weigh(field, diagram, parts, &mut self.flow, &mut self.totals, odds, meter)
        } else {
            let (mut flow, mut totals) = (Flow::<Wide>::default(), Totals::default());
            weigh(field, diagram, parts, &mut flow, &mut totals, odds, meter)
        }
    }

    /// Builds the diagram of each component, which shows whether the clues agree.
    pub(crate) fn split(&mut self, field: &Field, meter: &mut Meter) -> Result<(), Stop> {
        self.diagram.clear();
        self.parts.clear();
        self.parts.reserve(16);
        self.part_of.clear();
        self.part_of.reserve(64);
        self.layer_of.clear();
        self.layer_of.resize(field.len(), NO_LAYER);
        self.frontier.reserve(128);
        field.list_frontier(&mut self.frontier);
        // With no frontier nothing more is spent, so that case is exact on any budget.
        _ = meter.spend(field.len() as u64 / 4);
        for &cell in &self.frontier {
            let cell = cell as Site;
            if self.layer_of[cell] != NO_LAYER {
                continue;
            }
            self.plan.clear(field);
            let mut planned = self.plan.add_cell(field, cell, MAX_CELLS);
            let cost = if planned { self.plan.cost() } else { u64::MAX };
            if cost > REPLAN_COST {
                let tries = (cost / REPLAN_COST).ilog2() as usize + 2;
                meter.spend((tries * self.plan.steps.len()) as u64 * 16)?;
                planned = self.plan.narrowest(field, cell, tries);
            }
            let part =
                self.diagram.build(&self.plan, 1, if planned { usize::MAX } else { 256 }, meter)?;
            if part.is_impossible() {
                return Err(Stop::Clash(self.diagram.cells[part.cells.end - 1] as Site));
            }
            if !planned {
                return Err(Stop::TooHard);
            }
            for layer in part.layers.clone() {
                let cells = self.diagram.cells_of(layer).iter();
                cells.for_each(|&site| self.layer_of[site as Site] = layer as u32);
            }
            self.part_of.resize(part.layers.end, self.parts.len() as u32);
            self.parts.push(part);
        }
        Ok(())
    }

    /// The layer whose box holds a site, if it is on the frontier.
    #[inline]
    pub(crate) fn layer_of(&self, site: Site) -> Option<usize> {
        Some(self.layer_of[site]).filter(|&layer| layer != NO_LAYER).map(|layer| layer as usize)
    }

    /// The component that a layer belongs to.
    #[inline]
    pub(crate) fn part_of(&self, layer: usize) -> usize {
        self.part_of[layer] as usize
    }

    /// The ways to fill one component, whatever the total.
    pub(crate) fn fillings(&self, part: &Part) -> f64 {
        let mut flow = Flow::<f64>::default();
        flow.forward(&self.diagram, part);
        self.diagram.ends(part).map(|(node, _)| flow.before[node]).sum()
    }

    /// Each frontier site, with its odds.
    pub(crate) fn frontier(&self) -> impl Iterator<Item = (Site, Odds)> + '_ {
        let sites = self.frontier.iter().map(|&site| site as Site);
        sites.map(|site| (site, self.odds[self.layer_of[site] as usize]))
    }
}

/// With no total the components are independent, and every layout of each keeps some weight.
fn weigh_apart(diagram: &Diagram, parts: &[Part], odds: &mut Vec<Odds>) -> Interior {
    let mut flow = Flow::default();
    odds.clear();
    for part in parts {
        let mines = diagram.mines(part);
        let weights: Vec<Wide> = usual_weights().take(mines.len()).collect();
        flow.forward(diagram, part);
        flow.backward(diagram, part, |key| weights[key.mines() - mines.start]);
        odds.extend(part.layers.clone().map(|layer| flow.odds(diagram, layer)));
    }
    Interior { odds: Odds::Chance(USUAL_DENSITY), layouts: f64::INFINITY }
}

fn weigh<W: Weight>(
    field: &Field,
    diagram: &Diagram,
    parts: &[Part],
    flow: &mut Flow<W>,
    totals: &mut Totals<W>,
    odds: &mut Vec<Odds>,
    meter: &mut Meter,
) -> Result<Interior, Stop> {
    totals.clear();
    for part in parts {
        flow.forward(diagram, part);
        totals.push(diagram.mines(part), flow.ends(diagram, part));
    }
    let held = totals.multiply(meter)?;
    let cells = field.unknown() - diagram.cells.len();
    let interior = totals.weigh(field.mines_left(), cells);
    let interior = interior.ok_or(Stop::Total(held.start..held.end + cells))?;
    totals.share();
    odds.clear();
    odds.reserve(diagram.layers.len());
    for (nth, part) in parts.iter().enumerate() {
        flow.backward(diagram, part, |key| totals.outside(nth, key.mines()));
        odds.extend(part.layers.clone().map(|layer| flow.odds(diagram, layer)));
    }
    Ok(interior)
}
