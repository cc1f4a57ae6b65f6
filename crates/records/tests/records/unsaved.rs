use surefoot_records::{Entry, Record, Sent, Unsaved};
use surefoot_rules::{Cover, Replay, Start, WinRule};

use crate::{game, open, random_game};

#[track_caller]
fn check(unsaved: &mut Unsaved, record: &Record) {
    unsaved.push(record.clone().into());
    assert_eq!(unsaved.first(), Some(Entry::of(record)), "{record:?}");
    unsaved.first_is_stored();
}

#[test]
fn each_step_of_any_game_gets_the_entry_that_it_would_alone() {
    let (mut by_wholes, mut by_changes) = (Unsaved::default(), Unsaved::default());
    for whole in (0..300).map(random_game) {
        let (mut sent, last) = (Sent::default(), whole.replay.events.len());
        let header = Record {
            replay: Replay::undealt(whole.replay.grid, whole.replay.rules),
            ..whole.clone()
        };
        for events in (0..=last).chain([last.min(1)]) {
            let mut step = whole.clone();
            step.replay.events.truncate(events);
            check(&mut by_wholes, &step);
            by_changes.push(sent.update(header.clone(), &step.replay));
            assert_eq!(by_changes.first(), Some(Entry::of(&step)));
            by_changes.first_is_stored();
        }
    }
}

#[test]
fn an_update_does_not_grow_with_the_game() {
    let (mut sent, header) = (Sent::default(), game(1, 0, &[]));
    let mut size = |moves| {
        let replay = game(1, 0, &vec![open(0); moves]).replay;
        format!("{:?}", sent.update(header.clone(), &replay)).len()
    };
    let [_, early, _, late] = [1, 2, 5000, 5001].map(&mut size);
    assert_eq!(early, late);
}

#[test]
fn a_game_that_changes_while_it_is_written_is_written_again() {
    let (mut unsaved, later) = (Unsaved::default(), game(1, 100, &[open(0), open(3)]));
    unsaved.push(game(1, 100, &[open(0)]).into());
    unsaved.first();
    unsaved.push(later.clone().into());
    unsaved.push(game(2, 100, &[open(0)]).into());
    unsaved.first_is_stored();
    assert_eq!((unsaved.first(), unsaved.entries().len()), (Some(Entry::of(&later)), 2));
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
    let (mut unsaved, won) = (Unsaved::default(), game(1, 100, &[open(0), open(3), open(6)]));
    for change in changes {
        let mut other = won.clone();
        change(&mut other);
        check(&mut unsaved, &won);
        check(&mut unsaved, &other);
    }
}

#[test]
fn a_replay_that_is_kept_is_its_import_and_spares_the_current_game() {
    let file = surefoot_formats::rawvf(&game(7, 500, &[open(0), open(2)]).replay, None);
    let opened = surefoot_records::read_game(file.as_bytes(), crate::ID, 5).unwrap().0;
    let (mut unsaved, mut sent, current) =
        (Unsaved::default(), Sent::default(), game(1, 0, &[open(0), open(3)]));
    unsaved.push(sent.update(current.clone(), &game(1, 0, &[open(0)]).replay));
    unsaved.push(surefoot_records::Update::import(opened));
    unsaved.push(sent.update(current.clone(), &current.replay));
    assert_eq!(unsaved.entries(), [crate::entries(file).unwrap().remove(0), Entry::of(&current)]);
}
