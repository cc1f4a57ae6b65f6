//! The conventions of the mouse and of touch, one test each.
#![cfg(test)]

mod mouse;
mod touch;

use surefoot_rules::{Cell, Game, Move, Rules};

/// The one open cell.
const NUMBER: Cell = Cell::new(0, 0);
const MINE: Cell = Cell::new(0, 1);
const HIDDEN: Cell = Cell::new(0, 2);
const FAR: Cell = Cell::new(0, 5);

fn game(chording: bool) -> Game {
    let rules = Rules::default().with_chording(chording);
    let mut game = Game::new(".*....".parse().unwrap(), rules).unwrap();
    game.apply(Move::Open(NUMBER));
    game
}
