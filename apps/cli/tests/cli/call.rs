//! Wrong calls, help, and the commands that describe the program.

use std::process::Stdio;

use crate::common::{Home, run};

#[test]
fn a_wrong_call_gets_one_sentence() {
    run(&["--nonsense"]).refused(2, &["--nonsense"]);
    run(&["completions", "abc"]).refused(2, &["abc", "bash", "zsh"]);
    run(&["completions"]).refused(2, &["SHELL"]);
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
    for args in [&["--help"][..], &["man"], &["completions", "zsh"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let home = Home::new();
        let output = home.command(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{args:?}");
    }
}
