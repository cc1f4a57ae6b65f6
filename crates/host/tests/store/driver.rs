//! Files that the player names while a game is running.

use std::path::Path;

use surefoot_host::Driver;
use surefoot_host::store::Store;
use surefoot_play::{FileTask, Input, Launch, Platform};
use surefoot_rules::{Cell, Move};

/// What a game in progress says about `task`. The game must still be in the store afterwards.
fn answer(task: FileTask, path: impl AsRef<Path>) -> String {
    let home = tempfile::tempdir().unwrap();
    let mut driver = Driver::start_in(home.path(), 1, Platform::Terminal, Launch::default(), || {});
    driver.input(Input::Play(Move::Open(Cell::new(0, 0))));
    driver.use_file(task, &home.path().join(path));
    driver.settle();
    let message = driver.scene().message.unwrap().text;
    drop(driver);
    assert!(Store::open_in(home.path()).last().unwrap().is_some());
    message
}

#[test]
fn a_game_code_is_never_written_over_the_store() {
    let message =
        answer(FileTask::Write(surefoot_records::GameFile::Code, b"SF-0".into()), "surefoot.db");
    assert!(message.ends_with("it is the store itself."), "{message}");
}

#[test]
fn the_stores_name_is_taken_before_the_store_exists() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::open_in(home.path());
    let taken =
        ["surefoot.db", "surefoot.db-wal", "other.db"].map(|it| store.is_at(&home.path().join(it)));
    assert_eq!(taken, [true, true, false]);
}

#[test]
fn a_missing_file_keeps_its_name() {
    let message = answer(FileTask::Open, "missing.avf");
    assert!(message.starts_with("Cannot open "), "{message}");
    assert!(message.ends_with("missing.avf: there is no such file."), "{message}");
}

#[cfg(unix)]
#[test]
fn a_device_is_refused_before_it_can_hold_up_the_saves() {
    assert_eq!(
        answer(FileTask::Open, "/dev/null"),
        "Cannot use /dev/null: it is not a plain file."
    );
}

#[test]
fn a_folder_import_names_what_it_skipped() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.txt"), "* .\n").unwrap();
    std::fs::write(folder.path().join("blank.avf"), "").unwrap();
    let message = answer(FileTask::Import, folder.path());
    assert!(message.starts_with("Imported 1 game; skipped 1 file. "), "{message}");
    assert!(message.ends_with("blank.avf: the file is empty."), "{message}");
}

#[test]
fn no_task_writes_over_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("best.avf");
    std::fs::write(&replay, "precious").unwrap();
    for task in
        [FileTask::Export, FileTask::Write(surefoot_records::GameFile::Code, b"SF-0".into())]
    {
        let message = answer(task, &replay);
        assert!(message.ends_with(". Choose another name."), "{message}");
    }
    assert_eq!(std::fs::read(replay).unwrap(), b"precious");
}

#[test]
fn a_failed_save_is_tried_again_unasked_and_the_warning_goes() {
    let parent = tempfile::tempdir().unwrap();
    let (obstacle, (wake, woken)) = (parent.path().join("data"), std::sync::mpsc::channel());
    std::fs::write(&obstacle, "a file").unwrap();
    let (home, waker) = (obstacle.join("surefoot"), move || _ = wake.send(()));
    let mut driver = Driver::start_in(&home, 1, Platform::Terminal, Launch::default(), waker);
    driver.input(Input::Play(Move::Open(Cell::new(0, 0))));
    driver.settle();
    assert!(driver.scene().warning.is_some());

    std::fs::remove_file(obstacle).unwrap();
    while driver.scene().warning.is_some() {
        woken.recv_timeout(std::time::Duration::from_secs(120)).unwrap();
        driver.poll();
    }
    assert!(Store::open_in(&home).last().unwrap().is_some());
}
