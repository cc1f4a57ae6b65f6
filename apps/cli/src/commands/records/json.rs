//! The records as JSON.

use serde_json::{Value, json};
use surefoot_records::{Group, Help, Kind, Overview, Report, Summary};
use surefoot_rules::Mines;

pub(super) fn overview(overview: &Overview) -> Value {
    let groups: Value = overview.groups.iter().map(group).collect();
    json!({ "games": overview.games, "groups": groups })
}

pub(super) fn history(games: &[Summary]) -> Value {
    json!({ "history": games.iter().map(game).collect::<Value>() })
}

pub(super) fn report(report: &Report) -> Value {
    let skipped = report.skipped.iter().map(|it| json!({ "file": it.file, "cause": it.cause }));
    json!({
        "added": report.added,
        "updated": report.updated,
        "known": report.known,
        "skipped": skipped.collect::<Value>(),
    })
}

/// The count of mines, or else their chance.
fn mines(kind: Kind) -> (Option<usize>, Option<f64>) {
    match kind.mines {
        Mines::Count(count) => (Some(count), None),
        Mines::Chance(chance) => (None, Some(chance)),
    }
}

fn group(group: &Group) -> Value {
    let Group { kind, grid, .. } = group;
    let (mines, mine_chance) = mines(*kind);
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
        "best": group.best.iter().map(game).collect::<Value>(),
        "mean_time_ms": group.mean_time_ms,
        "mean_bbbv_per_second": group.mean_bbbv_per_second,
        "best_bbbv_per_second": group.best_bbbv_per_second,
        "mean_efficiency": group.mean_efficiency,
        "best_efficiency": group.best_efficiency,
        "progress_ms": group.progress_ms,
    })
}

fn game(game: &Summary) -> Value {
    let (mines, mine_chance) = mines(game.kind);
    json!({
        "id": game.id,
        "started_unix_ms": game.started_unix_ms,
        "level": game.kind.level,
        "rows": game.grid.rows(),
        "cols": game.grid.cols(),
        "mines": mines,
        "mine_chance": mine_chance,
        "result": game.progress.name(),
        "assisted": game.help != Help::None,
        "time_ms": game.time_ms,
        "bbbv_per_second": game.bbbv_per_second(),
        "efficiency": game.efficiency(),
        "source": game.program,
    })
}
