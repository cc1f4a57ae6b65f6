//! Chooses which two clusters to join next: those that add the fewest rows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::field::{Field, Site};

/// A cluster's number. The frontier's cells come first, and then each join.
pub(super) type Cluster = usize;

/// A clue that a cluster touches.
#[derive(Debug, Clone, Copy)]
pub(super) struct Share {
    pub(super) clue: u32,
    /// How many of its unknown cells are outside the cluster.
    pub(super) room: u8,
}

pub(super) type Rim = Vec<Share>;

pub(super) struct Order<'a> {
    field: &'a Field,
    sites: &'a [u32],
    rims: Vec<Rim>,
    /// What each cluster has been joined into, or else itself.
    parents: Vec<Cluster>,
    /// Joins by their cost. Some are of clusters that have gone.
    joins: BinaryHeap<Reverse<(u64, [Cluster; 2])>>,
}

impl<'a> Order<'a> {
    /// Starts with a cluster for each of the frontier's `sites`, which are in order.
    pub(super) fn new(field: &'a Field, sites: &'a [u32]) -> Self {
        let (rims, parents, joins) = Default::default();
        let mut order = Self { field, sites, rims, parents, joins };
        for site in sites.iter().map(|&site| site as Site) {
            let share =
                |clue| Share { clue: clue as u32, room: field.unknown_near(clue).size() - 1 };
            order.push(field.around(site, field.clues_near(site)).map(share).collect());
        }
        order
    }

    pub(super) fn rim(&self, cluster: Cluster) -> &Rim {
        &self.rims[cluster]
    }

    /// The next two clusters to join, and the clues that either has left unfinished.
    pub(super) fn next(&mut self) -> Option<([Cluster; 2], Rim)> {
        loop {
            let Reverse((_, parts)) = self.joins.pop()?;
            if parts.iter().all(|&part| self.parents[part] == part) {
                return Some((parts, self.union(parts).collect()));
            }
        }
    }

    /// Records a join that [`Order::next`] gave.
    pub(super) fn add(&mut self, parts: [Cluster; 2], rim: Rim) {
        for part in parts {
            (self.parents[part], self.rims[part]) = (self.rims.len(), Rim::new());
        }
        self.push(rim);
    }

    /// Adds a cluster, and its joins with the older ones that share a clue.
    fn push(&mut self, rim: Rim) {
        let (field, new) = (self.field, self.rims.len());
        self.parents.push(new);
        let mut others = Vec::new();
        for clue in rim.iter().filter(|share| share.room > 0).map(|share| share.clue as Site) {
            for site in field.around(clue, field.unknown_near(clue)) {
                let cell = self.sites.partition_point(|&it| (it as Site) < site);
                let other = if cell < new { self.owner(cell) } else { new };
                if other != new && !others.contains(&other) {
                    others.push(other);
                }
            }
        }
        self.rims.push(rim);
        let rows = |cluster: Cluster| self.rows(self.rims[cluster].iter().copied());
        let costs = Vec::from_iter(others.into_iter().map(|other| {
            let joined = self.rows(self.union([other, new]));
            // The bits of positive floats are in the same order as their values.
            Reverse(((joined * joined / (rows(other) * rows(new))).to_bits(), [other, new]))
        }));
        costs.into_iter().for_each(|join| self.joins.push(join));
    }

    /// The cluster that now holds another.
    fn owner(&mut self, mut cluster: Cluster) -> Cluster {
        while self.parents[cluster] != cluster {
            self.parents[cluster] = self.parents[self.parents[cluster]];
            cluster = self.parents[cluster];
        }
        cluster
    }

    fn union(&self, parts: [Cluster; 2]) -> impl Iterator<Item = Share> {
        let [a, b] = parts.map(|part| self.rims[part].iter().copied().filter(|it| it.room > 0));
        let (ours, theirs) = (a.clone(), b.clone());
        let shared = move |share: Share| {
            let cells = self.field.unknown_near(share.clue as Site).size();
            let other = theirs.clone().find(|it| it.clue == share.clue);
            Share { room: share.room - other.map_or(0, |it| cells - it.room), ..share }
        };
        a.map(shared).chain(b.filter(move |share| ours.clone().all(|it| it.clue != share.clue)))
    }

    /// The most rows that a cluster with this rim can have.
    fn rows(&self, rim: impl Iterator<Item = Share>) -> f64 {
        let ways = |Share { clue, room }| {
            let (cells, need) =
                (self.field.unknown_near(clue as Site).size(), self.field.need(clue as Site));
            f64::from(room.min(cells - room).min(need).min(cells - need) + 1)
        };
        rim.map(ways).product()
    }
}
