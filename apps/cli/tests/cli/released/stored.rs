//! The store, its settings, exports and game codes.

use std::fs;

use serde_json::Value;

use super::facts::{Facts, fixture, json, still_hold, upgraded};
use crate::common::Home;

/// What happened in a game. What is made of it, such as a verdict, may be corrected.
const LISTED: &str = "started_unix_ms level rows cols mines mine_chance result time_ms source";
const REVIEWED: &str = "layout won time_ms bbbv_solved losses_undone source";

fn values(game: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| (key, game[key].clone())).collect()
}

/// Each game with its moves, and the wins of each group.
fn games(home: &Home) -> Facts {
    let records = json(home, &["records", "--json"]);
    let mut facts = Facts::from([format!("{} games", records["games"])]);
    for group in records["groups"].as_array().unwrap().iter().filter(|it| it["won"] != 0) {
        facts.insert(values(group, "category level start win no_guess won").to_string());
    }
    let history = json(home, &["records", "--history", "99", "--json"]);
    for game in history["history"].as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        let mut review = json(home, &["review", id, "--json"]);
        // A replay's source may gain keys.
        review["source"] = review["source"]["player"].clone();
        let replay = home.run(&["review", id, "--export", "-"], "").success();
        let moves: Vec<&str> = replay.split_once("Events:").unwrap().1.lines().collect();
        facts.insert(format!("{id} {}", values(game, LISTED)));
        facts.insert(format!("{id} {}", values(&review, REVIEWED)));
        facts.insert(format!("{id} moves:{}", moves.join(" ")));
        if game["result"] != "unfinished" {
            facts.insert(format!("{id} assisted: {}", game["assisted"]));
        }
    }
    facts
}

/// The cells of the game that `args` take up, in line mode's codes.
fn cells(home: &Home, args: &[&str]) -> String {
    let answers = home.run(args, "codes\n").success();
    let is_row = |line: &&str| line.split_whitespace().all(|word| word.parse::<u8>().is_ok());
    Vec::from_iter(answers.lines().filter(is_row).flat_map(str::split_whitespace)).join(" ")
}

#[test]
fn the_store_keeps_every_game_and_move() {
    still_hold("games.txt", &games(&upgraded()));
}

#[test]
fn its_last_game_resumes_and_play_goes_on_beside_the_rest() {
    let home = upgraded();
    let mut facts = games(&home);
    still_hold("resumed.txt", &[cells(&home, &["--brief", "--resume"])].into());
    let played = home.run(&["3", "3", "0", "--allow-guess"], "1 1\n");
    assert!(played.stderr.is_empty() && played.stdout.contains("You won"), "{played:?}");
    facts.retain(|fact| fact.contains(" moves:"));
    assert_eq!(&facts - &games(&home), Facts::new());
}

#[test]
fn exports_of_the_terminal_and_the_phone_bring_every_game_and_move() {
    for (export, facts) in
        [("export.jsonl", "games.txt"), ("phone-export.jsonl", "phone-games.txt")]
    {
        let home = Home::new();
        home.run(&["records", "--import", "-"], fs::read(fixture(export)).unwrap()).success();
        still_hold(facts, &games(&home));
    }
}

#[test]
fn game_codes_keep_their_boards_states_and_times() {
    let describe = |code: &str| {
        let home = Home::new();
        let review = values(&json(&home, &["review", code, "--json"]), "won time_ms verdict");
        // A game that has no first move yet has no cells to print.
        let cells = home.run(&["board", "--board", code, "--format", "codes"], "").stdout;
        format!("{code} {review} {}", Vec::from_iter(cells.split_whitespace()).join(" "))
    };
    let codes = fs::read_to_string(fixture("codes.txt")).unwrap();
    still_hold("codes-opened.txt", &codes.lines().map(describe).collect());
}

/// None of these is the default.
#[cfg(unix)]
#[test]
fn the_settings_are_as_they_were_left() {
    use crate::pty::{Terminal, command};
    let home = upgraded();
    let mut terminal = Terminal::start(command(&home, &[]));
    terminal.see("Paused").resize(100, 60).press("n").see("Intermediate").press("m");
    let settings = terminal.find("Settings");
    terminal.click(0, settings).see("https://example.org/mines/");
    let page = terminal.screen().contents();
    for shown in [
        "[✓] No-guess boards",
        "(•) Medium",
        "(•) Flagging",
        "[ ] Chording ",
        "[✓] Chording at Pocket",
        "[✓] Question marks",
        "[ ] Left click",
        "(•) Dark",
        "[✓] A colour",
        "[ ] Animations",
    ] {
        assert!(page.contains(shown), "no {shown} in\n{page}");
    }
    // A no-guess board hides the rule for the first cell.
    let no_guess = terminal.find("No-guess boards");
    terminal.click(0, no_guess).see("(•) Safe");
}
