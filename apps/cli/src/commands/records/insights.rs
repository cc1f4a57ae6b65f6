//! What each board's latest games show.

use std::io::{self, Write};
use std::thread;

use serde_json::{Value, json};
use surefoot_coach::{Habits, Insights, Topic};
use surefoot_host::store::Store;
use surefoot_records::{Group, Record};
use surefoot_solver::Budget;
use surefoot_text::coach::{self, Section};
use surefoot_text::records::title;

pub(super) fn write(store: &mut Store, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let mut all = Vec::new();
    for group in store.overview()?.groups.into_iter().filter(|it| !it.latest.is_empty()) {
        all.push((of(&store.games(&group.latest)?), group));
    }
    if as_json {
        let all = Value::from_iter(all.iter().map(|(insights, group)| to_json(insights, group)));
        writeln!(out, "{}", json!({ "insights": all }))?;
    } else if all.is_empty() {
        writeln!(out, "No finished games yet. Play some with `surefoot`.")?;
    } else {
        for (nth, (insights, group)) in all.iter().enumerate() {
            writeln!(out, "{}{}", if nth > 0 { "\n" } else { "" }, title(group))?;
            write_insights(out, insights)?;
        }
    }
    Ok(())
}

/// Goes through stored games on every core.
fn of(games: &[Vec<u8>]) -> Insights {
    let habits = |game: &Vec<u8>| Habits::of(&Record::from_bytes(game).ok()?, &Budget::default());
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = games.chunks(games.len().div_ceil(threads).max(1));
        let workers = Vec::from_iter(
            shares.map(|it| scope.spawn(move || Vec::from_iter(it.iter().filter_map(habits)))),
        );
        Insights::of(&Vec::from_iter(
            workers.into_iter().flat_map(|it| it.join().unwrap_or_default()),
        ))
    })
}

fn write_insights(out: &mut impl Write, insights: &Insights) -> io::Result<()> {
    writeln!(out, "  {}", coach::advice(insights))?;
    if let Some(topic) = insights.advice.topic() {
        writeln!(out, "  surefoot learn {}", topic.name())?;
    }
    for Section { heading, sentence, header, rows, curve } in coach::sections(insights) {
        writeln!(out, "\n  {heading}")?;
        sentence.iter().try_for_each(|sentence| writeln!(out, "    {sentence}"))?;
        let header = Some(&header).filter(|it| !it.is_empty() && !rows.is_empty());
        for cells in header.into_iter().chain(rows.iter().map(|row| &row.0)) {
            let cell =
                |(nth, cell)| if nth == 0 { format!("{cell:<20}") } else { format!("{cell:>14}") };
            writeln!(out, "    {}", String::from_iter(cells.iter().enumerate().map(cell)))?;
        }
        if let Some(curve) = curve {
            writeln!(out, "    {}\n    {}", super::text::bars(&curve), curve.caption)?;
        }
    }
    Ok(())
}

fn to_json(insights: &Insights, group: &Group) -> Value {
    let losses = insights.losses.iter().map(|it| {
        json!({ "verdict": it.verdict, "games": it.earlier + it.later, "earlier": it.earlier, "later": it.later })
    });
    let patterns = insights.patterns.iter().map(|it| {
        json!({ "topic": it.topic.name(), "seen": it.seen, "missed": it.missed, "mean_ms": it.mean_ms })
    });
    json!({
        "title": title(group).to_string(),
        "category": group.category,
        "level": group.kind.level,
        "rows": group.grid.rows(),
        "cols": group.grid.cols(),
        "games": insights.games,
        "won": insights.won,
        "expected_wins": insights.expected_wins,
        "losses": Value::from_iter(losses),
        "trend": insights.trend,
        "patterns": Value::from_iter(patterns),
        "time": insights.time,
        "clicks": insights.clicks,
        "work_on": insights.advice.topic().map(Topic::name),
        "sentence": coach::advice(insights).to_string(),
    })
}
