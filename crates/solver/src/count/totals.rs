//! Joins components through the total of mines.
//!
//! A component's layouts by number of mines form a polynomial. Multiplying these in a tree, and
//! then passing weights back down it, tells each component how many ways the rest of the board has
//! to hold whatever it leaves over.

use std::ops::Range;

use surefoot_rules::Rng;

use super::odds::Odds;
use super::weight::{Weight, choose, pick};
use crate::{Exhausted, Meter};

#[derive(Debug, Clone)]
struct Factor {
    fewest: usize,
    terms: Range<usize>,
}

/// What the total says about the cells that touch no clue.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Interior {
    pub(crate) odds: Odds,
    /// The layouts of the whole board; infinite if they pass the range of `f64`.
    pub(crate) layouts: f64,
}

/// A product of polynomials. Factors `2n` and `2n + 1` make the nth product after the leaves.
#[derive(Debug, Clone)]
pub(crate) struct Totals<W> {
    factors: Vec<Factor>,
    inside: Vec<W>,
    outside: Vec<W>,
}

impl<W> Default for Totals<W> {
    fn default() -> Self {
        Self { factors: Vec::new(), inside: Vec::new(), outside: Vec::new() }
    }
}

impl<W: Weight> Totals<W> {
    pub(crate) fn clear(&mut self) {
        self.factors.clear();
        self.inside.clear();
        self.factors.reserve(32);
        self.inside.reserve(128);
    }

    /// Adds a component that holds a number of mines in `range`, in so many ways each.
    pub(crate) fn push(&mut self, range: Range<usize>, ways: impl Iterator<Item = (usize, W)>) {
        let start = self.inside.len();
        self.inside.resize(start + range.len(), W::ZERO);
        ways.for_each(|(mines, ways)| self.inside[start + mines - range.start] += ways);
        self.factors.push(Factor { fewest: range.start, terms: start..self.inside.len() });
    }

    /// Multiplies the components, and returns the range of mines that they hold together.
    pub(crate) fn multiply(&mut self, meter: &mut Meter) -> Result<Range<usize>, Exhausted> {
        if self.factors.is_empty() {
            self.push(0..1, [(0, W::ONE)].into_iter());
        }
        // The work is known in advance, so none is wasted on a product that cannot be finished.
        let spread = (self.inside.len() - self.factors.len()) as u64;
        if spread * spread * W::WORK / 2 > meter.left() {
            return Err(Exhausted);
        }
        for pair in 0..self.factors.len() - 1 {
            let (a, b) = (self.factors[2 * pair].clone(), self.factors[2 * pair + 1].clone());
            meter.spend(a.terms.len() as u64 * b.terms.len() as u64 * W::WORK)?;
            let start = self.inside.len();
            self.inside.resize(start + a.terms.len() + b.terms.len() - 1, W::ZERO);
            let (known, product) = self.inside.split_at_mut(start);
            for (shift, &left) in known[a.terms].iter().enumerate() {
                let terms = product[shift..].iter_mut().zip(&known[b.terms.clone()]);
                terms.for_each(|(term, &right)| *term += left * right);
            }
            let terms = start..self.inside.len();
            self.factors.push(Factor { fewest: a.fewest + b.fewest, terms });
        }
        let root = self.root();
        Ok(root.fewest..root.fewest + root.terms.len())
    }

    fn root(&self) -> Factor {
        self.factors[self.factors.len() - 1].clone()
    }

    /// Puts the rest of `mines` among `cells` interior cells; `None` if that never works out.
    pub(crate) fn weigh(&mut self, mines: i64, cells: usize) -> Option<Interior> {
        let root = self.root();
        self.outside.clear();
        self.outside.resize(self.inside.len(), W::ZERO);
        let spare = usize::try_from(mines).ok()?.checked_sub(root.fewest)?;
        let most = spare.min(cells);
        // Only ratios matter, so the first binomial counts as one.
        let mut binomial = W::ONE;
        let (mut total, mut mined, mut clear) = (W::ZERO, W::ZERO, W::ZERO);
        for (term, inner) in root.terms.skip(spare - most).zip((0..=most).rev()) {
            self.outside[term] = binomial;
            let layouts = self.inside[term] * binomial;
            total += layouts;
            mined += layouts.times(inner as f64);
            clear += layouts.times((cells - inner) as f64);
            binomial = binomial.times(inner as f64 / (cells - inner + 1) as f64);
        }
        let layouts = total.over(W::ONE) * choose(cells, most);
        (!total.is_none()).then(|| Interior { odds: Odds::of(mined, clear), layouts })
    }

    /// Passes the weights down to the components.
    pub(crate) fn share(&mut self) {
        let leaves = self.factors.len().div_ceil(2);
        for pair in (0..leaves - 1).rev() {
            let (a, b) = (&self.factors[2 * pair], &self.factors[2 * pair + 1]);
            let (below, product) =
                self.outside.split_at_mut(self.factors[leaves + pair].terms.start);
            for (own, other) in [(a, b), (b, a)] {
                let other = &self.inside[other.terms.clone()];
                for (shift, weight) in below[own.terms.clone()].iter_mut().enumerate() {
                    let terms = product[shift..].iter().zip(other);
                    *weight = terms.fold(W::ZERO, |sum, (&outer, &inner)| sum + outer * inner);
                }
            }
        }
    }

    /// Once weighed: the mines of each component, in a layout drawn uniformly.
    pub(crate) fn draw(&self, rng: &mut Rng) -> Option<Vec<usize>> {
        let leaves = self.factors.len().div_ceil(2);
        // Each factor's mines above its fewest, from the root down.
        let mut extra = vec![0; self.factors.len()];
        let layouts = self.root().terms.map(|term| self.inside[term] * self.outside[term]);
        *extra.last_mut()? = pick(layouts, rng)?;
        for pair in (0..leaves - 1).rev() {
            let (both, (_, a), (_, b)) =
                (extra[leaves + pair], self.component(2 * pair), self.component(2 * pair + 1));
            let ways = a.iter().zip((0..=both).rev());
            let first = pick(ways.map(|(&a, rest)| b.get(rest).map_or(W::ZERO, |&b| a * b)), rng)?;
            (extra[2 * pair], extra[2 * pair + 1]) = (first, both - first);
        }
        Some(
            self.factors
                .iter()
                .zip(extra)
                .take(leaves)
                .map(|(it, extra)| it.fewest + extra)
                .collect(),
        )
    }

    /// The fewest mines in the nth component, and its layouts for each number from there on.
    pub(crate) fn component(&self, nth: usize) -> (usize, &[W]) {
        (self.factors[nth].fewest, &self.inside[self.factors[nth].terms.clone()])
    }

    /// The ways for the rest of the board to go with `mines` in the nth component.
    pub(crate) fn outside(&self, nth: usize, mines: usize) -> W {
        let factor = &self.factors[nth];
        self.outside[factor.terms.start + mines - factor.fewest]
    }
}
