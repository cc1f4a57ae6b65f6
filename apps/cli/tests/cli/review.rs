//! `surefoot review`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Home, run};

/// Won by opening columns 1, 4 and 7.
const BOARD: &str = "0 1 X 2 X 1 0\n";

/// Plays `moves` on a small board in line mode.
pub(crate) fn play(home: &Home, moves: &str) {
    home.file("board.txt", BOARD);
    home.run(&["--board", "board.txt"], moves).success();
}

pub(crate) fn reviewed(home: &Home, args: &[&str]) -> Value {
    serde_json::from_str(&home.run(&[&["review", "--json"], args].concat(), "").success()).unwrap()
}

fn pick(review: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| review[key].clone()).collect()
}

#[test]
fn the_last_piped_game_is_reviewed() {
    let home = Home::new();
    home.run(&["review"], "").refused(1, &["no game"]);
    play(&home, "1 1\nf 1 3\nc 1 2\n1 4\n1 7\n");
    let won = reviewed(&home, &[]);
    assert_eq!(pick(&won, "rows cols mines layout won"), json!([1, 7, 2, ["..*.*.."], true]));
    assert_eq!(pick(&won, "bbbv bbbv_solved openings islands zini"), json!([3, 3, 2, 1, 3]));
    assert_eq!(pick(&won, "left right double moves verdict"), json!([3, 1, 1, 5, "won"]));

    play(&home, "1 1\n");
    assert_eq!(pick(&reviewed(&home, &[]), "won verdict"), json!([false, "unfinished"]));
}

#[test]
fn a_loss_is_shown_with_its_proof() {
    let home = Home::new();
    play(&home, "1 1\n1 3\n");
    assert_eq!(reviewed(&home, &[])["mistake"]["cell"], json!([0, 2]));
    let text = home.run(&["review"], "").success();
    for words in [
        "1x7, 2 mines, lost",
        "row 1, column 3 was provably a mine",
        "1  *  .  .  .  .",
        "The proof:\n  1. ",
    ] {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
}

#[test]
fn a_guess_that_came_off_is_judged_in_the_sentence_the_list_and_the_json() {
    let home = Home::new();
    home.run(&["--line", "--seed", "3"], "5 5\n7 1\n").success();
    let guess = &reviewed(&home, &[])["guesses"][0];
    assert_eq!(
        pick(guess, "cell survived quality better_chance chord"),
        json!([[6, 0], true, "needless", 0.0, null])
    );
    let text = home.run(&["review"], "").success();
    for words in ["1 needless or poor guess came off", "17%  row 7, column 1. It is needless: row"]
    {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
}

#[test]
#[ignore = "needs the shared samples"]
fn a_public_win_by_a_wild_guess_is_not_praised() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/replays/evf-09.evf");
    let sentence = reviewed(&Home::new(), &[file])["sentence"].to_string();
    assert!(sentence.contains("That took luck") && sentence.contains("96%"), "{sentence}");
}

#[test]
fn an_exported_replay_reviews_the_same() {
    let home = Home::new();
    play(&home, "1 1\nf 1 3\n1 5\n");
    let keys = "layout time_ms bbbv_solved left right double verdict";
    let first = pick(&reviewed(&home, &["--export", "game.rawvf"]), keys);
    assert_eq!(pick(&reviewed(&home, &["game.rawvf"]), keys), first);

    let printed = home.run(&["review", "--export", "-"], "").success();
    assert_eq!(printed, fs::read_to_string(home.path().join("game.rawvf")).unwrap());
    assert!(home.run(&["review", "-"], printed).success().contains("(RAWVF)"));
}

#[test]
fn an_export_never_replaces_its_source_or_the_store() {
    let home = Home::new();
    play(&home, "1 1\n");
    home.run(&["review", "board.txt", "--export", "./board.txt"], "").refused(1, &["under review"]);
    home.run(&["review", "--export", "surefoot.db"], "").refused(1, &["the store"]);
    home.run(&["records", "--export", "surefoot.db"], "").refused(1, &["the store"]);
    home.run(&["review", "--export", "no/game"], "").refused(1, &["cannot write no/game"]);
    assert_eq!(reviewed(&home, &[])["moves"], 1);
}

#[test]
fn an_id_may_stand_in_for_a_file() {
    assert_eq!(reviewed(&Home::new(), &["7x5:2,2,me2ebdb2f0"])["mines"], 6);
}

#[test]
fn what_cannot_be_read_is_refused_in_a_sentence() {
    run(&["review", "nowhere.avf"]).refused(1, &["nowhere.avf", "no such file"]);
    run(&["review", "SF-0481WMG8"]).refused(1, &["mistyped"]);
    run(&["review", "-"]).refused(1, &["standard input"]);
    run(&["review", "--json", "--export", "-"]).refused(2, &["--json"]);
}

#[test]
#[ignore = "needs the shared samples"]
fn the_shared_samples_match_their_expected_figures() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/replays");
    let expected = fs::read_to_string(samples.join("expected.jsonl")).unwrap();
    let home = Home::new();
    let samples_with_layouts =
        expected.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    for sample in samples_with_layouts.filter(|sample| sample["layout"].is_array()) {
        let file = samples.join(sample["file"].as_str().unwrap());
        let review = reviewed(&home, &[file.to_str().unwrap()]);
        let figures =
            sample.as_object().unwrap().iter().filter(|(key, _)| review.get(key).is_some());
        for (key, value) in figures.filter(|(_, value)| !value.is_null()) {
            assert_eq!(&review[key], value, "{key} of {}", file.display());
        }
    }
}
