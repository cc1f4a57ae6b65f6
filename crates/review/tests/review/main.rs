//! Figures and verdicts, on games that are built by hand.
#![cfg(test)]

mod blame;
mod figures;
mod guesses;
mod ranking;
mod verdicts;

use surefoot_review::Review;
use surefoot_rules::{Action, Cell, Cover, Event, Move, Replay, Rules, Start};
use surefoot_text::review::{Player, verdict};

fn sentence(review: &Review) -> String {
    verdict(review, Player::You).to_string()
}

fn open(row: usize, col: usize) -> Action {
    Action::Move(Move::Open(Cell::new(row, col)))
}

fn flag(row: usize, col: usize) -> Action {
    Action::Move(Move::Flag(Cell::new(row, col)))
}

fn chord(row: usize, col: usize) -> Action {
    Action::Move(Move::Chord(Cell::new(row, col)))
}

/// A layout in which `o` is a cell that is already open, and then an action every second.
fn game(picture: &str, actions: &[Action]) -> Replay {
    let mut replay = Replay::new(picture.replace('o', ".").parse().unwrap(), Rules::default());
    let cells = picture.chars().filter(|symbol| "o.*".contains(*symbol));
    let covers = cells.map(|it| if it == 'o' { Cover::Open } else { Cover::Hidden }).collect();
    replay.start = picture.contains('o').then_some(Start { covers, elapsed_ms: 0 });
    let timed = (0..).step_by(1000).zip(actions);
    replay.events = timed.map(|(at_ms, &action)| Event { at_ms, action }).collect();
    replay
}
