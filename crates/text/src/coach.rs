//! The course, the refutation of a wrong answer, and insights.

use surefoot_coach::{Advice, Fault, Insights, Refutation, Task, Topic};

use crate::records::Curve;
use crate::units::{percent, tenths};
use crate::{Phrase, msg};

/// A catalogue's key for a topic, which cannot begin with a digit.
fn key(topic: Topic) -> &'static str {
    match topic {
        Topic::OneOne => "one-one",
        Topic::OneTwo => "one-two",
        Topic::OneTwoOne => "one-two-one",
        Topic::OneTwoTwoOne => "one-two-two-one",
        other => other.name(),
    }
}

/// A topic's name.
pub fn topic(topic: Topic) -> Phrase {
    msg!(topic_name, topic = key(topic))
}

/// What a topic teaches, in a sentence or two.
pub fn idea(topic: Topic) -> Phrase {
    msg!(topic_idea, topic = key(topic))
}

/// What a puzzle asks for.
pub fn task(task: Task) -> Phrase {
    match task {
        Task::Safe => msg!(task_safe),
        Task::FiftyFifty => msg!(task_fifty_fifty),
        Task::Guess => msg!(task_guess),
    }
}

/// Why an answer is wrong. Where the board may not be seen, it is `listed` where the other mines lie.
pub fn refutation(refutation: &Refutation, listed: bool) -> Phrase {
    const MOST_LISTED: usize = 16;
    let (cell, mines) = (refutation.cell, &refutation.marks.supposed.mines);
    let why = match refutation.fault {
        Fault::Mine => msg!(wrong_mine, cell),
        Fault::MayBeMine => msg!(wrong_may_be_mine, cell),
        Fault::Riskier(chance) => msg!(wrong_riskier, cell, chance = percent(chance)),
        Fault::NotEven(chance) => msg!(wrong_not_even, cell, chance = percent(chance)),
        Fault::CanBeSettled => msg!(wrong_can_be_settled, cell),
    };
    let listed = listed && (1..=MOST_LISTED).contains(&mines.len());
    let cells = || Phrase::clauses(mines.iter().map(|&mine| mine.into()));
    Phrase::sentences(
        [why].into_iter().chain(listed.then(|| msg!(wrong_other_mines, cells = cells()))),
    )
}

/// What to work on, in a sentence.
pub fn advice(insights: &Insights) -> Phrase {
    let games = insights.games;
    match insights.advice {
        Advice::TooFewGames => msg!(advice_too_few, games, needed = Insights::LEAST_GAMES),
        Advice::Missed(it) => {
            msg!(advice_missed, topic = topic(it.topic), missed = it.missed, games)
        }
        Advice::Slow(it) => msg!(advice_slow, topic = topic(it.topic), time = mean(it.mean_ms)),
        Advice::Nothing => msg!(advice_nothing, games),
    }
}

fn mean(ms: Option<u64>) -> Phrase {
    ms.map_or(msg!(no_figure), tenths)
}

/// A part of the insights.
#[derive(Debug, Default)]
pub struct Section {
    /// Its name.
    pub heading: Phrase,
    /// What it says before its table.
    pub sentence: Option<Phrase>,
    /// The names of its columns; empty for names and values.
    pub header: Vec<Phrase>,
    /// Its rows, each with the topic that it is about.
    pub rows: Vec<(Vec<Phrase>, Option<Topic>)>,
    /// Its chart.
    pub curve: Option<Curve>,
}

/// The insights in order, but for the advice. With no games there are none.
pub fn sections(insights: &Insights) -> Vec<Section> {
    if insights.games == 0 {
        return Vec::new();
    }
    vec![losses(insights), luck(insights), patterns(insights), time(insights), clicks(insights)]
}

fn losses(insights: &Insights) -> Section {
    let (games, trend) = (insights.games, &insights.trend);
    let row = |it: &surefoot_coach::Losses| {
        let name = msg!(insights_verdict, verdict = it.verdict.name());
        (vec![name, it.earlier.into(), it.later.into()], None)
    };
    let curve = match trend[..] {
        [first, .., last] => Some(Curve {
            caption: msg!(
                insights_trend,
                first = percent(f64::from(first)),
                last = percent(f64::from(last))
            ),
            heights: trend.clone(),
            low: percent(0.0),
            high: percent(1.0),
        }),
        _ => None,
    };
    Section {
        heading: msg!(insights_losses),
        sentence: insights.losses.is_empty().then(|| msg!(insights_no_losses)),
        header: vec![
            msg!(insights_lost_by),
            msg!(insights_earlier, games = games / 2),
            msg!(insights_later, games = games - games / 2),
        ],
        rows: insights.losses.iter().map(row).collect(),
        curve,
    }
}

fn luck(insights: &Insights) -> Section {
    let tenths = (insights.expected_wins * 10.0).round() as u64;
    let expected = msg!(decimal, whole = tenths / 10, fraction = tenths % 10);
    let sentence = msg!(insights_expected, expected, won = insights.won, games = insights.games);
    Section { heading: msg!(insights_luck), sentence: Some(sentence), ..Section::default() }
}

fn patterns(insights: &Insights) -> Section {
    let row = |it: &surefoot_coach::PatternFigures| {
        let missed = msg!(insights_out_of, part = it.missed, all = it.missed + it.seen);
        (vec![topic(it.topic), missed, mean(it.mean_ms)], Some(it.topic))
    };
    Section {
        heading: msg!(insights_patterns),
        header: vec![msg!(insights_topic), msg!(insights_missed), msg!(insights_time_to_see)],
        rows: insights.patterns.iter().map(row).collect(),
        ..Section::default()
    }
}

/// Rows of each part's share of `all`.
fn shares<const N: usize>(
    parts: [(Phrase, u64); N],
    all: f64,
) -> Vec<(Vec<Phrase>, Option<Topic>)> {
    parts
        .map(|(name, part)| (vec![name, percent((all > 0.0).then(|| part as f64 / all))], None))
        .into()
}

fn time(Insights { time, .. }: &Insights) -> Section {
    let parts = [
        (topic(Topic::Counting), time.counting_ms),
        (msg!(insights_patterns), time.patterns_ms),
        (msg!(insights_guesses), time.guesses_ms),
    ];
    let all = parts.iter().map(|it| it.1 as f64).sum();
    Section { heading: msg!(insights_time), rows: shares(parts, all), ..Section::default() }
}

fn clicks(Insights { clicks, .. }: &Insights) -> Section {
    let parts = [
        (msg!(insights_idle_opens), clicks.idle_opens),
        (msg!(insights_idle_chords), clicks.idle_chords),
        (msg!(insights_undone_flags), clicks.undone_flags),
        (msg!(insights_unused_flags), clicks.unused_flags),
    ];
    let rows = shares(parts.map(|(name, count)| (name, count as u64)), clicks.all as f64);
    Section { heading: msg!(insights_clicks), rows, ..Section::default() }
}
