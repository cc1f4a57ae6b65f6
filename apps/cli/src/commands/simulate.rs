//! `surefoot simulate`: lets the bot play many games, and says how often it wins.

mod games;
mod run;
mod tally;

use std::io::{self, Write};
use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::Serialize;
use surefoot_host::WrongCall;
use surefoot_host::board_args::BoardArgs;
use surefoot_review::wording;
use surefoot_rules::Seed;

use self::games::Games;
use self::tally::Tally;

const DEFAULT_GAMES: u64 = 1000;
const MAX_THREADS: usize = 1024;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play [default: 1000; with --board, 1]
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<u64>,
    /// The number of the first game, from 0, to split one seed's run into parts
    #[arg(long, value_name = "K", value_parser = from, default_value_t = 0)]
    from: u64,
    /// How many games to play at once; it never changes the result [default: one a core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn games(text: &str) -> Result<u64, &'static str> {
    text.parse().map(NonZero::get).map_err(|_| "use a whole number from 1 up")
}

fn from(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "use a whole number from 0 up")
}

fn threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    threads.ok_or_else(|| format!("use a whole number from 1 to {MAX_THREADS}"))
}

/// The result as JSON. It leaves out the speed, so that equal runs print equal lines.
#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    rate: f64,
    low: f64,
    high: f64,
    seed: Option<Seed>,
    from: u64,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let plan = args.board.plan()?;
    let count = args.games.unwrap_or(if plan.game.is_some() { 1 } else { DEFAULT_GAMES });
    let Some(end) = args.from.checked_add(count) else {
        bail!(WrongCall(format!("--from and --games may add up to at most {}", u64::MAX)));
    };
    plan.notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
    let games = Games::new(plan)?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.unwrap_or_else(cores).min(count.try_into().unwrap_or(usize::MAX));

    let started = Instant::now();
    let tally = run::play(&games, args.from..end, threads)?;
    let pace = pace(tally, started.elapsed(), threads);
    if tally.games < count {
        _ = writeln!(io::stderr(), "Stopped after {} of {count} games.", tally.games);
    }
    let mut out = io::stdout().lock();
    if args.json {
        let (Tally { games: played, wins }, (low, high)) = (tally, tally.interval());
        let (rate, seed, from) = (tally.rate(), games.seed(), args.from);
        serde_json::to_writer(
            &mut out,
            &Report { games: played, wins, rate, low, high, seed, from },
        )?;
        writeln!(out)?;
        _ = writeln!(io::stderr(), "{pace}");
    } else {
        writeln!(out, "{games}\nThe bot {tally}.\n{pace}")?;
    }
    Ok(out.flush()?)
}

fn pace(tally: Tally, took: Duration, threads: usize) -> String {
    let rate = tally.games as f64 / took.as_secs_f64().max(1e-6);
    let decimals = if rate < 10.0 { 2 } else { 0 };
    format!("{rate:.decimals$} games a second on {}.", wording::count(threads, "thread", "threads"))
}
