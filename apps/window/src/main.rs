//! The program `surefoot-window`.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use surefoot_host::WrongCall;
use surefoot_host::board_args::BoardArgs;

/// Play Surefoot, the Minesweeper, in a desktop window
#[derive(Parser)]
#[command(name = "surefoot-window", version, allow_negative_numbers = true)]
struct Args {
    #[command(flatten)]
    board: BoardArgs,
}

fn main() -> ExitCode {
    // A write past the limit on file sizes then fails as on a full disk, and kills nobody.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let Err(error) = play() else { return ExitCode::SUCCESS };
    // An error may quote an argument or a file, whose control characters must not reach a terminal.
    let said = format!("{error:#}").replace(char::is_control, "?");
    _ = writeln!(std::io::stderr(), "surefoot-window: {said}");
    ExitCode::from(if error.chain().any(|cause| cause.is::<WrongCall>()) { 2 } else { 1 })
}

fn play() -> anyhow::Result<()> {
    match Args::try_parse() {
        Ok(args) => Ok(surefoot_window::run(args.board.launch()?)?),
        Err(help) if !help.use_stderr() => Ok(help.print()?),
        Err(error) => {
            let text = error.render().to_string();
            let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error:");
            Err(WrongCall(cause.split_whitespace().collect::<Vec<_>>().join(" ")).into())
        }
    }
}
