//! `surefoot records`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use surefoot_host::WrongCall;
use surefoot_host::store::Store;
use surefoot_records::{Category, Group, Overview, Report, Summary};
use surefoot_review::wording::{count, date, percent, rate, time};
use surefoot_rules::Mines;

/// The heights of the chart of progress, from the lowest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 8] = ['_', '.', ':', '-', '=', '+', '*', '#'];

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Print the statistics, or what was imported or exported, as JSON
    #[arg(long)]
    json: bool,
    /// Write every game to this file as JSON Lines; - is standard output
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the games of an export, a replay, a board or a whole folder; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1..)]
    import: Vec<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if args.json && args.export.as_deref() == Some(Path::new("-")) {
        bail!(WrongCall("--json and --export - cannot share standard output".into()));
    }
    with_store(|store| {
        let mut out = BufWriter::new(io::stdout().lock());
        if args.import.is_empty() && args.export.is_none() {
            let overview = store.overview()?;
            if args.json {
                let groups: Vec<Value> = overview.groups.iter().map(group_json).collect();
                writeln!(out, "{}", json!({ "games": overview.games, "groups": groups }))?;
            } else {
                write_overview(&mut out, &overview)?;
            }
        } else {
            transfer(store, &args, &mut out)?;
        }
        Ok(out.flush()?)
    })
}

/// Runs `work` on the store, and says so if a damaged one was set aside. Any other fault comes
/// back from the call that meets it.
pub(super) fn with_store<T>(
    work: impl FnOnce(&mut Store) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut store = Store::unopened();
    let done = work(&mut store);
    if let Some(warning) = store.take_warning() {
        _ = writeln!(io::stderr(), "{warning}");
    }
    done
}

fn transfer(store: &mut Store, args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (mut sentences, mut facts) = (Vec::new(), json!({}));
    if !args.import.is_empty() {
        let report = import(store, &args.import)?;
        let skipped = report.skipped.iter().map(|it| json!({ "file": it.file, "cause": it.cause }));
        facts = json!({
            "added": report.added,
            "updated": report.updated,
            "known": report.known,
            "skipped": skipped.collect::<Value>(),
        });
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
    Ok(report)
}

fn write_overview(out: &mut impl Write, overview: &Overview) -> io::Result<()> {
    if overview.groups.is_empty() {
        return writeln!(out, "No finished games yet. Play one with `surefoot`.");
    }
    for (index, group) in overview.groups.iter().enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, group.title())?;
        for (name, value) in group.rows() {
            writeln!(out, "  {name:<12}{value}")?;
        }
        let mut name =
            if group.category == Category::Unassisted { "Best times" } else { "Fastest" };
        let width = group.best.last().map_or(0, |slowest| time(slowest.time_ms).len());
        for game in &group.best {
            let (took, day) = (time(game.time_ms), date(game.started_unix_ms));
            let (speed, efficiency) = (rate(game.bbbv_per_second()), percent(game.efficiency()));
            let program =
                game.program.as_ref().map_or_else(String::new, |it| format!("  {it:.26}"));
            let figures = format!("{speed:>5} 3BV/s  {efficiency:>4}");
            writeln!(
                out,
                "  {:<12}{took:>width$}  {figures}  {day}{program}",
                std::mem::take(&mut name)
            )?;
        }
        if let Some(curve) = group.curve() {
            let signs = if crate::screen::has_unicode() { BARS } else { ASCII_BARS };
            let bar = |height: &f32| signs[(height * 7.0).round() as usize];
            let bars: String = curve.heights.iter().map(bar).collect();
            writeln!(out, "  {:<12}{bars}\n  {:<12}{}", "Progress", "", curve.caption)?;
        }
    }
    Ok(())
}

fn group_json(group: &Group) -> Value {
    let Group { kind, grid, .. } = group;
    let (mines, mine_chance) = match kind.mines {
        Mines::Count(count) => (Some(count), None),
        Mines::Chance(chance) => (None, Some(chance)),
    };
    json!({
        "title": group.title(),
        "category": group.category,
        "level": kind.level,
        "rows": grid.rows(),
        "cols": grid.cols(),
        "mines": mines,
        "mine_chance": mine_chance,
        "start": kind.start,
        "win": group.win,
        "no_guess": kind.no_guess,
        "played": group.played,
        "won": group.won,
        "win_rate": group.win_rate(),
        "streak": group.streak,
        "best_streak": group.best_streak,
        "best": group.best.iter().map(game_json).collect::<Value>(),
        "mean_time_ms": group.mean_time_ms,
        "mean_bbbv_per_second": group.mean_bbbv_per_second,
        "best_bbbv_per_second": group.best_bbbv_per_second,
        "mean_efficiency": group.mean_efficiency,
        "best_efficiency": group.best_efficiency,
        "progress_ms": group.progress_ms,
    })
}

fn game_json(game: &Summary) -> Value {
    json!({
        "id": game.id,
        "started_unix_ms": game.started_unix_ms,
        "time_ms": game.time_ms,
        "bbbv_per_second": game.bbbv_per_second(),
        "efficiency": game.efficiency(),
        "source": game.program,
    })
}
