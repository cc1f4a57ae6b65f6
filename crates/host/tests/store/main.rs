//! The store on disk.
#![cfg(test)]

mod driver;
mod exports;
mod faults;
mod launch;

use std::fs;
use std::path::{Path, PathBuf};

use surefoot_host::store::Store;
use surefoot_records::{Entry, GameId, Kind, Origin, Record};
use surefoot_rules::{Action, Cell, Event, Layout, Move, Replay, Rules};
use tempfile::TempDir;

/// Game `number`, on a row that is won by opening 0, 3 and 6, with a move every six seconds.
fn game(number: u64, opened: &[usize]) -> Record {
    let layout: Layout = "..*.*..".parse().unwrap();
    let mut replay = Replay::new(layout.clone(), Rules::default());
    let event =
        |(at_ms, &col)| Event { at_ms, action: Action::Move(Move::Open(Cell::new(0, col))) };
    replay.events = (0..).step_by(6000).zip(opened).map(event).collect();
    Record::new(GameId::new(number, 0), number, replay, Kind::of(&layout))
}

fn open(folder: &Path) -> Store {
    Store::open_in(folder)
}

fn resumable(store: &mut Store) -> Option<Record> {
    store.resumable(Origin::Player).unwrap()
}

fn save_settings(store: &mut Store, changes: &str) {
    store.unsaved().push_settings(changes);
    store.flush().unwrap();
}

/// A closed store of this many won games, and its file. `games.jsonl` is their export.
fn filled(games: u64) -> (TempDir, PathBuf) {
    let home = TempDir::new().unwrap();
    let line = |number| Entry::of(&game(number, &[0, 3, 6])).export_line() + "\n";
    let export = home.path().join("games.jsonl");
    fs::write(&export, (1..=games).map(line).collect::<String>()).unwrap();
    let mut store = open(home.path());
    store.import(&export, |_, _| {}).unwrap();
    save_settings(&mut store, "mine");
    let file = home.path().join("surefoot.db");
    (home, file)
}

fn listed(store: &mut Store) -> Vec<u64> {
    store.history(0, usize::MAX).unwrap().iter().map(|game| game.started_unix_ms).collect()
}

#[test]
fn nothing_is_created_before_the_first_save() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("file:odd?name#%41/deep");
    let mut store = open(&folder);
    assert_eq!(
        (store.settings().unwrap(), resumable(&mut store), store.overview().unwrap().games),
        (None, None, 0)
    );
    assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);

    save_settings(&mut store, "{}");
    save_settings(&mut store, "{'a':1}");
    assert_eq!(open(&folder).settings().unwrap().as_deref(), Some("{'a':1}"));
}

#[test]
fn the_unfinished_game_that_was_played_last_is_resumed() {
    let home = TempDir::new().unwrap();
    let mut store = open(home.path());
    let mut older = game(1, &[0, 3]);
    older.clock_ms = 7777;
    for record in [game(1, &[0]), game(2, &[0]), older.clone(), game(3, &[0, 2])] {
        store.save(record.clone()).unwrap();
    }
    assert_eq!(resumable(&mut open(home.path())), Some(older.clone()));

    (older.left, older.clock_ms) = (true, 10_000);
    store.save(older.clone()).unwrap();
    assert_eq!(resumable(&mut store), Some(game(2, &[0])));
    assert_eq!(store.last().unwrap(), Some(game(3, &[0, 2])));
    assert_eq!(listed(&mut store), [3, 2, 1]);
    assert_eq!(store.history(1, 1).unwrap(), [game(2, &[0]).summary()]);
}

#[test]
fn a_quick_restart_only_counts_in_the_statistics() {
    let home = TempDir::new().unwrap();
    let (mut store, mut record) = (open(home.path()), game(1, &[0, 3]));
    store.save(record.clone()).unwrap();
    record.left = true;
    store.save(record.clone()).unwrap();
    assert_eq!((listed(&mut store), resumable(&mut store)), (vec![], None));
    assert!(store.load(record.id).is_err());
    assert_eq!(store.overview().unwrap().groups[0].played, 1);
}

#[test]
fn version_1_always_opens() {
    let home = TempDir::new().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-1.db");
    fs::copy(fixture, home.path().join("surefoot.db")).unwrap();
    let mut store = open(home.path());
    assert_eq!(store.settings().unwrap().as_deref(), Some(r#"{"version":1}"#));
    assert_eq!(resumable(&mut store).unwrap().clock_ms, 99_999);
    store.save(game(9, &[0])).unwrap();
    assert_eq!((listed(&mut store), store.overview().unwrap().games), (vec![9, 3, 2, 1], 5));
    let history = store.history(0, 9).unwrap();
    assert!(history.iter().all(|game| store.load(game.id).is_ok()));
}

#[test]
fn two_instances_keep_each_others_settings() {
    let home = TempDir::new().unwrap();
    let (mut first, mut second) = (open(home.path()), open(home.path()));
    let before = r#"{"a":0,"b":0,"c":1}"#;
    save_settings(
        &mut first,
        &surefoot_records::changed_settings(before, r#"{"a":1,"b":0,"c":1}"#),
    );
    save_settings(&mut second, &surefoot_records::changed_settings(before, r#"{"a":0,"b":2}"#));
    assert_eq!(first.settings().unwrap().unwrap(), r#"{"a":1,"b":2,"c":null}"#);
}

#[test]
fn a_new_game_is_resumed_with_its_flags_and_is_in_no_history() {
    let home = TempDir::new().unwrap();
    let (mut store, mut new) = (open(home.path()), game(2, &[]));
    new.replay.events.push(Event { at_ms: 0, action: Action::Move(Move::Flag(Cell::new(0, 2))) });
    store.save(game(1, &[0])).unwrap();
    store.save(new.clone()).unwrap();
    assert_eq!((resumable(&mut open(home.path())), listed(&mut store)), (Some(new), vec![1]));
    store.save(game(3, &[0, 2])).unwrap();
    assert_eq!(resumable(&mut store), Some(game(1, &[0])));
}

#[test]
fn a_pipe_resumes_its_own_game_or_a_copy_and_never_the_players() {
    let home = TempDir::new().unwrap();
    let mut store = open(home.path());
    store.save(game(1, &[0])).unwrap();
    let copy = store.resumable(Origin::Pipe).unwrap().unwrap();
    assert!(store.take_warning().unwrap().to_string().contains("no longer set a record"));
    store.save(copy.clone()).unwrap();
    assert_eq!(store.resumable(Origin::Pipe).unwrap(), Some(copy));
    let own = resumable(&mut store).unwrap();
    assert_eq!(
        (own.replay, own.exposure),
        (game(1, &[0]).replay, surefoot_records::Exposure::Seen)
    );
}
