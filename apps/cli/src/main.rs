//! `surefoot`: Minesweeper in the terminal, and the commands around it.

mod call;
mod commands;
mod line;
mod protocol;
mod screen;
mod span;
#[cfg(test)]
mod testing;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    surefoot_host::program::run("surefoot", || call::run(std::env::args_os()))
}
