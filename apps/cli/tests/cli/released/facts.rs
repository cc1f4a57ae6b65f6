//! The fixtures, and the comparison of a list of facts with the released one.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::Home;

pub(super) type Facts = BTreeSet<String>;

pub(super) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0").join(name)
}

/// Checks `facts` against the list called `name`, and leaves them where a release can take them.
#[track_caller]
pub(super) fn still_hold(name: &str, facts: &Facts) {
    let today = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&today, facts.iter().flat_map(|fact| [fact, "\n"]).collect::<String>()).unwrap();
    let released = fs::read_to_string(fixture(name)).unwrap();
    let lost: Vec<&str> = released.lines().filter(|fact| !facts.contains(*fact)).collect();
    assert!(lost.is_empty(), "{} no longer has:\n{}", today.display(), lost.join("\n"));
}

/// A home with the released store, as a kill left it: its last moves are only in the log.
pub(crate) fn upgraded() -> Home {
    let home = Home::new();
    for name in ["surefoot.db", "surefoot.db-wal"] {
        home.file(name, fs::read(fixture(name)).unwrap());
    }
    home
}

#[track_caller]
pub(crate) fn json(home: &Home, args: &[&str]) -> Value {
    serde_json::from_str(&home.run(args, "").success()).unwrap()
}
