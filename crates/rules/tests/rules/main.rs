//! The rules, through their public interface.
#![cfg(test)]

mod dealing;
mod examples;
mod measures;
mod model;
mod positions;
mod random_games;
mod recorder;
mod track;
mod values;
mod views;

use surefoot_rules::{Cell, Cover, Game, Move, Rules, Seed};

fn game(layout: &str, rules: Rules) -> Game {
    Game::new(layout.parse().unwrap(), rules).unwrap()
}

fn seed(value: u64) -> Seed {
    Seed::new(value).unwrap()
}

fn open(row: usize, col: usize) -> Move {
    Move::Open(Cell::new(row, col))
}

fn flag(row: usize, col: usize) -> Move {
    Move::Flag(Cell::new(row, col))
}

fn chord(row: usize, col: usize) -> Move {
    Move::Chord(Cell::new(row, col))
}

/// The board as it shows, with rows parted by `/` and `*` for an open mine.
fn picture(game: &Game) -> String {
    let symbol = |cell| match game.cover(cell) {
        Cover::Hidden => '.',
        Cover::Flag => 'F',
        Cover::Question => '?',
        Cover::Open => game.layout().unwrap().count(cell).map_or('*', |n| char::from(b'0' + n)),
    };
    let row = |row| (0..game.grid().cols()).map(|col| symbol(Cell::new(row, col))).collect();
    (0..game.grid().rows()).map(row).collect::<Vec<String>>().join("/")
}
