//! A review for a script.

use serde_json::{Value, json};
use surefoot_records::Record;
use surefoot_review::{Mistake, Review, Verdict};
use surefoot_rules::{Action, Layout};
use surefoot_text::review::{Player, verdict};

pub(super) fn to_json(record: &Record, review: &Review) -> Value {
    let (replay, figures) = (&record.replay, &review.figures);
    let won = review.verdict == Verdict::Won;
    let rows = |layout: &Layout| Value::from_iter(layout.to_string().lines());
    let last_layout = replay.last_layout().as_ref().map(rows);
    let moved_at = replay.events.iter().filter(|event| event.action == Action::MinesMoved);
    let times = [0].into_iter().chain(moved_at.map(|event| event.at_ms));
    let layouts = replay.layout.iter().chain(&replay.later_layouts).zip(times);
    let layouts = layouts.map(|(layout, at_ms)| json!({ "at_ms": at_ms, "layout": rows(layout) }));
    let at_ms = |event: usize| replay.events[event].at_ms;
    let guesses = review.guesses.iter().map(|guess| {
        json!({
            "cell": guess.cell,
            "mine_chance": guess.mine_chance,
            "at_ms": at_ms(guess.event),
            "survived": guess.survived,
            "quality": guess.quality,
            "better": guess.better,
            "better_chance": guess.better_chance,
            "chord": guess.chord,
        })
    });
    let mistake = |it: &Mistake| {
        json!({
            "verdict": it.verdict,
            "cell": it.cell,
            "mine_chance": it.mine_chance,
            "better": it.better,
            "better_chance": it.better_chance,
            "chord": it.chord,
            "at_ms": at_ms(it.event),
        })
    };
    let mut facts = json!({
        "rows": replay.grid.rows(),
        "cols": replay.grid.cols(),
        "mines": replay.layout.as_ref().map(|layout| layout.mines()),
        "layout": last_layout,
        "won": won,
        "time_ms": figures.time_ms,
        "bbbv": figures.bbbv,
        "bbbv_solved": figures.bbbv_solved,
        "openings": figures.openings,
        "islands": figures.islands,
        "zini": figures.zini,
        "left": figures.left,
        "right": figures.right,
        "double": figures.double,
        "moves": figures.moves,
        "bbbv_per_second": figures.bbbv_per_second(),
        "efficiency": figures.efficiency(),
        "verdict": review.verdict,
        "sentence": verdict(review, Player::of(record, replay, won)).to_string(),
        "mistake": review.mistake.as_ref().map(mistake),
        "losses_undone": review.losses_undone,
        "undone": review.undone.iter().map(mistake).collect::<Value>(),
        "guesses": guesses.collect::<Value>(),
        "guesses_complete": review.guesses_complete,
        "assisted": replay.assisted_from().is_some(),
        "source": record.source,
    });
    for (key, value) in [
        ("fair", json!(replay.rules.fair)),
        ("strict", json!(replay.rules.strict)),
        ("layouts", json!(replay.rules.moves_mines().then(|| Value::from_iter(layouts)))),
        ("ioe", json!(figures.efficiency())),
        ("effective_clicks", json!(figures.effective)),
        ("clicks_per_second", json!(figures.clicks_per_second())),
        ("correctness", json!(figures.correctness())),
        ("throughput", json!(figures.throughput())),
        ("rqp", json!(figures.rqp())),
        ("stnb", json!(figures.stnb())),
        ("estimated_time_ms", json!(figures.estimated_ms())),
        ("flags", json!(figures.flags)),
        ("flagless", json!(figures.flagless)),
        ("path", json!(figures.path)),
        ("path_per_bbbv", json!(figures.path_per_bbbv())),
    ] {
        facts[key] = value;
    }
    facts
}
