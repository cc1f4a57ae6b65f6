//! A site's eight neighbours, and tables with a byte about them for every site.

use surefoot_rules::Grid;

use super::state::{Site, State};

/// Some of a site's eight neighbours, a bit each, row by row. It iterates over their directions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ring(pub(crate) u8);

impl Ring {
    pub(crate) const ALL: Self = Self(u8::MAX);
    pub(super) const SIDES: Self = Self(0b0101_1010);

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn size(self) -> u8 {
        self.0.count_ones() as u8
    }
}

impl Iterator for Ring {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let direction = self.0.trailing_zeros() as usize;
            self.0 &= self.0 - 1;
            direction
        })
    }
}

/// Each site's ring of neighbours in `state`, a direction at a time so that it vectorises.
pub(super) fn rings(states: &[State], steps: [usize; 8], state: State) -> Vec<u8> {
    let mut rings = vec![0; states.len()];
    let inner = steps[7]..states.len() - steps[7];
    for (direction, step) in steps.into_iter().enumerate() {
        let near = &states[inner.start.wrapping_add(step)..];
        for (ring, &near) in rings[inner.clone()].iter_mut().zip(near) {
            *ring |= if near == state { 1 << direction } else { 0 };
        }
    }
    rings
}

/// Lists the indices that are true, with no branch for each to mispredict.
#[inline]
pub(super) fn list(sites: &mut Vec<u32>, mut wanted: impl ExactSizeIterator<Item = bool>) {
    const CHUNK: usize = 64;
    sites.clear();
    for start in (0..wanted.len() as u32).step_by(CHUNK) {
        let (mut found, mut len) = ([0; CHUNK], 0);
        for (site, wanted) in (start..start + CHUNK as u32).zip(&mut wanted) {
            found[len % CHUNK] = site;
            len += usize::from(wanted);
        }
        sites.extend_from_slice(&found[..len]);
    }
}

/// Updates the eight neighbours of `site`, each with the direction that leads back to it.
#[inline]
fn update(bytes: &mut [u8], site: Site, grid: Grid, change: impl Fn(&mut u8, u8)) {
    let stride = grid.cols() + 2;
    let block = &mut bytes[site - stride - 1..][..2 * stride + 3];
    let below = 2 * stride;
    let offsets = [below + 2, below + 1, below, stride + 2, stride, 2, 1, 0];
    for (back, offset) in (0..).zip(offsets) {
        change(&mut block[offset], back);
    }
}

#[inline]
pub(super) fn toggle(rings: &mut [u8], site: Site, grid: Grid) {
    update(rings, site, grid, |ring, back| *ring ^= 1 << back);
}

#[inline]
pub(super) fn add(counts: &mut [u8], site: Site, grid: Grid, amount: u8) {
    update(counts, site, grid, |count, _| *count = count.wrapping_add(amount));
}
