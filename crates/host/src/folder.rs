//! Where the store lies.

use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

const STORE: &str = "surefoot.db";

/// `SUREFOOT_HOME`, or else Surefoot's place in the platform's data folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    if let Some(named) = std::env::var_os("SUREFOOT_HOME").filter(|home| !home.is_empty()) {
        return Some(named.into());
    }
    let folders = choose_native_strategy().ok()?;
    let usual = folders.data_dir().join("surefoot");
    if !cfg!(windows) {
        return Some(usual);
    }
    // The roaming folder may be on a network share, where SQLite cannot keep its log. On Windows
    // the "cache" folder is %LOCALAPPDATA%.
    let local = folders.cache_dir().join("surefoot");
    Some(if bring_store(&usual, &local).is_ok() { local } else { usual })
}

/// Copies the store in `from` to a folder that has none. The old one stays, as a spare.
fn bring_store(from: &Path, to: &Path) -> io::Result<()> {
    let is_needed = || !store_file(to).exists() && store_file(from).exists();
    if !is_needed() {
        return Ok(());
    }
    let _lock = lock(to)?;
    // The log comes first, so that the store never appears without it.
    for suffix in ["-wal", ""] {
        let [old, new] = [from, to].map(|folder| sibling(&store_file(folder), suffix));
        if is_needed() && old.exists() {
            let copy = sibling(&new, ".copy");
            let mut file = fs::File::create(&copy)?;
            io::copy(&mut fs::File::open(old)?, &mut file)?;
            file.sync_all()?;
            drop(file);
            fs::rename(copy, new)?;
        }
    }
    Ok(())
}

pub(crate) fn store_file(folder: &Path) -> PathBuf {
    folder.join(STORE)
}

/// `path` with `suffix` added to its name.
pub(crate) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Keeps other instances from creating, migrating or moving the store until the file is dropped.
pub(crate) fn lock(folder: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder)?;
    let file = fs::File::create(folder.join("surefoot.lock"))?;
    match file.lock() {
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Makes the names in `folder` outlive a power cut, where the system has a way to.
pub(crate) fn sync_names(folder: &Path) {
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roaming_store_is_copied_once_with_its_log() {
        let parent = tempfile::tempdir().unwrap();
        let (roaming, local) = (parent.path(), parent.path().join("local"));
        bring_store(roaming, &local).unwrap();
        assert!(!local.exists());
        for content in ["first", "later"] {
            let names = [STORE, "surefoot.db-wal"];
            names.iter().for_each(|name| fs::write(roaming.join(name), content).unwrap());
            bring_store(roaming, &local).unwrap();
            assert_eq!(names.map(|name| fs::read(local.join(name)).unwrap()), [b"first"; 2]);
        }
    }
}
