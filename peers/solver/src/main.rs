//! Times the odds of Expert positions beside ms_toollib's fastest path, and checks that they agree.
//!
//! With no argument the positions are those where the bot had to guess. A file of JSON lines with
//! `mines` and `grid` may be given instead; its Expert positions are used.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use surefoot_rules::{Cell, Level, Position, Seed, Seen, StartRule};
use surefoot_solver::{Bot, Budget, analyse, first_click};

const POSITIONS: usize = 1000;
const ROUNDS: usize = 9;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let positions = std::env::args().nth(1).map_or_else(played, |path| read(&path))?;
    let boards: Vec<_> = positions.iter().map(board).collect();
    for (position, board) in positions.iter().zip(&boards) {
        let analysis = analyse(position, &Budget::default())?;
        for ((row, col), chance) in peer(board.clone()).ok_or("the peer gave no answer")? {
            if (analysis.probability(Cell::new(row, col)) - chance).abs() > 1e-6 {
                return Err(format!("the odds differ in {position:?}").into());
            }
        }
    }
    // Each round visits every position, so that neither side gets to learn one's branches.
    let mut times = [vec![f64::MAX; positions.len()], vec![f64::MAX; positions.len()]];
    for _ in 0..ROUNDS {
        for (best, position) in times[0].iter_mut().zip(&positions) {
            *best = best.min(micros(|| analyse(position, &Budget::default())));
        }
        for (best, board) in times[1].iter_mut().zip(boards.clone()) {
            *best = best.min(micros(|| peer(board)));
        }
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    println!("{} positions, in µs\n        surefoot ms_toollib  ratio", positions.len());
    for (name, share) in [("median", 0.5), ("p99", 0.99), ("worst", 1.0)] {
        let at = ((positions.len() - 1) as f64 * share).round() as usize;
        let (ours, theirs) = (times[0][at], times[1][at]);
        println!("{name:<7} {ours:8.1} {theirs:10.1} {:6.1}", theirs / ours);
    }
    Ok(())
}

fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1e6
}

/// The peer's odds for the frontier.
fn peer(mut board: Vec<Vec<i32>>) -> Option<Vec<((usize, usize), f64)>> {
    ms_toollib::mark_board(&mut board, false).ok()?;
    ms_toollib::cal_probability_enum(&board, 99.0).ok().map(|odds| odds.0)
}

/// A position in the peer's codes, where 10 is hidden.
fn board(position: &Position) -> Vec<Vec<i32>> {
    let code = |&code: &u8| if code < Position::HIDDEN { code.into() } else { 10 };
    position
        .codes()
        .chunks(position.grid().cols())
        .map(|row| row.iter().map(code).collect())
        .collect()
}

fn played() -> Result<Vec<Position>> {
    let (mut bot, mut positions) = (Bot::default(), Vec::new());
    for seed in (0..).map(Seed::from_entropy) {
        let spec = Level::Expert.spec(seed, StartRule::Opening);
        let layout = spec.deal(seed, Some(first_click(spec)));
        let mut position = Position::hidden(layout.grid(), layout.mines());
        position.set(first_click(spec), Seen::Open(0));
        bot.play(&position.clone(), |cell| {
            if analyse(&position, &Budget::default()).is_ok_and(|it| it.safe().next().is_none()) {
                positions.push(position.clone());
            }
            layout.count(cell).inspect(|&count| position.set(cell, Seen::Open(count)))
        })?;
        if positions.len() >= POSITIONS {
            break;
        }
    }
    positions.truncate(POSITIONS);
    Ok(positions)
}

fn read(path: &str) -> Result<Vec<Position>> {
    let mut positions = Vec::new();
    for line in std::fs::read_to_string(path)?.lines() {
        let case: serde_json::Value = serde_json::from_str(line)?;
        let rows: Vec<String> = serde_json::from_value(case["grid"].clone())?;
        positions.push(Position::parse(
            &rows.join("/"),
            serde_json::from_value(case["mines"].clone())?,
        )?);
    }
    positions.retain(|it| Level::matching(it.grid(), it.mines()) == Some(Level::Expert));
    if positions.is_empty() { Err("the file has no Expert position".into()) } else { Ok(positions) }
}
