//! The time and the peak memory of dealing, solving and reviewing: at Expert, at ten times its
//! cells, and at ten times each side. Each sample is another board.

mod player;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::OnceLock;

use divan::{AllocProfiler, Bencher};
use surefoot_deal::Request;
use surefoot_review::{Figures, review};
use surefoot_rules::{Grid, Mines, Seed, Spec, StartRule};
use surefoot_solver::proof::Prover;
use surefoot_solver::{Budget, analyse, best_move};

use crate::player::{Played, play};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const START: StartRule = StartRule::Opening;

/// The boards of each size. It is odd, so that the median is one of them.
const BOARDS: u32 = 21;

static SIZES: [Size; 3] =
    [Size::new(16, 30, 99), Size::new(50, 96, 990), Size::new(160, 300, 9900)];

fn main() {
    divan::main();
}

/// A size of board, and the games that have been played on it.
struct Size {
    rows: usize,
    cols: usize,
    mines: usize,
    games: [OnceLock<Played>; BOARDS as usize],
}

#[expect(clippy::expect_used, reason = "a benchmark must not go on without its boards")]
impl Size {
    const fn new(rows: usize, cols: usize, mines: usize) -> Self {
        Self { rows, cols, mines, games: [const { OnceLock::new() }; BOARDS as usize] }
    }

    fn spec(&self) -> Spec {
        Grid::new(self.rows, self.cols)
            .and_then(|grid| Spec::new(grid, Mines::Count(self.mines), START))
            .expect("every size is a legal board")
    }

    /// Times `work` on one seed after another.
    fn each_seed<T>(&self, bencher: Bencher, work: impl Fn(Spec, Seed) -> T) {
        let (spec, mut seed) = (self.spec(), Seed::default());
        bencher.bench_local(|| {
            seed = seed.nth(1);
            work(spec, seed)
        });
    }

    /// Times `work` on one game after another. Each is played, untimed, when it is first needed.
    fn each_game<T>(&self, bencher: Bencher, work: impl Fn(&Played) -> T) {
        let (spec, first) = (self.spec(), self.spec().grid().centre());
        let mut games = self.games.iter().zip(0..).cycle().map(|(game, nth)| {
            game.get_or_init(|| {
                let mut seeds = (0..100).map(|k| Seed::from_entropy(nth).nth(k));
                let played = seeds.find_map(|seed| play(&spec.deal(seed, Some(first)), first));
                played.expect("most games get stuck past half-way")
            })
        });
        bencher.with_inputs(|| games.next()).bench_local_values(|game| game.map(&work));
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}/{}", self.rows, self.cols, self.mines)
    }
}

#[divan::bench_group(sample_count = BOARDS, sample_size = 1)]
mod dealing {
    use super::*;

    #[divan::bench(args = &SIZES)]
    fn ordinary(bencher: Bencher, size: &Size) {
        size.each_seed(bencher, |spec, seed| spec.deal(seed, Some(spec.grid().centre())));
    }

    #[divan::bench(args = &SIZES)]
    fn no_guess(bencher: Bencher, size: &Size) {
        size.each_seed(bencher, |spec, seed| {
            let request = Request { spec, seed, first: spec.grid().centre(), grade: None };
            surefoot_deal::deal(&request, &mut |_| ControlFlow::Continue(()))
        });
    }
}

/// In a position past half-way, where no single number decides anything.
#[divan::bench_group(sample_count = BOARDS, sample_size = 1)]
mod solving {
    use super::*;

    #[divan::bench(args = &SIZES)]
    fn odds(bencher: Bencher, size: &Size) {
        size.each_game(bencher, |game| analyse(&game.stuck, &Budget::default()));
    }

    /// What a hint asks for: the odds, then the simplest proof of a safe cell, or else a guess.
    #[divan::bench(args = &SIZES)]
    fn hint(bencher: Bencher, size: &Size) {
        size.each_game(bencher, |Played { stuck, .. }| {
            let budget = Budget::default();
            let analysis = analyse(stuck, &budget).ok()?;
            let safe: Vec<_> = analysis.safe().collect();
            let prover = Prover::new(stuck, &analysis).with_right_flags();
            let proof = prover.simplest(&safe, &mut budget.meter());
            Some(proof.ok_or_else(|| best_move(stuck, START, &budget)))
        });
    }
}

#[divan::bench_group(sample_count = BOARDS, sample_size = 1)]
mod reviewing {
    use super::*;

    #[divan::bench(args = &SIZES)]
    fn figures(bencher: Bencher, size: &Size) {
        size.each_game(bencher, |game| Figures::of(&game.won));
    }

    #[divan::bench(args = &SIZES)]
    fn won(bencher: Bencher, size: &Size) {
        size.each_game(bencher, |game| review(&game.won, START, &Budget::default()));
    }

    #[divan::bench(args = &SIZES)]
    fn lost(bencher: Bencher, size: &Size) {
        size.each_game(bencher, |game| review(&game.lost, START, &Budget::default()));
    }
}
