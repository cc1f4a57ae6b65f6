//! Times no-guess dealing beside Debian's `sgt-mines --generate` and ms_toollib, in CPU time on one
//! core. `sgt-mines` is looked for on `PATH` and in /usr/games.
//!
//! `cargo run --release --manifest-path peers/deal/Cargo.toml`

use std::error::Error;
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;
use surefoot_deal::{Request, deal};
use surefoot_rules::{Cell, Grade, Grid, Mines, Seed, Spec, StartRule};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Rows, columns and mines.
const BOARDS: [(usize, usize, usize); 5] =
    [(16, 30, 99), (16, 30, 130), (16, 30, 170), (30, 30, 240), (100, 100, 2000)];

/// The CPU seconds that each contender gets for each board.
const TURN: f64 = 1.0;

fn own_seconds() -> Result<f64> {
    Ok(ClockId::CLOCK_THREAD_CPUTIME_ID.now()?.num_nanoseconds() as f64 / 1e9)
}

fn children_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

/// Boards a second, where `attempt` says whether it made one.
fn rate(mut attempt: impl FnMut(u64) -> bool) -> Result<f64> {
    let (start, mut attempts, mut boards) = (own_seconds()?, 0, 0);
    while own_seconds()? - start < TURN {
        boards += u32::from(attempt(attempts));
        attempts += 1;
    }
    Ok(f64::from(boards) / (own_seconds()? - start))
}

fn surefoot(spec: Spec, first: Cell, grade: Option<Grade>, seed: u64) -> bool {
    let request = Request { spec, seed: Seed::from_entropy(seed), first, grade };
    deal(&request, &mut |_| ControlFlow::Continue(())).is_ok()
}

/// Boards a second, less the time that the program takes to start.
fn sgt_mines(rows: usize, cols: usize, mines: usize) -> Result<f64> {
    let path = format!("{}:/usr/games", std::env::var("PATH")?);
    let seconds = |boards: u32, board: &str| -> Result<f64> {
        let before = children_seconds()?;
        let mut command = Command::new("sgt-mines");
        command.env("PATH", &path).args(["--generate", &boards.to_string(), board]);
        let status = command.stdout(Stdio::null()).status();
        if !status.map_err(|error| format!("sgt-mines: {error}"))?.success() {
            return Err("sgt-mines failed".into());
        }
        Ok(children_seconds()? - before)
    };
    let (start_up, mut boards) = (seconds(1, "4x4n1")?, 4);
    loop {
        let spent = seconds(boards, &format!("{cols}x{rows}n{mines}"))? - start_up;
        if spent > TURN / 2.0 {
            return Ok(f64::from(boards) / spent);
        }
        boards *= 2;
    }
}

fn compare() -> Result<()> {
    println!("boards a second   surefoot  sgt-mines  ms_toollib draw  ms_toollib adjust  ratio");
    for (rows, cols, mines) in BOARDS {
        let spec = Spec::new(Grid::new(rows, cols)?, Mines::Count(mines), StartRule::Opening)?;
        let first = spec.grid().centre();
        let (row, col) = (first.row(), first.col());
        let ours = rate(|seed| surefoot(spec, first, None, seed))?;
        let sgt = sgt_mines(rows, cols, mines)?;
        let draw = rate(|_| ms_toollib::laymine_solvable(rows, cols, mines, row, col, 1).1)?;
        let adjust = rate(|_| ms_toollib::laymine_solvable_adjust(rows, cols, mines, row, col).1)?;
        let (board, ratio) = (format!("{rows}x{cols}/{mines}"), ours / sgt.max(draw).max(adjust));
        println!("{board:16}{ours:10.0}{sgt:11.1}{draw:17.1}{adjust:19.1}{ratio:7.1}");
    }
    Ok(())
}

fn expert_latency() -> Result<()> {
    const DEALS: usize = 500;
    let spec = Spec::new(Grid::new(16, 30)?, Mines::Count(99), StartRule::Opening)?;
    println!("\n16x30/99, ms      median     p99");
    for grade in [None].into_iter().chain(Grade::ALL.iter().copied().map(Some)) {
        for (place, first) in [("centre", spec.grid().centre()), ("corner", Cell::new(0, 0))] {
            let mut times = Vec::new();
            for seed in 0..DEALS as u64 {
                let start = own_seconds()?;
                if !surefoot(spec, first, grade, seed) {
                    return Err(format!("seed {seed} gave no board").into());
                }
                times.push(1e3 * (own_seconds()? - start));
            }
            times.sort_by(f64::total_cmp);
            let (median, p99) = (times[DEALS / 2], times[DEALS * 99 / 100]);
            println!("{:7}{place:9}{median:8.2}{p99:8.2}", grade.map_or("any", Grade::name));
        }
    }
    Ok(())
}

/// Runs first, so that the peak of memory is its own.
fn million_cells() -> Result<()> {
    let spec = Spec::new(Grid::new(1000, 1000)?, Mines::Chance(0.15), StartRule::Opening)?;
    let seconds = 1.0 / rate(|seed| surefoot(spec, spec.grid().centre(), None, seed))?;
    let megabytes = getrusage(UsageWho::RUSAGE_SELF)?.max_rss() / 1024;
    println!("1000x1000 at 15%: {seconds:.3} s, {megabytes} MB\n");
    Ok(())
}

fn main() -> Result<()> {
    million_cells()?;
    compare()?;
    expert_latency()
}
