//! Counts the paths of a diagram, forwards and backwards.

use super::diagram::{Diagram, Key, Part};
use super::odds::Odds;
use super::weight::Weight;

/// The ways to reach each node of a diagram, and to finish from it.
#[derive(Debug, Clone)]
pub(crate) struct Flow<W> {
    pub(crate) before: Vec<W>,
    pub(crate) after: Vec<W>,
}

impl<W> Default for Flow<W> {
    fn default() -> Self {
        Self { before: Vec::new(), after: Vec::new() }
    }
}

impl<W: Weight> Flow<W> {
    /// Counts the ways from a part's first node to each of the others.
    pub(crate) fn forward(&mut self, diagram: &Diagram, part: &Part) {
        self.before.resize(diagram.nodes, W::ZERO);
        let before = &mut self.before[..];
        before[part.nodes.clone()].fill(W::ZERO);
        before[part.nodes.start] = W::ONE;
        for edge in &diagram.edges[part.edges.clone()] {
            let ways = before[edge.from as usize].times(edge.ways.into());
            before[edge.to as usize] += ways;
        }
    }

    /// After the forward pass: each number of mines that a part can hold, and in how many ways.
    pub(crate) fn ends(&self, diagram: &Diagram, part: &Part) -> impl Iterator<Item = (usize, W)> {
        diagram.ends(part).map(|(node, key)| (key.mines(), self.before[node]))
    }

    /// Counts the ways to finish from each node of a part, given those from its last nodes.
    pub(crate) fn backward(&mut self, diagram: &Diagram, part: &Part, end: impl Fn(Key) -> W) {
        self.after.resize(diagram.nodes, W::ZERO);
        let after = &mut self.after[..];
        after[part.nodes.clone()].fill(W::ZERO);
        diagram.ends(part).for_each(|(node, key)| after[node] = end(key));
        for edge in diagram.edges[part.edges.clone()].iter().rev() {
            let ways = after[edge.to as usize].times(edge.ways.into());
            after[edge.from as usize] += ways;
        }
    }

    /// The odds of each cell in a box, once both passes are done.
    pub(crate) fn odds(&self, diagram: &Diagram, layer: usize) -> Odds {
        let layer = &diagram.layers[layer];
        let size = layer.cells.len() as u8;
        let (mut mined, mut clear) = (W::ZERO, W::ZERO);
        for edge in &diagram.edges[layer.edges.clone()] {
            let paths = self.before[edge.from as usize] * self.after[edge.to as usize];
            let layouts = paths.times(edge.ways.into());
            mined += layouts.times(edge.mines.into());
            clear += layouts.times((size - edge.mines).into());
        }
        Odds::of(mined, clear)
    }
}
