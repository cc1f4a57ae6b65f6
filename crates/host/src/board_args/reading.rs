//! What the command line adds to the reading of a file.

use std::path::Path;

use surefoot_formats::{Error, Legend, Remedy};
use surefoot_records::{GameId, Record, read_game_with};
use surefoot_text::Phrase;

use crate::clock::unix_ms;
use crate::file::{FileError, read_game_file};

/// The option of every command that reads a board or a position.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct LegendArg {
    /// What the symbols of a table mean, such as '.=0,x=hidden,!=flag' [default: worked out]
    ///
    /// A symbol is a character, a number or "blank". It means hidden, flag, mine, safe or a count;
    /// blank=margin says that spaces and empty fields are no cells.
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub legend: Option<Legend>,
}

impl LegendArg {
    /// The legend, which is empty if none was given.
    pub fn get(&self) -> Legend {
        self.legend.clone().unwrap_or_default()
    }
}

/// Why a file was refused, with the option that would get it read.
pub fn explained(error: &Error) -> String {
    match error.remedy() {
        None => error.to_string(),
        Some(Remedy::Batch) => format!("{error}, which need --batch"),
        Some(Remedy::Legend(example)) => with_legend(error, example),
    }
}

fn with_legend(cause: impl std::fmt::Display, example: &str) -> String {
    format!("{cause}; an option such as --legend '{example}' gives it a meaning")
}

/// Reads the game in a file, or the code or ID that stands in place of its name, with any notes.
pub fn read_named_game(
    path: &Path,
    legend: &LegendArg,
    id: GameId,
) -> Result<(Record, Vec<Phrase>), FileError> {
    read_game_with(&read_game_file(path)?, &legend.get(), id, unix_ms())
        .map_err(|error| refusal(path, &error))
}

pub(super) fn refusal(path: &Path, error: &surefoot_records::Error) -> FileError {
    match error {
        surefoot_records::Error::NeedsLegend { cause, example } => {
            FileError::new(path, with_legend(cause, example))
        }
        _ => FileError::new(path, error),
    }
}
