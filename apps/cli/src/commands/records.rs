//! `surefoot records`.

mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
use surefoot_host::WrongCall;
use surefoot_host::store::Store;
use surefoot_records::Report;
use surefoot_review::wording::count;

use super::store::with_store;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// List the latest games, with the id that `review` takes [default: 20]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "20")]
    #[arg(value_parser = super::values::count, conflicts_with_all = ["export", "import"])]
    history: Option<u64>,
    /// Write every game to this file as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the games of an export, a replay, a board, a game code or a whole folder; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1..)]
    import: Vec<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if args.json && args.export.as_deref() == Some(Path::new("-")) {
        bail!(WrongCall("--json and --export - cannot share standard output".into()));
    }
    with_store(|store| {
        let mut out = BufWriter::new(io::stdout().lock());
        if !args.import.is_empty() || args.export.is_some() {
            transfer(store, &args, &mut out)?;
        } else if let Some(most) = args.history {
            let games = store.history(0, most.try_into().unwrap_or(usize::MAX))?;
            if args.json {
                writeln!(out, "{}", json::history(&games))?;
            } else {
                text::write_history(&mut out, &games)?;
            }
        } else if args.json {
            writeln!(out, "{}", json::overview(&store.overview()?))?;
        } else {
            text::write_overview(&mut out, &store.overview()?)?;
        }
        Ok(out.flush()?)
    })
}

fn transfer(store: &mut Store, args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (mut sentences, mut facts) = (Vec::new(), serde_json::json!({}));
    if !args.import.is_empty() {
        let report = import(store, &args.import)?;
        facts = json::report(&report);
        sentences.push(report.to_string());
    }
    match args.export.as_deref() {
        Some(path) if path == Path::new("-") => {
            store.export_to(out)??;
            sentences.iter().for_each(|sentence| _ = writeln!(io::stderr(), "{sentence}"));
            return Ok(());
        }
        Some(path) => {
            let games = store.export(path)?;
            facts["exported"] = games.into();
            sentences.push(format!("Exported {}.", count(games, "game", "games")));
        }
        None => {}
    }
    Ok(writeln!(out, "{}", if args.json { facts.to_string() } else { sentences.join("\n") })?)
}

fn import(store: &mut Store, paths: &[PathBuf]) -> anyhow::Result<Report> {
    let style = ProgressStyle::with_template("Importing {wide_bar} {pos}/{len} files")?;
    let style = if crate::screen::has_unicode() { style } else { style.progress_chars("#-") };
    let bar = ProgressBar::no_length().with_style(style);
    let mut told = 0;
    let progress = |done: usize, total: usize| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        // A log gets a line now and then instead of a bar.
        if bar.is_hidden() && done < total && done - told >= 1000.max(total / 10) {
            told = done;
            _ = writeln!(io::stderr(), "Read {done} of {total} files.");
        }
    };
    let report = match paths {
        [path] => store.import(path, progress),
        several => store.import_all(several, progress),
    };
    bar.finish_and_clear();
    let report = report?;
    for skipped in &report.skipped {
        _ = writeln!(io::stderr(), "Skipped {}: {}.", skipped.file, skipped.cause);
    }
    if paths.len() > 1 && report.added + report.updated + report.known == 0 {
        bail!("none of these files holds a game");
    }
    Ok(report)
}
