//! The records as JSON.

use serde_json::{Value, json};
use surefoot_play::Details;
use surefoot_records::{Exposure, Group, Help, Kind, Occasion, Origin, Overview, Report, Summary};
use surefoot_rules::Mines;
use surefoot_text::Phrase;
use surefoot_text::records::title;

pub(super) fn overview(overview: &Overview) -> Value {
    let groups: Value = overview.groups.iter().map(group).collect();
    let day = |it: &Summary| {
        let (day, result) = it.daily()?;
        Some(
            json!({ "date": day.to_string(), "result": result.name(), "time_ms": it.time_ms, "id": it.id }),
        )
    };
    let daily = json!({
        "streak": overview.dailies.streak(surefoot_host::today()),
        "best_streak": overview.dailies.best_streak(),
        "days": overview.dailies.games().filter_map(day).collect::<Value>(),
    });
    json!({ "games": overview.games, "groups": groups, "daily": daily })
}

pub(super) fn report(report: &Report<Phrase>) -> Value {
    let skipped =
        report.skipped.iter().map(|it| json!({ "file": it.file, "cause": it.text.to_string() }));
    let notes =
        report.notes.iter().map(|it| json!({ "file": it.file, "note": it.text.to_string() }));
    json!({
        "added": report.added,
        "updated": report.updated,
        "known": report.known,
        "skipped": skipped.collect::<Value>(),
        "notes": notes.collect::<Value>(),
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
    let best = |it: &Summary| {
        let mut best = game(it);
        best["paused"] = group.paused.contains(&it.id).into();
        best
    };
    json!({
        "title": title(group).to_string(),
        "category": group.category,
        "level": kind.level,
        "rows": grid.rows(),
        "cols": grid.cols(),
        "mines": mines,
        "mine_chance": mine_chance,
        "start": kind.start,
        "win": group.win,
        "no_guess": kind.no_guess,
        "fair": group.fair,
        "strict": group.strict,
        "played": group.played,
        "won": group.won,
        "win_rate": group.win_rate(),
        "streak": group.streak,
        "best_streak": group.best_streak,
        "best": group.best.iter().map(best).collect::<Value>(),
        "best_flagless": group.best_flagless.iter().map(best).collect::<Value>(),
        "best_by_bbbv": group.best_by_bbbv.iter().map(game).collect::<Value>(),
        "mean_time_ms": group.mean_time_ms,
        "mean_bbbv_per_second": group.mean_bbbv_per_second,
        "best_bbbv_per_second": group.best_bbbv_per_second,
        "mean_efficiency": group.mean_efficiency,
        "best_efficiency": group.best_efficiency,
        "progress_ms": group.progress_ms,
    })
}

pub(super) fn with_details(summary: &Summary, details: &Details) -> Value {
    let mut game = game(summary);
    game["bbbv"] = details.bbbv.into();
    game["solved_bbbv_per_second"] = details.bbbv_per_second.into();
    game["verdict"] = details.verdict.name().into();
    game["player"] = Some(&*details.player).filter(|name| !name.is_empty()).into();
    game
}

fn game(game: &Summary) -> Value {
    let (mines, mine_chance) = mines(game.kind);
    json!({
        "id": game.id,
        "started_unix_ms": game.date(),
        "level": game.kind.level,
        "rows": game.grid.rows(),
        "cols": game.grid.cols(),
        "mines": mines,
        "mine_chance": mine_chance,
        "fair": game.rules.fair,
        "strict": game.rules.strict,
        "result": game.progress.name(),
        "assisted": game.help != Help::None,
        "mines_seen": game.exposure != Exposure::Unseen,
        "piped": game.origin == Origin::Pipe,
        "daily": game.daily().map(|(day, _)| day.to_string()),
        "challenge": game.occasion == Some(Occasion::Challenge),
        "time_ms": game.time_ms,
        "bbbv": (game.bbbv > 0).then_some(game.bbbv),
        "flagless": game.flagless == Some(true),
        "bbbv_per_second": game.bbbv_per_second(),
        "efficiency": game.efficiency(),
        "source": game.program,
    })
}
