//! Counts a frontier that branches too much for a diagram.
//!
//! A diagram walks a component in a line, so it carries the unfinished clues of every branch that
//! it has passed. Here the cells are joined two clusters at a time instead ([`order`]), and a
//! cluster carries only the clues on its own rim. It has a row for each way to share those clues'
//! mines with the cells outside, and a row counts its fillings by their number of mines.

mod order;

use std::ops::Range;

use self::order::{Cluster, Order, Rim};
use super::diagram::{GUARDS, Key, find};
use super::plan::SLOTS;
use super::totals::Totals;
use super::weight::{Weight, Wide, usual_weights};
use super::{Odds, Stop};
use crate::Meter;
use crate::field::{Field, Site, State, USUAL_DENSITY};

/// The most cells on the frontier. The total could not join many more in good time.
const MAX_CELLS: usize = 60_000;

/// The most terms, and the most links, which keeps a tree under 200 MB.
const MAX_TERMS: usize = 3_000_000;

/// The work of choosing and making one join, apart from its rows.
const JOIN_WORK: u64 = 400;

/// The fillings of a cluster that agree on its rim.
#[derive(Debug, Clone)]
struct Row {
    /// The mines that it gives each clue on the rim, in that clue's slot.
    key: Key,
    /// The mines of its first term.
    fewest: usize,
    terms: Range<usize>,
}

#[derive(Debug, Default)]
struct Tree {
    rows: Vec<Row>,
    /// The rows of each cluster.
    clusters: Vec<Range<usize>>,
    /// Two rows that fit together, and the row that they make.
    links: Vec<[u32; 3]>,
    /// For each term, the ways to fill its cluster.
    inside: Vec<Wide>,
}

/// Counts a settled field, marks its certain cells, and returns each site's chance of a mine.
pub(crate) fn count(field: &mut Field, meter: &mut Meter) -> Result<Vec<f64>, Stop> {
    let mut sites = Vec::new();
    field.list_frontier(&mut sites);
    if sites.len() > MAX_CELLS {
        return Err(Stop::TooHard);
    }
    meter.spend(JOIN_WORK * sites.len() as u64)?;
    let (mut tree, mut order) = (Tree::default(), Order::new(field, &sites));
    for &site in &sites {
        tree.add_cell(field.clues_near(site as Site).size());
    }
    let mut roots = Vec::new();
    while let Some((parts, rim)) = order.next() {
        let rows = tree.join(field, parts.map(|part| (part, order.rim(part))), &rim, meter)?;
        if rows.is_empty() {
            return Err(Stop::Clash(rim[0].clue as Site));
        }
        if rim.iter().all(|share| share.room == 0) {
            roots.push(rows.start);
        }
        tree.clusters.push(rows);
        order.add(parts, rim);
    }

    let mut outside = vec![Wide::ZERO; tree.inside.len()];
    let interior = tree.weigh(field, &roots, field.unknown() - sites.len(), &mut outside, meter)?;
    tree.share(&mut outside);
    let mut odds = vec![interior; field.len()];
    for (&site, ways) in sites.iter().zip(outside.chunks_exact(2)) {
        odds[site as Site] = Odds::of(ways[1], ways[0]);
    }
    for (site, odds) in odds.iter().enumerate() {
        if field.state(site) == State::Unknown && odds.state() != State::Unknown {
            field.mark(site, odds.state());
        }
    }
    field.settle()?;
    Ok(odds.into_iter().map(Odds::chance).collect())
}

impl Tree {
    /// Adds a cluster of one cell: a row for a safe cell, and one for a mine.
    fn add_cell(&mut self, clues: u8) {
        self.clusters.push(self.rows.len()..self.rows.len() + 2);
        for mines in 0..2 {
            let key = Key((0..clues).map(|slot| (mines as u128) << (4 * slot)).sum());
            let terms = self.inside.len()..self.inside.len() + 1;
            self.rows.push(Row { key, fewest: mines, terms });
            self.inside.push(Wide::ONE);
        }
    }

