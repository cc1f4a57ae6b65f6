//! The manual's commands work as they are written, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{Home, LAYOUT, PATIENCE, PROGRAM};

/// The README and the pages, with their text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let read = |path| (fs::read_to_string(&path).map(|text| (path, text))).unwrap();
    pages.chain([root.join("README.md")]).map(read).collect()
}

/// The content of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// A folder with a last game, and the files that the manual names.
fn reader_at_home() -> Home {
    let home = Home::new();
    home.file("board", LAYOUT);
    home.run(&["--board", "board"], "1 5\n1 1\n").success();
    fs::create_dir(home.path().join("replays")).unwrap();
    for replay in ["best.avf", "replays/first"] {
        home.run(&["review", "--export", replay], "").success();
    }
    home
}

/// Runs a script in the shell, and gives its output.
fn shell(home: &Home, script: &str) -> String {
    let programs = Path::new(PROGRAM).parent().unwrap().display();
    let mut command = Command::new("bash");
    command.args(["-eo", "pipefail", "-c", script]).current_dir(home.path());
    command.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    command.env("HOME", home.path()).env("SUREFOOT_HOME", home.path());
    let output =
        assert_cmd::Command::from_std(command).write_stdin("").timeout(PATIENCE).output().unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Whether a line runs until it is stopped. The window's and the server's own tests start those.
fn never_ends(line: &str) -> bool {
    line.starts_with("surefoot window")
        || line.starts_with("surefoot phone") && !line.contains("--export")
}

#[test]
fn every_command_of_the_program_succeeds() {
    let mut scripts = 0;
    // The performance page shows how its figures were measured, which takes hours.
    for (path, page) in pages().iter().filter(|(path, _)| !path.ends_with("performance.md")) {
        let home = reader_at_home();
        let ours = |block: &&str| block.contains("surefoot ") && !block.contains("cargo ");
        for block in blocks(page, "sh").into_iter().filter(ours) {
            if block.contains("parallel ")
                && Command::new("parallel").arg("--version").output().is_err()
            {
                eprintln!("skipped a block of {}: GNU parallel is not installed", path.display());
                continue;
            }
            shell(
                &home,
                &block.lines().filter(|line| !never_ends(line)).collect::<Vec<_>>().join("\n"),
            );
            scripts += 1;
        }
        for block in blocks(page, "console") {
            let (command, shown) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
            assert_eq!(shell(&home, command), shown);
        }
    }
    assert!(scripts >= 7, "only {scripts} blocks were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        let images = page.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        for link in links.chain(images).filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{} links to {link}", path.display());
            if !anchor.is_empty() {
                let text = fs::read_to_string(target)
                    .unwrap()
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace('`', "");
                assert!(
                    text.contains(&format!("#-{anchor}\n")),
                    "{} links to {link}",
                    path.display()
                );
            }
        }
    }
}
