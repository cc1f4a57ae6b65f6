//! The figures and the whole review of Expert games, played by the solver's best moves.

use divan::Bencher;
use surefoot_review::{Figures, review};
use surefoot_rules::{Level, Move, Recorder, Replay, Rules, Seed, StartRule, Status};
use surefoot_solver::{Budget, best_move};

const START: StartRule = StartRule::Opening;

fn main() {
    divan::main();
}

fn play(seed: u64) -> Option<Recorder> {
    let seed = Seed::from_entropy(seed);
    let spec = Level::Expert.spec(seed, START);
    let mut cell = spec.grid().centre();
    let mut play =
        Recorder::new(Replay::new(spec.deal(seed, Some(cell)), Rules::default()), 0).ok()?;
    for now in (0..).step_by(300) {
        play.apply(Move::Open(cell), now);
        if play.game().status().is_over() {
            break;
        }
        cell = best_move(&play.game().position()?, START, &Budget::default()).ok()??.cell;
    }
    Some(play)
}

/// Runs `work` on each of 100 games that ended in `status`.
fn each<T>(bencher: Bencher, status: Status, work: impl Fn(&Replay) -> T) {
    let games = (0..).filter_map(play).filter(|play| play.game().status() == status);
    let games: Vec<Recorder> = games.take(100).collect();
    let mut next = games.iter().cycle();
    bencher.bench_local(|| next.next().map(|play| work(play.replay())));
}

#[divan::bench(sample_count = 100, sample_size = 1)]
fn figures(bencher: Bencher) {
    each(bencher, Status::Won, Figures::of);
}

#[divan::bench(args = [Status::Won, Status::Lost], sample_count = 100, sample_size = 1)]
fn whole_review(bencher: Bencher, status: Status) {
    each(bencher, status, |replay| review(replay, START, &Budget::default()));
}
