use std::process::Command;

/// Runs the program with no display, and returns its exit status and its complaint.
fn refused(args: &[&str]) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_surefoot-window"));
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        program.env_remove(name);
    }
    let output = program.args(args).env("SUREFOOT_HOME", home.path()).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_sentence_points_to_the_terminal() {
    let (status, said) = refused(&[]);
    assert_eq!((status, said.lines().count()), (Some(1), 1));
    assert!(said.contains("no display") && said.contains("terminal"), "{said}");
}

#[test]
fn an_impossible_board_is_a_wrong_call() {
    for args in [&["3", "3", "10"][..], &["--level", "nightmare"]] {
        let (status, said) = refused(args);
        assert_eq!((status, said.lines().count()), (Some(2), 1), "{said}");
    }
}

#[test]
fn the_packaged_icon_is_the_windows_own() {
    use surefoot_play::look::{Art, Palette};
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../packaging/surefoot.svg");
    assert_eq!(std::fs::read_to_string(path).unwrap().trim(), Art::Icon.svg(Some(Palette::LIGHT)));
}
