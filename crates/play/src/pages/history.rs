//! Past and unfinished games, newest first.

use surefoot_records::{Help, Progress, Summary};
use surefoot_review::wording::date;

use crate::{Command, Item, Table};

pub(super) fn items(games: &[Summary], unix_ms: u64) -> Vec<Item> {
    if games.is_empty() {
        return vec![Item::Text("No games yet. Each one that you play is kept here.".into())];
    }
    let row = |game: &Summary| {
        let when = ago(game.started_unix_ms, unix_ms);
        let cells = vec![game.board(), result(game), clock(game.time_ms), when, notes(game)];
        (cells, Some(Command::OpenStored(game.id)))
    };
    let header = vec!["Board", "Result", "Time", "When", "Notes"];
    let mut table = Table { header, rows: games.iter().map(row).collect() };
    let plain = games.iter().all(|game| notes(game).is_empty());
    if plain {
        table.header.pop();
        table.rows.iter_mut().for_each(|(cells, _)| drop(cells.pop()));
    }
    let marked = games.iter().any(is_apart);
    let key = if marked { " * marks one that sets no record." } else { "" };
    vec![
        Item::Text(format!("Pick a game to go on with it or to review it.{key}")),
        Item::Table(table),
    ]
}

fn is_apart(game: &Summary) -> bool {
    game.help != Help::None || game.program.is_some()
}

/// The star says what a narrow screen has no room to say in the notes.
fn result(game: &Summary) -> String {
    let word = match game.progress {
        Progress::Won => "Won",
        Progress::Lost => "Lost",
        Progress::Unplayed => "New",
        _ if game.program.is_some() => "Left",
        Progress::Playing | Progress::Left => "Paused",
    };
    format!("{word}{}", if is_apart(game) { "*" } else { "" })
}

fn notes(game: &Summary) -> String {
    const LONGEST: usize = 24;
    match &game.program {
        Some(program) => program.chars().take(LONGEST).collect(),
        None if game.loss_undone => "loss undone".into(),
        None if game.help != Help::None => "assisted".into(),
        None if game.kind.no_guess => "no-guess".into(),
        None => String::new(),
    }
}

/// Tenths count only in a short game.
fn clock(ms: u64) -> String {
    match ms / 1000 {
        seconds @ ..1000 => format!("{seconds}.{} s", ms % 1000 / 100),
        seconds => format!("{} min", seconds / 60),
    }
}

/// Relative times need no time zone.
fn ago(then_ms: u64, now_ms: u64) -> String {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    const MONTH: u64 = 30 * DAY;
    match now_ms.saturating_sub(then_ms) / 60_000 {
        0 => "just now".into(),
        minutes @ ..HOUR => format!("{minutes} min ago"),
        minutes @ ..DAY => format!("{} h ago", minutes / HOUR),
        minutes @ ..MONTH => format!("{} d ago", minutes / DAY),
        _ => date(then_ms),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_the_unit_that_suits_them() {
        let now = 1_798_761_599_999;
        let shown = [0, 59, 60, 1439, 1440, 43_200].map(|minutes| ago(now - minutes * 60_000, now));
        assert_eq!(
            shown,
            ["just now", "59 min ago", "1 h ago", "23 h ago", "1 d ago", "2026-12-01"]
        );
        assert_eq!(ago(now + 5000, now), "just now");
        assert_eq!([49_250, 3_600_000].map(clock), ["49.2 s", "60 min"]);
    }
}
