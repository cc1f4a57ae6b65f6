//! A hash of all that the app is built from. The built files would not do: they differ from one
//! compiler to the next.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::{cargo, output};

/// What the build reads, besides the crates that the app is made of.
const ROOTS: [&str; 2] = ["Cargo.toml", "xtask/src"];
/// All else in a crate's folder counts, since a build script or `include!` may read it.
const NO_SOURCES: [&str; 6] = ["benches", "examples", "node_modules", "target", "tests", "types"];

pub(super) fn hash() -> Result<String> {
    let tree = output(cargo("tree").args(["--edges", "normal,no-proc-macro", "--prefix", "none"]))?;
    let mut packages = BTreeSet::new();
    let mut roots = BTreeSet::from(ROOTS.map(PathBuf::from));
    let here = std::env::current_dir()?.canonicalize()?;
    for (package, folder) in tree.lines().map(package) {
        packages.insert(package);
        if let Some(folder) = folder {
            let folder = folder.canonicalize()?.strip_prefix(&here)?.to_owned();
            roots.extend(sources(&folder)?);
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

/// The files and folders that the crate in `folder` may be built from.
fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<_>>>()?;
    paths.retain(|path| !NO_SOURCES.iter().any(|name| path.ends_with(name)));
    Ok(paths)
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
    fn a_build_script_and_its_data_are_sources_and_tests_are_not() {
        let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
        let has =
            |name, part| sources(&crates.join(name)).unwrap().iter().any(|it| it.ends_with(part));
        assert!(
            ["Cargo.toml", "src", "build.rs", "catalogue"].iter().all(|part| has("words", *part))
        );
        assert!(!has("rules", "tests"));
    }

    #[test]
    fn only_our_own_packages_have_a_folder() {
        let ours = package("surefoot-rules v0.1.0 (/my (old) code/crates/rules) (*)");
        assert_eq!(ours, ("surefoot-rules v0.1.0", Some(Path::new("/my (old) code/crates/rules"))));
        assert_eq!(package("serde v1.0.1 (*)"), ("serde v1.0.1", None));
    }
}
