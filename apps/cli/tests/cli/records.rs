//! `surefoot records`.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, run};
use crate::review::{play, reviewed};

pub(crate) fn records(home: &Home) -> Value {
    serde_json::from_str(&home.run(&["records", "--json"], "").success()).unwrap()
}

/// Two unassisted wins, an assisted loss and a game under way.
fn played_in() -> Home {
    let home = Home::new();
    (0..2).for_each(|_| _ = home.run(&["3", "3", "0"], "1 1\n").success());
    play(&home, "1 1\n1 3\n");
    play(&home, "1 1\n");
    home
}

#[test]
fn assisted_games_stand_apart() {
    assert!(run(&["records"]).success().starts_with("No finished games"));
    let home = played_in();
    let all = records(&home);
    let brief = |it: &Value| json!([it["category"], it["played"], it["won"], it["streak"]]);
    let groups: Value = all["groups"].as_array().unwrap().iter().map(brief).collect();
    assert_eq!(groups, json!([["unassisted", 2, 2, 2], ["assisted", 1, 0, 0]]));
    assert_eq!(all["games"], 4);
    let text = home.run(&["records"], "").success();
    assert!(text.starts_with("3x3, 0 mines\n  Won         2 of 2 (100%)\n"), "{text}");
    assert!(text.contains("Best times") && text.contains("Progress"), "{text}");
}

#[test]
fn the_chart_is_ascii_unless_the_locale_is_utf8() {
    let home = played_in();
    for (locale, is_ascii) in [("C", true), ("C.UTF-8", false)] {
        let mut command = home.command(&["records"]);
        let output = command.env("LC_ALL", locale).env("TERM", "xterm").output().unwrap();
        assert_eq!(output.stdout.is_ascii(), is_ascii, "{locale}");
    }
}

#[test]
fn an_export_moves_everything_and_importing_twice_adds_nothing() {
    let (old, new) = (played_in(), Home::new());
    assert_eq!(old.run(&["records", "--export", "all.jsonl"], "").success(), "Exported 4 games.\n");
    let export = fs::read_to_string(old.path().join("all.jsonl")).unwrap();
    let import = |home: &Home| home.run(&["records", "--import", "-"], &export).success();
    assert_eq!(import(&new), "Imported 4 games.\n");
    for home in [&new, &old] {
        assert_eq!(import(home), "Imported 0 games; 4 were already here.\n");
        assert_eq!(home.run(&["records", "--export", "-"], "").success(), export);
    }
    assert_eq!(records(&new), records(&old));
    assert!(new.run(&["--resume"], "1 4\n1 7\n").success().contains("You won"));
}

#[test]
fn a_bad_import_names_its_line_and_changes_nothing() {
    let export = played_in().run(&["records", "--export", "-"], "").success();
    let home = Home::new();
    home.file("cut.jsonl", &export[..export.len() - 30]);
    home.run(&["records", "--import", "cut.jsonl"], "").refused(1, &["cut.jsonl", "line 4"]);
    assert_eq!(records(&home)["games"], 0);
}

#[test]
fn a_folder_is_imported_but_for_what_cannot_be_read() {
    let (elsewhere, home) = (Home::new(), Home::new());
    play(&elsewhere, "1 1\n1 4\n1 7\n");
    let replay = elsewhere.run(&["review", "--export", "-"], "").success();
    fs::create_dir_all(home.path().join("old/2019")).unwrap();
    home.file("old/2019/best.rawvf", &replay);
    home.file("old/copy of best", &replay);
    home.file("old/notes.txt", "to do");

    let done = home.run(&["records", "--import", "old"], "");
    assert!(
        done.stderr.starts_with("Skipped old") && done.stderr.contains("notes.txt"),
        "{done:?}"
    );
    assert_eq!(done.success(), "Imported 1 game; 1 was already here; skipped 1 file.\n");
    assert_eq!(records(&home)["groups"][0]["category"], "imported");
    assert_eq!(reviewed(&home, &[])["source"]["format"], "RAWVF");
}

#[test]
fn several_files_are_imported_together_unless_none_can_be() {
    let home = Home::new();
    home.file("board", "* .\n");
    let done = home.run(&["records", "--import", "board", "-", "2x1:4", "missing"], "* . .\n");
    assert_eq!(done.success(), "Imported 3 games; skipped 1 file.\n");
    let failed = home.run(&["records", "--import", "missing", "lost"], "");
    assert_eq!((failed.status, failed.stderr.lines().count()), (Some(1), 3), "{failed:?}");
}

#[test]
fn any_game_of_the_history_is_reviewed_by_its_id() {
    assert!(run(&["records", "--history"]).success().starts_with("No games"));
    let home = played_in();
    let text = home.run(&["records", "--history"], "").success();
    let ids: Vec<&str> = text.lines().map(|line| &line[..16]).collect();
    let verdicts: Value = ids.iter().map(|id| reviewed(&home, &[id])["verdict"].clone()).collect();
    assert_eq!(verdicts, json!(["unfinished", "blunder", "won", "won"]));
    assert!(text.contains("  1x7, 2 mines  lost  ") && text.contains("assisted"), "{text}");

    let latest = home.run(&["records", "--history", "2", "--json"], "").success();
    let latest: Value = serde_json::from_str(&latest).unwrap();
    let brief = |it: &Value| json!([it["id"], it["result"], it["assisted"]]);
    let latest: Value = latest["history"].as_array().unwrap().iter().map(brief).collect();
    assert_eq!(latest, json!([[ids[0], "unfinished", true], [ids[1], "lost", true]]));

    home.run(&["review", "0123456789abcdef"], "").refused(1, &["not in the history"]);
    home.run(&["review", "abc"], "").refused(1, &["no such file"]);
    home.run(&["records", "--history", "0"], "").refused(2, &["--history", "from 1"]);
    home.run(&["records", "--history", "--export", "-"], "").refused(2, &["--export"]);
}
