//! The speed of odds on large boards, and of whole games.

use divan::Bencher;
use divan::counter::ItemsCount;
use surefoot_rules::{Grid, Layout, Level, Mines, Position, Rng, Seed, Seen, Spec, StartRule};
use surefoot_solver::{Bot, Budget, analyse, first_click};

fn main() {
    divan::main();
}

/// A square board at 20%, with each safe cell open by chance: far more tangled than any real game.
fn scattered(side: usize, open: f64) -> Option<Position> {
    let (grid, seed) = (Grid::new(side, side).ok()?, Seed::default());
    let layout = Spec::new(grid, Mines::usual(grid), StartRule::Any).ok()?.deal(seed, None);
    let (mut position, mut rng) = (Position::hidden(grid, layout.mines()), Rng::stream(seed, 1));
    for cell in grid.cells().filter(|_| rng.chance(open)) {
        position.set(cell, layout.count(cell).map_or(Seen::Hidden, Seen::Open));
    }
    Some(position)
}

#[divan::bench(consts = [200, 2000], args = [0.02, 0.1, 0.2, 0.3, 0.4, 0.6, 0.9], sample_count = 1)]
fn odds<const SIDE: usize>(bencher: Bencher, open: f64) {
    if let Some(position) = scattered(SIDE, open) {
        bencher.bench_local(|| analyse(&position, &Budget::default()));
    }
}

#[divan::bench(args = [Level::Beginner, Level::Intermediate, Level::Expert], sample_count = 3)]
fn games(bencher: Bencher, level: Level) {
    const GAMES: u64 = 500;
    let mut bot = Bot::default();
    let mut wins = |layout: Layout| {
        bot.play(&Position::hidden(layout.grid(), layout.mines()), |cell| layout.count(cell))
    };
    bencher.counter(ItemsCount::new(GAMES)).bench_local(|| {
        for seed in (0..GAMES).map(Seed::from_entropy) {
            let spec = level.spec(seed, StartRule::Safe);
            _ = divan::black_box(wins(spec.deal(seed, Some(first_click(spec)))));
        }
    });
}
