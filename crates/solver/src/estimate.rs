//! Odds for a field that is too hard to count whole.
//!
//! The frontier is covered with small overlapping pieces, each counted as if every cell outside it
//! were a mine independently. A piece drops constraints and adds none, so whatever is certain
//! within it is certain on the board. Cells that the budget does not reach get the average of what
//! their clues need.

use crate::Meter;
use crate::count::diagram::{Diagram, Key};
use crate::count::flow::Flow;
use crate::count::plan::Plan;
use crate::count::weight::CHOOSE;
use crate::count::{Odds, Stop};
use crate::field::{Field, Site, State, USUAL_DENSITY};

/// The cells in a piece. With [`MAX_TILT`], this keeps its weights in the range of `f64`.
const PIECE_CELLS: usize = 64;

/// The most that one more mine may multiply or divide a layout's weight by.
const MAX_TILT: f64 = 16.0;

/// No estimate claims to be nearer than this to certainty.
const DOUBT: f64 = 1e-4;

/// Estimated chances of a mine, for the sites that are still unknown.
#[derive(Debug, Clone)]
pub(crate) struct Estimate {
    /// Zero off the frontier.
    frontier: Vec<f32>,
    interior: f64,
}

impl Estimate {
    /// Estimates a settled field, and marks in it the certain cells that turn up.
    pub(crate) fn new(field: &mut Field, meter: &mut Meter) -> Result<Self, Stop> {
        let mut sites = Vec::new();
        field.list_frontier(&mut sites);
        let mut this = Self { frontier: vec![0.0; field.len()], interior: 0.5 };
        for &site in &sites {
            let clues = field.clues_near(site as Site);
            let share =
                |clue| f32::from(field.need(clue)) / f32::from(field.unknown_near(clue).size());
            let sum: f32 = field.around(site as Site, clues).map(share).sum();
            this.frontier[site as Site] = sum / f32::from(clues.size());
        }
        this.balance(field, &sites);
        this.refine(field, &sites, meter)?;
        this.balance(field, &sites);
        // A clue that is not settled has both a mine and a safe cell to come.
        let is_open = |&site: &u32| field.state(site as Site) == State::Unknown;
        let margin = usize::from(sites.iter().any(is_open));
        let fits = margin..field.unknown() + 1 - margin;
        let mines = usize::try_from(field.mines_left());
        if field.has_total() && !mines.is_ok_and(|mines| fits.contains(&mines)) {
            return Err(Stop::Total(fits));
        }
        Ok(this)
    }

    /// The chance of a mine at an unknown site.
    pub(crate) fn chance(&self, field: &Field, site: Site) -> f64 {
        let inner = field.clues_near(site).is_empty();
        if inner { self.interior } else { self.frontier[site].into() }.clamp(DOUBT, 1.0 - DOUBT)
    }

    /// Gives the interior the mines that the frontier is not expected to hold.
    fn balance(&mut self, field: &Field, sites: &[u32]) {
        if !field.has_total() {
            return self.interior = USUAL_DENSITY;
        }
        let (mut mines, mut cells) = (field.mines_left() as f64, field.unknown());
        for &site in sites.iter().filter(|&&site| field.state(site as Site) == State::Unknown) {
            mines -= f64::from(self.frontier[site as Site]);
            cells -= 1;
        }
        // A small interior gives a poor estimate, so the density of all unknown cells counts too.
        let prior = (sites.len() as f64).sqrt() + 1.0;
        let density = field.mines_left() as f64 / field.unknown().max(1) as f64;
        self.interior = (mines + prior * density) / (cells as f64 + prior);
    }

    fn refine(&mut self, field: &mut Field, sites: &[u32], meter: &mut Meter) -> Result<(), Stop> {
        let tilt = tilt(self.interior);
        let powers: Vec<f64> = std::iter::successors(Some(1.0), |power| Some(power * tilt))
            .take(PIECE_CELLS + 9)
            .collect();
        let max_width = (meter.left() / (sites.len() as u64 + 1) / 16).clamp(16, 2048) as usize;
        let (mut plan, mut diagram, mut flow) =
            (Plan::default(), Diagram::default(), Flow::default());
        let mut done = vec![false; field.len()];
        for site in sites.iter().map(|&site| site as Site) {
            if done[site] || field.state(site) != State::Unknown {
                continue;
            }
            plan.clear(field);
            diagram.clear();
            plan.add_cell(field, site, PIECE_CELLS);
            let built = meter.spend(16 * plan.steps.len() as u64);
            let Ok(part) = built.and_then(|()| diagram.build(&plan, 1, max_width, meter)) else {
                break;
            };
            if part.is_impossible() {
                return Err(Stop::Clash(site));
            }
            let Some(last) = plan.steps[..part.layers.len()].last() else { continue };
            let slots = (u128::BITS - last.room.leading_zeros()).div_ceil(4) as usize;
            flow.forward(&diagram, &part);
            flow.backward(&diagram, &part, |key| {
                let slots = (0..slots).map(|slot| (Key(last.room).slot(slot), key.slot(slot)));
                let beyond = slots.map(|(room, need)| f64::from(CHOOSE[room][need]) * powers[need]);
                // The clamp keeps a possible ending from rounding to an impossible one.
                (beyond.product::<f64>() * powers[key.mines()]).clamp(1e-250, 1e250)
            });
            // Near a cut the odds are poor; a later piece will have those cells at its centre.
            let trusted = part.layers.len().div_ceil(if last.room == 0 { 1 } else { 2 });
            for layer in part.layers {
                let odds = flow.odds(&diagram, layer);
                for cell in diagram.cells_of(layer).iter().map(|&cell| cell as Site) {
                    match odds {
                        Odds::Chance(chance) if layer < trusted || !done[cell] => {
                            self.frontier[cell] = chance as f32;
                            done[cell] = layer < trusted;
                        }
                        Odds::Chance(_) => {}
                        _ => field.mark(cell, odds.state()),
                    }
                }
            }
            field.settle()?;
        }
        Ok(())
    }
}

/// What one more mine multiplies a layout's weight by, where a cell is a mine with this chance.
pub(crate) fn tilt(chance: f64) -> f64 {
    let chance = chance.clamp(DOUBT, 1.0 - DOUBT);
    (chance / (1.0 - chance)).clamp(1.0 / MAX_TILT, MAX_TILT)
}
