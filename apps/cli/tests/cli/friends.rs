//! The daily board, and challenges.

use std::io::Write;
use std::process::Stdio;
use std::time::Instant;

use serde_json::Value;
use surefoot_rules::{Rng, Seed};

use crate::common::{Home, LAYOUT, run, safe_cells};
use crate::released::facts::{json, upgraded};

/// The lines that win the board of `day`.
fn solution(day: &str) -> String {
    let board: Value =
        serde_json::from_str(&run(&["board", "--daily", day, "--format", "json"]).success())
            .unwrap();
    let rows = (1..).zip(board["layout"].as_array().unwrap());
    let cells =
        rows.flat_map(|(row, it)| (1..).zip(it.as_str().unwrap().chars()).map(move |it| (row, it)));
    cells.filter(|it| it.1.1 == '.').map(|(row, (col, _))| format!("{row} {col}\n")).collect()
}

#[test]
fn the_daily_is_an_ordinary_deal_that_anyone_can_check() {
    let daily = json(&Home::new(), &["board", "--daily", "2027-01-02", "--format", "json"]);
    let seed = daily["seed"].to_string();
    let dealt = json(
        &Home::new(),
        &["board", "12", "9", "23", "--seed", &seed, "--first", "6,5", "--format", "json"],
    );
    assert!(seed.starts_with("20270102000") && daily["grade"] == "hard", "{daily}");
    assert_eq!((&daily["layout"], &daily["first"]), (&dealt["layout"], &dealt["first"]));
    assert_eq!(json(&Home::new(), &["simulate", "--daily", "2027-01-02", "--json"])["wins"], 1);
}

#[cfg(unix)]
#[test]
fn today_is_the_local_day() {
    let today = |zone| {
        let home = Home::new();
        let mut command = assert_cmd::Command::from_std(home.command(&["--daily", "--brief"]));
        let output = command.env("TZ", zone).write_stdin("6 5\nnew\ndaily\nstatus\n").output();
        let said = String::from_utf8(output.unwrap().stdout).unwrap();
        let days = Vec::from_iter(said.split("Daily ").skip(1).map(|it| it[..10].to_owned()));
        assert!(days.len() == 2 && days[0] == days[1] && !said.contains("late"), "{said}");
        days
    };
    assert_ne!(today("<+14>-14"), today("<-11>11"));
}

#[test]
fn wrong_calls_are_refused() {
    run(&["--daily", "2027-02-30"]).refused(2, &["--daily", "2027-02-30", "2026-12-31"]);
    for other in [["--level", "mini"], ["--seed", "1"], ["--win", "flag"], ["--grade", "easy"]] {
        run(&[&["board", "--daily"], &other[..]].concat()).refused(2, &[other[0], "daily"]);
    }
}

#[test]
fn line_mode_plays_a_past_daily_and_gives_its_result() {
    let home = Home::new();
    let said = home.run(&["--daily", "2026-12-01", "--brief"], solution("2026-12-01")).success();
    assert!(said.contains("opening row 6, column 5") && said.contains("\nWon late, in "), "{said}");
    let game = &json(&home, &["records", "--history", "--json"])["history"][0];
    assert_eq!((&game["daily"], &game["assisted"]), (&"2026-12-01".into(), &false.into()));
}

#[cfg(unix)]
#[test]
fn a_second_start_finds_the_first_try() {
    use crate::pty::{Terminal, command};
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, &["--daily"]));
    terminal.see("your first try counts").press(" ").press("n").see("Beginner");
    terminal.press("m").see("not finished");
    drop(terminal);
    Terminal::start(command(&home, &["--daily"])).see("Paused where you left off");
    assert_eq!(json(&home, &["records", "--json"])["daily"]["days"][0]["result"], "unfinished");
}

#[test]
fn a_challenge_is_sent_played_and_answered() {
    let (ann, bo) = (Home::new(), Home::new());
    let moves = String::from_iter(safe_cells().map(|(row, col)| format!("{row} {col}\n")));
    ann.file("board", LAYOUT);
    ann.run(&["--board", "board"], "1 5\n").success();
    ann.run(&["review", "--challenge"], "").refused(1, &["only a game that is over"]);
    ann.run(&["--resume"], &moves).success();
    let code = ann.run(&["review", "--challenge", "--name", "Ann\x1b[0m"], "").success();

    let unplayed = bo.run(&["review", code.trim()], "").success();
    assert!(
        unplayed.contains("A challenge from Ann") && !unplayed.contains(['*', '\x1b']),
        "{unplayed}"
    );
    bo.file("challenge.txt", &code);
    let said = bo.run(&["--board", "challenge.txt", "--brief"], &moves).success();
    assert!(said.contains("You have solved ") && said.contains("Efficiency: you "), "{said}");
    let result = bo.run(&["review", "--result", "--name", "Bo"], "").success();

    let (theirs, ours) =
        (json(&bo, &["review", "--json"]), json(&ann, &["review", result.trim(), "--json"]));
    for key in ["won", "time_ms", "efficiency", "guesses"] {
        assert_eq!(theirs["challenge"]["you"][key], ours["challenge"]["friend"][key]);
        assert_eq!(theirs["challenge"]["friend"][key], ours["challenge"]["you"][key]);
    }
    assert_eq!(ours["challenge"]["friend"]["name"], "Bo");
    assert!(
        ann.run(&["--board", result.trim()], "").success().contains("Result: you Won; Bo Won.")
    );
    run(&["--board", &code[..code.len() - 9]]).refused(1, &["mistyped or cut short"]);
}

/// The released store gets its first games of version 2.
#[test]
fn kills_while_a_released_store_takes_new_kinds_of_game_lose_nothing() {
    let games = |home: &Home| {
        json(home, &["records", "--history", "999", "--json"])["history"]
            .as_array()
            .unwrap()
            .clone()
    };
    let (mut rng, before, moves) =
        (Rng::new(Seed::default()), games(&upgraded()), solution("2026-12-01"));
    let began = Instant::now();
    upgraded().run(&["--daily", "2026-12-01", "--brief"], &moves).success();
    let usual = began.elapsed();
    for _ in 0..20 {
        let home = upgraded();
        let mut command = home.command(&["--daily", "2026-12-01", "--brief"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(moves.as_bytes()).unwrap();
        std::thread::sleep(usual.mul_f64(rng.below(100) as f64 / 100.0));
        _ = child.kill();
        child.wait().unwrap();
        let after = games(&home);
        assert!(before.iter().all(|game| after.contains(game)) && after.len() <= before.len() + 1);
    }
}
