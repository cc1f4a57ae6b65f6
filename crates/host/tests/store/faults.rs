use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use surefoot_host::store::{Error, Store};
use tempfile::TempDir;

use crate::{game, listed, open};

/// A closed store of this many won games, and its file.
fn filled(games: u64) -> (TempDir, PathBuf) {
    let home = TempDir::new().unwrap();
    let line = |number| surefoot_records::Entry::of(&game(number, &[0, 3, 6])).export_line() + "\n";
    let export = home.path().join("games.jsonl");
    fs::write(&export, (0..games).map(line).collect::<String>()).unwrap();
    let mut store = open(home.path());
    store.import(&export, |_, _| {}).unwrap();
    store.save_settings("mine").unwrap();
    let file = home.path().join("surefoot.db");
    (home, file)
}

fn tamper(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

/// The content of the file that a warning names.
fn set_aside(warning: &str) -> Vec<u8> {
    let (_, rest) = warning.split_once("set aside as ").unwrap();
    fs::read(&rest[..rest.find(".db").unwrap() + 3]).unwrap()
}

#[test]
fn each_damaged_store_is_set_aside_whole() {
    let home = TempDir::new().unwrap();
    let warnings = ["first rubbish", "second rubbish"].map(|rubbish| {
        fs::write(home.path().join("surefoot.db"), rubbish).unwrap();
        let (mut store, warning) = Store::open_in(home.path());
        store.save(&game(1, &[0])).unwrap();
        assert_eq!(listed(&mut store), [1]);
        warning.unwrap()
    });
    assert_eq!(warnings.map(|it| set_aside(&it)), [&b"first rubbish"[..], b"second rubbish"]);
}

#[test]
fn one_damaged_game_costs_no_other() {
    let (home, file) = filled(20);
    tamper(&file, "UPDATE replays SET record = x'00' WHERE number = 7");
    let before = fs::read(&file).unwrap();
    let (mut store, mut out) = (open(home.path()), Vec::new());
    assert_eq!(store.export_to(&mut out).unwrap().unwrap(), 19);
    assert_eq!(surefoot_records::read_entries(&out, 0).unwrap().len(), 19);

    let warning = store.take_warning().unwrap();
    assert!(warning.ends_with("; 19 games were recovered from it."), "{warning}");
    assert_eq!(set_aside(&warning), before);
    assert_eq!((store.settings().as_deref(), store.take_warning()), (Some("mine"), None));
}

#[test]
fn a_store_that_is_cut_or_has_a_bad_page_gives_up_most_of_its_games() {
    let cut: fn(&mut Vec<u8>) = |bytes| bytes.truncate(bytes.len() - 4096);
    let blotted: fn(&mut Vec<u8>) =
        |bytes| bytes.iter_mut().rev().take(40_960).for_each(|it| *it = 7);
    for damage in [cut, blotted] {
        let (home, file) = filled(2000);
        let mut bytes = fs::read(&file).unwrap();
        damage(&mut bytes);
        fs::write(&file, &bytes).unwrap();
        let (mut store, warning) = Store::open_in(home.path());
        let games = store.export_to(Vec::new()).unwrap().unwrap();
        assert_eq!(set_aside(&warning.or(store.take_warning()).unwrap()), bytes);
        assert!(games > 1500, "{games}");
    }
}

#[test]
fn an_instance_follows_the_store_when_another_sets_it_aside() {
    let (home, file) = filled(3);
    let (mut playing, mut reading) = (open(home.path()), open(home.path()));
    playing.save(&game(7, &[0])).unwrap();
    tamper(&file, "UPDATE games SET summary = x'00' WHERE number = 1");
    assert_eq!(reading.overview().unwrap().games, 3);
    playing.save(&game(7, &[0, 3])).unwrap();
    drop((playing, reading));
    assert_eq!(open(home.path()).resumable(), Some(game(7, &[0, 3])));
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    let (home, file) = filled(1);
    tamper(&file, "PRAGMA user_version = 99");
    let (before, files) = (fs::read(&file).unwrap(), fs::read_dir(&home).unwrap().count());
    let (mut store, warning) = Store::open_in(home.path());
    let error = store.save(&game(5, &[0])).unwrap_err();
    assert!(matches!(error, Error::Newer { .. }) && store.overview().is_err());
    assert_eq!(warning, Some(error.warning()));
    drop(store);
    assert_eq!((fs::read(&file).unwrap(), fs::read_dir(&home).unwrap().count()), (before, files));
}

#[test]
fn saving_goes_on_once_the_folder_can_be_made() {
    let parent = TempDir::new().unwrap();
    let obstacle = parent.path().join("data");
    fs::write(&obstacle, "a file").unwrap();
    let (mut store, _) = Store::open_in(&obstacle.join("surefoot"));
    let warning = store.save(&game(1, &[0])).unwrap_err().warning();
    assert!(warning.starts_with("Games are not being saved") && warning.contains("surefoot.db"));

    fs::remove_file(obstacle).unwrap();
    store.save(&game(1, &[0, 3])).unwrap();
    assert_eq!(store.resumable(), Some(game(1, &[0, 3])));
}
