//! Writing a file never destroys what cannot be had again.

use std::fs;

use surefoot_host::store::{Error, Overwrite};
use surefoot_records::GameFile;
use tempfile::TempDir;

use crate::{filled, game, open};

#[test]
fn a_backup_is_replaced_only_if_none_of_its_games_would_go_missing() {
    let (full, _) = filled(5);
    let backup = full.path().join("games.jsonl");
    let before = fs::read(&backup).unwrap();
    let (missing, damaged, fewer) = (TempDir::new().unwrap(), TempDir::new().unwrap(), filled(4).0);
    fs::write(damaged.path().join("surefoot.db"), "rubbish").unwrap();
    let behind = filled(4).0;
    open(behind.path()).save(game(5, &[0])).unwrap();
    for (home, lacks) in
        [(&missing, "5 games"), (&damaged, "5 games"), (&fewer, "a game"), (&behind, "a game")]
    {
        let refusal = open(home.path()).export(&backup, Overwrite::IfSafe).unwrap_err();
        assert!(
            refusal.to_string().ends_with(&format!("holds {lacks} that the store lacks")),
            "{refusal}"
        );
        assert_eq!(fs::read(&backup).unwrap(), before);
    }
    fs::write(&backup, &before[..before.len() - 9]).unwrap();
    let refusal = open(full.path()).export(&backup, Overwrite::IfSafe).unwrap_err();
    assert!(refusal.to_string().contains("line 5"), "{refusal}");
    assert_eq!(open(fewer.path()).export(&backup, Overwrite::Always).unwrap().games, 4);
}

#[test]
fn a_nightly_backup_to_one_name_keeps_working_and_sweeps_up() {
    let (home, folder) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (mut store, backup) = (open(home.path()), folder.path().join("backup"));
    let quick_restart = surefoot_records::Record { left: true, ..game(2, &[0]) };
    let days = [game(1, &[0]), game(1, &[0, 3, 6]), game(2, &[0]), quick_restart, game(3, &[0, 2])];
    store.export(&backup, Overwrite::IfSafe).unwrap();
    // A kill left the first, and the second is the user's own.
    for name in ["monday.78.surefoot.part", "backup.1.part"] {
        fs::write(folder.path().join(name), "cut").unwrap();
    }
    let exported = days.map(|record| {
        store.save(record).unwrap();
        let exported = store.export(&backup, Overwrite::IfSafe).unwrap();
        (exported.games, exported.shown)
    });
    assert_eq!(exported, [(1, 1), (1, 0), (2, 1), (2, 0), (3, 0)]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    let group = &store.overview().unwrap().groups[0];
    assert_eq!((group.won, group.best.len()), (1, 0));
}

#[test]
fn a_file_is_replaced_only_by_one_of_its_own_format() {
    let (home, _) = filled(1);
    let (mut store, path, record) = (open(home.path()), home.path().join("file"), game(1, &[0]));
    let (code, replay) = (
        surefoot_records::game_code(&record).unwrap(),
        surefoot_formats::rawvf(&record.replay, None),
    );
    let export = fs::read_to_string(home.path().join("games.jsonl")).unwrap();
    let rewritten = surefoot_formats::rawvf(&record.replay, Some(&Default::default()));
    let olds = [
        (String::new(), [true; 3]),
        (export, [true, false, false]),
        (code.clone(), [false, true, false]),
        (replay.clone(), [false, false, true]),
        (rewritten, [false, false, true]),
        (replay.replace("Surefoot", "Arbiter"), [false; 3]),
        (format!("{code} is my best game"), [false; 3]),
    ];
    for (old, expected) in olds {
        let replaced = [None, Some(GameFile::Code), Some(GameFile::Rawvf)].map(|format| {
            fs::write(&path, &old).unwrap();
            let written = match format {
                None => store.export(&path, Overwrite::IfSafe).map(drop),
                Some(format) => store.write_game(&path, format, b"new", Overwrite::IfSafe),
            };
            let refused = matches!(written, Err(Error::WouldDestroy(_)));
            assert!(written.is_ok() || refused && fs::read_to_string(&path).unwrap() == old);
            !refused
        });
        assert_eq!(replaced, expected, "{old}");
    }
}
