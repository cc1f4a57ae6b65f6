//! Challenges: the time to beat, the lead, and how two games compare.

use surefoot_records::{Help, Progress, Record};
use surefoot_review::{Comparison, Side, Verdict};

use crate::records::Curve;
use crate::units::{percent, rate, tenths, time};
use crate::{Phrase, msg};

/// The two games of a challenge: the reader's own, and the friend's.
pub fn games(record: &Record) -> Option<[&Record; 2]> {
    let rival = record.rival.as_deref()?;
    Some(if record.source.is_none() { [record, rival] } else { [rival, record] })
}

/// The name of whoever played `theirs`, as a `label` or for the middle of a sentence.
pub fn name(theirs: &Record, label: bool) -> Phrase {
    let name = theirs.source.as_ref().map(|it| it.player.as_str()).filter(|it| !it.is_empty());
    name.map_or_else(|| msg!(challenge_friend, label), Phrase::from)
}

/// What there is to beat.
pub fn invitation(theirs: &Record) -> Phrase {
    let game = theirs.summary();
    let (won, helped) = (game.progress == Progress::Won, game.help != Help::None);
    msg!(challenge_invitation, name = name(theirs, false), won, helped, time = time(game.time_ms))
}

/// "2.1 s ahead". With no lead, the friend never came this far.
pub fn lead(lead_ms: Option<i64>) -> Phrase {
    let side = match lead_ms {
        None => "beyond",
        Some(100..) => "ahead",
        Some(..=-100) => "behind",
        Some(_) => "level",
    };
    msg!(challenge_lead, side, gap = tenths(lead_ms.unwrap_or(0).unsigned_abs()))
}

/// Who won a challenge that is over.
pub fn outcome(record: &Record) -> Option<Phrase> {
    let games = games(record)?;
    let [ours, theirs] = games.map(Record::summary);
    let outcome = match [ours.progress, theirs.progress].map(|it| it == Progress::Won) {
        [true, true] if ours.time_ms < theirs.time_ms => "faster",
        [true, true] if ours.time_ms > theirs.time_ms => "slower",
        [true, true] => "tie",
        [true, false] => "only_you",
        [false, true] => "only_they",
        [false, false] => "neither",
    };
    let (name, gap) = (name(games[1], false), time(ours.time_ms.abs_diff(theirs.time_ms)));
    let helped = match [ours.help, theirs.help].map(|it| it != Help::None) {
        [true, true] => Some("both"),
        [true, false] => Some("you"),
        [false, true] => Some("they"),
        [false, false] => None,
    };
    let helped = helped.map(|who| msg!(challenge_helped, who));
    Some(Phrase::sentences([msg!(challenge_outcome, outcome, name, gap)].into_iter().chain(helped)))
}

/// The rows of a comparison: a figure's name, and its value in each game.
pub fn rows(comparison: &Comparison) -> Vec<[Phrase; 3]> {
    let row = |name, value: fn(Side) -> Phrase| {
        let [ours, theirs] = comparison.sides.map(value);
        [name, ours, theirs]
    };
    vec![
        row(msg!(column_result), |it| match it.verdict {
            Verdict::Won => msg!(history_won),
            Verdict::Unfinished => msg!(history_left),
            _ => msg!(history_lost),
        }),
        row(msg!(column_time), |it| time(it.figures.time_ms)),
        row(msg!(statistic_speed), |it| rate(it.figures.bbbv_per_second())),
        row(msg!(statistic_efficiency), |it| percent(it.figures.efficiency())),
        row(msg!(insights_guesses), |it| it.guesses.map_or(msg!(no_figure), Phrase::from)),
    ]
}

/// The lead through the game, with no lead half-way up.
pub fn curve(Comparison { leads_ms: leads, .. }: &Comparison) -> Option<Curve> {
    let last = leads.len().checked_sub(1).filter(|&last| last > 0)?;
    let widest = leads.iter().map(|it| it.saturating_abs()).fold(100, i64::max);
    let change =
        |third: usize| leads[(third + 1) * last / 3].saturating_sub(leads[third * last / 3]);
    let third = (0..3).max_by_key(|&third| change(third).unsigned_abs())?;
    let (gained, gap) = (change(third) >= 0, tenths(change(third).unsigned_abs()));
    Some(Curve {
        caption: msg!(challenge_chart, third = third + 1, gained, gap),
        heights: leads.iter().map(|&it| 0.5 + it as f32 / widest as f32 / 2.0).collect(),
        low: lead(Some(-widest)),
        high: lead(Some(widest)),
    })
}
