//! How long files take to read.

#[path = "../tests/formats/fixtures/mod.rs"]
mod fixtures;

use divan::Bencher;
use divan::counter::BytesCount;
use fixtures::{Session, WRITERS};
use surefoot_formats::{Board, json, plain, read, tatham};
use surefoot_rules::{Grid, Level, Mines, Seed, Spec, StartRule};

fn main() {
    divan::main();
}

fn time(bencher: Bencher, file: &[u8]) {
    assert_eq!(read(file).err(), None);
    bencher.counter(BytesCount::of_slice(file)).bench(|| read(divan::black_box(file)));
}

#[divan::bench(args = WRITERS.iter().map(|it| format!("{} {}", it.format, it.version)))]
fn expert_replay(bencher: Bencher, name: &str) {
    let game = Session::play(Level::Expert.spec(Seed::default(), StartRule::Opening), 1, false);
    if let Some(writer) =
        WRITERS.iter().find(|it| name.split_once(' ') == Some((it.format, it.version)))
    {
        time(bencher, &(writer.write)(&game));
    }
}

#[divan::bench(args = ["plain", "json", "tatham"], sample_count = 3)]
fn largest_board(bencher: Bencher, format: &str) {
    let grid = Grid::new(Grid::MAX_SIDE, Grid::MAX_SIDE);
    let Ok(spec) = grid.and_then(|grid| Spec::new(grid, Mines::usual(grid), StartRule::Any)) else {
        return;
    };
    let layout = spec.deal(Seed::default(), None);
    let text = match format {
        "plain" => plain(&layout),
        "json" => json(&Board::new(layout)),
        _ => tatham(&layout, None),
    };
    time(bencher, text.as_bytes());
}
