//! Which cells of the board show, and where.

use ratatui::layout::Position;
use surefoot_play::Scene;
use surefoot_rules::{Cell, Grid};

use super::layout::Layout;
use crate::text::to_u16;

/// The visible stretch of the rows, or of the columns.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stretch {
    first: usize,
    pub(super) shown: usize,
    all: usize,
}

impl Stretch {
    fn start_at(&mut self, first: usize) {
        self.first = first.min(self.all.saturating_sub(self.shown));
    }

    /// Scrolls as little as it takes to show `first` to `last`, and what is around them. If they
    /// do not fit, it shows the one nearest to `cursor`.
    fn reveal(&mut self, (first, last): (usize, usize), cursor: usize) {
        let nearest = cursor.max(first).min(last);
        let (first, last) =
            if last - first < self.shown { (first, last) } else { (nearest, nearest) };
        let margin = (self.shown.saturating_sub(last - first + 1) / 2).min(3);
        let least = (last + margin + 1).saturating_sub(self.shown);
        self.start_at(self.first.max(least).min(first.saturating_sub(margin)));
    }

    /// Takes a press at `at` on a scroll bar `length` long, whose ends are arrows.
    pub(super) fn press(&mut self, at: u16, length: u16) {
        match (at, length.saturating_sub(1)) {
            (0, _) => self.start_at(self.first.saturating_sub(self.shown / 2)),
            (at, last) if at >= last => self.start_at(self.first + self.shown / 2),
            _ => self.drag(at, length),
        }
    }

    /// Follows the mouse along that bar, or past its ends.
    pub(super) fn drag(&mut self, at: u16, length: u16) {
        let (along, track) = (at.saturating_sub(1), length.saturating_sub(3).max(1));
        self.start_at(
            self.all.saturating_sub(self.shown) * usize::from(along) / usize::from(track),
        );
    }

    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.first..self.first + self.shown
    }

    /// The signs of a scroll bar `length` long, with an arrow wherever more lies beyond.
    pub(super) fn bar(self, length: u16, [back, thumb, on]: [&str; 3]) -> Vec<(u16, &str)> {
        if self.shown >= self.all || length < 3 {
            return Vec::new();
        }
        let track = usize::from(length) - 2;
        let size = (track * self.shown / self.all).max(1);
        let start = 1 + (track - size) * self.first / (self.all - self.shown);
        let mut signs: Vec<_> = (start..start + size).map(|at| (to_u16(at), thumb)).collect();
        signs.extend((self.first > 0).then_some((0, back)));
        signs.extend((self.range().end < self.all).then_some((length - 1, on)));
        signs
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Viewport {
    pub(super) layout: Layout,
    pub(super) rows: Stretch,
    pub(super) cols: Stretch,
    board_id: Option<u64>,
    cursor_moves: u64,
}

impl Viewport {
    /// Catches up with a new board, a new layout or a new focus.
    pub(super) fn follow(&mut self, scene: &Scene, layout: Layout) {
        let fresh = self.board_id != Some(scene.board_id);
        let resized = layout.cells != self.layout.cells && (scene.cursor_visible || scene.rulers);
        let moved = self.cursor_moves != scene.cursor_moves;
        let (cells, scale, grid, cursor) = (layout.cells, layout.scale, scene.grid, scene.cursor);
        let focus = |axis: fn(Cell) -> usize| (scene.focus.map(axis).into(), axis(cursor));
        for (stretch, shown, all, (focus, at)) in [
            (&mut self.rows, cells.height / scale.height(), grid.rows(), focus(Cell::row)),
            (&mut self.cols, cells.width / scale.width(), grid.cols(), focus(Cell::col)),
        ] {
            let middle = if fresh { at } else { stretch.first + stretch.shown / 2 };
            (stretch.shown, stretch.all) = (shown.into(), all);
            stretch.start_at(middle.saturating_sub(stretch.shown / 2));
            if fresh || moved || resized {
                stretch.reveal(focus, at);
            }
        }
        self.layout = layout;
        (self.board_id, self.cursor_moves) = (Some(scene.board_id), scene.cursor_moves);
    }

    /// Returns to a cursor that the mouse has scrolled out of sight, and says whether it had to.
    pub(super) fn return_to_cursor(&mut self, scene: &Scene) -> bool {
        let drawn =
            (self.board_id, self.cursor_moves) == (Some(scene.board_id), scene.cursor_moves);
        let lost = drawn && self.corner(scene.cursor).is_none();
        if lost {
            let (row, col) = (scene.cursor.row(), scene.cursor.col());
            self.rows.reveal((row, row), row);
            self.cols.reveal((col, col), col);
        }
        lost
    }

    pub(super) fn scroll(&mut self, rows: isize, cols: isize) {
        // A board that only scrolls sideways does so with the plain wheel.
        let (rows, cols) =
            if self.rows.shown < self.rows.all { (rows, cols) } else { (0, rows + cols) };
        self.rows.start_at(self.rows.first.saturating_add_signed(rows));
        self.cols.start_at(self.cols.first.saturating_add_signed(cols));
    }

    /// The cells that show.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.range().flat_map(|row| self.cols.range().map(move |col| Cell::new(row, col)))
    }

    /// The cell that was last drawn at `at`, if `grid` still has it.
    pub(super) fn cell_at(&self, at: Position, grid: Grid) -> Option<Cell> {
        let Layout { cells, scale, .. } = self.layout;
        let cell = cells.contains(at).then(|| {
            let (down, across) =
                ((at.y - cells.y) / scale.height(), (at.x - cells.x) / scale.width());
            Cell::new(self.rows.first + usize::from(down), self.cols.first + usize::from(across))
        });
        cell.filter(|&cell| grid.contains(cell))
    }

    /// The top left corner of `cell`, if it shows.
    pub(super) fn corner(&self, cell: Cell) -> Option<Position> {
        let Layout { cells, scale, .. } = self.layout;
        let shows =
            self.rows.range().contains(&cell.row()) && self.cols.range().contains(&cell.col());
        shows.then(|| Position {
            x: cells.x + to_u16(cell.col() - self.cols.first) * scale.width(),
            y: cells.y + to_u16(cell.row() - self.rows.first) * scale.height(),
        })
    }
}
