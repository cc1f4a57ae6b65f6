//! The program `surefoot-window`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

use clap::Parser;
use surefoot_host::board_args::BoardArgs;
use surefoot_host::program;

/// Play Surefoot, the Minesweeper, in a desktop window
#[derive(Parser)]
#[command(name = "surefoot-window", version, allow_negative_numbers = true)]
struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

fn main() -> ExitCode {
    program::run("surefoot-window", || match Args::try_parse() {
        Ok(args) => surefoot_window::run(args.board.launch()?),
        Err(error) => program::help_or_refuse(&error),
    })
}
