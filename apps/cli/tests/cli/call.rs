//! Wrong calls, help, and the commands that describe the program.

use std::process::Stdio;

use crate::common::{Home, LAYOUT, run};

#[test]
fn a_wrong_call_gets_one_sentence() {
    run(&["--nonsense"]).refused(2, &["--nonsense"]);
    run(&["completions", "abc"]).refused(2, &["abc", "bash", "zsh"]);
    run(&["completions"]).refused(2, &["SHELL"]);
}

#[test]
fn a_bad_board_is_refused_with_the_value_and_what_is_allowed() {
    for (call, words) in [
        ("0 8", &["0", "2000"][..]),
        ("8 2001", &["2001", "2000"]),
        ("-1 8", &["-1", "2000"]),
        ("8 -1", &["-1", "2000"]),
        ("8 8 -1", &["-1"]),
        ("abc 8", &["abc", "2000"]),
        ("8 8 1.0", &["1.0"]),
        ("8 8 1.5", &["1.5"]),
        ("8 8 NaN", &["NaN"]),
        ("8 8 64", &["64", "63"]),
        ("8 8 10 7", &["7"]),
        ("--level hardest", &["hardest", "expert"]),
        ("--level", &["--level"]),
        ("--levle expert", &["--levle", "--level"]),
        ("--resume 8 8", &["--resume"]),
    ] {
        for command in [None, Some("play")] {
            let args: Vec<&str> = command.into_iter().chain(call.split(' ')).collect();
            run(&args).refused(2, words);
        }
    }
    run(&["windw"]).refused(2, &["windw", "window"]);
    run(&["\x1b[2J", "8"]).refused(2, &["[2J"]);
}

#[test]
fn a_word_in_the_wrong_place_is_told_its_place() {
    let home = Home::new();
    home.file("review", LAYOUT);
    home.run(&["8", "8", "10", "7"], "").refused(2, &["'7'", "too many"]);
    home.run(&["--level", "expert", "board"], "").refused(2, &["'board'", "first"]);
    home.run(&["--xray", "window"], "").refused(2, &["'window'", "first"]);
    home.run(&["./review"], "").refused(2, &["./review", "--board"]);
    home.run(&["--board", "review"], "").success();
    home.file("8", LAYOUT);
    home.run(&["8", "8"], "").success();
}

#[cfg(unix)]
#[test]
fn window_starts_its_program_with_the_same_board_or_says_how_to_get_it() {
    let home = Home::new();
    // A link of the program stands alone, whether or not the window has been built.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("surefoot");
    std::fs::hard_link(crate::common::PROGRAM, &program).unwrap();
    let window = || {
        let mut command = std::process::Command::new(&program);
        command.args(["window", "8", "8", "10%", "--xray"]).env("PATH", home.path());
        command.output().unwrap()
    };
    let missing = window();
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("cargo install"));

    std::os::unix::fs::symlink("/bin/echo", home.path().join("surefoot-window")).unwrap();
    assert_eq!(window().stdout, b"8 8 10% --xray\n");
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("surefoot-window")).unwrap();
    assert!(window().stdout.is_empty(), "the one beside the program comes first");
}

#[test]
fn completions_and_manual_pages_know_the_commands() {
    assert!(run(&["completions", "bash"]).success().contains("completions"));
    assert!(run(&["man"]).success().contains(".TH surefoot 1"));
    let home = Home::new();
    home.run(&["man", "--export", "pages"], "").success();
    assert!(home.path().join("pages/surefoot-completions.1").is_file());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [&["--help"][..], &["man"], &["completions", "zsh"], &["8", "8"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let output = home.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{args:?}");
    }
}