    /// Adds the rows of two clusters together, whose `rim` still has the clues that they finish.
    fn join(
        &mut self,
        field: &Field,
        parts: [(Cluster, &Rim); 2],
        rim: &Rim,
        meter: &mut Meter,
    ) -> Result<Range<usize>, Stop> {
        let pairs = parts.map(|(part, _)| self.clusters[part].len() as u64);
        let pairs = pairs[0] * pairs[1];
        meter.spend(pairs)?;
        if rim.len() > SLOTS || self.links.len() as u64 + pairs > MAX_TERMS as u64 {
            return Err(Stop::TooHard);
        }
        let (mut most, mut least) = (GUARDS, 0);
        for (slot, share) in rim.iter().enumerate() {
            let need = field.need(share.clue as Site);
            most |= u128::from(need) << (4 * slot);
            least |= u128::from(need.saturating_sub(share.room)) << (4 * slot);
        }
        let [left, right] = parts.map(|(part, own)| self.keys_on(part, own, rim));
        let (start, first_link) = (self.rows.len(), self.links.len());
        let (mut table, mut keys) = (vec![0; (2 * pairs as usize).next_power_of_two()], Vec::new());
        for &(a, a_key) in &left {
            for &(b, b_key) in &right {
                let key = a_key + b_key;
                if (most - key) & ((key | GUARDS) - least) & GUARDS == GUARDS {
                    let nth = find(&mut table, &keys, Key(key));
                    // Until the terms have a place, a row's range is that of its mines.
                    let [a_row, b_row] = [&self.rows[a], &self.rows[b]];
                    let fewest = a_row.fewest + b_row.fewest;
                    let end = fewest + a_row.terms.len() + b_row.terms.len() - 1;
                    if nth == keys.len() {
                        keys.push(Key(key));
                        self.rows.push(Row { key: Key(key), fewest, terms: fewest..end });
                    }
                    let mines = &mut self.rows[start + nth].terms;
                    *mines = mines.start.min(fewest)..mines.end.max(end);
                    self.links.push([a, b, start + nth].map(|row| row as u32));
                }
            }
        }
        let mut end = self.inside.len();
        for row in &mut self.rows[start..] {
            (row.fewest, row.terms) = (row.terms.start, end..end + row.terms.len());
            end = row.terms.end;
        }
        if end > MAX_TERMS {
            return Err(Stop::TooHard);
        }
        self.inside.resize(end, Wide::ZERO);
        self.multiply(first_link, meter)?;
        Ok(start..self.rows.len())
    }

    /// A cluster's rows, with their keys moved from the slots of its `own` rim to those of another.
    fn keys_on(&self, cluster: Cluster, own: &Rim, rim: &Rim) -> Vec<(usize, u128)> {
        let mut keys = Vec::from_iter(self.clusters[cluster].clone().map(|row| (row, 0)));
        for (from, share) in own.iter().enumerate() {
            if let Some(to) = rim.iter().position(|it| it.clue == share.clue) {
                for (row, key) in &mut keys {
                    *key |= (self.rows[*row].key.slot(from) as u128) << (4 * to);
                }
            }
        }
        keys
    }

    /// The terms of a link's two rows, and where those of their product begin.
    fn terms(&self, link: [u32; 3]) -> (Range<usize>, Range<usize>, usize) {
        let [a, b, both] = link.map(|row| &self.rows[row as usize]);
        (a.terms.clone(), b.terms.clone(), both.terms.start + a.fewest + b.fewest - both.fewest)
    }

    /// Follows the links from `first` on, and pays for following them back too.
    fn multiply(&mut self, first: usize, meter: &mut Meter) -> Result<(), Stop> {
        for nth in first..self.links.len() {
            let (a, b, product) = self.terms(self.links[nth]);
            meter.spend(3 * Wide::WORK * (a.len() * b.len() + 1) as u64)?;
            for (a, product) in a.zip(product..) {
                for (b, product) in b.clone().zip(product..) {
                    let ways = self.inside[a] * self.inside[b];
                    self.inside[product] += ways;
                }
            }
        }
        Ok(())
    }

