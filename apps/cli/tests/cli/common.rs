//! Running the program with a data folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

/// The program under test.
pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_surefoot");

/// How long anything may take before it counts as a hang, even on a loaded machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

/// A layout of 4 by 5 with six mines. Row 1, column 5 is blank, and row 1, column 1 is a mine.
pub(crate) const LAYOUT: &str = "**...\n..*..\n*...*\n....*\n";

/// The row and column, from 1, of each safe cell of [`LAYOUT`].
pub(crate) fn safe_cells() -> impl Iterator<Item = (u16, u16)> {
    let row = |(row, line): (u16, &'static str)| {
        (1..).zip(line.chars()).filter(|cell| cell.1 == '.').map(move |(col, _)| (row, col))
    };
    (1..).zip(LAYOUT.lines()).flat_map(row)
}

/// A temporary folder that is both `SUREFOOT_HOME` and the working directory.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes a file, which the program finds by `name` alone.
    pub(crate) fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    /// The program, for a test that spawns it by itself.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args).env("SUREFOOT_HOME", self.path()).current_dir(self.path());
        command.env("LANGUAGE", "en");
        command
    }

    /// Runs the program to its end, with `input` as standard input.
    pub(crate) fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(args));
        let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        Run {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Runs the program in a fresh [`Home`], with no input.
pub(crate) fn run(args: &[&str]) -> Run {
    Home::new().run(args, "")
}

/// What a finished run left behind.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    /// Standard output of a run that must have succeeded.
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    /// Checks that the run ended with `status` and one line that holds all of `words`.
    #[track_caller]
    pub(crate) fn refused(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {self:?}");
        }
    }
}
