//! The records for people to read.

use std::io::{self, Write};

use surefoot_records::{Category, Group, Help, Overview, Summary};
use surefoot_review::wording::{date, percent, rate, time};

/// The heights of the chart of progress, from the lowest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 8] = ['_', '.', ':', '-', '=', '+', '*', '#'];

pub(super) fn write_overview(out: &mut impl Write, overview: &Overview) -> io::Result<()> {
    if overview.groups.is_empty() {
        return writeln!(out, "No finished games yet. Play one with `surefoot`.");
    }
    for (index, group) in overview.groups.iter().enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, group.title())?;
        for (name, value) in group.rows() {
            writeln!(out, "  {name:<12}{value}")?;
        }
        write_best(out, group)?;
        if let Some(curve) = group.curve() {
            let signs = if crate::screen::has_unicode() { BARS } else { ASCII_BARS };
            let bar = |height: &f32| signs[(height * 7.0).round() as usize];
            let bars: String = curve.heights.iter().map(bar).collect();
            writeln!(out, "  {:<12}{bars}\n  {:<12}{}", "Progress", "", curve.caption)?;
        }
    }
    Ok(())
}

fn write_best(out: &mut impl Write, group: &Group) -> io::Result<()> {
    let mut name = if group.category == Category::Unassisted { "Best times" } else { "Fastest" };
    let [times, speeds, efficiencies] = [
        column(&group.best, |game| time(game.time_ms)),
        column(&group.best, |game| rate(game.bbbv_per_second())),
        column(&group.best, |game| percent(game.efficiency())),
    ];
    for game in &group.best {
        let (took, day) = (time(game.time_ms), date(game.started_unix_ms));
        let (speed, efficiency) = (rate(game.bbbv_per_second()), percent(game.efficiency()));
        let figures =
            format!("{took:>times$}  {speed:>speeds$} 3BV/s  {efficiency:>efficiencies$}");
        let line = format!("  {name:<12}{figures}  {day}  {}", program(game));
        writeln!(out, "{}", line.trim_end())?;
        name = "";
    }
    Ok(())
}

pub(super) fn write_history(out: &mut impl Write, games: &[Summary]) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "No games yet. Play one with `surefoot`.");
    }
    let [boards, results, times] = [
        column(games, Summary::board),
        column(games, |game| game.progress.name().into()),
        column(games, |game| time(game.time_ms)),
    ];
    for game in games {
        let (day, took) = (date(game.started_unix_ms), time(game.time_ms));
        let (id, board, result) = (game.id, game.board(), game.progress.name());
        let note = if game.help == Help::None { program(game) } else { "assisted" };
        let line =
            format!("{id}  {day}  {board:boards$}  {result:results$}  {took:>times$}  {note}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The width of a column of these cells.
fn column(games: &[Summary], cell: impl Fn(&Summary) -> String) -> usize {
    games.iter().map(|game| cell(game).len()).max().unwrap_or(0)
}

/// As many words of the name of the program that recorded `game` as keep a line within 80 columns.
fn program(game: &Summary) -> &str {
    const ROOM: usize = 26;
    let name = game.program.as_deref().unwrap_or_default();
    let Some((end, _)) = name.char_indices().nth(ROOM) else { return name };
    let words = name[..end].rsplit_once(' ').map_or(&name[..end], |(words, _)| words);
    words.trim_end_matches([' ', '-'])
}
