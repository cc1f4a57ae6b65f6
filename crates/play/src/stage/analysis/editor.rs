//! A position that is being edited, and the edits that can be taken back.

use surefoot_advice::Diagram;
use surefoot_rules::{Cell, Edges, Grid, Position, Seen};

use crate::command::Total;
use crate::read_position::Excerpt;

/// Undo keeps a copy for each edit, up to this many cells in all.
const MOST_CELLS_KEPT: usize = 16 << 20;
const MOST_EDITS_KEPT: usize = 1000;

#[derive(Debug)]
pub(super) struct Editor {
    diagram: Diagram,
    earlier: Vec<Diagram>,
    /// Whether the last press of the brush has made an edit.
    in_stroke: bool,
    /// The board before this one, which the last undo brings back.
    replaced: Option<Diagram>,
    /// The picture around doubtful cells.
    excerpts: Vec<Excerpt>,
}

impl Editor {
    pub(super) fn new(diagram: Diagram, excerpts: Vec<Excerpt>, replaced: Option<Diagram>) -> Self {
        Self { diagram, earlier: Vec::new(), in_stroke: false, replaced, excerpts }
    }

    pub(super) fn excerpt(&self, cell: Cell) -> Option<&Excerpt> {
        self.excerpts.iter().find(|excerpt| excerpt.cell == cell)
    }

    pub(super) fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    pub(super) fn position(&self) -> &Position {
        &self.diagram.position
    }

    /// Makes an edit, and says whether it changed anything.
    fn edit(&mut self, change: impl FnOnce(&mut Diagram)) -> bool {
        let before = self.diagram.clone();
        change(&mut self.diagram);
        if before == self.diagram {
            return false;
        }
        let room = (MOST_CELLS_KEPT / before.position.grid().len()).min(MOST_EDITS_KEPT);
        self.earlier.push(before);
        self.earlier.drain(..self.earlier.len().saturating_sub(room));
        true
    }

    /// Sets a cell, which also settles any doubt about it.
    pub(super) fn set(&mut self, cell: Cell, seen: Seen) -> bool {
        self.in_stroke = self.edit(|diagram| set(diagram, cell, seen));
        self.in_stroke
    }

    /// Sets the cells of a line, as a part of the edit that began the stroke.
    pub(super) fn draw(&mut self, from: Cell, to: Cell, seen: Seen) -> bool {
        let steps = from.row().abs_diff(to.row()).max(from.col().abs_diff(to.col())).max(1);
        let along = |a: usize, b: usize, step| (a * (steps - step) + b * step + steps / 2) / steps;
        let cell =
            |step| Cell::new(along(from.row(), to.row(), step), along(from.col(), to.col(), step));
        let changed = self.edit(|diagram| (1..=steps).for_each(|it| set(diagram, cell(it), seen)));
        if changed && std::mem::replace(&mut self.in_stroke, true) {
            self.earlier.pop();
        }
        changed
    }

    /// Changes the size, keeping the top left, and the total and the cut edges.
    pub(super) fn reshape(&mut self, grid: Grid, total: Total, cut: Edges) -> bool {
        self.edit(|diagram| {
            let mut position = Position::hidden(grid, 0).with_total(None).with_cut(cut);
            grid.cells().for_each(|cell| position.set(cell, diagram.position.get(cell)));
            diagram.doubtful.retain(|&cell| grid.contains(cell));
            (diagram.position, diagram.suggested) = match total {
                Total::Unknown => (position, false),
                Total::Given(total) => (position.with_total(Some(total)), false),
                Total::Usual => {
                    let usual = Diagram::new(position);
                    (usual.position, usual.suggested)
                }
            };
        })
    }

    pub(super) fn clear(&mut self) -> bool {
        self.edit(|diagram| {
            diagram.position.grid().cells().for_each(|it| diagram.position.set(it, Seen::Hidden));
            diagram.doubtful.clear();
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.position().codes().iter().all(|&code| code == Position::HIDDEN)
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty() || self.replaced.is_some()
    }

    pub(super) fn undo(&mut self) -> bool {
        let replaced = || self.replaced.take().inspect(|_| self.excerpts.clear());
        self.earlier.pop().or_else(replaced).map(|earlier| self.diagram = earlier).is_some()
    }
}

fn set(diagram: &mut Diagram, cell: Cell, seen: Seen) {
    diagram.position.set(cell, seen);
    diagram.doubtful.retain(|&doubtful| doubtful != cell);
}
