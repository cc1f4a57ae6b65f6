use std::fs;
use std::path::Path;

use rusqlite::Connection;
use surefoot_host::Driver;
use surefoot_host::store::{Error, Fault, Store};
use surefoot_play::{Input, Launch, Platform};
use surefoot_rules::{Action, Cell, Move};
use tempfile::TempDir;

use crate::{filled, game, listed, open, resumable};

const PAGE: usize = 4096;

fn tamper(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

fn warning(store: &mut Store) -> String {
    store.take_warning().unwrap().to_string()
}

/// The file that a warning names.
fn set_aside(warning: &str) -> &Path {
    let (_, rest) = warning.split_once("set aside as ").unwrap();
    Path::new(&rest[..rest.find(".db").unwrap() + 3])
}

fn export(store: &mut Store) -> Vec<u8> {
    let mut out = Vec::new();
    let games = store.export_to(&mut out).unwrap().unwrap().games;
    assert_eq!(surefoot_records::read_entries(&out, 0).unwrap().0.len(), games);
    out
}

fn count(store: &mut Store) -> usize {
    export(store).iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn each_damaged_store_is_set_aside_whole() {
    let home = TempDir::new().unwrap();
    let warnings = ["first rubbish", "second rubbish"].map(|rubbish| {
        fs::write(home.path().join("surefoot.db"), rubbish).unwrap();
        let mut store = open(home.path());
        store.save(game(1, &[0])).unwrap();
        assert_eq!(listed(&mut store), [1]);
        warning(&mut store)
    });
    let kept = warnings.map(|it| fs::read(set_aside(&it)).unwrap());
    assert_eq!(kept, [&b"first rubbish"[..], b"second rubbish"]);
}

#[test]
fn one_damaged_game_costs_no_other() {
    let (home, file) = filled(20);
    tamper(&file, "UPDATE replays SET record = x'00' WHERE number = 7");
    let (before, mut store) = (fs::read(&file).unwrap(), open(home.path()));
    assert_eq!(count(&mut store), 19);

    let warning = warning(&mut store);
    let counts = ". 19 games were recovered from it. At least 1 game could not be read.";
    assert!(warning.ends_with(counts), "{warning}");
    assert_eq!(fs::read(set_aside(&warning)).unwrap(), before);
    assert_eq!((store.settings().unwrap().as_deref(), store.take_warning()), (Some("mine"), None));
}

#[test]
fn a_rescue_keeps_every_game_whose_bytes_are_left_and_counts_the_rest() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[..PAGE].fill(0),
        |bytes| bytes[PAGE..2 * PAGE].fill(0),
        |bytes| bytes.chunks_mut(PAGE).skip(8).step_by(5).for_each(|page| page.fill(0)),
        |bytes| bytes.truncate(bytes.len() - PAGE),
        |bytes| bytes.iter_mut().rev().take(10 * PAGE).for_each(|it| *it = 7),
    ];
    let (_source, file) = filled(1000);
    let whole = fs::read(file).unwrap();
    for damage in damages {
        let (home, mut bytes) = (TempDir::new().unwrap(), whole.clone());
        damage(&mut bytes);
        fs::write(home.path().join("surefoot.db"), &bytes).unwrap();
        let length = |number| game(number, &[0, 3, 6]).to_bytes().len();
        let pieces: std::collections::HashSet<_> =
            [1, 999].iter().flat_map(|&it| bytes.windows(length(it))).collect();
        let left =
            (1..=1000).filter(|&it| pieces.contains(&game(it, &[0, 3, 6]).to_bytes()[..])).count();

        let mut store = open(home.path());
        let (games, warning) = (count(&mut store), warning(&mut store));
        assert_eq!(games, left, "{warning}");
        assert_eq!(warning.contains("could not be read"), left < 1000, "{warning}");
        assert_eq!(fs::read(set_aside(&warning)).unwrap(), bytes);

        let elsewhere = TempDir::new().unwrap();
        let report = open(elsewhere.path()).import(set_aside(&warning), |_, _| {}).unwrap();
        assert_eq!(report.added, left);
    }
}

