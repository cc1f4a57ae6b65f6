//! `surefoot learn`, and `records --insights`.

use serde_json::Value;

use crate::common::{Home, run};

/// Loses on the certain mine beside the opening.
const BLUNDER: (&str, &str) = ("..*...\n......\n...*..\n*.....\n", "1 1\n1 3\n");

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn blunder(home: &Home) {
    home.file("board.txt", BLUNDER.0);
    assert!(home.run(&["--board", "board.txt"], BLUNDER.1).success().contains("You lost"));
}

fn progress(home: &Home) -> String {
    home.run(&["learn", "--json"], "").success()
}

#[test]
fn printed_puzzles_are_whole_positions_that_solve_agrees_with() {
    for topic in ["counting", "1-2-1", "total", "fifty-fifty", "best-guess"] {
        let call = ["learn", topic, "--json", "--count", "5", "--seed", "1"];
        let printed = run(&call).success();
        assert_eq!(printed, run(&call).success());
        let solved = lines(&Home::new().run(&["solve", "--batch"], &printed).success());
        assert_eq!(solved.len(), 5);
        for (puzzle, solved) in lines(&printed).iter().zip(solved) {
            assert_eq!((&puzzle["safe"], &puzzle["mined"]), (&solved["safe"], &solved["mined"]));
            assert!(puzzle["topic"] == topic && puzzle["answers"][0].is_array());
        }
    }
}

#[test]
fn an_unknown_topic_is_a_wrong_call_that_lists_them() {
    run(&["learn", "1-3"]).refused(2, &["1-3", "counting", "1-2-2-1", "best-guess"]);
    run(&["learn", "mixed", "--json"]).refused(2, &["mixed"]);
}

#[test]
fn the_first_steps_are_taken_line_by_line() {
    let home = Home::new();
    let moves = "first-steps\n1 1\nf 3 3\n3 4\nc 3 4\n1 6\n5 2\n5 3\n5 6\n4 6\nback\n";
    let said = home.run(&["learn", "--brief"], moves).success();
    for words in
        ["1-2-1: 1-2-1.", "Type f 3 3", "Type c 3 4", "You cleared it!", "First steps; done."]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
    assert_eq!(home.run(&["records", "--history", "--json"], "").success(), "{\"history\":[]}\n");
}

#[test]
fn a_mistake_is_printed_refuted_and_then_due_later() {
    let home = Home::new();
    blunder(&home);
    let own = || lines(&home.run(&["learn", "--mistakes", "--json"], "").success()).remove(0);
    let puzzle = own();
    assert!(puzzle["verdict"] == "blunder" && puzzle["due_unix_ms"] == 0, "{puzzle}");
    let typed = |cell: &Value| {
        format!("{} {}\n", cell[0].as_u64().unwrap() + 1, cell[1].as_u64().unwrap() + 1)
    };
    let moves = typed(&puzzle["mined"][0]) + &typed(&puzzle["answers"][0]) + "next\n";
    let said = home.run(&["learn", "--mistakes"], moves).success();
    for words in
        ["is certainly a mine", "(*)", "Right. It will come back later today.", "No more mistakes"]
    {
        assert!(said.contains(words), "{words}: {said}");
    }
    assert!(own()["due_unix_ms"].as_u64() > Some(0));
}

#[test]
fn progress_travels_in_an_export_and_is_neither_lost_nor_doubled() {
    let (here, there) = (Home::new(), Home::new());
    here.run(&["learn", "1-1"], "next\nwhy\n").success();
    there.run(&["learn", "1-1"], "next\nwhy\nnext\nwhy\n").success();
    blunder(&there);
    for (from, to, games) in [(&here, &there, 0), (&here, &there, 0), (&there, &here, 1)] {
        let export = from.run(&["records", "--export", "-"], "").success();
        assert_eq!(lines(&export).iter().filter(|line| line["game"].is_string()).count(), games);
        assert_eq!(export.lines().count(), 1);
        to.run(&["records", "--import", "-"], export).success();
    }
    assert_eq!(
        (progress(&here), &lines(&progress(&there))[0]["topics"][1]["tried"]),
        (progress(&there), &3.into())
    );
}

#[test]
fn a_backup_keeps_progress_that_the_store_lacks() {
    let (old, new) = (Home::new(), Home::new());
    old.run(&["learn", "1-1"], "next\nwhy\n").success();
    new.file("backup.jsonl", old.run(&["records", "--export", "-"], "").success());
    let export = || new.run(&["records", "--export", "backup.jsonl"], "");
    export().refused(1, &["progress in the course", "--force"]);
    new.run(&["records", "--import", "backup.jsonl"], "").success();
    for _night in 0..2 {
        new.run(&["learn", "1-1"], "next\nwhy\n").success();
        export().success();
    }
}

#[test]
fn insights_wait_for_enough_games_and_then_name_a_topic() {
    let home = Home::new();
    let insights =
        || lines(&home.run(&["records", "--insights", "--json"], "").success()).remove(0);
    blunder(&home);
    assert!(insights()["insights"][0]["work_on"].is_null());
    (1..10).for_each(|_| blunder(&home));
    let board = &insights()["insights"][0];
    assert!(board["losses"][0]["games"] == 10 && board["expected_wins"] == 0.0, "{board}");
    let advice = format!("surefoot learn {}", board["work_on"].as_str().unwrap());
    assert!(home.run(&["records", "--insights"], "").success().contains(&advice));
    assert!(home.run(&["--board", "board.txt"], "insights\n").success().contains("A blunder"));
}
