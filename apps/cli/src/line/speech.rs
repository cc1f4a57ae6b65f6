//! The game in words, to be read aloud.

use surefoot_play::advice::Chance;
use surefoot_play::{Command, Item, Scene};
use surefoot_review::wording::count;
use surefoot_rules::{Cell, Game, Status};

/// The most cells that one sentence lists.
const LISTED: usize = 8;

/// How many of a finished game's figures are given.
const FIGURES: usize = 6;

pub(super) fn introduction(scene: &Scene) -> String {
    let (rows, cols) =
        (count(scene.grid.rows(), "row", "rows"), count(scene.grid.cols(), "column", "columns"));
    format!("{}: {rows} and {cols}. Mines left: {}.", scene.title, scene.counter_text())
}

pub(super) fn status(scene: &Scene, game: &Game) -> String {
    let state = match scene.status {
        _ if scene.paused => "is paused",
        Status::Ready => "has not begun",
        Status::Playing => "is under way",
        Status::Won => "is won",
        Status::Lost => "is lost",
    };
    format!(
        "{} The game {state}, with {} of {} open and {}. Time: {}.",
        introduction(scene),
        game.open_cells(),
        count(scene.grid.len(), "cell", "cells"),
        count(game.flags(), "flag", "flags"),
        count((scene.clock_ms / 1000) as usize, "second", "seconds"),
    )
}

/// The game's message, then its figures or the choices that it leaves.
pub(super) fn outlook(scene: &Scene) -> Vec<String> {
    let mut lines = Vec::from_iter(scene.message.iter().map(|message| message.text.clone()));
    let figures =
        scene.figures.iter().take(FIGURES).map(|(name, value)| format!("{name}: {value}."));
    lines.extend(Some(figures.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty()));
    lines.extend(scene.offers.iter().filter_map(|offer| match offer.command {
        Command::DealFewer => Some(format!("Type fewer to {}.", offer.label.to_lowercase())),
        Command::DealOrdinary => {
            Some("Type ordinary for a board that may need a guess.".to_owned())
        }
        _ => None,
    }));
    lines
}

/// The words and tables of a page, a row to a line, without its controls.
pub(super) fn page(items: &[Item]) -> String {
    let row = |header: &[&str], cells: &[String]| match header {
        [] => format!("{}.", cells.join(": ")),
        _ => {
            let named = header.iter().zip(cells).map(|(name, cell)| format!("{name}: {cell}."));
            named.collect::<Vec<_>>().join(" ")
        }
    };
    let lines = items.iter().flat_map(|item| match item {
        Item::Heading(text) => vec![format!("{text}:")],
        Item::Text(text) | Item::Error(text) => vec![text.clone()],
        Item::Table(table) => table.rows.iter().map(|it| row(&table.header, &it.0)).collect(),
        Item::Chart(chart) => vec![chart.caption.clone()],
        _ => Vec::new(),
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn cell(scene: &Scene, cell: Cell) -> String {
    format!("Row {}, column {}: {}.", cell.row() + 1, cell.col() + 1, scene.tile(cell))
}

/// A cell, then the row above it, its own row and the row below.
pub(super) fn look(scene: &Scene, at: Cell) -> String {
    let around = scene.grid.neighbours(at).map(|near| {
        let vertical = ["Above", "", "Below"][near.row() + 1 - at.row()];
        let way = match (vertical, near.col() + 1 - at.col()) {
            ("", 0) => "Left".to_owned(),
            ("", _) => "Right".to_owned(),
            (_, side) => format!("{vertical}{}", [" left", "", " right"][side]),
        };
        format!("{way}: {}.", scene.tile(near))
    });
    [cell(scene, at)].into_iter().chain(around).collect::<Vec<_>>().join(" ")
}

/// A row from the left, with equal neighbours told as one stretch.
pub(super) fn row(scene: &Scene, row: usize) -> String {
    let tiles =
        (0..scene.grid.cols()).map(|col| (col + 1, scene.tile(Cell::new(row, col)).to_string()));
    let tiles: Vec<_> = tiles.collect();
    let stretches = tiles.chunk_by(|a, b| a.1 == b.1).map(|stretch| match stretch {
        [(first, tile), .., (last, _)] => format!(" Columns {first} to {last}: {tile}."),
        _ => stretch.iter().map(|(col, tile)| format!(" Column {col}: {tile}.")).collect(),
    });
    format!("Row {}.{}", row + 1, stretches.collect::<String>())
}

/// What is certain, and the safest of the rest.
pub(super) fn odds(scene: &Scene) -> String {
    let having =
        |chance| scene.grid.cells().filter(move |&cell| scene.tile(cell).odds == Some(chance));
    let listed = |heading: &str, chance| {
        let mut cells = having(chance);
        let named: Vec<String> = cells.by_ref().take(LISTED).map(|it| it.to_string()).collect();
        let more = match cells.count() {
            0 => String::new(),
            more => format!("; and {more} more"),
        };
        (!named.is_empty()).then(|| format!("{heading}: {}{more}.", named.join("; ")))
    };
    let uncertain =
        scene.grid.cells().map(|cell| scene.tile(cell)).filter_map(|tile| match tile.odds {
            Some(Chance::Percent(percent)) => Some((percent, tile.estimated)),
            _ => None,
        });
    let safest = uncertain.min().and_then(|(percent, estimated)| {
        let about = if estimated { "about " } else { "" };
        listed(&format!("The lowest risk, at {about}{percent}%"), Chance::Percent(percent))
    });
    let certain = [listed("Certainly safe", Chance::Safe), listed("Certainly mines", Chance::Mine)];
    let lines: Vec<String> = certain.into_iter().chain([safest]).flatten().collect();
    if lines.is_empty() { "There are no odds to give.".to_owned() } else { lines.join("\n") }
}
