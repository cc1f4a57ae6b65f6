//! Files that a command line names.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use surefoot_formats::{MAX_FILE_BYTES, is_tatham_id, printable};
use surefoot_records::is_game_code;
use surefoot_text::{Phrase, msg};

/// A file that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct FileError {
    name: String,
    pub(crate) cause: Phrase,
}

impl FileError {
    /// Puts the file's name before `cause`.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { name: shown(path), cause: cause.to_string().into() }
    }

    /// Says why the file at `path` could not be read.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => msg!(file_missing),
            io::ErrorKind::IsADirectory => msg!(file_is_folder),
            _ => msg!(file_unreadable, cause = reason(error)),
        };
        Self { name: shown(path), cause }
    }
}

/// The system's reason, without its number.
pub(crate) fn reason(error: &io::Error) -> Phrase {
    if error.kind() == io::ErrorKind::StorageFull {
        return msg!(store_disk_full);
    }
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.trim_end_matches('.').to_lowercase().into()
}

/// A file's name for a message: inert, and cut in the middle if it is very long.
pub fn shown(path: &Path) -> String {
    const HALF: usize = 120;
    if is_standard_input(path) {
        return "standard input".into();
    }
    let mut name = printable(&path.to_string_lossy());
    if name.len() > 3 * HALF {
        name.replace_range(
            name.floor_char_boundary(HALF)..name.floor_char_boundary(name.len() - HALF),
            "...",
        );
    }
    name
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads a whole file; `-` is standard input.
///
/// # Errors
/// If it cannot be read, or is larger than [`MAX_FILE_BYTES`].
pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let read = || {
        if is_standard_input(path) {
            return read_within_limit(io::stdin().lock(), 0);
        }
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        read_within_limit(file, length)
    };
    let bytes = read().map_err(|error| FileError::io(path, &error))?;
    bytes.ok_or_else(|| FileError::new(path, surefoot_formats::Error::too_large()))
}

/// As [`read_file`], but a game code, a link or a Tatham ID may stand in place of the name.
pub fn read_game_file(path: &Path) -> Result<Vec<u8>, FileError> {
    spelt_out(path).map_or_else(|| read_file(path), |text| Ok(text.into()))
}

/// The game that was typed where a file's name goes, unless a file has that name.
pub(crate) fn spelt_out(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| (is_game_code(text) || is_tatham_id(text)) && !path.exists())
}

/// Reads a stream that is at least `length` long, unless it is too long.
fn read_within_limit(stream: impl Read, length: u64) -> io::Result<Option<Vec<u8>>> {
    const LIMIT: u64 = MAX_FILE_BYTES as u64;
    if length > LIMIT {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    stream.take(LIMIT + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_FILE_BYTES).then_some(bytes))
}

/// The files among and under `paths`, by name. A link to a folder is not followed, so that no loop can form.
pub fn files_under(
    paths: &[PathBuf],
    skipped: &mut Vec<surefoot_records::Remark<Phrase>>,
) -> Vec<PathBuf> {
    let (mut folders, mut files): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|it| it.is_dir());
    let mut skip =
        |path: &Path, text| skipped.push(surefoot_records::Remark { file: shown(path), text });
    while let Some(folder) = folders.pop() {
        let listing = std::fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for found in listing.inspect_err(|error| skip(&folder, reason(error))).unwrap_or_default() {
            match found.path() {
                path if found.file_type().is_ok_and(|it| it.is_dir()) => folders.push(path),
                path if path.is_file() => files.push(path),
                path => skip(&path, msg!(file_not_plain)),
            }
        }
    }
    files.sort_unstable();
    files
}
