//! `surefoot simulate`: lets the bot play many games, and says how often it wins.

mod games;
mod guest;
mod report;
mod run;
mod table;
mod tally;

use std::io::{self, Write};
use std::num::NonZero;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use surefoot_host::WrongCall;
use surefoot_host::board_args::{BoardArgs, one_of};
use surefoot_solver::Effort;

use self::games::Games;
use self::report::Report;
use self::run::Players;

const DEFAULT_GAMES: u64 = 1000;
const MAX_THREADS: usize = 1024;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games to play [default: 1000; with --board, 1]
    #[arg(long, value_name = "N", value_parser = super::values::count)]
    games: Option<u64>,
    /// The number of the first game, from 0, to split one seed's run into parts
    #[arg(long, value_name = "K", value_parser = from, default_value_t = 0)]
    from: u64,
    /// How many games to play at once; it never changes the result [default: one a core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    /// How hard the bot thinks about a guess
    #[arg(long, value_name = "E", ignore_case = true, default_value = "quick", value_parser = one_of(Effort::ALL, Effort::name))]
    effort: Effort,
    /// Let this program play the same boards too, by the protocol of `surefoot --line --json`
    #[arg(long, value_name = "COMMAND")]
    bot: Option<String>,
    /// The seconds that it may take for a request before it loses the game
    #[arg(long, value_name = "S", requires = "bot", value_parser = seconds, default_value = "10")]
    timeout: Duration,
    /// First print a line a game, with a code that `surefoot review` opens
    #[arg(long)]
    each: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn from(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "use a whole number from 0 up")
}

fn threads(text: &str) -> Result<usize, String> {
    let threads = text.parse().ok().filter(|threads| (1..=MAX_THREADS).contains(threads));
    threads.ok_or_else(|| format!("use a whole number from 1 to {MAX_THREADS}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds from 0.001 to 86400")
}

pub(crate) fn run(args: Args) -> Result<()> {
    let wanted = args.board.wanted()?;
    let count = args.games.unwrap_or(if wanted.game.is_some() { 1 } else { DEFAULT_GAMES });
    let Some(end) = args.from.checked_add(count) else {
        bail!(WrongCall(format!("--from and --games may add up to at most {}", u64::MAX)));
    };
    wanted.notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
    let games = Games::new(wanted)?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.unwrap_or_else(cores).min(count.try_into().unwrap_or(usize::MAX));

    let guest = args.bot.as_deref().map(|command| (command, args.timeout));
    let players = Players { effort: args.effort, guest, keeps_games: args.each };
    let (started, mut out) = (Instant::now(), io::stdout().lock());
    let mut report = Report::new(guest.is_some());
    run::play(&games, players, args.from..end, threads, &mut |played| {
        report.add(&played).inspect(|fault| _ = writeln!(io::stderr(), "{fault}"));
        if args.each {
            writeln!(out, "{}", report::line(&played, args.json)?)?;
        }
        Ok(report.tally)
    })?;
    let played = report.tally.games;
    let pace = pace(played, started.elapsed(), threads);
    if played < count {
        _ = writeln!(io::stderr(), "Stopped after {played} of {count} games.");
    }
    if args.json {
        writeln!(out, "{}", report.to_json(games.seed(), args.from)?)?;
        _ = writeln!(io::stderr(), "{pace}");
    } else {
        writeln!(out, "{games}\n{report}\n{pace}")?;
    }
    Ok(out.flush()?)
}

fn pace(games: u64, took: Duration, threads: usize) -> String {
    let rate = games as f64 / took.as_secs_f64().max(1e-6);
    let decimals = if rate < 10.0 { 2 } else { 0 };
    let noun = if threads == 1 { "thread" } else { "threads" };
    format!("{rate:.decimals$} games a second on {threads} {noun}.")
}