    /// Weighs the rows of whole components by the rest of the board, and returns the odds of the
    /// `inner` cells.
    fn weigh(
        &self,
        field: &Field,
        roots: &[usize],
        inner: usize,
        outside: &mut [Wide],
        meter: &mut Meter,
    ) -> Result<Odds, Stop> {
        let roots = roots.iter().map(|&row| &self.rows[row]);
        if !field.has_total() {
            for (term, weight) in roots.flat_map(|row| row.terms.clone().zip(usual_weights())) {
                outside[term] = weight;
            }
            return Ok(Odds::Chance(USUAL_DENSITY));
        }
        let mut totals = Totals::default();
        for row in roots.clone() {
            let ways = self.inside[row.terms.clone()].iter().copied();
            totals.push(row.fewest..row.fewest + row.terms.len(), (row.fewest..).zip(ways));
        }
        let held = totals.multiply(meter)?;
        let interior = totals.weigh(field.mines_left(), inner);
        let interior = interior.ok_or(Stop::Total(held.start..held.end + inner))?;
        totals.share();
        for (nth, row) in roots.enumerate() {
            for (term, mines) in row.terms.clone().zip(row.fewest..) {
                outside[term] = totals.outside(nth, mines);
            }
        }
        Ok(interior.odds)
    }

    /// Passes the ways to fill the rest of the board down to the cells.
    fn share(&self, outside: &mut [Wide]) {
        for &link in self.links.iter().rev() {
            let (a, b, product) = self.terms(link);
            for (a, product) in a.zip(product..) {
                let mut ways = Wide::ZERO;
                for (b, product) in b.clone().zip(product..) {
                    let rest = outside[product];
                    ways += rest * self.inside[b];
                    outside[b] += rest * self.inside[a];
                }
                outside[a] += ways;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use surefoot_rules::{Grid, Layout, Position, Rng, Seed, Seen};

    use super::*;
    use crate::Budget;
    use crate::count::Census;
    use crate::survey::Survey;

    /// Some have a wrong number, a wrong total or no total.
    fn position(rng: &mut Rng) -> Position {
        let grid = Grid::new(1 + rng.below(12), 1 + rng.below(16)).unwrap();
        let (density, open) = (0.05 * (1 + rng.below(9)) as f64, 0.1 * rng.below(7) as f64);
        let layout = Layout::from_fn(grid, |_| rng.chance(density));
        let mut position = Position::hidden(grid, layout.mines() + rng.below(4) / 3 * rng.below(9));
        for cell in grid.cells() {
            if let Some(count) = layout.count(cell).filter(|_| rng.chance(open)) {
                position.set(cell, Seen::Open(count.min(7) + u8::from(rng.chance(0.03))));
            }
        }
        if rng.chance(0.2) { position.with_total(None) } else { position }
    }

    #[test]
    fn a_tree_agrees_with_a_diagram() {
        let (rng, mut seen) = (&mut Rng::new(Seed::default()), [0; 3]);
        for position in (0..3000).map(|_| position(rng)) {
            let Ok(field) = Field::new(&position) else { continue };
            let (mut census, mut marked) = (Census::default(), field.clone());
            let meter = &mut Budget::default().meter();
            match (census.count(&field, meter), count(&mut marked, meter)) {
                (Ok(interior), Ok(chances)) => {
                    seen[0] += 1;
                    for site in (0..field.len()).filter(|&it| field.state(it) == State::Unknown) {
                        let chance = Survey::Exact(interior).chance(&field, &census, site);
                        assert!((chances[site] - chance).abs() < 1e-12, "{position:?}");
                        let is_certain = chance == 0.0 || chance == 1.0;
                        assert_eq!(marked.state(site) != State::Unknown, is_certain);
                    }
                }
                (Err(Stop::Clash(_)), Err(Stop::Clash(_))) => seen[1] += 1,
                (diagram, tree) => {
                    seen[2] += 1;
                    assert_eq!(diagram.err(), tree.err(), "{position:?}");
                }
            }
        }
        assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
    }

    #[test]
    fn a_count_that_runs_out_marks_nothing() {
        let position = Position::parse("..... / .121. / .....", 2).unwrap();
        let mut field = Field::new(&position).unwrap();
        let before = field.unknown();
        let is_counted = |&work: &u64| {
            assert_eq!(field.unknown(), before);
            count(&mut field, &mut Budget::new(work).meter()).is_ok()
        };
        assert!((0..100_000).step_by(10).find(is_counted) > Some(0));
        assert!(field.unknown() < before);
    }
}
