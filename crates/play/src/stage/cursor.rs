//! The keyboard's place on the board.

use surefoot_rules::{Cell, Game, Grid};

use crate::command::Direction;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cursor {
    pub(crate) cell: Cell,
    /// Counts the moves that a front end should scroll to.
    pub(crate) moves: u64,
}

impl Cursor {
    pub(crate) fn at(cell: Cell) -> Self {
        Self { cell, moves: 0 }
    }

    /// Goes to `cell`, and has the front end bring it into view.
    pub(crate) fn go(&mut self, cell: Cell) {
        self.cell = cell;
        self.moves += 1;
    }

    /// The cells from the cursor to the edge, nearest first.
    fn ray(&self, grid: Grid, way: Direction) -> impl Iterator<Item = Cell> + use<> {
        let (down, right) = match way {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let (row, col) = (self.cell.row() as i64, self.cell.col() as i64);
        (1..).map_while(move |far| grid.cell_at(row + far * down, col + far * right))
    }

    pub(crate) fn step(&mut self, grid: Grid, way: Direction) {
        self.go(self.ray(grid, way).next().unwrap_or(self.cell));
    }

    pub(crate) fn jump(&mut self, grid: Grid, way: Direction) {
        self.go(self.ray(grid, way).last().unwrap_or(self.cell));
    }

    /// Goes to the next cell that can be opened, or to the edge if there is none.
    pub(crate) fn skip(&mut self, game: &Game, way: Direction) {
        match self.ray(game.grid(), way).find(|&cell| game.cover(cell).can_open()) {
            Some(cell) => self.go(cell),
            None => self.jump(game.grid(), way),
        }
    }
}
