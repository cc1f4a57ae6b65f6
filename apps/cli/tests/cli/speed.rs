//! Replays for other programs, tables, the sorted history, and practice.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Home, LAYOUT, run, safe_cells};
use crate::released::facts::{json, upgraded};

/// A store with a win and a loss, and the win as `won.evf`.
fn played() -> Home {
    let home = Home::new();
    home.file("board.txt", LAYOUT);
    let moves = String::from_iter(safe_cells().map(|(row, col)| format!("{row} {col}\n")));
    home.run(&["--board", "board.txt"], moves).success();
    home.run(&["review", "--export", "won.evf"], "").success();
    home.run(
        &["--level", "beginner", "--seed", "3", "--start", "any"],
        (1..=9).map(|col| format!("1 {col}\n2 {col}\n3 {col}\n")).collect::<String>(),
    );
    home
}

#[test]
fn an_evf_export_reads_back_and_replaces_only_its_like() {
    let home = played();
    let game = json(&home, &["review", "won.evf", "--json"]);
    assert_eq!(
        [&game["won"], &game["flagless"], &game["source"]["format"]],
        [&json!(true), &json!(true), &json!("EVF")]
    );
    home.run(&["review", "--export", "won.evf"], "").success();
    let mut other = fs::read(home.path().join("won.evf")).unwrap();
    other[34..42].copy_from_slice(b"Somebody");
    home.file("other.EVF", &other);
    home.run(&["review", "--export", "other.EVF"], "").refused(1, &["other.EVF", "--force"]);
    assert_eq!(fs::read(home.path().join("other.EVF")).unwrap(), other);
}

#[test]
fn a_set_is_imported_whole_and_its_names_stay_text_in_a_table() {
    let home = played();
    let (game, mut set) = (fs::read(home.path().join("won.evf")).unwrap(), vec![0, 0, 0]);
    let name_at = 34 + game[34..].iter().position(|&byte| byte == 0).unwrap() + 1;
    for name in ["=1+1", "Ann, \"Ace\"", "007"] {
        let game = [&game[..name_at], name.as_bytes(), &game[name_at..]].concat();
        set.extend(b"a.evf\0".iter().chain(&(game.len() as u32).to_be_bytes()).chain(&game));
    }
    home.file("set.evfs", set);
    assert_eq!(json(&home, &["records", "--import", "set.evfs", "--json"])["added"], 3);
    for _ in 0..2 {
        assert_eq!(
            home.run(&["records", "--export", "games.csv"], "").success(),
            "Exported 5 games.\n"
        );
    }
    let table = fs::read_to_string(home.path().join("games.csv")).unwrap();
    for cell in [",'=1+1,", ",\"Ann, \"\"Ace\"\"\",", ",'007,", ",lost,"] {
        assert!(table.contains(cell), "no {cell} in {table}");
    }
    let widths = Vec::from_iter(
        table.lines().filter(|it| !it.contains("Ann")).map(|it| it.split(',').count()),
    );
    assert_eq!(widths, [27; 5]);

    let path = home.path().join("games.csv");
    Home::new()
        .run(&["records", "--export", path.to_str().unwrap()], "")
        .refused(1, &["more games"]);
    home.file("mine.csv", "a,b\n");
    home.run(&["records", "--export", "mine.csv"], "").refused(1, &["not a table"]);
}

#[test]
fn the_history_is_filtered_and_sorted() {
    let home = played();
    let verdicts = |more: &[&str]| {
        let listed = json(&home, &[&["records", "--history", "--json"], more].concat());
        Vec::from_iter(listed["history"].as_array().unwrap().iter().map(|it| it["verdict"].clone()))
    };
    let lost = json(&home, &["review", "--json"])["verdict"].clone();
    assert_eq!(verdicts(&[]), [lost.clone(), "won".into()]);
    assert_eq!(verdicts(&["--sort", "time"]), ["won".into(), lost.clone()]);
    assert_eq!(verdicts(&["--level", "Beginner"]), [lost]);
    assert_eq!(verdicts(&["--result", "won"]), ["won"]);
    assert_eq!(verdicts(&["--level", "8x8"]), [Value::Null; 0]);
    assert_eq!(
        json(&home, &["records", "--level", "beginner", "--json"])["groups"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn wins_of_the_first_release_are_found_to_be_flagless() {
    let home = upgraded();
    let groups = json(&home, &["records", "--json"])["groups"].clone();
    let best = groups.as_array().unwrap().iter().flat_map(|it| it["best"].as_array().unwrap());
    let mut flagless = 0;
    for game in best {
        let review = json(&home, &["review", game["id"].as_str().unwrap(), "--json"]);
        assert_eq!(game["flagless"], review["flagless"], "{game}");
        flagless += usize::from(game["flagless"] == true);
    }
    assert!(flagless > 0);
}

#[test]
fn a_range_of_3bv_is_dealt_or_refused() {
    let home = Home::new();
    let boards =
        home.run(&["board", "--bbbv", "30-32", "--count", "4", "--format", "json"], "").success();
    for board in boards.lines() {
        home.file("board.json", board);
        assert!(
            (30..=32).contains(
                &json(&home, &["review", "board.json", "--json"])["bbbv"].as_u64().unwrap()
            )
        );
    }
    run(&["board", "60", "60", "700", "--bbbv", "2-3"])
        .refused(1, &["from 2 to 3", "the lowest had"]);
    run(&["board", "--bbbv", "9-3"]).refused(2, &["100-120"]);
    run(&["--daily", "--bbbv", "9"]).refused(2, &["cannot go with"]);
}

#[test]
fn a_game_that_sets_no_record_is_exported_as_one_on_a_known_board() {
    let home = Home::new();
    home.run(&["2", "2", "0"], "1 1\n").success();
    assert!(home.run(&["review", "--export", "-"], "").success().contains("Mode: upk"));
}
