//! The layouts that the start rule allows: one at random, or each in turn.

use surefoot_rules::{Cell, Mines, Rng, Spec};

use crate::board::Board;
use crate::frame::{Frame, Spot};

/// The cells that may hold a mine, and how many do.
#[derive(Debug)]
pub(crate) struct Pool {
    spots: Vec<Spot>,
    mines: Mines,
}

impl Pool {
    pub(crate) fn new(spec: Spec, first: Cell) -> Self {
        let (grid, frame) = (spec.grid(), Frame::new(spec.grid()));
        let mut spots = Vec::with_capacity(grid.len());
        grid.cells().for_each(|cell| spots.push(frame.spot(cell)));
        for &cell in spec.protected(first).iter().rev() {
            spots.swap_remove(grid.index(cell));
        }
        let mines = match spec.mines() {
            Mines::Chance(chance) if chance == 0.0 || spots.is_empty() => Mines::Count(0),
            mines => mines,
        };
        Self { spots, mines }
    }

    /// How many cells may hold a mine.
    pub(crate) fn len(&self) -> usize {
        self.spots.len()
    }

    /// The mines that a layout has, on average.
    pub(crate) fn mean_mines(&self) -> usize {
        match self.mines {
            Mines::Count(count) => count,
            Mines::Chance(chance) => (chance * self.len() as f64) as usize,
        }
    }

    /// Lays mines as an ordinary deal would.
    pub(crate) fn draw(&mut self, board: &mut Board, rng: &mut Rng) {
        let spots = &mut self.spots[..];
        match self.mines {
            Mines::Chance(chance) => {
                board.lay(spots.iter().copied().filter(|_| rng.chance(chance)))
            }
            Mines::Count(count) => board.lay((0..count).map(|next| {
                spots.swap(next, next + rng.below(spots.len() - next));
                spots[next]
            })),
        }
    }

    /// Every layout, if they are equally likely and there are at most `most`.
    pub(crate) fn listing(&self, most: u64) -> Option<Listing> {
        let Mines::Count(count) = self.mines else { return None };
        let (cells, fewer) = (self.len() as u64, count.min(self.len() - count) as u64);
        let grow = |ways: u64, k| Some(ways * (cells - k) / (k + 1)).filter(|&ways| ways <= most);
        let size = (0..fewer).try_fold(1, grow)?;
        Some(Listing { spots: self.spots.clone(), chosen: (0..count).collect(), size })
    }
}

/// Goes through all the ways to choose the mines.
#[derive(Debug)]
pub(crate) struct Listing {
    spots: Vec<Spot>,
    /// Rising indices into `spots`.
    chosen: Vec<usize>,
    size: u64,
}

impl Listing {
    /// How many layouts there are.
    pub(crate) fn size(&self) -> u64 {
        self.size
    }

    /// Lays the next layout.
    pub(crate) fn lay_next(&mut self, board: &mut Board) {
        board.lay(self.chosen.iter().map(|&index| self.spots[index]));
        let gaps = self.spots.len() - self.chosen.len();
        if let Some(moved) = (0..self.chosen.len()).rfind(|&n| self.chosen[n] < n + gaps) {
            let after = self.chosen[moved] + 1..;
            self.chosen[moved..].iter_mut().zip(after).for_each(|(index, next)| *index = next);
        }
    }
}
