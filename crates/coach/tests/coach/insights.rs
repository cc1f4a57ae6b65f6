//! Insights on players with one planted weakness.

use surefoot_coach::{Advice, Clicks, Habits, Insights, Topic};
use surefoot_records::{GameId, Kind, Record};
use surefoot_review::Verdict;
use surefoot_rules::{Action, Cell, Event, Layout, Move, Replay, Rules};
use surefoot_solver::Budget;

use crate::players::{Weakness, play};

fn insights(games: impl Iterator<Item = Record>) -> Insights {
    Insights::of(&Vec::from_iter(games.map(|it| Habits::of(&it, &Budget::default()).unwrap())))
}

fn of(weakness: Weakness, games: u64) -> Insights {
    insights((0..games).map(|number| play(weakness, number)))
}

#[test]
fn a_topic_that_is_missed_is_named() {
    for topic in [Topic::Counting, Topic::OneOne, Topic::Chain, Topic::Total, Topic::BestGuess] {
        let advice = of(Weakness::Misses(topic), 80).advice;
        assert!(matches!(advice, Advice::Missed(it) if it.topic == topic), "{topic:?}: {advice:?}");
    }
}

#[test]
fn a_topic_that_is_slow_is_named() {
    let advice = of(Weakness::IsSlowAt(Topic::OneOne), 80).advice;
    assert!(matches!(advice, Advice::Slow(it) if it.topic == Topic::OneOne), "{advice:?}");
}

#[test]
fn a_sound_player_has_only_bad_luck_and_wins_about_as_expected() {
    let insights = of(Weakness::None, 200);
    assert_eq!(insights.advice, Advice::Nothing);
    assert!(insights.losses.iter().all(|it| it.verdict == Verdict::Unlucky));
    assert!((insights.expected_wins - insights.won as f64).abs() < 12.0, "{insights:?}");
}

#[test]
fn too_few_games_get_no_advice() {
    assert_eq!(of(Weakness::Misses(Topic::Counting), 9).advice, Advice::TooFewGames);
}

#[test]
fn getting_better_shows() {
    let weakness =
        |number| if number < 40 { Weakness::Misses(Topic::Counting) } else { Weakness::None };
    let insights = insights((0..80).map(|number| play(weakness(number), number)));
    let needless = insights.losses.iter().find(|it| it.verdict == Verdict::NeedlessGuess).unwrap();
    assert!(needless.earlier > 10 && needless.later == 0, "{needless:?}");
    assert!(insights.trend[0] > 0.0 && insights.trend[4..] == [0.0; 4]);
}

#[test]
fn each_wasted_click_is_of_one_kind() {
    let layout: Layout = "..*.*.".parse().unwrap();
    let mut replay = Replay::new(layout.clone(), Rules::default());
    let at = |col| Cell::new(0, col);
    let (open, flag, chord) =
        (|col| Move::Open(at(col)), |col| Move::Flag(at(col)), |col| Move::Chord(at(col)));
    let moves = [open(0), open(0), chord(1), flag(3), flag(3), flag(2), open(3), open(5)];
    replay.events.extend(moves.map(|it| Event { at_ms: 0, action: Action::Move(it) }));
    let game = Record::new(GameId::new(0, 0), 0, replay, Kind::of(&layout));
    let clicks = Clicks { all: 8, idle_opens: 1, idle_chords: 1, undone_flags: 2, unused_flags: 1 };
    assert_eq!(insights([game].into_iter()).clicks, clicks);
}
