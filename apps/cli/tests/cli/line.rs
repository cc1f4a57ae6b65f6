//! Line mode, through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{Home, LAYOUT, PATIENCE, safe_cells};

const QUESTION: &str = "Your move (row column):\n";

fn play_in(home: &Home, options: &[&str], moves: impl AsRef<[u8]>) -> String {
    home.file("board.txt", LAYOUT);
    home.run(&[&["--board", "board.txt"], options].concat(), moves).success()
}

fn play(options: &[&str], moves: impl AsRef<[u8]>) -> String {
    play_in(&Home::new(), options, moves)
}

/// What was said after each line, up to the end of the game.
fn answers(options: &[&str], moves: &str) -> Vec<String> {
    play(options, moves).split(QUESTION).skip(1).map(|it| it.trim_end().to_owned()).collect()
}

fn winning_moves() -> String {
    safe_cells().map(|(row, col)| format!("{row} {col}\n")).collect()
}

fn results(output: &str) -> Vec<&str> {
    let ends = |line: &&str| line.starts_with("You won") || line.starts_with("You lost");
    output.lines().filter(ends).map(|line| line[..8].trim()).collect()
}

#[test]
fn it_welcomes_shows_a_numbered_board_and_leaves_at_the_end_of_input() {
    let output = play(&[], "1 5\nf 1,1");
    assert!(output.starts_with("Welcome to Surefoot") && output.is_ascii(), "{output}");
    let board = "   1 2 3 4 5\n1  F . . 1 0\n2  . . . 2 1\n3  . . . . .\n4  . . . . .\n";
    let last = format!("Flagged row 1, column 1.\n{board}Mines left: 5\n{QUESTION}");
    assert!(output.ends_with(&last), "{output}");
}

#[test]
fn a_win_and_a_loss_each_give_one_result() {
    assert_eq!(results(&play(&[], winning_moves() + "1 1\n")), ["You won"]);
    let lost = play(&[], "f 1 2\nf 1 3\n1 1\n1 5\n1 4\n");
    assert_eq!(results(&lost), ["You lost"]);
    assert!(lost.contains("1  @ F x . .\n2  . . * . .\n"), "{lost}");
    assert!(lost.ends_with("The game is over.\n"), "{lost}");
}

#[test]
fn nothing_after_the_end_repeats_the_result_or_starts_a_game_unasked() {
    for game in [winning_moves(), "1 1\n".to_owned(), "1 5\n".to_owned()] {
        let output = play(&["--brief"], game + "xray\nxray\n" + &"bot\n".repeat(99));
        assert_eq!((results(&output).len(), output.matches("3BV:").count()), (1, 1), "{output}");
        assert!(output.ends_with("The game is over.\n"), "{output}");
    }
}

#[test]
fn the_flag_rule_asks_for_the_missing_flags() {
    let flags = "f 1 1\nf 1 2\nf 2 3\nf 3 1\nf 3 5\nf 4 5\n";
    let output = play(&["--win", "flag", "--brief"], winning_moves() + flags);
    assert!(output.contains("flag every mine") && output.contains("Flag the last 6 mines"));
    assert_eq!(results(&output), ["You won"]);
}

#[test]
fn a_loss_can_be_proved_undone_and_retried() {
    for way_back in ["undo", "proof\nundo", "retry"] {
        let output = play(&["--brief"], format!("1 5\n1 1\n{way_back}\n{}", winning_moves()));
        assert_eq!(results(&output), ["You lost", "You won"], "{output}");
    }
}

#[test]
fn a_bad_line_gets_one_sentence_and_the_question_again() {
    let long = "1".repeat(70_000);
    let cases = [
        ("0 1", "row '0': use a whole number from 1 to 4"),
        ("1 6", "column '6': use a whole number from 1 to 5"),
        ("-1 2", "'-1'"),
        ("1.5 2", "'1.5'"),
        ("99999999999999999999999 1", "'99999999999999999999999'"),
        ("abc", "'abc'"),
        ("3", "a row and a column"),
        ("f 1 2 3", "a row and a column"),
        ("row 9", "row '9'"),
        ("", "empty"),
        ("\x1b[2J 1", "a row and a column"),
        ("\x1b[A", "row '?'"),
        ("fewer", "not on offer"),
        ("ordinary", "not on offer"),
        ("new hardest", "level 'hardest': use one of pocket, mini"),
        ("resume", "not paused"),
        (&long, "64 KB"),
    ];
    let moves: String = cases.iter().map(|(line, _)| format!("{line}\n")).collect();
    let answers = answers(&[], &(moves + "2 4\n"));
    for ((_, expected), answer) in cases.iter().zip(&answers) {
        assert!(answer.contains(expected) && !answer.contains(char::is_control), "{answer}");
    }
    assert!(answers[cases.len()].starts_with("Opened row 2, column 4: 2."), "{answers:?}");
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let clean = "1 5\nf 1 1\nrow 1\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 4] = [
        windows.clone().into(),
        clean.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    let expected = play(&[], clean);
    for script in saved {
        assert_eq!(play(&[], script), expected);
    }
}

