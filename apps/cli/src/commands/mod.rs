//! The subcommands. Each has its `Args` and a `run` that takes them.

mod board;
mod completions;
mod learn;
mod man;
mod phone;
pub(crate) mod play;
mod records;
mod review;
mod simulate;
mod solve;
mod store;
mod table;
mod values;
mod window;

use clap::Subcommand;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play in the terminal, as with no command
    Play(play::Args),
    /// Play in a desktop window
    Window(window::Args),
    /// Serve the phone app, or write it to a folder to host
    Phone(phone::Args),
    /// Print boards
    Board(board::Args),
    /// Find the safe cells of a position, with their proof, the odds and the best move
    Solve(solve::Args),
    /// Take the course, or practise your own mistakes
    Learn(learn::Args),
    /// Judge a game, by default the last one
    Review(review::Args),
    /// Show best times, statistics and insights, or import and export games
    Records(records::Args),
    /// Let the bot play many games, and say how often it wins
    Simulate(simulate::Args),
    /// Print a completion script for a shell
    Completions(completions::Args),
    /// Print the manual page, as roff
    Man(man::Args),
}

impl Command {
    /// `grammar` gives that of the whole command line, which two of the commands describe.
    pub(crate) fn run(self, grammar: fn() -> clap::Command) -> anyhow::Result<()> {
        match self {
            Self::Play(args) => play::run(args),
            Self::Window(args) => window::run(args),
            Self::Phone(args) => phone::run(args),
            Self::Board(args) => board::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Learn(args) => learn::run(args),
            Self::Review(args) => review::run(args),
            Self::Records(args) => records::run(args),
            Self::Simulate(args) => simulate::run(args),
            Self::Completions(args) => completions::run(args, grammar()),
            Self::Man(args) => man::run(args, grammar()),
        }
    }
}
