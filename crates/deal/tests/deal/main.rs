//! Deals boards and judges them with a plain solver that shares no code with the dealer's.
#![cfg(test)]

mod daily;
mod dealing;
mod failure;
mod fairness;
mod grades;
mod referee;
mod reference;

use std::ops::ControlFlow;

use surefoot_deal::{DealError, Dealt, Request, deal};
use surefoot_rules::{Cell, Grade, Grid, Seed, Spec, StartRule};

/// Any grade, then each one.
const GRADES: [Option<Grade>; 4] =
    [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard)];

/// The spec written as "ROWS COLS MINES".
fn spec(text: &str) -> Spec {
    let words: Vec<_> = text.split(' ').collect();
    let grid = Grid::parse(words[0], words[1]).unwrap();
    Spec::new(grid, words[2].parse().unwrap(), StartRule::Opening).unwrap()
}

/// Any grade of "ROWS COLS MINES", from the centre.
fn request(text: &str, seed: u64) -> Request {
    request_from(spec(text).grid().centre(), text, seed)
}

fn request_from(first: Cell, text: &str, seed: u64) -> Request {
    Request { spec: spec(text), seed: Seed::from_entropy(seed), first, grade: None }
}

fn with_spec(mut request: Request, spec: Spec) -> Request {
    request.spec = spec;
    request
}

/// A corner, a cell on an edge, and the middle.
fn firsts(grid: Grid) -> [Cell; 3] {
    [Cell::new(grid.rows() - 1, 0), Cell::new(0, grid.cols() / 2), grid.centre()]
}

fn run(request: &Request) -> Result<Dealt, DealError> {
    deal(request, &mut |_| ControlFlow::Continue(()))
}
