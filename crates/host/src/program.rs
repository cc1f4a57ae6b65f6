//! How a native program starts and ends: what it says of a failure, and its exit status.
//!
//! ```
//! use clap::Parser;
//! use surefoot_host::program;
//!
//! #[derive(Parser)]
//! struct Args {}
//!
//! let status = program::run("example", || match Args::try_parse_from(["example", "--what"]) {
//!     Ok(Args {}) => Ok(()),
//!     Err(error) => program::help_or_refuse(&error),
//! });
//! assert_eq!(status, std::process::ExitCode::from(2));
//! ```

use std::error::Error as _;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::WrongCall;

/// Runs the body of the program called `name`, and gives what `main` should return.
///
/// A failure is one line on standard error, with status 2 for a [`WrongCall`] and 1 for any other.
/// A closed pipe ends the program quietly.
pub fn run(name: &str, body: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    // A write past the limit on file sizes then fails as on a full disk, and kills nobody.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let Err(error) = body() else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    // An error may quote an argument or a file, whose control characters must not reach a terminal.
    let said = format!("{error:#}").trim().replace(char::is_control, "?");
    // With standard error closed too, the status is all that is left to say.
    _ = writeln!(io::stderr(), "{name}: {said}");
    ExitCode::from(if error.chain().any(|cause| cause.is::<WrongCall>()) { 2 } else { 1 })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind).or_else(json);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

/// Answers a command line that clap did not parse, by printing the help or version it asked for.
///
/// # Errors
/// A [`WrongCall`] of one sentence, if it asked for neither.
pub fn help_or_refuse(error: &clap::Error) -> anyhow::Result<()> {
    if error.use_stderr() { Err(WrongCall(sentence(error)).into()) } else { Ok(error.print()?) }
}

/// Cuts clap's several paragraphs down to one sentence.
fn sentence(error: &clap::Error) -> String {
    let part = |kind| error.get(kind).map(ContextValue::to_string).filter(|text| !text.is_empty());
    let arg = part(ContextKind::InvalidArg).unwrap_or_default();
    // `--level <NAME>` and `[ROWS]` read better as `--level` and `ROWS`.
    let name = arg.split(' ').next().unwrap_or_default().trim_matches(['[', ']', '<', '>']);
    let value = part(ContextKind::InvalidValue).map(|value| shortened(&value));
    let extra = shortened(&part(ContextKind::InvalidSubcommand).unwrap_or_default());
    let allowed = part(ContextKind::ValidValue);
    match (error.kind(), value, allowed, error.source()) {
        (ErrorKind::InvalidValue, Some(value), Some(allowed), _) => {
            format!("{name} cannot be '{value}': use one of {allowed}")
        }
        (ErrorKind::InvalidValue, None, Some(allowed), _) => {
            format!("{name} needs a value: one of {allowed}")
        }
        (ErrorKind::InvalidValue, None, None, _) => format!("{name} needs a value"),
        (ErrorKind::ValueValidation, value, _, Some(cause)) => {
            format!("{name} cannot be '{}': {cause}", value.unwrap_or_default())
        }
        (ErrorKind::UnknownArgument, ..) => match part(ContextKind::SuggestedArg) {
            Some(near) => format!("there is no option '{}': did you mean {near}?", shortened(&arg)),
            None => format!("'{}' is not expected here: --help lists what is", shortened(&arg)),
        },
        // With every place for a value taken, clap tries the next word as a command.
        (ErrorKind::ArgumentConflict, ..) if !extra.is_empty() => {
            format!("'{extra}' is one value too many: a board is ROWS COLS [MINES]")
        }
        _ => {
            let text = error.render().to_string();
            let first = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error:");
            first.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    }
}

/// As much of a typed word as a message should repeat.
pub fn shortened(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &word[..end]),
        None => word.to_owned(),
    }
}
