//! `--batch`: a position a line, each answered before the next is read.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;

use anyhow::Result;
use surefoot_formats::{Error, MAX_FILE_BYTES, decode_text, read_position_json};
use surefoot_host::file::FileError;

use super::{Solution, json};

pub(super) fn run(path: &Path, mines: Option<usize>, out: &mut impl Write) -> Result<()> {
    let unreadable = |error| FileError::io(path, &error);
    let mut input = open(path).map_err(unreadable)?;
    let mut line = Vec::new();
    while read_line(&mut input, &mut line).map_err(unreadable)? {
        if line.len() <= MAX_FILE_BYTES && decode_text(&line).trim().is_empty() {
            continue;
        }
        match solve(line.trim_ascii_end(), mines) {
            Ok(solution) => json::write(out, &solution)?,
            Err(error) => json::write_error(out, &error.to_string())?,
        }
        out.flush()?;
        if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
    }
    Ok(())
}

fn solve(line: &[u8], mines: Option<usize>) -> Result<Solution> {
    Ok(Solution::of(read_position_json(line, mines)?)?)
}

/// Reads a line, or one byte more than a line may have, and says whether there was one.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(input.take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', line)? > 0)
}

/// The input, as lines that end in a newline byte. A file in UTF-16 is decoded whole for that.
fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    let mut input: Box<dyn BufRead> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(BufReader::new(File::open(path)?)),
    };
    if !matches!(
        input.fill_buf()?,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'{', 0, ..] | [0, b'{', ..]
    ) {
        return Ok(input);
    }
    let mut bytes = Vec::new();
    if input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(io::Error::other(Error::too_large()));
    }
    Ok(Box::new(Cursor::new(decode_text(&bytes).into_owned())))
}
