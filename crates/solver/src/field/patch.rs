//! Sets of sites near one another, as bits.

use super::{Field, Ring, Site};

/// A set of sites within three steps of a centre: eight bits a row. It iterates over its spots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Patch(pub(crate) u64);

/// A place in a [`Patch`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot(u32);

impl Spot {
    pub(crate) const CENTRE: Self = Self(3 * 8 + 3);

    /// The centre's neighbour in a direction.
    #[inline]
    pub(crate) fn beside(direction: usize) -> Self {
        Self([18, 19, 20, 26, 28, 34, 35, 36][direction & 7])
    }

    #[inline]
    pub(crate) fn site(self, field: &Field, centre: Site) -> Site {
        let (row, col) = (self.0 as usize / 8, self.0 as usize % 8);
        centre + row * field.stride() + col - 3 * field.stride() - 3
    }

    pub(crate) fn alone(self) -> Patch {
        Patch(1 << self.0)
    }

    /// A ring around this spot, which is within two steps of the centre.
    #[inline]
    pub(crate) fn ring(self, ring: Ring) -> Patch {
        let bits = u64::from(ring.0);
        let block = bits & 7 | (bits & 8) << 5 | (bits & 16) << 6 | (bits & 0xe0) << 11;
        Patch(block << (self.0 - 9))
    }
}

impl Patch {
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn size(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Iterator for Patch {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        (self.0 != 0).then(|| {
            let spot = Spot(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
            spot
        })
    }
}

impl Field {
    /// The clues that touch the neighbour of `centre` in a direction.
    #[inline]
    pub(crate) fn clues_beside(&self, centre: Site, direction: usize) -> Patch {
        Spot::beside(direction).ring(self.clues_near(self.step(centre, direction)))
    }

    /// Whether any neighbour of `centre` touches a clue.
    #[inline]
    pub(crate) fn has_clue_in_reach(&self, centre: Site) -> bool {
        let rows = [centre - self.stride(), centre, centre + self.stride()];
        rows.iter().any(|&site| self.clues_near[site - 1..=site + 1] != [0; 3])
    }

    /// The clues that touch an unknown neighbour of `centre`.
    pub(crate) fn clues_in_reach(&self, centre: Site) -> Patch {
        let each = self.unknown_near(centre).map(|direction| self.clues_beside(centre, direction));
        each.fold(Patch::default(), Patch::with)
    }
}
