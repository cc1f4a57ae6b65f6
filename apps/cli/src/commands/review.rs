//! `surefoot review`.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use serde_json::{Value, json};
use surefoot_host::file::{FileError, read_game_file, shown, write_file};
use surefoot_host::store::Store;
use surefoot_host::{WrongCall, unix_ms};
use surefoot_play::advice::explain;
use surefoot_records::{GameId, Help, Record, read_game};
use surefoot_review::wording::{count, date, percent, time};
use surefoot_review::{Mistake, Review, Verdict, review};
use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::Budget;

use super::records::with_store;
use crate::span::around;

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
        writeln!(out, "{}", to_json(&record, &review))?;
    } else {
        write_review(&mut out, &record, &review)?;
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

fn to_json(record: &Record, review: &Review) -> Value {
    let (replay, figures) = (&record.replay, &review.figures);
    let layout = replay.layout.as_ref().map(ToString::to_string);
    let at_ms = |event: usize| replay.events[event].at_ms;
    let guesses = review.guesses.iter().map(|guess| {
        json!({ "cell": guess.cell, "mine_chance": guess.mine_chance, "at_ms": at_ms(guess.event) })
    });
    let mistake = |it: &Mistake| {
        json!({
            "verdict": it.verdict,
            "cell": it.cell,
            "mine_chance": it.mine_chance,
            "better": it.better,
            "better_chance": it.better_chance,
            "at_ms": at_ms(it.event),
        })
    };
    json!({
        "rows": replay.grid.rows(),
        "cols": replay.grid.cols(),
        "mines": replay.layout.as_ref().map(|layout| layout.mines()),
        "layout": layout.as_ref().map(|text| text.lines().collect::<Vec<_>>()),
        "won": review.verdict == Verdict::Won,
        "time_ms": figures.time_ms,
        "bbbv": figures.bbbv,
        "bbbv_solved": figures.bbbv_solved,
        "openings": figures.openings,
        "islands": figures.islands,
        "zini": figures.zini,
        "left": figures.left,
        "right": figures.right,
        "double": figures.double,
        "moves": figures.moves,
        "bbbv_per_second": figures.bbbv_per_second(),
        "efficiency": figures.efficiency(),
        "verdict": review.verdict,
        "sentence": review.sentence(),
        "mistake": review.mistake.as_ref().map(mistake),
        "losses_undone": review.losses_undone,
        "undone": review.undone.iter().map(mistake).collect::<Value>(),
        "guesses": guesses.collect::<Value>(),
        "guesses_complete": review.guesses_complete,
        "assisted": replay.assisted_from().is_some(),
        "source": record.source,
    })
}

fn write_review(out: &mut impl Write, record: &Record, review: &Review) -> io::Result<()> {
    let (summary, replay) = (record.summary(), &record.replay);
    let assisted = if summary.help == Help::None { "" } else { ", assisted" };
    writeln!(out, "{}, {}{assisted}", summary.board(), summary.progress.name())?;
    if let Some(source) = &record.source {
        let part = |word: &str, text: &str| {
            if text.is_empty() { String::new() } else { format!(" {word} {text}") }
        };
        let day = source.played_unix_ms.map(date).unwrap_or_default();
        let parts = [part("by", &source.player), part("in", &source.program), part("on", &day)];
        writeln!(out, "Played{} ({})", parts.concat(), source.format)?;
    }
    writeln!(out)?;
    for (name, value) in review.figures.rows() {
        writeln!(out, "  {name:<12}{value}")?;
    }
    writeln!(out, "  {:<12}{}\n\n{}", "Verdict", review.verdict, review.sentence())?;

    let before = |it: Mistake| Some((it, replay.game_after(it.event).ok()?.position()?));
    if let Some((mistake, position)) = review.mistake.and_then(before) {
        write_mistake(out, &position, &mistake)?;
    }
    let when = |event: usize| time(replay.events[event].at_ms);
    if review.losses_undone > 0 {
        writeln!(out, "\n{} taken back:", count(review.losses_undone, "loss", "losses"))?;
        for loss in &review.undone {
            writeln!(out, "  {:>10}  {}", when(loss.event), loss.sentence())?;
        }
    }
    if !review.guesses.is_empty() {
        writeln!(
            out,
            "\n{}, with the risk of a mine:",
            count(review.guesses.len(), "guess", "guesses")
        )?;
        let risks: Vec<_> = review.guesses.iter().map(|it| percent(it.mine_chance)).collect();
        let width = risks.iter().map(String::len).max().unwrap_or(0);
        for (guess, risk) in review.guesses.iter().zip(risks) {
            writeln!(out, "  {:>10}  {risk:>width$}  {}", when(guess.event), guess.cell)?;
        }
    }
    if !review.guesses_complete {
        writeln!(out, "\nSome positions were too large to check for guesses.")?;
    }
    Ok(())
}

/// Shows the place of the mistake as the player saw it, and the proof if there is one.
fn write_mistake(out: &mut impl Write, position: &Position, mistake: &Mistake) -> io::Result<()> {
    const ROWS: usize = 16;
    const COLS: usize = 24;
    let (grid, focus) = (position.grid(), mistake.cell);
    let (rows, cols) =
        (around(focus.row(), ROWS, grid.rows()), around(focus.col(), COLS, grid.cols()));
    let (margin, width) = (rows.end.to_string().len() + 2, cols.end.to_string().len() + 1);
    let in_view = |cell: &Cell| rows.contains(&cell.row()) && cols.contains(&cell.col());
    let better = mistake.better.filter(in_view);
    let key = if better.is_some() { " and + the better cell" } else { "" };
    writeln!(out, "\nJust before, with * the mine{key}:\n")?;
    let numbers: String = cols.clone().map(|col| format!("{:>width$}", col + 1)).collect();
    writeln!(out, "{:margin$} {numbers}", "")?;
    for row in rows.clone() {
        let symbol = |cell: Cell| match position.get(cell) {
            _ if cell == focus => '*',
            _ if Some(cell) == better => '+',
            Seen::Open(0) => ' ',
            Seen::Open(count) => char::from(b'0' + count),
            Seen::Flagged => 'F',
            Seen::Hidden => '.',
        };
        let cells = cols.clone().map(|col| format!("{:>width$}", symbol(Cell::new(row, col))));
        let line = format!("{:>margin$} {}", row + 1, cells.collect::<String>());
        writeln!(out, "{}", line.trim_end())?;
    }
    if let Some(proved) = mistake.provable() {
        writeln!(out, "\nThe proof:")?;
        for (number, step) in (1..).zip(explain(position, proved, &Budget::default())) {
            writeln!(out, "  {number}. {}", step.text)?;
        }
    }
    Ok(())
}
