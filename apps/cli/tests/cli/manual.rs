//! The manual's commands work as they are written, and its links lead somewhere.

mod pages;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::common::{Home, LAYOUT, PATIENCE, PROGRAM};

/// What would take hours, or needs files of the reader's own, and what a test puts in their place.
const SHORTER: &[(&str, &str)] = &[
    ("--games 500000", "--games 20"),
    ("SUREFOOT_EVENTS=100000", "SUREFOOT_EVENTS=1500"),
    ("mutants -p surefoot-rules", "mutants -p surefoot-rules --shard 1/400"),
    ("-max_total_time=300", "-max_total_time=3"),
    ("refit -- 200000", "refit -- 200"),
    ("ingredients -- 60000", "ingredients -- 60"),
    ("ingredients -- 336000", "ingredients -- 60"),
    ("losses -- 30000", "losses -- 30"),
    ("times -- 1200", "times -- 12"),
    ("odds -- 20", "odds -- 1"),
    ("surefoot-window 200", "surefoot-window 2"),
    ("bias -- 16 30 124 2000", "bias -- 16 30 124 20"),
    ("surefoot 30", "surefoot 1"),
    ("surefoot-window 5", "surefoot-window 1"),
    ("store.sh 10000 100000", "store.sh 20"),
    ("check-install.sh", "check-install.sh --debug"),
    // The fuzzers' seeds, which an earlier page has written, stand in for a player's replays.
    ("Cargo.toml -- replays/", "Cargo.toml -- fuzz/corpus/evf"),
    // The test that runs this line would never end.
    ("manual -- --ignored", "manual -- --ignored --list"),
];

fn shortened(script: &str) -> String {
    SHORTER.iter().fold(script.to_owned(), |script, (long, short)| script.replace(long, short))
}

/// A folder with a last game, and the files that the manual names.
fn reader_at_home() -> Home {
    let home = Home::new();
    home.file("board", LAYOUT);
    home.run(&["--board", "board"], "1 5\n1 1\n").success();
    for picture in ["shot.png", "shot.jpg"] {
        home.file(picture, crate::pictures::screenshot(&crate::pictures::BOARD, 0));
    }
    fs::create_dir(home.path().join("replays")).unwrap();
    for replay in ["best.avf", "replays/first"] {
        home.run(&["review", "--export", replay], "").success();
    }
    home
}

/// The shell, about to run `script` for a reader whose games and home folder are in `home`.
fn shell(home: &Home, script: &str) -> Command {
    let script = shortened(script).replace("~/", "\"$SUREFOOT_HOME\"/");
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let mut command = Command::new("bash");
    command.arg("-c").arg([include_str!("manual/reader.sh"), &script].concat());
    command.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    command.env("SUREFOOT_HOME", home.path()).current_dir(home.path());
    command
}

fn output_of(home: &Home, script: &str) -> String {
    let mut command = assert_cmd::Command::from_std(shell(home, script));
    let output = command.write_stdin("").timeout(PATIENCE).output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{script}\n{messages}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the blocks that need no checkout and are `chosen`, and counts them.
fn run_blocks(chosen: fn(&str) -> bool) -> usize {
    let mut scripts = 0;
    for page in pages::all() {
        let home = reader_at_home();
        let blocks = page.blocks("sh").into_iter().filter(|it| !pages::needs_a_checkout(it));
        for block in blocks.filter(|it| chosen(it)) {
            output_of(&home, block);
            scripts += 1;
        }
    }
    scripts
}

fn needs_other_programs(script: &str) -> bool {
    ["parallel ", "surefoot window"].iter().any(|name| script.contains(name))
}

#[test]
#[ignore = "needs GNU parallel, xvfb-run, xdotool and a built surefoot-window"]
fn every_command_with_another_program_succeeds() {
    assert!(run_blocks(needs_other_programs) >= 2);
}

#[test]
fn every_command_of_the_program_succeeds() {
    let scripts = run_blocks(|script| !needs_other_programs(script));
    for page in pages::all() {
        let home = reader_at_home();
        for block in page.blocks("console") {
            let (command, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
            assert_eq!(output_of(&home, command), shown);
        }
    }
    assert!(scripts >= 8, "only {scripts} blocks were found");
}

/// Runs them on the last commit, in a clone that is kept for the sake of what it has built.
#[test]
#[ignore = "builds, installs and benchmarks everything, which takes most of an hour"]
fn every_command_of_a_checkout_succeeds() {
    let (home, clone) = (reader_at_home(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual"));
    fs::create_dir_all(&clone).unwrap();
    let succeeds = |script: &str| {
        eprintln!("\n== {script}");
        let mut shell = shell(&home, script);
        shell.env("CARGO_INSTALL_ROOT", home.path()).env_remove("CARGO_TARGET_DIR");
        shell.env("DIVAN_SAMPLE_COUNT", "1");
        shell.env("CHECKOUT", pages::root()).current_dir(&clone).stdin(Stdio::null());
        shell.status().unwrap().success()
    };
    assert!(succeeds(r#"git init -q; git fetch -q "$CHECKOUT"; git checkout -qf FETCH_HEAD"#));

    let pages = pages::all();
    let blocks = pages.iter().flat_map(|page| page.blocks("sh"));
    let scripts: Vec<&str> = blocks.filter(|it| pages::needs_a_checkout(it)).collect();
    assert!(scripts.len() >= 8, "only {} blocks were found", scripts.len());
    let failed: Vec<&str> = scripts.into_iter().filter(|script| !succeeds(script)).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn no_command_escapes_those_tests() {
    let pages = pages::all();
    let scripts: String = pages.iter().flat_map(|page| page.blocks("sh")).collect();
    for command in pages.iter().flat_map(|page| page.quoted_commands()) {
        assert!(scripts.contains(command), "`{command}` stands in no shell block");
    }
    for (long, _) in SHORTER {
        assert!(scripts.contains(long), "the manual no longer has `{long}`");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in pages::all() {
        for link in page.links() {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", page.path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(target).unwrap().to_lowercase();
                let is_there =
                    text.replace(' ', "-").replace('`', "").contains(&format!("#-{anchor}\n"));
                assert!(is_there, "{} links to {link}", page.path.display());
            }
        }
    }
}
