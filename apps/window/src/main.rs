//! The program `surefoot-window`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::ffi::OsStr;
use std::panic;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::Parser;
use surefoot_host::board_args::GameArgs;
use surefoot_host::{file, program};
use surefoot_play::Launch;
use surefoot_rules::Level;

/// Play Surefoot, the Minesweeper, in a desktop window
///
/// A FILE, given alone, is opened: a replay in the viewer, a board or a game code to play, and a screenshot to analyse.
#[derive(Parser)]
#[command(name = "surefoot-window", version, allow_negative_numbers = true)]
#[command(
    override_usage = "surefoot-window [OPTIONS] [ROWS] [COLS] [MINES]\n       surefoot-window FILE"
)]
struct Args {
    #[command(flatten)]
    board: GameArgs,
}

fn main() -> ExitCode {
    let mut failure = None;
    let status = program::run("surefoot-window", || {
        // The toolkit panics where one of the system's libraries is missing.
        let outcome = panic::catch_unwind(start).unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref().copied()).unwrap_or_default();
            Err(anyhow!("the window failed: {}", cause.lines().next().unwrap_or_default()))
        });
        outcome.inspect_err(|error| failure = Some(format!("{error:#}")))
    });
    if let Some(why) = failure.filter(|_| status != ExitCode::SUCCESS) {
        surefoot_window::show_failure(&why);
    }
    status
}

fn start() -> Result<()> {
    if let [word] = &Vec::from_iter(std::env::args_os().skip(1))[..]
        && names_a_file(word)
    {
        let bytes = file::read_game_file(Path::new(word))?;
        return surefoot_window::run(Launch::default(), Some(bytes));
    }
    match Args::try_parse() {
        Ok(args) => surefoot_window::run(args.board.launch()?, None),
        Err(error) => program::help_or_refuse(&error),
    }
}

/// Whether a lone argument is a file, rather than an option, half a size or a misplaced level.
fn names_a_file(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    let is_board = text.parse::<i64>().is_ok() || text.parse::<Level>().is_ok();
    !text.starts_with('-') && (!is_board || Path::new(word).is_file())
}
