//! A review for a script.

use serde_json::{Value, json};
use surefoot_records::Record;
use surefoot_review::{Mistake, Review, Verdict};

pub(super) fn to_json(record: &Record, review: &Review) -> Value {
    let (replay, figures) = (&record.replay, &review.figures);
    let layout = replay.layout.as_ref().map(ToString::to_string);
    let at_ms = |event: usize| replay.events[event].at_ms;
    let guesses = review.guesses.iter().map(|guess| {
        json!({ "cell": guess.cell, "mine_chance": guess.mine_chance, "at_ms": at_ms(guess.event) })
    });
    let mistake = |it: &Mistake| {
        json!({
            "verdict": it.verdict,
            "cell": it.cell,
            "mine_chance": it.mine_chance,
            "better": it.better,
            "better_chance": it.better_chance,
            "at_ms": at_ms(it.event),
        })
    };
    json!({
        "rows": replay.grid.rows(),
        "cols": replay.grid.cols(),
        "mines": replay.layout.as_ref().map(|layout| layout.mines()),
        "layout": layout.as_ref().map(|text| text.lines().collect::<Vec<_>>()),
        "won": review.verdict == Verdict::Won,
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
        "sentence": review.sentence(),
        "mistake": review.mistake.as_ref().map(mistake),
        "losses_undone": review.losses_undone,
        "undone": review.undone.iter().map(mistake).collect::<Value>(),
        "guesses": guesses.collect::<Value>(),
        "guesses_complete": review.guesses_complete,
        "assisted": replay.assisted_from().is_some(),
        "source": record.source,
    })
}
