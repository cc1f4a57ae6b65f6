//! Opening, importing and writing the files that the player names in a game.

use std::path::{Path, PathBuf};

use surefoot_play::{FileTask, Reply};
use surefoot_text::store::{exported, imported, written};
use surefoot_text::{Phrase, msg};

use super::messages::ToDriver;
use crate::file;
use crate::store::{Error, Overwrite, Store};

pub(super) enum FileWork {
    One(FileTask, PathBuf),
    /// Files and folders that were dropped together.
    ImportAll(Vec<PathBuf>),
}

impl FileWork {
    pub(super) fn run(self, store: &mut Store, driver: &ToDriver) -> Reply {
        let progress = |done, total| driver.reply(Reply::Busy(msg!(import_progress, done, total)));
        let done = match self {
            Self::One(task, path) => use_file(task, &path, store, progress),
            Self::ImportAll(paths) => store
                .import_all(&paths, &surefoot_formats::Legend::default(), progress)
                .map(|it| told(imported(&it))),
        };
        done.unwrap_or_else(|error| failed(&error))
    }
}

fn use_file(
    task: FileTask,
    path: &Path,
    store: &mut Store,
    progress: impl FnMut(usize, usize),
) -> Result<Reply, Error> {
    let file = &*file::shown(path);
    let refused = |cause| Err(Error::Other(msg!(file_cannot_use, file, cause)));
    if store.is_at(path) {
        return refused(msg!(file_is_store));
    }
    // A pipe or a terminal could keep this thread, and so the end of the program, waiting for ever.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return refused(msg!(file_not_plain));
    }
    Ok(match task {
        FileTask::Open => match file::read_file(path) {
            Ok(bytes) => Reply::Opened(bytes),
            Err(error) => {
                return Err(Error::Other(msg!(file_cannot_open, file, cause = error.cause)));
            }
        },
        FileTask::Import => told(imported(&store.import(path, progress)?)),
        FileTask::Export => Reply::Done(exported(store.export(path, Overwrite::IfSafe)?, file)),
        FileTask::Write(format, bytes) => {
            store.write_game(path, format, &bytes, Overwrite::IfSafe)?;
            Reply::Done(written(format, file))
        }
    })
}

fn told(outcome: Result<Phrase, Phrase>) -> Reply {
    outcome.map_or_else(Reply::Failed, Reply::Done)
}

pub(super) fn failed(error: &Error) -> Reply {
    Reply::Failed(match (error, error.clause()) {
        (Error::WouldDestroy(_), clause) => msg!(file_choose_another, clause),
        (_, clause) => msg!(store_sentence, clause),
    })
}

/// A file's name as it was typed or dragged into a page, where no shell has been at it.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    // A Mac's terminal escapes the spaces of a dropped file, and every screenshot's name has some.
    let unescaped = if cfg!(windows) { typed.to_owned() } else { typed.replace("\\ ", " ") };
    let typed = unquoted.unwrap_or(&unescaped);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // In a page, `-` is a file like any other: standard input is the keyboard.
        _ if typed == "-" => Path::new(".").join(typed),
        _ => PathBuf::from(typed),
    }
}
