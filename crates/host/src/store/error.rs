use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use crate::file::{reason, shown};

/// Why the store, an import or an export failed. Each prints as one clause, safe for a terminal.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("there is no data folder; name one in SUREFOOT_HOME")]
    NoFolder,
    #[error("the store {store} comes from a newer version of Surefoot, and is left untouched")]
    Newer { store: String },
    #[error("the store {store} is damaged")]
    Damaged { store: String },
    #[error("the store {store} cannot be used: {cause}")]
    Unusable { store: String, cause: String },
    #[error("that game is not in the history")]
    NoSuchGame,
    #[error("cannot import {file}: {cause}")]
    Import { file: String, cause: String },
    #[error("cannot write {file}: {cause}")]
    Export { file: String, cause: String },
}

impl Error {
    /// The sentence for a player whose game could not be saved.
    pub fn warning(&self) -> String {
        format!("Games are not being saved: {self}.")
    }

    pub(super) fn damaged() -> Self {
        Self::Damaged { store: String::new() }
    }

    pub(super) fn newer() -> Self {
        Self::Newer { store: String::new() }
    }

    fn unusable(cause: &str) -> Self {
        Self::Unusable { store: String::new(), cause: cause.to_owned() }
    }

    /// Names the store, which the code that fails does not know.
    pub(super) fn at(mut self, path: &Path) -> Self {
        if let Self::Newer { store } | Self::Damaged { store } | Self::Unusable { store, .. } =
            &mut self
        {
            *store = shown(path);
        }
        self
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::unusable(&reason(&error))
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::unusable(match error.sqlite_error_code() {
            // The statements are fixed, so a missing table or a value of the wrong type is damage.
            None
            | Some(
                ErrorCode::DatabaseCorrupt
                | ErrorCode::NotADatabase
                | ErrorCode::ConstraintViolation
                | ErrorCode::Unknown,
            ) => return Self::damaged(),
            Some(ErrorCode::DiskFull) => "the disk is full",
            Some(ErrorCode::ReadOnly) => "it is read-only",
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => "it cannot be opened",
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
                "another program keeps it locked"
            }
            Some(ErrorCode::SystemIoFailure) => "the disk is full or failing",
            Some(_) => return Self::unusable(&error.to_string()),
        })
    }
}

impl From<surefoot_records::Error> for Error {
    fn from(error: surefoot_records::Error) -> Self {
        match error {
            surefoot_records::Error::Newer(_) => Self::newer(),
            _ => Self::damaged(),
        }
    }
}
