use std::path::Path;
use std::{fmt, io};

use rusqlite::ErrorCode;
use surefoot_text::{Phrase, msg};

use crate::file::{reason, shown};

/// Why the store, an import or an export failed. Each prints as one clause, safe for a terminal.
#[derive(Debug)]
pub enum Error {
    /// The store at this path has this fault.
    Store(String, Fault),
    /// Writing a file would destroy what cannot be had again, as this clause says.
    WouldDestroy(Phrase),
    /// Anything else, as a clause.
    Other(Phrase),
}

/// What is wrong with a store.
#[derive(Debug)]
pub enum Fault {
    /// It comes from a newer release.
    Newer,
    /// It is damaged.
    Damaged,
    /// It is damaged, and a rescue failed for this cause.
    NotRescued(Phrase),
    /// It cannot be used now, for this cause.
    Unusable(Phrase),
}

impl Error {
    /// What went wrong, as a clause.
    pub fn clause(&self) -> Phrase {
        match self {
            Self::Store(store, fault) => match (store.as_str(), fault) {
                (store, Fault::Newer) => msg!(store_newer, store),
                (store, Fault::Damaged) => msg!(store_damaged, store),
                (store, Fault::NotRescued(it)) => {
                    msg!(store_not_rescued, store, cause = it.clone())
                }
                (store, Fault::Unusable(it)) => msg!(store_unusable, store, cause = it.clone()),
            },
            Self::WouldDestroy(clause) | Self::Other(clause) => clause.clone(),
        }
    }

    /// The sentence for a player whose game could not be saved.
    pub fn warning(&self) -> Phrase {
        msg!(store_not_saving, cause = self.clause())
    }

    /// Names the store, which the code that fails does not know.
    pub(super) fn at(self, path: &Path) -> Self {
        match self {
            Self::Store(_, fault) => Self::Store(shown(path), fault),
            other => other,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clause().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Store(String::new(), fault)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Fault::Unusable(reason(&error)).into()
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let cause = match error.sqlite_error_code() {
            // The statements are fixed, so a missing table or a value of the wrong type is damage.
            None
            | Some(
                ErrorCode::DatabaseCorrupt
                | ErrorCode::NotADatabase
                | ErrorCode::ConstraintViolation
                | ErrorCode::Unknown,
            ) => return Fault::Damaged.into(),
            Some(ErrorCode::DiskFull) => msg!(store_disk_full),
            Some(ErrorCode::ReadOnly) => msg!(store_read_only),
            Some(ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => msg!(store_cannot_open),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => msg!(store_locked),
            Some(ErrorCode::SystemIoFailure) => msg!(store_disk_failing),
            Some(_) => error.to_string().into(),
        };
        Fault::Unusable(cause).into()
    }
}

impl From<surefoot_records::Error> for Error {
    fn from(error: surefoot_records::Error) -> Self {
        let newer = matches!(error, surefoot_records::Error::Newer(_));
        if newer { Fault::Newer } else { Fault::Damaged }.into()
    }
}
