//! The store on disk.
#![cfg(test)]

mod driver;
mod faults;
mod launch;

use std::fs;
use std::path::Path;

use surefoot_host::store::Store;
use surefoot_records::{GameId, Kind, Record};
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
    let (store, warning) = Store::open_in(folder);
    assert_eq!(warning, None);
    store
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
        (store.settings(), store.resumable(), store.overview().unwrap().games),
        (None, None, 0)
    );
    assert_eq!(fs::read_dir(&parent).unwrap().count(), 0);

    store.save_settings("{}").unwrap();
    store.save_settings("{'a':1}").unwrap();
    assert_eq!(open(&folder).settings().as_deref(), Some("{'a':1}"));
}

#[test]
fn the_unfinished_game_that_was_played_last_is_resumed() {
    let home = TempDir::new().unwrap();
    let mut store = open(home.path());
    let mut older = game(1, &[0, 3]);
    older.clock_ms = 7777;
    for record in [game(1, &[0]), game(2, &[0]), older.clone(), game(3, &[0, 2])] {
        store.save(&record).unwrap();
    }
    assert_eq!(open(home.path()).resumable(), Some(older.clone()));

    (older.left, older.clock_ms) = (true, 10_000);
    store.save(&older).unwrap();
    assert_eq!(store.resumable(), Some(game(2, &[0])));
    assert_eq!(store.last().unwrap(), Some(game(3, &[0, 2])));
    assert_eq!(listed(&mut store), [3, 2, 1]);
    assert_eq!(store.history(1, 1).unwrap(), [game(2, &[0]).summary()]);
}

#[test]
fn a_quick_restart_only_counts_in_the_statistics() {
    let home = TempDir::new().unwrap();
    let (mut store, mut record) = (open(home.path()), game(1, &[0, 3]));
    store.save(&record).unwrap();
    record.left = true;
    store.save(&record).unwrap();
    assert_eq!((listed(&mut store), store.resumable()), (vec![], None));
    assert!(store.load(record.id).is_err());
    assert_eq!(store.overview().unwrap().groups[0].played, 1);
}

#[test]
fn version_1_always_opens() {
    let home = TempDir::new().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/store-1.db");
    fs::copy(fixture, home.path().join("surefoot.db")).unwrap();
    let mut store = open(home.path());
    assert_eq!(store.settings().as_deref(), Some(r#"{"version":1}"#));
    assert_eq!(store.resumable().unwrap().clock_ms, 99_999);
    store.save(&game(9, &[0])).unwrap();
    assert_eq!((listed(&mut store), store.overview().unwrap().games), (vec![9, 3, 2, 1], 5));
    let history = store.history(0, 9).unwrap();
    assert!(history.iter().all(|game| store.load(game.id).is_ok()));
}
