//! Finds guesses whose risk no other move can avoid.
//!
//! Suppose that a mine at a cell forces some others, and that swapping a few of the forced mines
//! with forced safe cells changes no number that could ever show. Then every layout with a mine
//! there has a twin without, and nobody can win both. Opening the cell now costs nothing, and its
//! number may help. This covers plain 50/50s, chains and blocks of them, and cells that are either
//! safe or in one.

use crate::Meter;
use crate::field::{Field, Ring, Site, State};

/// The most cells in a swap.
const MAX_SWAP: usize = 16;

/// The most swaps tried for one cell.
const MAX_TRIES: u32 = 200;

/// Whether every layout with a mine at `site` has a twin that no number tells from it, as far as
/// the meter allows a look.
pub(crate) fn has_twins(field: &mut Field, site: Site, meter: &mut Meter) -> bool {
    if meter.spend(1).is_err() {
        return false;
    }
    let start = field.trail().len();
    field.mark(site, State::Mine);
    let fits = field.settle().is_ok();
    let mut swap =
        Swap { field, forced: &field.trail()[start..], sites: [site; MAX_SWAP], tries: 0 };
    let found = fits && swap.completes(1);
    _ = meter.spend((swap.forced.len() as u64 + 8) * u64::from(swap.tries + 4));
    field.rewind(start);
    found
}

struct Swap<'a> {
    field: &'a Field,
    forced: &'a [u32],
    sites: [Site; MAX_SWAP],
    tries: u32,
}

impl Swap<'_> {
    /// Whether the first `len` sites can grow into a swap that nothing sees.
    fn completes(&mut self, len: usize) -> bool {
        self.tries += 1;
        let (field, sites) = (self.field, &self.sites[..len]);
        let sign = |site: Site| if field.state(site) == State::Mine { 1 } else { -1 };
        let near = |a: Site, b: Site| {
            let gap = a.abs_diff(b);
            gap <= 1 || gap.abs_diff(field.stride()) <= 1
        };
        let mut neighbours = sites.iter().flat_map(|&site| field.around(site, Ring::ALL));
        let witness = neighbours.find_map(|neighbour| {
            if matches!(field.state(neighbour), State::Mine | State::Border)
                || sites.contains(&neighbour)
            {
                return None;
            }
            let change: i32 =
                sites.iter().filter(|&&it| near(it, neighbour)).map(|&it| sign(it)).sum();
            (change != 0).then_some((neighbour, change))
        });
        drop(neighbours);
        let Some((witness, change)) = witness else {
            return sites.iter().map(|&site| sign(site)).sum::<i32>() == 0;
        };
        // The witness must see a change the other way too, or join the swap itself.
        self.forced.iter().map(|&site| site as Site).any(|site| {
            let helps = site == witness || near(site, witness) && sign(site) * change < 0;
            helps
                && len < MAX_SWAP
                && self.tries < MAX_TRIES
                && !self.sites[..len].contains(&site)
                && {
                    self.sites[len] = site;
                    self.completes(len + 1)
                }
        })
    }
}
