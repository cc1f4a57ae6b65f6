#[cfg(target_os = "linux")]
mod on_linux {
    // Elsewhere a failure's message box cannot be taken away, and would wait for ever.

    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    /// Runs the program with no display, or with the name of one that is not there. Returns its
    /// exit status, its complaint, and what it asked a message box to show.
    fn refused(args: &[&str], names_display: bool) -> (Option<i32>, String, String) {
        let home = tempfile::tempdir().unwrap();
        let zenity = home.path().join("zenity");
        fs::write(&zenity, "#!/bin/sh\necho \"$@\" > box\n").unwrap();
        fs::set_permissions(zenity, Permissions::from_mode(0o755)).unwrap();
        let mut program = Command::new(env!("CARGO_BIN_EXE_surefoot-window"));
        program.args(args).current_dir(&home).env_clear();
        program.env("SUREFOOT_HOME", home.path()).env("PATH", home.path());
        let output = program
            .envs(names_display.then_some(("WAYLAND_DISPLAY", home.path().join("none"))))
            .output()
            .unwrap();
        let shown = fs::read_to_string(home.path().join("box")).unwrap_or_default();
        (output.status.code(), String::from_utf8(output.stderr).unwrap(), shown)
    }

    #[test]
    fn with_no_display_one_sentence_points_to_the_terminal() {
        let (status, said, shown) = refused(&[], false);
        assert_eq!((status, said.lines().count(), &*shown), (Some(1), 1, ""));
        assert!(said.contains("no display") && said.contains("terminal"), "{said}");
    }

    #[test]
    fn a_failure_to_start_is_one_line_and_a_message_box() {
        for (args, wanted, cause) in [
            (&["3", "3", "10"][..], 2, "10"),
            (&["--level", "nightmare"], 2, "nightmare"),
            (&["9"], 2, "columns"),
            (&["expert"], 2, "--level expert"),
            (&["lost.avf"], 1, "lost.avf: there is no such file"),
            // Any file will do to get as far as the window.
            (&["zenity"], 1, "no display"),
        ] {
            let (status, said, shown) = refused(args, true);
            assert_eq!((status, said.lines().count()), (Some(wanted), 1), "{said}");
            assert!(said.contains(cause) && shown.contains(cause), "{said} {shown}");
        }
    }
}

#[test]
fn the_packaged_icon_is_the_windows_own() {
    use surefoot_play::look::{Art, Palette};
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../packaging/surefoot.svg");
    assert_eq!(std::fs::read_to_string(path).unwrap().trim(), Art::Icon.svg(Some(Palette::LIGHT)));
}
