//! `surefoot` and `surefoot play`.

use std::io::{self, IsTerminal};

use surefoot_host::WrongCall;
use surefoot_host::board_args::GameArgs;
use surefoot_play::{Command, Launch};
use surefoot_records::Origin;

#[derive(Debug, clap::Args)]
#[group(id = "play")]
pub(crate) struct Args {
    #[command(flatten)]
    board: GameArgs,
    #[command(flatten)]
    front_end: FrontEnd,
    /// Take up the last unfinished game, as the full screen does unasked; from a pipe, the last piped one
    #[arg(long, help_heading = "Line mode")]
    resume: bool,
    /// Play by JSON Lines, a request and an answer a line, which never show a hidden cell (implies --line)
    #[arg(long, help_heading = "Line mode", conflicts_with_all = ["brief", "xray", "analyse"])]
    json: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut launch = args.board.launch()?;
    if args.resume && !launch.is_plain() {
        let why = "--resume takes up a stored game, so it cannot be given a board or rules";
        return Err(WrongCall(why.to_owned()).into());
    }
    launch.resume = args.resume;
    if args.json {
        return crate::line::json::run(Launch { origin: origin(), ..launch });
    }
    args.front_end.run(launch, None)
}

fn origin() -> Origin {
    if io::stdin().is_terminal() { Origin::Player } else { Origin::Pipe }
}

/// The choice between the full screen and line mode.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct FrontEnd {
    /// Play line by line, as when input or output is not a terminal
    #[arg(long, help_heading = "Line mode")]
    line: bool,
    /// Leave the board out, for screen readers (implies --line)
    #[arg(long, help_heading = "Line mode")]
    brief: bool,
}

impl FrontEnd {
    /// Plays `launch`, or begins with `first`.
    pub(super) fn run(&self, mut launch: Launch, first: Option<Command>) -> anyhow::Result<()> {
        launch.origin = origin();
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_terminal = !dumb && io::stdin().is_terminal() && io::stdout().is_terminal();
        if is_terminal && !self.line && !self.brief {
            crate::screen::run(launch, first)
        } else if launch.analyse.is_some() {
            let why =
                "--analyse needs the full screen; in a pipe or line by line, use `surefoot solve`";
            Err(WrongCall(why.to_owned()).into())
        } else {
            crate::line::run(launch, self.brief, first)
        }
    }
}
