//! The part of a board that a proof looks at, so that its cost does not grow with the board.

use surefoot_rules::{Cell, Position, Seen};

use crate::cut::neighbours;

/// An open number.
#[derive(Debug)]
pub(super) struct Number {
    pub(super) cell: Cell,
    pub(super) count: u8,
    /// Its hidden neighbours, as indices into [`Scope::spots`], in order.
    pub(super) spots: Vec<usize>,
}

/// A hidden cell.
#[derive(Debug)]
pub(super) struct Spot {
    pub(super) cell: Cell,
    /// The numbers that touch it, as indices into [`Scope::numbers`].
    pub(super) numbers: Vec<usize>,
}

/// Some numbers and the hidden cells around them.
#[derive(Debug)]
pub(super) struct Scope {
    pub(super) numbers: Vec<Number>,
    /// Row by row.
    pub(super) spots: Vec<Spot>,
}

impl Scope {
    /// The scope of `numbers`, with the hidden cells of `also` whether or not they touch one.
    pub(super) fn new(position: &Position, numbers: &[Cell], also: &[Cell]) -> Self {
        let is_hidden = |cell: &Cell| !position.get(*cell).is_open();
        let numbers = numbers.iter().filter_map(|&cell| match position.get(cell) {
            Seen::Open(count) => Some((cell, count, neighbours(position, cell).filter(is_hidden))),
            Seen::Hidden | Seen::Flagged => None,
        });
        Self::of(numbers, also.iter().copied().filter(is_hidden))
    }

    /// The scope of some of this one's numbers.
    pub(super) fn narrowed(&self, numbers: &[usize]) -> Self {
        let numbers = numbers.iter().map(|&index| &self.numbers[index]).map(|number| {
            (number.cell, number.count, number.spots.iter().map(|&spot| self.spots[spot].cell))
        });
        Self::of(numbers, std::iter::empty())
    }

    fn of<Hidden: Iterator<Item = Cell>>(
        numbers: impl Iterator<Item = (Cell, u8, Hidden)> + Clone,
        also: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut cells: Vec<Cell> = numbers.clone().flat_map(|it| it.2).chain(also).collect();
        cells.sort_unstable();
        cells.dedup();
        let spots = cells.into_iter().map(|cell| Spot { cell, numbers: Vec::new() }).collect();
        let mut scope = Self { numbers: Vec::new(), spots };
        for (index, (cell, count, hidden)) in numbers.enumerate() {
            let spots: Vec<usize> = hidden.filter_map(|near| scope.spot(near)).collect();
            spots.iter().for_each(|&spot| scope.spots[spot].numbers.push(index));
            scope.numbers.push(Number { cell, count, spots });
        }
        scope
    }

    /// The index of a hidden cell, if it is in scope.
    pub(super) fn spot(&self, cell: Cell) -> Option<usize> {
        self.spots.binary_search_by_key(&cell, |spot| spot.cell).ok()
    }
}
