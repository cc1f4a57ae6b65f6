//! `surefoot solve`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::{Home, Run};

fn solve(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Home::new().run(&[&["solve"], args].concat(), input)
}

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn answer(position: &str, mines: usize) -> Value {
    lines(&solve(&["--json", "--mines", &mines.to_string()], position).success()).remove(0)
}

#[test]
fn people_get_the_board_the_proof_the_odds_and_the_best_move() {
    let expected = "\
Board: 2x5 with 2 mines. S is safe, * a mine, F a flag that is not certain, and . hidden.

     1  2  3  4  5
  +---------------
1 |  .  F  S  .  .
2 |  1  1  S  .  .

Safe: rows 1 and 2, column 3.
Mines: none is certain.
Wrong flags: row 1, column 3.

Proof:
1. The 1-1 pattern: wherever the 1 at row 2, column 1 has its mine, the 1 at row 2, column 2 \
touches it too. That gives the right 1 all it needs, so its unshared cells are safe: rows 1 and \
2, column 3.

Odds: the chance of a mine, in per cent.

     1  2  3  4  5
  +---------------
1 | 50 50  S 25 25
2 |        S 25 25

Best move: open row ";
    let report = solve(&[], "mines 2\n.FF..\n11...\n").success();
    assert!(report.starts_with(expected), "{report}");
}

#[test]
fn one_cell_gets_its_own_shortest_proof() {
    let proof = |cell| solve(&["--mines", "1", "--cell", cell], "1....");
    assert!(proof("1,5").success().contains("the total is 1"));
    assert_eq!(proof("1,2").success().lines().count(), 1);
    assert!(proof("1,1").success().contains("already open"));
    proof("2,1").refused(2, &["row 2, column 1", "off the board"]);
}

#[test]
fn the_total_changes_the_answer() {
    assert_eq!(answer("1....", 1)["safe"], json!([[0, 2], [0, 3], [0, 4]]));
    assert_eq!(answer(".1.1...", 1)["mined"], json!([[0, 2]]));
    let dense = answer(".1.1...", 4);
    assert_eq!(dense["p"], json!([[1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0]]));
    assert_eq!((&dense["exact"], &dense["best"]), (&json!(true), &json!([0, 2])));
}

#[test]
fn positions_with_nothing_open_nothing_hidden_or_no_mines_are_solved() {
    assert_eq!(answer("..\n..", 1)["p"], json!([[0.25, 0.25], [0.25, 0.25]]));
    assert_eq!(answer("..", 0)["safe"], json!([[0, 0], [0, 1]]));
    assert_eq!(
        answer("00", 0),
        json!({"exact": true, "p": [[0.0, 0.0]], "safe": [], "mined": [], "best": null, "win": 1.0})
    );
    for (position, mines) in [("..\n..", "1"), ("..", "0"), ("00", "0"), (".", "1")] {
        assert!(solve(&["--mines", mines], position).success().contains("Best move: "));
    }
}

#[test]
fn a_position_that_cannot_be_solved_is_refused_with_its_cause() {
    solve(&["--mines", "1"], "1.0")
        .refused(1, &["the 1 at row 1, column 1", "the 0 at row 1, column 3"]);
    solve(&["--mines", "9"], "1..").refused(1, &["total", "9"]);
    solve(&["--mines", "1"], "1..\n..").refused(1, &["line 2"]);
    solve(&["--mines", "1"], "1..\n.@.").refused(1, &["line 2", "column 2"]);
    solve(&["--mines", "-1"], "1..").refused(2, &["-1"]);
    solve(&["missing.txt"], "").refused(1, &["missing.txt"]);
    solve(&["--batch", "missing.txt"], "").refused(1, &["missing.txt"]);
}

#[test]
fn a_foreign_notation_is_told_and_a_doubt_is_settled_by_a_legend() {
    let run = solve(&["--json", "--mines", "1"], "1__");
    assert!(run.stderr.contains("_=hidden"), "{run:?}");
    assert_eq!(lines(&run.success())[0]["safe"], json!([[0, 2]]));

    solve(&["--mines", "1"], "-1_\n-1_").refused(1, &["\"-\" is ambiguous", "--legend '-=0'"]);
    let run = solve(&["--json", "--mines", "1", "--legend", "-=0"], "-1_\n-1_");
    assert_eq!(lines(&run.success())[0]["p"][0], json!([0.0, 0.0, 0.5]));
    let run = solve(&["--batch", "--legend", "z=hidden"], r#"{"mines": 1, "grid": ["1z"]}"#);
    assert_eq!(lines(&run.success())[0]["mined"], json!([[0, 1]]));
    solve(&["--legend", "x=cat"], "").refused(2, &["--legend", "x=cat", "hidden"]);
}

#[test]
#[ignore = "needs ../shared/data/notations"]
fn the_known_notations_are_read_or_their_doubt_is_named() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/notations");
    for case in lines(&std::fs::read_to_string(folder.join("expected.jsonl")).unwrap()) {
        let path = folder.join(case["file"].as_str().unwrap());
        let text = std::fs::read_to_string(&path).unwrap();
        let args = case["args"].as_array().unwrap().iter().map(|arg| match arg.as_str().unwrap() {
            "FILE" => path.to_str().unwrap(),
            "TEXT" => &text,
            other => other,
        });
        let run = crate::common::run(&args.collect::<Vec<_>>());
        match case["refusal_mentions"].as_str() {
            Some(word) => run.refused(1, &["holds", word]),
            None if case["ambiguous"] == true => run.refused(1, &["ambiguous", "--legend"]),
            None => {
                let found = lines(&run.success()).remove(0);
                for (key, value) in case["expected"].as_object().unwrap() {
                    assert_eq!(&found[key], value, "{key} of {}", case["file"]);
                }
            }
        }
    }
}

