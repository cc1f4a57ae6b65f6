//! How the rest of the board weighs the mines of the components that a guess touches.

use std::ops::Range;

use super::view::View;
use crate::count::weight::F64_CELLS;
use crate::estimate::tilt;

/// For one number of mines in the touched components.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Rest {
    /// The layouts of everything else, up to a common factor.
    pub(super) ways: f64,
    /// The same, counting only those with a mine at some one interior cell.
    pub(super) interior: f64,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Outside {
    fewest: usize,
    rests: Vec<Rest>,
    others: Vec<f64>,
}

impl Outside {
    pub(super) fn get(&self, mines: usize) -> Rest {
        self.rests[mines - self.fewest]
    }

    /// Weighs each number of mines in `range`, with `inner` cells left in the interior.
    pub(super) fn weigh(
        &mut self,
        view: &View,
        touched: &[usize],
        range: Range<usize>,
        inner: usize,
    ) {
        self.fewest = range.start;
        self.rests.clear();
        if view.is_large() {
            // So many cells make each one as good as independent.
            let tilt = tilt(view.interior);
            let powers = std::iter::successors(Some(1.0), |power| Some(power * tilt));
            self.rests.extend(
                powers.take(range.len()).map(|ways| Rest { ways, interior: ways * view.interior }),
            );
            return;
        }
        debug_assert!(inner <= F64_CELLS);
        self.rests.resize(range.len(), Rest::default());
        let held = self.multiply_others(view, touched);
        let Some(spare) = (view.field.mines_left() as usize).checked_sub(held + range.start) else {
            return;
        };
        let mut binomial = 1.0;
        for within in (0..=spare.min(inner)).rev() {
            let extra = spare - within;
            if extra >= range.len() + self.others.len() {
                break;
            }
            let density = within as f64 / inner.max(1) as f64;
            for own in extra.saturating_sub(self.others.len() - 1)..range.len().min(extra + 1) {
                let ways = binomial * self.others[extra - own];
                self.rests[own].ways += ways;
                self.rests[own].interior += ways * density;
            }
            binomial *= within as f64 / (inner - within + 1) as f64;
        }
    }

    /// Counts the other components by their mines above the fewest, which it returns.
    fn multiply_others(&mut self, view: &View, touched: &[usize]) -> usize {
        self.others.clear();
        self.others.push(1.0);
        let mut held = 0;
        for part in (0..view.census.parts.len()).filter(|part| !touched.contains(part)) {
            let (fewest, ways) = view.census.totals.component(part);
            held += fewest;
            if ways.len() > 1 {
                self.others.resize(self.others.len() + ways.len() - 1, 0.0);
                for at in (0..self.others.len()).rev() {
                    let terms = self.others[..=at].iter().rev().zip(ways);
                    self.others[at] = terms.map(|(a, b)| a * b).sum();
                }
            }
        }
        held
    }
}
