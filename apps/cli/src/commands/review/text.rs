//! A review for a person.

use std::io::{self, Write};

use surefoot_play::advice::explain;
use surefoot_records::{Help, Record};
use surefoot_review::wording::{count, date, percent, time};
use surefoot_review::{Mistake, Review, Verdict};
use surefoot_rules::{Cell, Position, Seen};
use surefoot_solver::Budget;

use crate::span::around;

pub(super) fn write_review(
    out: &mut impl Write,
    record: &Record,
    review: &Review,
) -> io::Result<()> {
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
    let better = mistake.better.filter(|it| mistake.verdict != Verdict::Blunder && in_view(it));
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