#[test]
fn a_large_board_is_shown_in_part() {
    let position = format!("1{}", ".".repeat(1999));
    let report = solve(&["--mines", "1"], position).success();
    assert!(
        report.contains("columns 1 to 60 are shown") && report.contains("Safe: 1998 cells"),
        "{report}"
    );
}

#[test]
fn without_a_total_only_what_holds_for_every_total_is_certain() {
    let text = solve(&[], "0..").success();
    for words in
        ["an unknown total of mines", "Safe: row 1, column 2.", "since the total is unknown"]
    {
        assert!(text.contains(words), "no {words:?} in {text}");
    }
    assert!(solve(&[], "cut left\n1..").success().contains("cut at the left"));

    let batch = "{\"grid\": [\"1..\"]}\n{\"grid\": [\"1..\"], \"cut\": [\"left\"]}";
    let answers = lines(&solve(&["--batch"], batch).success());
    let found = answers.iter().map(|it| json!([it["exact"], it["safe"], it["mined"], it["win"]]));
    assert_eq!(
        Vec::from_iter(found),
        [json!([false, [], [[0, 1]], null]), json!([false, [], [], null])]
    );
}

#[test]
fn a_certainty_that_rests_on_the_usual_total_is_kept_apart() {
    // Eight mines along the top and two more leave none for the last row.
    let board = "........\n23333332\n00000000\n11100111\n1.1001.1\n11100111\n........\n........";
    let answer = &lines(&solve(&["--json"], board).success())[0];
    let (last, usual) = (json!([7, 0]), &answer["suggested"]);
    assert!(!answer["safe"].as_array().unwrap().contains(&last));
    assert_eq!((&usual["mines"], &usual["safe"][0]), (&json!(10), &last));
    let text = solve(&[], board).success();
    assert!(
        text.contains("usually has 10 mines") && text.contains("by that total: row 8"),
        "{text}"
    );
    assert!(solve(&["--cell", "8,1"], board).success().starts_with("This holds only if"));
}

#[test]
fn a_batch_goes_on_after_a_bad_line() {
    let good = r#"{"id": 7, "mines": 1, "grid": ["1.."]}"#;
    let batch =
        format!("\u{feff}{good}\r\n\r\nnonsense\n{{\"mines\": 3, \"grid\": [\"1..\"]}}\n{good}");
    let utf16: Vec<u8> = batch.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [batch.into_bytes(), utf16] {
        let answers = lines(&solve(&["--batch"], input).success());
        let failed: Vec<bool> = answers.iter().map(|it| it["error"].is_string()).collect();
        assert_eq!(failed, [false, true, true, false]);
        assert_eq!(answers[3]["safe"], json!([[0, 2]]));
    }
}

#[test]
fn a_batch_answers_each_line_before_the_next_comes() {
    let home = Home::new();
    let mut command = home.command(&["solve", "--batch"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line))
    });
    for mines in [0, 2] {
        writeln!(input, "{}", json!({"mines": mines, "grid": [".."]})).unwrap();
        let line = answers.recv_timeout(crate::common::PATIENCE).unwrap().unwrap();
        assert_eq!(lines(&line)[0]["mined"].as_array().unwrap().len(), mines);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Each line of a file of known answers, beside the program's.
fn known_and_found(name: &str) -> Vec<(Value, Value)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let text = std::fs::read_to_string(path).expect(name);
    let (known, found) = (lines(&text), lines(&solve(&["--batch"], &text).success()));
    assert_eq!(known.len(), found.len());
    known.into_iter().zip(found).collect()
}

#[test]
#[ignore = "needs ../shared/data/positions.jsonl"]
fn the_odds_match_the_known_positions() {
    let chances =
        |line: &Value| serde_json::from_value::<Vec<Vec<f64>>>(line["p"].clone()).unwrap().concat();
    for (known, found) in known_and_found("positions.jsonl") {
        let (expected, actual) = (chances(&known), chances(&found));
        let agree = expected.iter().zip(&actual).all(|(a, b)| (a - b).abs() < 1e-7);
        assert!(
            agree && expected.len() == actual.len() && found["exact"] == true,
            "{}",
            known["id"]
        );
    }
}

#[test]
#[ignore = "needs ../shared/data/endgames.jsonl"]
fn the_best_move_and_the_chance_to_win_match_the_known_endgames() {
    for (known, found) in known_and_found("endgames.jsonl") {
        let error = found["win"].as_f64().unwrap() - known["win"].as_f64().unwrap();
        let is_best = known["best"].as_array().unwrap().contains(&found["best"]);
        assert!(error.abs() < 1e-7 && is_best, "{}", known["id"]);
    }
}