#[test]
fn brief_answers_in_words_alone() {
    let answers = answers(&["--brief"], "2 4\n2 4\nf 2 3\nc 2 4\nlook 1 4\nrow 2\nstatus\n");
    assert_eq!(
        answers[..6],
        [
            "Opened row 2, column 4: 2.",
            "Row 2, column 4 is already open.",
            "Flagged row 2, column 3.",
            "The 2 at row 2, column 4 has 1 flag around it.",
            "Row 1, column 4: hidden. Left: hidden. Right: hidden. Below left: flagged. Below: 2. \
             Below right: hidden.",
            "Row 2. Columns 1 to 2: hidden. Column 3: flagged. Column 4: 2. Column 5: hidden.",
        ]
    );
    assert!(answers[6].contains("Mines left: 5") && answers[6].contains("1 of 20"), "{answers:?}");
}

#[test]
fn a_paused_board_is_covered() {
    let answers = answers(&[], "1 5\npause\nrow 1\ncodes\nboard\nresume\n");
    assert_eq!(answers[1].matches("covered").count(), 3, "{answers:?}");
    assert!(answers[1].contains("Resumed.") && answers[1].matches("1 0\n").count() == 1);
}

#[test]
fn codes_print_before_and_after_the_end_and_count_as_help() {
    let lost = play(&["--brief"], "1 1\ncodes\n");
    let table = "19 19 2 1 0 3 4 19 2 1 19 2 1 3 19 1 1 0 2 19";
    assert!(lost.split_whitespace().collect::<Vec<_>>().join(" ").contains(table), "{lost}");
    let output = Home::new().run(&["--level", "expert", "--brief"], "8 8\nstatus\ncodes\nstatus\n");
    assert_eq!(output.success().matches("assisted").count(), 1);
}

#[test]
fn a_proof_before_the_end_gives_no_hint_unasked() {
    let output =
        Home::new().run(&["--level", "expert", "--brief"], "8 8\nproof\nstatus\n").success();
    assert!(output.contains("follows a loss") && !output.contains("assisted"), "{output}");
}

#[test]
fn the_table_of_odds_explains_its_signs() {
    let output = play(&[], "4 3\nodds\n");
    assert!(output.contains(" ok ") && output.contains("ok is safe"), "{output}");
}

#[test]
fn answers_do_not_wait_for_the_rest_of_a_line() {
    let home = Home::new();
    let mut command = home.command(&["--brief"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, flagged) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let lines = BufReader::new(output).lines().map_while(Result::ok);
        lines.filter(|line| line.starts_with("Flagged")).try_for_each(|line| sender.send(line))
    });
    for (piece, answers) in
        [("f 1 1\nf 1 2\nf 1", 2), (" 3\r\n", 1), ("f 1 4\r", 1), ("\nf 1 5\n", 1)]
    {
        input.write_all(piece.as_bytes()).unwrap();
        (0..answers).for_each(|_| _ = flagged.recv_timeout(PATIENCE).expect(piece));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn hints_and_odds_name_their_cells() {
    let answers = answers(&["--brief"], "4 3\nhint\nhint\nhint\nodds\nodds 1 1\n");
    assert!(answers[1] != answers[2] && answers[2] != answers[3], "{answers:?}");
    assert!(answers[3].contains("column"), "{answers:?}");
    assert!(answers[4].contains("column") && answers[5].contains("% chance"), "{answers:?}");
}

#[test]
fn new_takes_a_level() {
    let answers = answers(&["--brief"], "new Expert\nstatus\nnew\nstatus\n");
    assert!(answers[1].starts_with("Expert: 16 rows") && answers[3] == answers[1], "{answers:?}");
}

#[test]
fn records_are_told_in_words_and_the_game_goes_on() {
    let home = Home::new();
    assert!(play_in(&home, &[], "records\n").contains("Finish a game"));
    play_in(&home, &[], winning_moves());
    let output = play_in(&home, &["--brief"], "1 5\nrecords\nstatus\nquit\n");
    for said in ["\nWon: 1 of ", "\nTime: ", "is under way", "The game is kept"] {
        assert!(output.contains(said), "no {said:?} in {output}");
    }
}

#[test]
fn a_huge_board_shows_the_part_around_the_last_move() {
    let output = Home::new().run(&["2000", "2000", "--start", "safe"], "f 2000 2000\n").success();
    assert!(output.len() < 10_000 && output.contains("1999 2000\n"), "{output}");
    assert!(output.contains(".    F\n"), "{output}");
}

#[test]
fn each_move_is_stored_before_it_is_answered_and_only_resume_takes_it_up() {
    let home = Home::new();
    home.file("board.txt", LAYOUT);
    let mut command = home.command(&["--board", "board.txt"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1 5\nf 1 1\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Flagged")));
    child.kill().unwrap();
    child.wait().unwrap();

    assert!(home.run(&[], "").success().contains("Beginner"));
    let resumed = home.run(&["--resume"], "f 1 2\n").success();
    assert!(
        resumed.contains("1  F F . 1 0\n") && resumed.contains("where you left off"),
        "{resumed}"
    );
}

#[test]
fn a_shared_code_carries_the_game() {
    let code = answers(&["--brief"], "1 5\nf 1 1\nshare\n")[2].lines().last().unwrap().to_owned();
    let home = Home::new();
    home.file("code.txt", code);
    assert!(home.run(&["--board", "code.txt"], "").success().contains("1  F . . 1 0\n"));
}

#[test]
fn a_win_ends_the_program_while_its_input_is_still_open() {
    let home = Home::new();
    let mut command = home.command(&["1", "1", "0"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"1 1\r\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(results(&String::from_utf8_lossy(&output.stdout)), ["You won"]);
}
