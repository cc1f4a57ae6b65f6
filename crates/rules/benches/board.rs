//! The largest board, dealt and flooded, and what a move on it costs.

use divan::{AllocProfiler, Bencher, black_box};
use surefoot_rules::{Cell, Error, Game, Grid, Mines, Move, Rules, Seed, Spec, StartRule};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const FIRST: Cell = Cell::new(1000, 1000);

fn main() {
    divan::main();
}

fn opened(mines: usize) -> Result<Game, Error> {
    let grid = Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE)?;
    let spec = Spec::new(grid, Mines::Count(mines), StartRule::Opening)?;
    let mut game = Game::new(spec.deal(Seed::new(1)?, Some(FIRST)), Rules::default())?;
    game.apply(Move::Open(FIRST));
    Ok(game)
}

/// From a flood of every cell, through ragged ones that still cross the board, to a dense deal.
#[divan::bench(args = [0, 4_000, 40_000, 200_000, 320_000, 800_000], sample_count = 10)]
fn deal_and_flood(mines: usize) -> Result<Game, Error> {
    opened(black_box(mines))
}

#[divan::bench]
fn flag_and_undo(bencher: Bencher) {
    let mut game = opened(800_000);
    bencher.bench_local(|| {
        game.as_mut().is_ok_and(|game| {
            game.apply(Move::Flag(black_box(Cell::new(0, 0))));
            game.undo()
        })
    });
}
