//! The time to deal one no-guess board from the centre, final check included.

use std::ops::ControlFlow;

use divan::Bencher;
use surefoot_deal::Request;
use surefoot_rules::{Grade, Grid, Level, Seed, Spec, StartRule};

fn main() {
    divan::main();
}

/// Deals from a new seed each time.
fn bench(bencher: Bencher, grade: Option<Grade>, spec: impl Fn(Seed) -> Spec) {
    let mut seed = Seed::default();
    bencher.bench_local(|| {
        seed = seed.nth(1);
        let spec = spec(seed);
        let request = Request { spec, seed, first: spec.grid().centre(), grade };
        surefoot_deal::deal(&request, &mut |_| ControlFlow::Continue(()))
    });
}

#[divan::bench(args = Level::ALL, sample_count = 1000, sample_size = 1)]
fn level(bencher: Bencher, level: &Level) {
    bench(bencher, None, |seed| level.spec(seed, StartRule::Opening));
}

#[divan::bench(args = Grade::ALL, sample_count = 300, sample_size = 1)]
fn expert(bencher: Bencher, grade: &Grade) {
    bench(bencher, Some(*grade), |seed| Level::Expert.spec(seed, StartRule::Opening));
}

#[divan::bench(
    args = ["16 30 130", "16 30 170", "30 30 240", "100 100 2000", "1000 1000 15%"],
    max_time = 2
)]
#[expect(clippy::unwrap_used, reason = "the boards are listed just above")]
fn repaired(bencher: Bencher, board: &str) {
    let words: Vec<_> = board.split(' ').collect();
    let (grid, mines) = (Grid::parse(words[0], words[1]).unwrap(), words[2].parse().unwrap());
    let spec = Spec::new(grid, mines, StartRule::Opening).unwrap();
    bench(bencher, None, |_| spec);
}
