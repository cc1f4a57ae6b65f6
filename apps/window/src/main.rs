//! The program `surefoot-window`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use surefoot_host::WrongCall;
use surefoot_host::board_args::BoardArgs;

/// Play Surefoot, the Minesweeper, in a desktop window
#[derive(Parser)]
#[command(name = "surefoot-window", version)]
struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

fn main() -> ExitCode {
    let Err(error) = play(&Args::parse()) else { return ExitCode::SUCCESS };
    _ = writeln!(std::io::stderr(), "surefoot-window: {error:#}");
    ExitCode::from(if error.chain().any(|cause| cause.is::<WrongCall>()) { 2 } else { 1 })
}

fn play(args: &Args) -> anyhow::Result<()> {
    Ok(surefoot_window::run(args.board.launch()?)?)
}
