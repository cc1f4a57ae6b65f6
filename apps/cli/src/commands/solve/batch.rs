//! `--batch`: a position a line, each answered before the next is read.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytesBuilder;
use surefoot_formats::{Legend, MAX_FILE_BYTES, decode_text, read_position_json};
use surefoot_host::board_args::explained;
use surefoot_host::file::FileError;
use surefoot_solver::Effort;

use super::{Solution, json};
use crate::protocol::id_of;

pub(super) fn run(
    path: &Path,
    mines: Option<usize>,
    effort: Effort,
    legend: &Legend,
    out: &mut impl Write,
) -> Result<()> {
    let unreadable = |error| FileError::io(path, &error);
    let mut input = open(path).map_err(unreadable)?;
    let (mut line, mut told) = (Vec::new(), Vec::new());
    while read_line(&mut input, &mut line).map_err(unreadable)? {
        let text = (line.len() <= MAX_FILE_BYTES).then(|| decode_text(&line));
        if text.as_ref().is_some_and(|text| text.trim().is_empty()) {
            continue;
        }
        let solution = read_position_json(line.trim_ascii_end(), mines, legend)
            .map_err(|error| explained(&error))
            .and_then(|loaded| {
                // Lines in one notation need it told only once.
                if !loaded.notes.is_empty() && loaded.notes != told {
                    told = loaded.notes;
                    told.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
                }
                Solution::of(loaded.position.into(), effort).map_err(|error| error.to_string())
            });
        let id = text.as_deref().and_then(id_of);
        match solution {
            Ok(solution) => json::write(out, &solution, None, id)?,
            Err(error) => json::write_error(out, &error, id)?,
        }
        out.flush()?;
        if line.len() > MAX_FILE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
    }
    Ok(())
}

/// Reads a line, or one byte more than a line may have, and says whether there was one.
fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(input.take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', line)? > 0)
}

fn open(path: &Path) -> io::Result<impl BufRead> {
    let input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(path)?),
    };
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input)))
}
