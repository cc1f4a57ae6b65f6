//! `surefoot review`.

mod challenge;
mod json;
mod text;

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use surefoot_host::board_args::{LegendArg, read_named_game};
use surefoot_host::file::{files_under, shown};
use surefoot_host::store::Store;
use surefoot_host::{LanguageArg, WrongCall};
use surefoot_play::Settings;
use surefoot_records::{GameFile, GameId, Record};
use surefoot_review::review;
use surefoot_solver::Budget;

use super::store::{forced, with_store};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Replays, boards, game codes, ids from `records --history`, or folders; - is standard input
    /// [default: the last game played]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    legend: LegendArg,
    #[command(flatten)]
    language: LanguageArg,
    /// Print the figures and the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Also write the game to this file as a replay: EVF if its name ends in .evf, and otherwise RAWVF; - prints RAWVF alone
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    /// Let --export replace a file that Surefoot did not write
    #[arg(long, requires = "export")]
    force: bool,
    /// Print only a link or a code that challenges a friend to beat the game
    #[arg(long, group = "send", conflicts_with_all = ["json", "export"])]
    challenge: bool,
    /// Print only a link or a code that shows whoever sent this challenge how it went
    #[arg(long, group = "send", conflicts_with_all = ["json", "export"])]
    result: bool,
    /// The name to send with either [default: the one in the settings]
    #[arg(long, value_name = "NAME", requires = "send")]
    name: Option<String>,
}

impl Args {
    fn only_exports(&self) -> bool {
        self.export.as_deref() == Some(Path::new("-"))
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    args.language.adopt();
    if args.json && args.only_exports() {
        bail!(WrongCall("--json and --export - cannot share standard output".into()));
    }
    let record = match &args.files[..] {
        [] => with_store(|store| store.last()?.context("there is no game to review yet"))?,
        [file] if !file.is_dir() => read(file, &args.legend)?,
        _ => return review_all(&args),
    };
    if args.challenge || args.result {
        let code = challenge::to_send(&record, args.result, args.name)?;
        return Ok(writeln!(io::stdout(), "{code}")?);
    }
    if let Some(path) = args.export.as_ref().filter(|_| !args.only_exports()) {
        export(path, &record, &args)?;
    }
    write(&record, None, &args)
}

/// Reviews each game in turn. One that cannot be read is named and skipped.
fn review_all(args: &Args) -> anyhow::Result<()> {
    if args.export.is_some() || args.challenge || args.result {
        bail!(WrongCall(
            "--export, --challenge and --result each take one game, not several".into()
        ));
    }
    let (mut skipped, mut reviewed) = (Vec::new(), 0);
    let files = args.files.chunks(1).flat_map(|it| files_under(it, &mut skipped));
    for file in Vec::from_iter(files) {
        match read(&file, &args.legend) {
            Ok(record) => {
                if !args.json {
                    writeln!(
                        io::stdout(),
                        "{}== {}",
                        if reviewed > 0 { "\n" } else { "" },
                        shown(&file)
                    )?;
                }
                write(&record, Some(&file), args)?;
                reviewed += 1;
            }
            Err(error) => _ = writeln!(io::stderr(), "Skipped: {error:#}"),
        }
    }
    skipped.iter().for_each(|it| _ = writeln!(io::stderr(), "Skipped: {}: {}", it.file, it.text));
    ensure!(reviewed > 0, "there is no game to review there");
    Ok(())
}

/// Prints the review. Of several, the JSON names the `file`.
fn write(record: &Record, file: Option<&Path>, args: &Args) -> anyhow::Result<()> {
    let shows_mines = args.json || args.export.is_some();
    let is_secret = record.summary().has_secret_mines();
    if is_secret && !shows_mines {
        return Ok(text::write_running(&mut io::stdout().lock(), record)?);
    }
    if is_secret && with_store(|store| Ok(store.show_mines(&[record.id])))? > 0 {
        let note =
            "This shows the mines, so the game can still be won but can no longer set a record.";
        _ = writeln!(io::stderr(), "{note}");
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if args.only_exports() {
        out.write_all(&record.to_file(GameFile::Rawvf, "")?)?;
        return Ok(out.flush()?);
    }
    let review = review(&record.replay, record.kind.start, &Budget::default())?;
    if args.json {
        let mut facts = json::to_json(record, &review);
        facts["challenge"] = challenge::to_json(record).into();
        file.inspect(|file| facts["file"] = file.to_string_lossy().into());
        writeln!(out, "{facts}")?;
    } else {
        text::write_review(&mut out, record, &review)?;
        challenge::write(&mut out, record)?;
    }
    Ok(out.flush()?)
}

/// The game in a file, or the stored one whose id stands in place of the name.
fn read(file: &Path, legend: &LegendArg) -> anyhow::Result<Record> {
    let id = file.to_str().and_then(|text| text.parse::<GameId>().ok());
    if let Some(id) = id.filter(|_| !file.exists()) {
        return with_store(|store| store.load(id).with_context(|| format!("cannot review {id}")));
    }
    let (record, notes) = read_named_game(file, legend, GameId::new(0, 0))?;
    notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{note}"));
    Ok(record)
}

fn export(path: &Path, record: &Record, args: &Args) -> anyhow::Result<()> {
    let real = |path: &Path| fs::canonicalize(path).ok();
    if real(path).is_some() && real(path) == args.files.first().and_then(|file| real(file)) {
        bail!("cannot write {}: it is the file under review", shown(path));
    }
    let (mut store, is_evf) =
        (Store::open(), path.extension().is_some_and(|it| it.eq_ignore_ascii_case("evf")));
    let format = if is_evf { GameFile::Evf } else { GameFile::Rawvf };
    let settings = is_evf.then(|| store.settings().ok().flatten()).flatten();
    let name = Settings::from_json(&settings.unwrap_or_default()).name;
    let bytes =
        record.to_file(format, &name).with_context(|| format!("cannot write {}", shown(path)))?;
    forced(args.force, |overwrite| store.write_game(path, format, &bytes, overwrite))
}
