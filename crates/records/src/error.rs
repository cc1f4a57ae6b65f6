/// Why a game could not be read or written. Each prints as one clause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("the saved game is damaged")]
    Damaged,
    #[error("the {0} comes from a newer version of Surefoot")]
    Newer(&'static str),
    #[error("the game code is mistyped or cut short")]
    Mistyped,
    #[error("the game code holds {0:?}, which is not in its alphabet")]
    CodeSymbol(char),
    #[error("the game was a quick restart, so only its figures were kept")]
    NotKept,
    #[error("it is not valid JSON at column {0}")]
    Json(usize),
    #[error("it is not a game that Surefoot exported")]
    NotExported,
    #[error("line {number}: {cause}")]
    Line { number: usize, cause: Box<Error> },
    #[error(transparent)]
    Format(#[from] surefoot_formats::Error),
    #[error(transparent)]
    Rules(#[from] surefoot_rules::Error),
}
