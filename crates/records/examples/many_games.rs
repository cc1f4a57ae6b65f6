//! Prints an export of made-up Expert games, to fill a store for a benchmark.
//!
//!     cargo run -p surefoot-records --example many_games -- 100000 > games.jsonl
//!
//! With a folder after the number, it writes each game there as a RAWVF replay instead, with a mouse
//! position every 10 ms as other programs record them.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::{env, fs};

use surefoot_records::{Entry, GameId, Kind, Record};
use surefoot_rules::{Cover, Level, Move, Pointer, Recorder, Replay, Rng, Rules, Seed, StartRule};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = env::args().nth(1).ok_or("how many games?")?.parse()?;
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..games {
        let mut record = play(number)?;
        match env::args().nth(2) {
            Some(folder) => {
                let point = |at_ms| Pointer { at_ms, x: (at_ms / 10 % 480) as i16, y: 100 };
                record.replay.track = (0..record.clock_ms).step_by(10).map(point).collect();
                let text = surefoot_formats::rawvf(&record.replay, None);
                fs::write(format!("{folder}/{number}.rawvf"), text)?;
            }
            None => writeln!(out, "{}", Entry::of(&record).export_line())?,
        }
    }
    Ok(out.flush()?)
}

/// Flags every mine and opens every other cell, but now and then slips.
fn play(number: u64) -> Result<Record, Box<dyn Error>> {
    let seed = Seed::new(number)?;
    let (spec, mut rng) = (Level::Expert.spec(seed, StartRule::Opening), Rng::stream(seed, 1));
    let first = spec.grid().centre();
    let layout = spec.deal(seed, Some(first));
    let mut play = Recorder::new(Replay::new(layout.clone(), Rules::default()), 0)?;
    let mut now = 0;
    for cell in [first].into_iter().chain(spec.grid().cells()) {
        if play.game().cover(cell) == Cover::Hidden {
            let flags = layout.is_mine(cell) && !rng.chance(0.01);
            play.apply(if flags { Move::Flag(cell) } else { Move::Open(cell) }, now);
            now += 50 + rng.below(300) as u64;
        }
    }
    let started = 1_700_000_000_000 + number * 120_000;
    let mut kind = Kind::of(&layout);
    kind.start = StartRule::Opening;
    Ok(Record::new(GameId::new(started, number), started, play.replay().clone(), kind))
}
