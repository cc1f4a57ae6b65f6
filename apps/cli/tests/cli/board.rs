//! `surefoot board`, and through it the BOARD options.

use std::collections::HashSet;
use std::fs::File;
use std::process::Stdio;

use serde_json::{Value, json};
use surefoot_rules::{Cell, Layout};

use crate::common::{Home, Run, run};

const PLAIN: &str = "X 1 0\n1 2 1\n0 1 X\n";

fn board(line: &str) -> Run {
    run(&["board"].into_iter().chain(line.split_whitespace()).collect::<Vec<_>>())
}

fn boards(line: &str) -> Vec<Value> {
    let lines = board(&format!("{line} --format json")).success();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn layout(board: &Value) -> Layout {
    let rows: Vec<String> = serde_json::from_value(board["layout"].clone()).unwrap();
    rows.join("/").parse().unwrap()
}

fn convert(file: impl AsRef<[u8]>, format: &str) -> Run {
    Home::new().run(&["board", "--board", "-", "--format", format], file)
}

#[test]
fn prints_counts_that_agree_with_its_mines() {
    let run = board("5 8 0.1");
    assert_eq!(run.stderr, "");
    let rows: Vec<Vec<&str>> = run.stdout.lines().map(|row| row.split(' ').collect()).collect();
    assert!(rows.len() == 5 && rows.iter().all(|row| row.len() == 8), "{rows:?}");
    for (r, c) in (0..5_usize).flat_map(|r| (0..8_usize).map(move |c| (r, c))) {
        let near = rows[r.saturating_sub(1)..].iter().take(2 + r.min(1));
        let mines = near
            .flat_map(|row| &row[c.saturating_sub(1)..8.min(c + 2)])
            .filter(|cell| **cell == "X");
        assert!(rows[r][c] == "X" || rows[r][c] == mines.count().to_string(), "{rows:?}");
    }
}

#[test]
fn sizes_and_mines_are_as_asked() {
    let cases = [
        ("", (9, 9, 10)),
        ("--level EXPERT", (16, 30, 99)),
        ("6 7", (6, 7, 8)),
        ("1 1", (1, 1, 0)),
        ("8 8 55", (8, 8, 55)),
        ("8 8 63 --first 4,4", (8, 8, 63)),
        ("8 8 64 --start any", (8, 8, 64)),
        ("2 2000 1", (2, 2000, 1)),
    ];
    for (line, (rows, cols, mines)) in cases {
        let found = &boards(line)[0];
        assert_eq!(
            [&found["rows"], &found["cols"], &found["mines"]],
            [rows, cols, mines],
            "{line}"
        );
    }
    let by_chance = |chance| board(&format!("9 9 {chance} --seed 4")).success();
    assert!([".1", "0,1", "10%"].map(by_chance).iter().all(|same| *same == by_chance("0.1")));
}

#[test]
fn the_first_cell_is_protected_by_the_start_rule() {
    for found in boards("5 5 16 --first 2,3 --count 20") {
        assert_eq!(found["first"], json!([1, 2]));
        assert_eq!(layout(&found).count(Cell::new(1, 2)), Some(0));
    }
    let unprotected = boards("2 2 3 --count 40 --seed 1");
    assert!(unprotected.iter().all(|found| found["first"].is_null()));
    assert_eq!(unprotected.iter().map(layout).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn each_board_of_a_series_reports_a_seed_that_gives_it_again() {
    for options in ["--level pocket", "--level mini --no-guess"] {
        let series = boards(&format!("{options} --count 3"));
        assert_eq!(series.iter().map(layout).collect::<HashSet<_>>().len(), 3);
        assert_eq!(boards(&format!("{options} --seed {}", series[2]["seed"])), series[2..]);
    }
    let run = board("--count 2 --seed 7");
    let seed = run.stderr.lines().nth(1).unwrap().trim_matches('.').rsplit(' ').next().unwrap();
    let again = |seed| board(&format!("--seed {seed}")).success();
    assert_eq!(run.stdout, again("7") + "\n" + &again(seed));
}

#[test]
fn the_boards_of_a_series_differ_as_long_as_others_are_left() {
    for (options, existing) in [("3 3 2", 36), ("4 4 3", 560), ("2 2 30%", 16), ("40 40 0", 1)] {
        let series = boards(&format!("{options} --seed 1 --count {}", existing + 2));
        let different: HashSet<_> = series[..existing].iter().map(layout).collect();
        assert_eq!((different.len(), series.len()), (existing, existing + 2), "{options}");
        let last_new = &series[existing - 1];
        assert_eq!(&boards(&format!("{options} --seed {}", last_new["seed"]))[0], last_new);
    }
    let no_guess = boards("1 9 1 --no-guess --first 1,1 --seed 1 --count 5");
    assert_eq!(no_guess.iter().map(layout).collect::<HashSet<_>>().len(), 5);
    let listed = board("3 3 2 --seed 1 --count 36").stderr;
    assert!(board("3 3 2 --seed 1 --count 37").stderr.contains("are the same"));
    assert!(!listed.contains("are the same"));
    let seeds = boards("3 3 2 --seed 1 --count 36").into_iter().map(|it| it["seed"].to_string());
    assert!(listed.lines().zip(seeds).all(|(line, seed)| line.ends_with(&format!(" {seed}."))));
}

#[test]
fn a_long_series_by_chance_keeps_its_density() {
    let series = boards("4 5 10% --seed 1 --count 1000");
    let mines: usize = series.iter().map(|found| layout(found).mines()).sum();
    assert!((1850..2150).contains(&mines), "{mines}");
    let dense: Vec<_> = series.iter().map(layout).filter(|it| it.mines() > 2).collect();
    assert_eq!(dense.iter().collect::<HashSet<_>>().len(), dense.len());
}

#[test]
fn every_format_reads_back() {
    let dealt = "7 11 20 --seed 3 --first 2,9";
    let plain = board(dealt).success();
    for format in ["plain", "codes", "json", "mbf", "tatham"] {
        let home = Home::new();
        let args: Vec<&str> =
            ["board", "--format", format].into_iter().chain(dealt.split(' ')).collect();
        let written = home.command(&args).output().unwrap().stdout;
        home.file("any name", &written);
        assert_eq!(home.run(&["board", "--board", "any name"], "").success(), plain, "{format}");
        let again =
            home.command(&["board", "--board", "any name", "--format", format]).output().unwrap();
        assert_eq!(again.stdout, written, "{format}");
    }
    let full = board("2 2 4 --start any --format codes").success();
    assert_eq!(
        (full.as_str(), convert(&full, "plain").success().as_str()),
        ("9 9\n9 9\n", "X X\nX X\n")
    );
}

#[test]
fn a_stored_first_cell_is_opened() {
    let file = r#"{"first": [0, 2], "layout": ["*..", "...", "..*"]}"#;
    assert_eq!(convert(file, "codes").success(), "9 11 10\n1 12 11\n0 1 9\n");
}

#[test]
fn an_id_may_stand_in_for_a_file() {
    let found = &boards("--board 7x5:2,2,me2ebdb2f0")[0];
    assert_eq!(found["layout"], json!([".......", "......*", "....*..", "......*", "**..*.."]));
    assert_eq!(found["first"], json!([2, 2]));
}

#[test]
fn of_another_programs_replay_only_the_board_is_taken() {
    let replay = "Width: 3\nHeight: 1\nMines: 1\nBoard:\n0*0\n0.0 lc (1 1)\n0.1 lr (1 1)\n";
    assert_eq!(convert(replay, "codes").success(), "1 9 1\n");
}

#[test]
fn of_several_boards_the_first_is_taken_with_a_word() {
    let run = convert(format!("{PLAIN}\n0 0\n"), "plain");
    assert!(run.stderr.contains("several boards"), "{run:?}");
    assert_eq!(run.success(), PLAIN);
}

#[test]
fn a_no_guess_board_has_a_first_cell_and_a_grade() {
    let found = &boards("--grade easy --seed 1")[0];
    assert_eq!((&found["first"], &found["grade"]), (&json!([4, 4]), &json!("easy")));
    assert_eq!(layout(found).count(Cell::new(4, 4)), Some(0));
    assert!(board("--grade easy --seed 1").stderr.contains("grade easy from row 5, column 5"));
    assert!(boards("--seed 1")[0].get("grade").is_none());
}

#[test]
fn no_other_board_stands_in_for_a_no_guess_one() {
    for line in ["2 2 1 --no-guess", "5 5 0 --grade hard"] {
        let run = board(line);
        run.refused(1, &["no-guess", "ordinary board"]);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_wrong_call_names_the_value_and_what_is_allowed() {
    let cases: &[(&str, &[&str])] = &[
        ("0 5", &["rows", "not 0", "1 to 2000"]),
        ("5 2001", &["columns", "2001", "1 to 2000"]),
        ("-1 5", &["-1", "1 to 2000"]),
        ("abc 5", &["abc", "1 to 2000"]),
        ("abc", &["abc", "1 to 2000"]),
        ("5", &["columns"]),
        ("expert", &["--level expert"]),
        ("5 5 -1", &["-1", "count"]),
        ("5 5 1.0", &["1.0", "below 1"]),
        ("5 5 1.5", &["1.5", "below 1"]),
        ("5 5 NaN", &["NaN", "below 1"]),
        ("5 5 100%", &["100%", "below 1"]),
        ("50 50 1,000", &["1,000", "1000"]),
        ("8 8 64", &["64", "63"]),
        ("8 8 65 --start any", &["65", "64"]),
        ("8 8 --first 9,1", &["9,1", "1 to 8"]),
        ("--first 0,0", &["0,0", "from 1"]),
        ("--first -1,2", &["-1,2", "from 1"]),
        ("--first 3", &["'3'", "3,4"]),
        ("--level hard", &["hard", "expert"]),
        ("--grade expert", &["expert", "hard"]),
        ("--format xml", &["xml", "json"]),
        ("--count 0", &["'0'", "from 1"]),
        ("--seed 9007199254740992", &["9007199254740992", "9007199254740991"]),
        ("--seed -1", &["-1", "from 0"]),
        ("5 5 --level mini", &["--level"]),
        ("--board b --seed 1", &["--board", "--seed"]),
        ("--board b --start any", &["--board", "--start"]),
        ("--board b --no-guess", &["--board", "--no-guess"]),
        ("--board b --grade easy", &["--board", "--grade"]),
        ("--no-guess --start safe", &["--no-guess", "--start safe"]),
        ("256 5 --format mbf", &["256", "255"]),
        ("--count 2 --format mbf", &["--count", "mbf"]),
    ];
    for (line, words) in cases {
        let run = board(line);
        run.refused(2, words);
        assert_eq!(run.stdout, "", "{line}");
    }
}

#[test]
fn a_bad_file_is_named_with_the_place() {
    convert("X 1 0\n1 2\n0 1 X\n", "plain").refused(1, &["standard input", "line 2, column 3"]);
    convert("Title\nX 1 0\n1 3 1\n0 1 X\n", "plain").refused(1, &["line 3, column 2"]);
    convert("", "plain").refused(1, &["empty"]);
    board("--board missing.txt").refused(1, &["missing.txt", "no such file"]);
    board("--board .").refused(1, &["."]);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let home = Home::new();
    File::create(home.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    home.run(&["board", "--board", "huge"], "").refused(1, &["huge", "64 MB"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut command = home.command(&["board", "--count", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn every_command_that_reads_a_board_takes_a_legend() {
    let home = Home::new();
    home.file("squares", "■□□\n□□□\n");
    let commands: [&[&str]; 5] = [
        &["board", "--board"],
        &["--line", "--board"],
        &["simulate", "--board"],
        &["review"],
        &["records", "--import"],
    ];
    for command in commands {
        let args = [command, &["squares", "--legend", "■=mine"]].concat();
        home.run(&args[..args.len() - 2], "").refused(1, &["\"■\" is ambiguous", "legend ■=mine"]);
        home.run(&args, "").success();
    }
    home.run(&["board", "--board", "squares"], "").refused(1, &["--legend '■=mine'"]);
    let run = home.run(&["board", "--board", "squares", "--legend", "□=safe"], "");
    assert!(run.stderr.contains("■=mine"), "{run:?}");
    assert_eq!(run.success(), "X 1 0\n1 1 0\n");
    board("--legend x=mine").refused(2, &["--legend needs --board"]);
}

#[test]
fn a_tatham_link_may_stand_in_place_of_a_file() {
    let link = "--board https://example.org/puzzles/js/mines.html#";
    assert_eq!(board(&format!("{link}3x3:2,0,u808")).success(), PLAIN);
    board(&format!("{link}9x9n10%23123")).refused(1, &["holds a seed"]);
}

#[test]
fn the_help_promises_only_what_holds() {
    let help = run(&["--help"]).success();
    assert!(!help.contains("never makes you guess") && help.contains("first cell"), "{help}");
    let with_first =
        |start, first| layout(&boards(&format!("--seed 1 --start {start} --first {first}"))[0]);
    assert_ne!(with_first("opening", "1,1"), with_first("opening", "5,5"));
    assert_eq!(with_first("any", "1,1"), with_first("any", "5,5"));
}
