//! `surefoot records`.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, run};
use crate::review::{play, reviewed};

pub(crate) fn records(home: &Home) -> Value {
    serde_json::from_str(&home.run(&["records", "--json"], "").success()).unwrap()
}

/// Two wins, an assisted loss and a game under way, all piped.
fn played_in() -> Home {
    let home = Home::new();
    (0..2).for_each(|_| _ = home.run(&["3", "3", "0"], "1 1\n").success());
    play(&home, "1 1\n1 3\n");
    play(&home, "1 1\n");
    home
}

#[test]
fn piped_games_stand_apart() {
    assert!(run(&["records"]).success().starts_with("No finished games"));
    let home = played_in();
    let all = records(&home);
    let brief = |it: &Value| json!([it["category"], it["played"], it["won"], it["streak"]]);
    let groups: Value = all["groups"].as_array().unwrap().iter().map(brief).collect();
    assert_eq!(groups, json!([["piped", 1, 0, 0], ["piped", 2, 2, 2]]));
    assert_eq!(all["games"], 4);
    let text = home.run(&["records"], "").success();
    assert!(text.contains("3x3, 0 mines, piped\n  Won         2 of 2 (100%)\n"), "{text}");
    assert!(text.contains("Fastest") && text.contains("Progress"), "{text}");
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

#[test]
fn a_folder_with_nothing_readable_fails_and_a_file_of_several_boards_is_mentioned() {
    let home = Home::new();
    fs::create_dir(home.path().join("old")).unwrap();
    home.run(&["records", "--import", "old"], "").refused(1, &["no file under old"]);
    home.file("old/notes.txt", "to do");
    assert_eq!(home.run(&["records", "--import", "old"], "").status, Some(1));

    let boards = home.run(&["board", "--count", "10", "--format", "json"], "").success();
    let done = home.run(&["records", "--import", "-"], boards);
    assert!(done.stderr.contains("boards; this is the first"), "{done:?}");
}

#[test]
fn only_force_replaces_a_replay_or_a_backup_with_other_games() {
    let (home, empty) = (played_in(), Home::new());
    let backup = home.run(&["records", "--export", "-"], "").success();
    for (home, command, old) in
        [(&empty, "records", &*backup), (&home, "records", "AVF"), (&home, "review", "AVF")]
    {
        let file = home.file("best", old);
        home.run(&[command, "--export", "best"], "")
            .refused(1, &["best is left as it is", "--force"]);
        assert_eq!(fs::read_to_string(&file).unwrap(), old);
        home.run(&[command, "--export", "best", "--force"], "").success();
        assert_ne!(fs::read_to_string(&file).unwrap(), old);
    }
}

#[test]
fn dates_are_local_and_an_undated_replay_has_none() {
    let home = Home::new();
    play(&home, "1 1\n");
    let replay = home.run(&["review", "--export", "-"], "").success();
    let dated = replay
        .replacen("Level", "Timestamp: 2020-06-30 23:30:00\nLevel", 1)
        .replace("Surefoot", "Other");
    let home = Home::new();
    [dated, replay].iter().for_each(|it| _ = home.run(&["records", "--import", "-"], it).success());
    for (zone, day) in [("UTC0", "2020-06-30"), ("EAST-1", "2020-07-01")] {
        let history =
            home.command(&["records", "--history"]).env("TZ", zone).output().unwrap().stdout;
        let history = String::from_utf8(history).unwrap();
        let days = Vec::from_iter(history.lines().flat_map(|line| line.split_whitespace().nth(1)));
        assert_eq!(days, [day, "-"]);
    }
}

/// Types `lines` at a terminal, and then quits.
#[cfg(unix)]
fn type_in(home: &Home, args: &[&str], lines: &str) -> String {
    let command = crate::pty::command(home, &[&["--brief"], args].concat());
    let mut terminal = crate::pty::Terminal::start(command);
    assert!(terminal.see("Your move").press(&format!("{lines}quit\n")).finish().success());
    String::from_utf8_lossy(&terminal.written).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Games played, won, in a row and with a time.
#[cfg(unix)]
fn unassisted(home: &Home) -> Value {
    let group = &records(home)["groups"][0];
    assert_eq!(group["category"], "unassisted");
    json!([group["played"], group["won"], group["streak"], group["best"].as_array().unwrap().len()])
}

/// On a board with no mines, a flag holds back the flood until [`FINISH`] opens its cell.
#[cfg(unix)]
const BEGUN: &str = "f 1 1\n3 3\n";
#[cfg(unix)]
const FINISH: &str = "f 1 1\n1 1\n";

#[cfg(unix)]
#[test]
fn pipes_leave_the_players_streak_and_game_alone() {
    let home = Home::new();
    type_in(&home, &["3", "3", "0"], "1 1\n");
    type_in(&home, &["3", "3", "0"], BEGUN);
    (0..5).for_each(|_| _ = home.run(&["--line"], "5 5\n").success());
    assert!(type_in(&home, &["--resume"], FINISH).contains("You won"));
    assert_eq!(unassisted(&home), json!([2, 2, 2, 2]));
    let best = records(&home)["groups"][0]["best"].clone();
    assert_eq!(best.as_array().unwrap().iter().filter(|it| it["paused"] == true).count(), 1);
    assert!(
        home.run(&["4", "4", "0"], "records\n").success().contains("Finish a game on this board")
    );
}

#[cfg(unix)]
#[test]
fn a_plain_review_gives_nothing_away_and_costs_nothing() {
    let home = Home::new();
    type_in(&home, &["3", "3", "0"], BEGUN);
    let text = home.run(&["review"], "").success();
    assert!(text.contains("can still set a record") && !text.contains("3BV"), "{text}");
    type_in(&home, &["--resume"], FINISH);
    assert_eq!(unassisted(&home), json!([1, 1, 1, 1]));
    assert!(home.run(&["review"], "").success().contains("3BV"));
}

#[test]
fn a_piped_choice_lasts_for_its_run_alone() {
    let home = Home::new();
    let grade =
        |args, moves| home.run(args, moves).success().to_lowercase().matches("no-guess").count();
    let once = grade(&["--line", "--no-guess"][..], "");
    assert!(once > 0 && grade(&["--line", "--no-guess"], "new\n") > once);
    assert_eq!(grade(&["--line"], ""), 0);
}

#[test]
fn a_running_game_imported_as_a_code_is_resumed() {
    let said = Home::new().run(&["--line", "--seed", "3"], "5 5\nshare\n").success();
    let code = said.split_whitespace().find(|word| word.starts_with("SF-")).unwrap();
    let home = Home::new();
    home.run(&["records", "--import", code], "").success();
    assert!(home.run(&["--line", "--resume"], "share\n").success().contains(&code[..20]));
}

#[cfg(unix)]
#[test]
fn every_way_of_seeing_the_mines_costs_the_record_and_not_the_win() {
    let ways: [&[&str]; 4] =
        [&["review", "--json"], &["review", "--export", "-"], &["records", "--export", "-"], &[]];
    for way in ways {
        let home = Home::new();
        type_in(&home, &["3", "3", "0"], BEGUN);
        if way.is_empty() {
            let said = type_in(&home, &["--resume"], "share\nshare\n");
            assert!(said.find("no longer set a record").unwrap() < said.find("SF-").unwrap());
        } else {
            assert!(home.run(way, "").stderr.contains("no longer set a record"));
        }
        type_in(&home, &["--resume"], FINISH);
        assert_eq!(unassisted(&home), json!([1, 1, 1, 0]), "{way:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_game_that_is_handed_over_and_back_is_one_game() {
    let code = |said: String| said.split(' ').rfind(|it| it.starts_with("SF-")).unwrap().to_owned();
    let (home, away) = (Home::new(), Home::new());
    type_in(&home, &["3", "3", "0"], "1 1\n");
    let sent = code(type_in(&home, &["3", "3", "0"], &format!("{BEGUN}share\nshare\n")));
    type_in(&away, &["--board", &sent], "f 1 1\n");
    let back = code(type_in(&away, &["--board", &sent], "share\n"));
    assert!(type_in(&home, &["--board", &back], "1 1\n").contains("You won"));
    assert_eq!(
        (unassisted(&home), &records(&home)["games"], &records(&away)["games"]),
        (json!([2, 2, 2, 1]), &json!(2), &json!(1))
    );
}
