//! The game in words, to be read aloud.

use surefoot_advice::Chance;
use surefoot_play::{App, Command, Scene};
use surefoot_records::Summary;
use surefoot_rules::{Cell, Game, Status};
use surefoot_text::units::{percent, rate};
use surefoot_text::{Phrase, msg, records};

/// The most cells that one sentence lists.
const LISTED: usize = 8;

/// How many of a finished game's figures are given.
const FIGURES: usize = 6;

pub(super) fn introduction(scene: &Scene) -> Phrase {
    let (rows, columns) = (scene.grid.rows(), scene.grid.cols());
    msg!(line_introduction, title = &*scene.title, rows, columns, left = scene.counter_text())
}

pub(super) fn status(scene: &Scene, game: &Game) -> Phrase {
    let state = match scene.status {
        _ if scene.paused => "paused",
        Status::Ready => "ready",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let (open, cells, flags) = (game.open_cells(), scene.grid.len(), game.flags());
    let status = msg!(line_status, state, open, cells, flags, seconds = scene.clock_ms / 1000);
    Phrase::sentences([introduction(scene), status])
}

/// The game's message, then its figures or the choices that it leaves.
pub(super) fn outlook(scene: &Scene) -> Vec<String> {
    let figures = scene.figures.iter().take(FIGURES);
    let figures = figures.map(|it| msg!(line_figure, name = &*it.name, value = &*it.in_full));
    let figures = (!scene.figures.is_empty()).then(|| Phrase::sentences(figures));
    let choices = scene.offers.iter().filter_map(|offer| match offer.command {
        Command::DealFewer(mines) => Some(msg!(line_fewer, mines)),
        Command::DealOrdinary => Some(msg!(line_ordinary)),
        _ => None,
    });
    let more = figures.into_iter().chain(choices).map(|line| line.to_string());
    let race = scene.race.iter().map(|race| race.spoken.clone());
    scene.message.iter().map(|message| message.text.clone()).chain(race).chain(more).collect()
}

/// The records of the current board, a row to a line.
pub(super) fn records(app: &App) -> Vec<Phrase> {
    let Some(group) = app.records() else {
        return vec![msg!(line_no_records), msg!(line_all_records)];
    };
    let figure = |(name, value): (Phrase, Phrase)| msg!(line_figure, name, value);
    let best = |game: &Summary| {
        let figures = [
            (msg!(column_time), records::best_time(group, game)),
            (msg!(statistic_speed), rate(game.bbbv_per_second())),
            (msg!(column_date), records::day(game, app.utc_offset_seconds())),
            (msg!(statistic_efficiency), percent(game.efficiency())),
        ];
        Phrase::sentences(figures.map(figure))
    };
    let mut lines = vec![msg!(line_heading, name = records::title(group))];
    lines.extend(records::rows(group).into_iter().map(figure));
    let name = msg!(records_best, records = group.category.sets_records());
    lines.extend((!group.best.is_empty()).then(|| msg!(line_heading, name)));
    lines.extend(group.best.iter().map(best));
    lines.extend(records::curve(group).map(|curve| curve.caption));
    lines.push(msg!(line_all_records));
    lines
}

pub(super) fn cell(scene: &Scene, cell: Cell) -> Phrase {
    msg!(line_cell, cell, tile = scene.tile(cell).spoken())
}

/// A cell, then the row above it, its own row and the row below.
pub(super) fn look(scene: &Scene, at: Cell) -> Phrase {
    let around = scene.grid.neighbours(at).map(|near| {
        let place = 3 * (near.row() + 1 - at.row()) + near.col() + 1 - at.col();
        msg!(line_neighbour, place, tile = scene.tile(near).spoken())
    });
    Phrase::sentences([cell(scene, at)].into_iter().chain(around))
}

/// A row from the left, with equal neighbours told as one stretch.
pub(super) fn row(scene: &Scene, row: usize) -> Phrase {
    let tile = |col| (col + 1, scene.tile(Cell::new(row, col)).spoken());
    let tiles = Vec::from_iter((0..scene.grid.cols()).map(tile));
    let stretches = tiles.chunk_by(|a, b| a.1 == b.1).map(|stretch| match stretch[0].clone() {
        (column, tile) if stretch.len() == 1 => msg!(line_column, column, tile),
        (first, tile) => msg!(line_columns, first, last = first + stretch.len() - 1, tile),
    });
    Phrase::sentences([msg!(line_row, row = row + 1)].into_iter().chain(stretches))
}

/// What is certain, and the safest of the rest.
pub(super) fn odds(scene: &Scene) -> Vec<Phrase> {
    let having = |chance| {
        let mut all = scene.grid.cells().filter(|&cell| scene.tile(cell).odds == Some(chance));
        let named = Vec::from_iter(all.by_ref().take(LISTED).map(Phrase::from));
        let cells = (!named.is_empty()).then(|| Phrase::clauses(named))?;
        let more = all.count();
        Some(if more > 0 { msg!(line_and_more, cells, more) } else { cells })
    };
    let uncertain =
        scene.grid.cells().map(|cell| scene.tile(cell)).filter_map(|tile| match tile.odds {
            Some(Chance::Percent(percent)) => Some((percent, tile.estimated)),
            _ => None,
        });
    let lines = [
        having(Chance::Safe).map(|cells| msg!(line_certainly_safe, cells)),
        having(Chance::Mine).map(|cells| msg!(line_certainly_mines, cells)),
        uncertain.min().and_then(|(percent, estimated)| {
            let cells = having(Chance::Percent(percent))?;
            Some(msg!(line_lowest_risk, percent, estimated, cells))
        }),
    ];
    let lines = Vec::from_iter(lines.into_iter().flatten());
    if lines.is_empty() { vec![msg!(line_no_odds)] } else { lines }
}
