//! `surefoot`: Minesweeper in the terminal, and the commands around it.

mod call;
mod commands;
mod line;
mod screen;
mod span;

use std::io::{self, Write};
use std::process::ExitCode;

use surefoot_host::WrongCall;

fn main() -> ExitCode {
    // A write past the limit on file sizes then fails as on a full disk, and kills nobody.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let Err(error) = call::run(std::env::args_os()) else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    // With standard error closed too, the status is all that is left to say.
    let _ = writeln!(io::stderr(), "surefoot: {}", one_line(&format!("{error:#}")));
    ExitCode::from(if error.chain().any(|cause| cause.is::<WrongCall>()) { 2 } else { 1 })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind).or_else(json);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

/// An error may quote an argument or a file, whose control characters must not reach a terminal.
fn one_line(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_control() { '?' } else { c }).collect()
}
