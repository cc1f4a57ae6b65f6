//! A review for a person.

use std::io::{self, Write};

use surefoot_records::{Help, Record};
use surefoot_review::{Metric, Mistake, Review, Verdict, explain_mistake};
use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::Budget;
use surefoot_text::figures::{Figure, figures};
use surefoot_text::review::Player;
use surefoot_text::units::{date, percent, time};
use surefoot_text::{advice, review as words};

use crate::commands::table::Table;
use crate::span::around;

/// All that can be said of a game without a word of its hidden cells.
pub(super) fn write_running(out: &mut impl Write, record: &Record) -> io::Result<()> {
    write_heading(out, record)?;
    if let Some(rival) = &record.rival {
        writeln!(out, "{}", surefoot_text::challenge::invitation(rival))?;
    }
    writeln!(
        out,
        "This game can still set a record, so it is not judged until it ends: a review would give hidden cells away."
    )
}

fn write_heading(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let summary = record.summary();
    let assisted = if summary.help == Help::None { "" } else { ", assisted" };
    writeln!(
        out,
        "{}, {}{assisted}",
        surefoot_text::records::game_board(&summary),
        summary.progress.name()
    )?;
    if let Some(source) = &record.source {
        let part = |word: &str, text: &str| {
            if text.is_empty() { String::new() } else { format!(" {word} {text}") }
        };
        let day = source.played_unix_ms.map(|it| date(it, 0).to_string()).unwrap_or_default();
        let parts = [part("by", &source.player), part("in", &source.program), part("on", &day)];
        writeln!(out, "Played{} ({})", parts.concat(), source.format)?;
    }
    writeln!(out)
}

pub(super) fn write_review(
    out: &mut impl Write,
    record: &Record,
    review: &Review,
) -> io::Result<()> {
    let replay = &record.replay;
    let by = |won| Player::of(record, replay, won);
    write_heading(out, record)?;
    let all = &review.figures;
    let tells_anything = |metric: &Metric| match metric {
        Metric::EstimatedTime => all.bbbv_solved < all.bbbv && all.estimated_ms().is_some(),
        Metric::ClickRate | Metric::Rqp => all.rqp().is_some(),
        Metric::Stnb => all.stnb().is_some(),
        Metric::Path | Metric::PathPerBbbv => all.path.is_some(),
        _ => true,
    };
    for Figure { name, value, detail } in
        figures(all, Metric::ALL.into_iter().filter(tells_anything))
    {
        let detail = detail.map(|it| format!(" ({it})")).unwrap_or_default();
        writeln!(out, "  {} {value}{detail}", crate::text::padded(name, 11))?;
    }
    writeln!(
        out,
        "  {:<12}{}\n\n{}",
        "Verdict",
        review.verdict,
        words::verdict(review, by(review.verdict == Verdict::Won))
    )?;

    let before = |it: Mistake| Some((it, replay.game_after(it.event).ok()?.position()?));
    if let Some((mistake, position)) = review.mistake.and_then(before) {
        write_mistake(out, &position, &mistake)?;
    }
    let when = |event: usize| time(replay.events[event].at_ms);
    if review.losses_undone > 0 {
        writeln!(out, "\n{} taken back:", count(review.losses_undone, "loss", "losses"))?;
        for loss in &review.undone {
            writeln!(out, "  {:>10}  {}", when(loss.event), words::mistake(loss, by(false)))?;
        }
    }
    if !review.guesses.is_empty() {
        writeln!(
            out,
            "\n{}, with the risk of a mine:",
            count(review.guesses.len(), "guess", "guesses")
        )?;
        let risks: Vec<_> =
            review.guesses.iter().map(|it| percent(it.mine_chance).to_string()).collect();
        let width = risks.iter().map(String::len).max().unwrap_or(0);
        for (guess, risk) in review.guesses.iter().zip(risks) {
            let (at, cell) = (when(guess.event), guess.cell);
            writeln!(out, "  {at:>10}  {risk:>width$}  {cell}. {}", words::judgement(guess))?;
        }
    }
    if !review.guesses_complete {
        writeln!(out, "\nSome positions were too large to check for guesses.")?;
    }
    Ok(())
}

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Shows the place of the mistake as the player saw it, and the proof if there is one.
fn write_mistake(out: &mut impl Write, position: &Position, mistake: &Mistake) -> io::Result<()> {
    const ROWS: usize = 16;
    const COLS: usize = 24;
    let (grid, focus) = (position.grid(), mistake.cell);
    let (rows, cols) =
        (around(focus.row(), ROWS, grid.rows()), around(focus.col(), COLS, grid.cols()));
    let in_view = |cell: &Cell| rows.contains(&cell.row()) && cols.contains(&cell.col());
    let better = mistake.better.filter(|it| mistake.verdict != Verdict::Blunder && in_view(it));
    let key = if better.is_some() { " and + the better cell" } else { "" };
    writeln!(out, "\nJust before, with * the mine{key}:")?;
    Table { rows, cols, width: usize::MAX }.write(out, |cell| match position.get(cell) {
        _ if cell == focus => "*".into(),
        _ if Some(cell) == better => "+".into(),
        Seen::Open(0) => String::new(),
        Seen::Open(count) => count.to_string(),
        Seen::Flagged => "F".into(),
        Seen::Hidden => ".".into(),
    })?;
    let steps = explain_mistake(&position.clone().into(), mistake, &Budget::default());
    if !steps.is_empty() {
        writeln!(out, "\n{}:", if mistake.provable().is_some() { "The proof" } else { "Why" })?;
        for (number, step) in (1..).zip(steps) {
            writeln!(out, "  {number}. {}", advice::step(&step, false))?;
        }
    }
    Ok(())
}
