//! One attempt at reading a picture, and how far it can be believed.

use surefoot_rules::{Cell, Position};

use crate::frame::Frame;

pub(crate) struct Attempt {
    pub(crate) board: Frame,
    pub(crate) position: Position,
    /// For each cell.
    pub(crate) doubtful: Vec<bool>,
    /// How many numbers above 0 are plain to the network, and beyond doubt.
    pub(crate) sure: usize,
    /// Whether there are no 0s but two kinds of blank, of which one should have been the 0s.
    pub(crate) lacks_zeros: bool,
}

impl Attempt {
    fn is_square(&self) -> bool {
        (0.7..1.4).contains(&(self.board.cell[0] / self.board.cell[1]))
    }

    pub(crate) fn doubts(&self) -> usize {
        self.doubtful.iter().filter(|&&doubt| doubt).count()
    }

    fn numbers(&self) -> usize {
        self.position.codes().iter().filter(|code| (1..=8).contains(*code)).count()
    }

    /// Row by row. If the reading as a whole may be wrong, that is every open cell.
    pub(crate) fn doubtful_cells(&self) -> Vec<Cell> {
        let (position, grid) = (&self.position, self.position.grid());
        let is_usual = self.is_square() && (self.numbers() < 3 || is_connected(position));
        // Misread numbers keep the 0s beside them from being found.
        let allowed = if position.codes().contains(&0) { self.sure / 2 } else { self.sure / 20 };
        let is_firm = is_usual
            && !self.lacks_zeros
            && 4 * self.sure >= 3 * self.numbers()
            && self.doubts() <= allowed;
        let is_shaky = !self.is_clear() && !is_firm;
        let is_doubtful = |&cell: &Cell| {
            self.doubtful[grid.index(cell)] || (is_shaky && position.get(cell).is_open())
        };
        grid.cells().filter(is_doubtful).collect()
    }

    /// Whether it is good enough to give at all.
    pub(crate) fn is_legible(&self) -> bool {
        let (codes, numbers) = (self.position.codes(), self.numbers());
        let is_small = self.board.count[0].min(self.board.count[1]) < 5;
        2 * self.sure >= numbers
            && (numbers > 0 || self.is_square())
            && 2 * self.doubts() <= codes.len()
            && (!is_small || (self.doubts() == 0 && (codes.contains(&0) || numbers >= 6)))
    }

    /// Whether no other size of cell need be tried.
    pub(crate) fn is_clear(&self) -> bool {
        let least = if self.is_square() { 5 } else { 20 };
        self.sure >= least + 3 * self.doubts() && self.position.codes().contains(&0)
    }

    /// Orders the attempts at one picture. Part of a glyph can pass for a digit, so larger cells
    /// count for more.
    pub(crate) fn worth(&self) -> f32 {
        let doubt = |is_usual: bool| if is_usual { 1.0 } else { 0.4 };
        let side = (self.board.cell[0] * self.board.cell[1]).sqrt();
        (self.sure as f32).powi(2)
            * side
            * doubt(self.is_square())
            * doubt(is_connected(&self.position))
    }
}

/// Whether open cells lie side by side both across and down. On a grid that is too fine they don't.
pub(crate) fn is_connected(position: &Position) -> bool {
    let (codes, cols) = (position.codes(), position.grid().cols());
    let open = || (0..codes.len()).filter(|&it| codes[it] <= 8);
    let across = open().filter(|&it| it % cols > 0 && codes[it - 1] <= 8).count();
    let down = open().filter(|&it| it >= cols && codes[it - cols] <= 8).count();
    5 * across.min(down) >= open().count()
}
