//! The records for people to read.

use std::io::{self, Write};

use surefoot_host::{today, utc_offset_seconds};
use surefoot_records::{Group, Overview, Summary};
use surefoot_text::records::{self, Curve, curve, rows, title};
use surefoot_text::units::{percent, rate, time};
use surefoot_text::{Phrase, daily};

/// The heights of the chart of progress, from the lowest.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BARS: [char; 8] = ['_', '.', ':', '-', '=', '+', '*', '#'];

pub(super) fn write_overview(
    out: &mut impl Write,
    overview: &Overview,
    by_bbbv: bool,
) -> io::Result<()> {
    if overview.groups.is_empty() {
        return writeln!(out, "No finished games yet. Play one with `surefoot`.");
    }
    for (index, group) in overview.groups.iter().enumerate() {
        writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, title(group))?;
        for (name, value) in rows(group) {
            writeln!(out, "  {} {value}", crate::text::padded(name, 11))?;
        }
        let name = if group.category.sets_records() { "Best times" } else { "Fastest" };
        write_best(out, group, &group.best, |nth| if nth == 0 { name } else { "" }.into())?;
        if group.best_flagless != group.best {
            write_best(out, group, &group.best_flagless, |nth| {
                if nth == 0 { "Flagless" } else { "" }.into()
            })?;
        }
        if by_bbbv {
            write_best(out, group, &group.best_by_bbbv, |nth| {
                format!("3BV {}", group.best_by_bbbv[nth].bbbv)
            })?;
        }
        if let Some(curve) = curve(group) {
            writeln!(out, "  {:<12}{}\n  {:<12}{}", "Progress", bars(&curve), "", curve.caption)?;
        }
    }
    if overview.dailies.games().next().is_some() {
        writeln!(out, "\nDaily boards\n  {}", daily::streak(&overview.dailies, today()))?;
    }
    Ok(())
}

/// A chart in one line.
pub(crate) fn bars(curve: &Curve) -> String {
    let signs = if crate::screen::has_unicode() { BARS } else { ASCII_BARS };
    curve.heights.iter().map(|height| signs[(height * 7.0).round() as usize]).collect()
}

/// Lists `games` of a group, each after the `label` for its place.
fn write_best(
    out: &mut impl Write,
    group: &Group,
    games: &[Summary],
    label: impl Fn(usize) -> String,
) -> io::Result<()> {
    let [times, speeds, efficiencies] = [
        column(games, |game| time(game.time_ms)),
        column(games, |game| rate(game.bbbv_per_second())),
        column(games, |game| percent(game.efficiency())),
    ];
    for (nth, game) in games.iter().enumerate() {
        let (name, took, day) = (label(nth), time(game.time_ms), day(game));
        let (speed, efficiency) = (rate(game.bbbv_per_second()), percent(game.efficiency()));
        let figures =
            format!("{took:>times$}  {speed:>speeds$} 3BV/s  {efficiency:>efficiencies$}");
        let paused = if group.paused.contains(&game.id) { "paused  " } else { "" };
        let line = format!("  {name:<11} {figures}  {day:10}  {paused}{}", program(game));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// The day of `game` by the clocks of that time.
pub(super) fn day(game: &Summary) -> Phrase {
    records::day(game, utc_offset_seconds(game.started_unix_ms))
}

/// The width of a column of these cells.
fn column(games: &[Summary], cell: impl Fn(&Summary) -> Phrase) -> usize {
    games.iter().map(|game| cell(game).to_string().chars().count()).max().unwrap_or(0)
}

/// As many words of the name of the program that recorded `game` as keep a line within 80 columns.
pub(super) fn program(game: &Summary) -> &str {
    const ROOM: usize = 26;
    let name = game.program.as_deref().unwrap_or_default();
    let Some((end, _)) = name.char_indices().nth(ROOM) else { return name };
    let words = name[..end].rsplit_once(' ').map_or(&name[..end], |(words, _)| words);
    words.trim_end_matches([' ', '-'])
}
