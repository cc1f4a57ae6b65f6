//! `surefoot window`, which hands over to the program `surefoot-window`.

use std::env;
use std::io::{self, ErrorKind};
use std::process::Command;

use anyhow::{Context, bail};
use surefoot_host::board_args::GameArgs;

const PROGRAM: &str = "surefoot-window";

// Only for the help and for typing mistakes: the window reads the arguments itself.
#[derive(Debug, clap::Args)]
#[command(
    after_help = "A FILE, given alone, is opened: a replay in the viewer, a board or a game code to play, and a screenshot to analyse."
)]
pub(crate) struct Args {
    #[command(flatten)]
    board: GameArgs,
}

pub(crate) fn run(_: Args) -> anyhow::Result<()> {
    let name = format!("{PROGRAM}{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().ok().map(|own| own.with_file_name(&name));
    let program = beside.filter(|path| path.is_file()).unwrap_or_else(|| name.into());
    // Nothing may stand before a subcommand, so the rest of the line is the BOARD as it was typed.
    match hand_over_to(Command::new(&program).args(env::args_os().skip(2))) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            bail!(
                "{PROGRAM} is neither beside this program nor on PATH: in Surefoot's source, \
                 `cargo build --release` builds it and `cargo install --path apps/window` installs it"
            )
        }
        result => result.with_context(|| format!("cannot start {}", program.display())),
    }
}

#[cfg(unix)]
fn hand_over_to(command: &mut Command) -> io::Result<()> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over_to(command: &mut Command) -> io::Result<()> {
    std::process::exit(command.status()?.code().unwrap_or(1))
}
