use surefoot_records::{Entry, Record, Scribe};
use surefoot_rules::{Cover, Start, WinRule};

use crate::{game, open, random_game};

#[track_caller]
fn check(scribe: &mut Scribe, record: &Record) {
    assert_eq!(scribe.entry(record), Entry::of(record), "{record:?}");
}

#[test]
fn each_step_of_any_game_gets_the_entry_that_it_would_alone() {
    let mut scribe = Scribe::default();
    for whole in (0..300).map(random_game) {
        for events in (0..=whole.replay.events.len()).chain([1]) {
            let mut step = whole.clone();
            step.replay.events.truncate(events);
            check(&mut scribe, &step);
        }
    }
}

#[test]
fn a_game_that_only_looks_like_the_last_starts_afresh() {
    let changes: [fn(&mut Record); 5] = [
        |it| it.replay.events[1].action = open(2),
        |it| it.replay.layout = "..**...".parse().ok(),
        |it| it.replay.layout = None,
        |it| it.replay.rules.win = WinRule::Flag,
        |it| it.replay.start = Some(Start { covers: vec![Cover::Flag; 7], elapsed_ms: 0 }),
    ];
    let (mut scribe, won) = (Scribe::default(), game(1, 100, &[open(0), open(3), open(6)]));
    for change in changes {
        let mut other = won.clone();
        change(&mut other);
        check(&mut scribe, &won);
        check(&mut scribe, &other);
    }
}
