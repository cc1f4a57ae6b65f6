//! `surefoot review`.

mod json;
mod text;

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use surefoot_host::file::{FileError, read_game_file, shown, write_file};
use surefoot_host::store::Store;
use surefoot_host::{WrongCall, unix_ms};
use surefoot_records::{GameId, Record, read_game};
use surefoot_review::review;
use surefoot_solver::Budget;

use super::store::with_store;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A replay, a board, a game code, or an id from `records --history`; - is standard input
    /// [default: the last game played]
    file: Option<PathBuf>,
    /// Print the figures and the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Also write the game to this file as a RAWVF replay; - prints that alone
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let only_export = args.export.as_deref() == Some(Path::new("-"));
    if args.json && only_export {
        bail!(WrongCall("--json and --export - cannot share standard output".into()));
    }
    let record = match &args.file {
        Some(file) => read(file)?,
        None => with_store(|store| store.last()?.context("there is no game to review yet"))?,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    if let Some(path) = &args.export {
        let rawvf = surefoot_formats::rawvf(&record.replay, record.source.as_ref());
        if only_export {
            out.write_all(rawvf.as_bytes())?;
            return Ok(out.flush()?);
        }
        export(path, &rawvf, args.file.as_deref())?;
    }
    let review = review(&record.replay, record.kind.start, &Budget::default())?;
    if args.json {
        writeln!(out, "{}", json::to_json(&record, &review))?;
    } else {
        text::write_review(&mut out, &record, &review)?;
    }
    Ok(out.flush()?)
}

/// The game in a file, or the stored one whose id stands in place of the name.
fn read(file: &Path) -> anyhow::Result<Record> {
    let id = file.to_str().and_then(|text| text.parse::<GameId>().ok());
    if let Some(id) = id.filter(|_| !file.exists()) {
        return with_store(|store| store.load(id).with_context(|| format!("cannot review {id}")));
    }
    let (record, notes) = read_game(&read_game_file(file)?, GameId::new(0, 0), unix_ms())
        .map_err(|error| FileError::new(file, error))?;
    notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
    Ok(record)
}

fn export(path: &Path, rawvf: &str, input: Option<&Path>) -> anyhow::Result<()> {
    let real = |path: &Path| fs::canonicalize(path).ok();
    if real(path).is_some() && real(path) == input.and_then(real) {
        bail!("cannot write {}: it is the file under review", shown(path));
    }
    if Store::unopened().is_at(path) {
        bail!("cannot write {}: it is the store itself", shown(path));
    }
    write_file(path, rawvf)
}
