//! A hash of all that the app is built from. The built files would not do: they differ from one
//! compiler to the next.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::{STATIC, cargo, output};

/// What the build reads, besides the crates that the app is made of.
const ROOTS: [&str; 5] =
    ["Cargo.toml", STATIC, "apps/web/build", "apps/web/package.json", "xtask/src"];

pub(super) fn hash() -> Result<String> {
    let tree = output(cargo("tree").args(["--edges", "normal,no-proc-macro", "--prefix", "none"]))?;
    let mut packages = BTreeSet::new();
    let mut roots = BTreeSet::from(ROOTS.map(PathBuf::from));
    let here = std::env::current_dir()?.canonicalize()?;
    for (package, folder) in tree.lines().map(package) {
        packages.insert(package);
        if let Some(folder) = folder {
            let folder = folder.canonicalize()?.strip_prefix(&here)?.to_owned();
            roots.extend([folder.join("Cargo.toml"), folder.join("src")]);
        }
    }

    let mut hash = Sha256::new();
    packages.into_iter().for_each(|package| hash.update(package));
    for entry in roots.iter().flat_map(|root| WalkDir::new(root).sort_by_file_name()) {
        let entry = entry?;
        if entry.file_type().is_file() && !entry.file_name().to_string_lossy().starts_with('.') {
            // A checkout on Windows has other separators, and may have other line ends.
            hash.update(entry.path().to_string_lossy().replace('\\', "/"));
            let mut bytes = fs::read(entry.path())?;
            bytes.retain(|&byte| byte != b'\r');
            hash.update(Sha256::digest(bytes));
        }
    }
    Ok(hash.finalize().iter().take(12).map(|byte| format!("{byte:02x}")).collect())
}

/// The name and version on a line of `cargo tree`, and the folder if the package is one of ours.
fn package(line: &str) -> (&str, Option<&Path>) {
    let line = line.trim_end_matches(" (*)");
    let Some((package, place)) = line.split_once(" (") else { return (line, None) };
    (package, place.strip_suffix(')').map(Path::new).filter(|folder| folder.is_absolute()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_packages_have_a_folder() {
        let ours = package("surefoot-rules v0.1.0 (/my (old) code/crates/rules) (*)");
        assert_eq!(ours, ("surefoot-rules v0.1.0", Some(Path::new("/my (old) code/crates/rules"))));
        assert_eq!(package("serde v1.0.1 (*)"), ("serde v1.0.1", None));
    }
}
