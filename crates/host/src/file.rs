//! Files that a command line names.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use surefoot_formats::{MAX_FILE_BYTES, printable};
use surefoot_records::is_game_code;

/// A file that cannot be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct FileError {
    name: String,
    cause: String,
}

impl FileError {
    /// Puts the file's name before `cause`.
    pub fn new(path: &Path, cause: impl Display) -> Self {
        Self { name: shown(path), cause: cause.to_string() }
    }

    /// Says why the file at `path` could not be read.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => {
                Self::new(path, "there is no such file")
            }
            io::ErrorKind::IsADirectory => Self::new(path, "this is a folder, not a file"),
            _ => Self::new(path, format_args!("the file cannot be read: {}", reason(error))),
        }
    }
}

/// The system's reason, without its number.
pub(crate) fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words.trim_end_matches('.').to_lowercase()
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
///
/// # Errors
/// As [`read_file`].
pub fn read_game_file(path: &Path) -> Result<Vec<u8>, FileError> {
    spelt_out(path).map_or_else(|| read_file(path), |text| Ok(text.into()))
}

/// The game that was typed where a file's name goes, unless a file has that name.
pub(crate) fn spelt_out(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| (is_game_code(text) || is_game_id(text)) && !path.exists())
}

/// Whether `text` starts like an ID of Simon Tatham's Mines, such as `9x9n10:`.
fn is_game_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(size, _)| {
        size.starts_with(|c: char| c.is_ascii_digit()) && size.contains('x')
    })
}

/// Writes a whole file.
///
/// # Errors
/// If it cannot be written. The message names the file and the cause.
pub fn write_file(path: &Path, text: &str) -> anyhow::Result<()> {
    std::fs::write(path, text)
        .map_err(|error| anyhow::anyhow!("cannot write {}: {}", shown(path), reason(&error)))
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
