use serde::{Deserialize, Serialize};
use surefoot_words::Phrase;

/// A form that games are written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Form {
    #[error("saved game")]
    SavedGame,
    #[error("game code")]
    GameCode,
    #[error("export")]
    Export,
}

/// Why a game could not be read or written. Each prints as one clause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("the saved game is damaged")]
    Damaged,
    #[error("the {0} comes from a newer version of Surefoot")]
    Newer(Form),
    #[error("the game code is mistyped or cut short")]
    Mistyped,
    #[error("the game code holds {0:?}, which is not in its alphabet")]
    CodeSymbol(char),
    #[error("the game was a quick restart, so only its figures were kept")]
    NotKept,
    #[error("only a game that is over can be sent to be beaten")]
    NotOver,
    #[error("the game was lost on its first cell, so there is nothing to beat")]
    NothingToBeat,
    #[error("the game has over a million moves, which is too many for a challenge")]
    TooManyMoves,
    #[error("the game was no challenge, so it has no result to send back")]
    NoRival,
    #[error("it is not valid JSON at column {0}")]
    Json(usize),
    #[error("it is not a game that Surefoot exported")]
    NotExported,
    #[error("line {number}: {cause}")]
    Line { number: usize, cause: Box<Error> },
    #[error("game {number} of the set: {cause}")]
    InSet { number: usize, cause: Box<Error> },
    #[error("{}", surefoot_rules::Error::NoSafeCell)]
    NoSafeCell,
    /// What the rules or a file's reader found wrong, in their words.
    #[error("{0}")]
    Invalid(Phrase),
    /// The same of a board that a legend such as `example` would get read.
    #[error("{cause}")]
    NeedsLegend { cause: Phrase, example: String },
}

impl From<surefoot_formats::Error> for Error {
    fn from(error: surefoot_formats::Error) -> Self {
        match error.remedy() {
            Some(surefoot_formats::Remedy::Legend(example)) => {
                Self::NeedsLegend { example: example.clone(), cause: error.into() }
            }
            _ => Self::Invalid(error.into()),
        }
    }
}

impl From<surefoot_rules::Error> for Error {
    fn from(error: surefoot_rules::Error) -> Self {
        match error {
            surefoot_rules::Error::NoSafeCell => Self::NoSafeCell,
            other => Self::Invalid(other.into()),
        }
    }
}
