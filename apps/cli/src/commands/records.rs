//! `surefoot records`.

mod history;
mod insights;
mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
use surefoot_host::board_args::LegendArg;
use surefoot_host::file::shown;
use surefoot_host::store::Store;
use surefoot_host::{LanguageArg, WrongCall};
use surefoot_records::{Exported, Report};
use surefoot_text::{Phrase, msg};

pub(super) use self::text::bars;
use super::store::{forced, with_store};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// List the latest games, with the id that `review` takes [default: 20]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "20")]
    #[arg(value_parser = super::values::count, conflicts_with_all = ["export", "import"])]
    history: Option<u64>,
    #[command(flatten)]
    choice: history::Choice,
    /// Say why each board's latest 200 games were lost, where the time goes, and what to work on
    #[arg(long, conflicts_with_all = ["history", "export", "import"])]
    insights: bool,
    /// List the best time at each 3BV too
    #[arg(long, conflicts_with_all = ["history", "insights", "export", "import"])]
    by_bbbv: bool,
    /// Write every game to this file as JSON Lines, or as a table if its name ends in .csv; - is standard output
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Let --export replace a file that is no export, or that holds games which the store lacks
    #[arg(long, requires = "export")]
    force: bool,
    /// Add the games of an export, a store, a replay, a board, a game code or a whole folder; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1..)]
    import: Vec<PathBuf>,
    #[command(flatten)]
    legend: LegendArg,
    #[command(flatten)]
    language: LanguageArg,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    args.language.adopt();
    if args.json && args.export.as_deref() == Some(Path::new("-")) {
        bail!(WrongCall("--json and --export - cannot share standard output".into()));
    }
    with_store(|store| {
        let mut out = BufWriter::new(io::stdout().lock());
        if !args.import.is_empty() || args.export.is_some() {
            transfer(store, &args, &mut out)?;
        } else if let Some(most) = args.history {
            let most = most.try_into().unwrap_or(usize::MAX);
            history::write(store, args.choice.selection(), most, args.json, &mut out)?;
        } else if args.insights {
            insights::write(store, args.json, &mut out)?;
        } else {
            let mut overview = store.overview()?;
            if let Some(board) = args.choice.selection().board {
                overview.groups.retain(|group| board.admits(group.grid, group.kind));
            }
            match args.json {
                true => writeln!(out, "{}", json::overview(&overview))?,
                false => text::write_overview(&mut out, &overview, args.by_bbbv)?,
            }
        }
        Ok(out.flush()?)
    })
}

fn transfer(store: &mut Store, args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (mut sentences, mut facts) = (Vec::new(), serde_json::json!({}));
    if !args.import.is_empty() {
        let report = import(store, &args.import, &args.legend)?;
        facts = json::report(&report);
        sentences.push(surefoot_text::store::import_counts(&report).to_string());
    }
    match args.export.as_deref() {
        Some(path) if path == Path::new("-") => {
            warn_of_mines(store.export_to(out)??);
            sentences.iter().for_each(|sentence| _ = writeln!(io::stderr(), "{sentence}"));
            return Ok(());
        }
        Some(path) => {
            let games =
                warn_of_mines(forced(args.force, |overwrite| store.export(path, overwrite))?);
            facts["exported"] = games.into();
            sentences.push(format!("Exported {games} game{}.", if games == 1 { "" } else { "s" }));
        }
        None => {}
    }
    Ok(writeln!(out, "{}", if args.json { facts.to_string() } else { sentences.join("\n") })?)
}

/// Says what an export cost, and gives its count of games.
fn warn_of_mines(Exported { games, shown }: Exported) -> usize {
    if shown > 0 {
        _ = writeln!(io::stderr(), "{}", msg!(export_shows_mines, games = shown));
    }
    games
}

fn import(
    store: &mut Store,
    paths: &[PathBuf],
    legend: &LegendArg,
) -> anyhow::Result<Report<Phrase>> {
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
        [path] => store.import_with(path, &legend.get(), progress),
        several => store.import_all(several, &legend.get(), progress),
    };
    bar.finish_and_clear();
    let report = report?;
    for skipped in &report.skipped {
        _ = writeln!(io::stderr(), "Skipped {}: {}.", skipped.file, skipped.text);
    }
    for note in &report.notes {
        _ = writeln!(io::stderr(), "{}: {}", note.file, note.text);
    }
    match paths {
        _ if !report.found_nothing() => {}
        [folder] if folder.is_dir() => bail!("no file under {} holds a game", shown(folder)),
        [_] => {}
        _ => bail!("none of these files holds a game"),
    }
    Ok(report)
}
