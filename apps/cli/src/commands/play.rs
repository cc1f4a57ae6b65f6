//! `surefoot` and `surefoot play`.

use std::io::{self, IsTerminal};

use surefoot_host::WrongCall;
use surefoot_host::board_args::BoardArgs;

#[derive(Debug, clap::Args)]
#[group(id = "play")]
pub(crate) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Play line by line, as when input or output is not a terminal
    #[arg(long, help_heading = "Line mode")]
    line: bool,
    /// Leave the board out, for screen readers (implies --line)
    #[arg(long, help_heading = "Line mode")]
    brief: bool,
    /// Take up the last unfinished game, as the full screen does unasked
    #[arg(long, help_heading = "Line mode")]
    resume: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut launch = args.board.launch()?;
    if args.resume && !launch.is_plain() {
        let why = "--resume takes up a stored game, so it cannot be given a board or rules";
        return Err(WrongCall(why.to_owned()).into());
    }
    launch.resume = args.resume;
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if args.line || args.brief || dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
    {
        crate::line::run(launch, args.brief)
    } else {
        crate::screen::run(launch)
    }
}