#[test]
fn a_rescue_takes_long_games_and_the_latest_moves_from_the_log() {
    let (home, file) = filled(3);
    let (mut playing, long) = (open(home.path()), game(7, &[0; 9000]));
    for record in [game(7, &[0; 3000]), long.clone()] {
        playing.save(record).unwrap();
    }
    let (before, copy) = (export(&mut playing), TempDir::new().unwrap());
    // As a kill leaves the files, but with no header.
    let mut bytes = fs::read(&file).unwrap();
    bytes[..PAGE].fill(0);
    fs::write(copy.path().join("old.db"), bytes).unwrap();
    fs::copy(home.path().join("surefoot.db-wal"), copy.path().join("old.db-wal")).unwrap();
    let mut store = open(copy.path());
    store.import(&copy.path().join("old.db"), |_, _| {}).unwrap();
    assert_eq!((resumable(&mut store).unwrap().replay, export(&mut store)), (long.replay, before));
}

#[test]
fn a_rescue_that_was_cut_off_at_any_step_is_finished_and_reported() {
    for step in 0..4 {
        let (home, file) = filled(5);
        let at = |name: &str| home.path().join(name);
        tamper(&file, "DROP TABLE settings");
        assert_eq!(open(home.path()).settings().unwrap(), None);
        let report: serde_json::Value =
            serde_json::from_slice(&fs::read(at("rescue.json")).unwrap()).unwrap();
        // Each step back from the end undoes one more.
        let undo = [
            (file.clone(), at("rescue.db")),
            (at(report["aside"].as_str().unwrap()), file.clone()),
            (at("rescue.db"), at("rescue.part")),
        ];
        undo.iter().take(step).for_each(|(from, to)| fs::rename(from, to).unwrap());
        let mut store = open(home.path());
        assert_eq!(listed(&mut store), [5, 4, 3, 2, 1]);
        assert!(warning(&mut store).ends_with("-1.db. 5 games were recovered from it."));
    }
}

#[test]
fn an_instance_follows_the_store_when_another_sets_it_aside() {
    let (home, file) = filled(3);
    let mut playing =
        Driver::start_in(home.path(), 1, Platform::Terminal, Launch::default(), || {});
    playing.input(Input::Play(Move::Open(Cell::new(0, 0))));
    playing.settle();
    tamper(&file, "UPDATE games SET summary = x'00' WHERE number = 1");
    assert_eq!(open(home.path()).overview().unwrap().games, 4);
    drop(playing);
    let events = resumable(&mut open(home.path())).unwrap().replay.events;
    assert_eq!(events.last().unwrap().action, Action::Pause);
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    let (home, file) = filled(1);
    tamper(&file, "PRAGMA user_version = 99");
    let (before, files) = (fs::read(&file).unwrap(), fs::read_dir(&home).unwrap().count());
    let mut store = open(home.path());
    let error = store.save(game(5, &[0])).unwrap_err();
    assert!(matches!(error, Error::Store(_, Fault::Newer)) && store.overview().is_err());
    assert_eq!(store.settings().unwrap_err().warning(), error.warning());
    drop(store);
    assert_eq!((fs::read(&file).unwrap(), fs::read_dir(&home).unwrap().count()), (before, files));
}

#[test]
fn every_game_of_an_outage_is_listed_exported_and_saved_when_it_ends() {
    let (home, file) = filled(1);
    let mut store = open(home.path());
    store.save(game(2, &[0])).unwrap();
    // Every write of a game now fails, and reading works.
    tamper(&file, "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT zeroblob(2e9); END");
    for record in [game(2, &[0, 3, 6]), game(3, &[0, 2]), game(4, &[0])] {
        let warning = store.save(record).unwrap_err().warning().to_string();
        assert!(
            warning.starts_with("Games are not being saved") && warning.contains("surefoot.db")
        );
    }
    let unsaved: Vec<_> = store.history(1, 9).unwrap().iter().map(|it| it.unsaved).collect();
    assert_eq!((unsaved, store.overview().unwrap().groups[0].won), (vec![true, true, false], 2));
    assert_eq!(store.load(game(2, &[]).id).unwrap(), game(2, &[0, 3, 6]));
    let exported = export(&mut store);

    tamper(&file, "DROP TRIGGER full");
    store.flush().unwrap();
    assert_eq!((export(&mut open(home.path())), listed(&mut store)), (exported, vec![4, 3, 2, 1]));
}
