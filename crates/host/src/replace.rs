//! Writes a file so that an older one of its name stays whole until the new one is.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::folder::{sibling, sync_names};

const PART: &str = ".surefoot.part";

/// A file being written. Unless it is finished, it leaves no trace.
pub(crate) struct Replacement {
    pub(crate) file: File,
    /// The name that it has meanwhile, and the one that it is to get. A device or a pipe has none.
    names: Option<(PathBuf, PathBuf)>,
}

impl Replacement {
    pub(crate) fn begin(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Ok(Self { file: File::create(path)?, names: None });
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        sweep(&target);
        let part = sibling(&target, &format!(".{}{PART}", std::process::id()));
        let new = Self { file: File::create(&part)?, names: Some((part, target)) };
        // Not every file system has locks or permissions.
        _ = new.file.try_lock();
        _ = old.map(|old| new.file.set_permissions(old.permissions()));
        Ok(new)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        if let Some((part, target)) = &self.names {
            self.file.sync_all()?;
            fs::rename(part, target)?;
            target.parent().map(sync_names);
        }
        self.names = None;
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        _ = self.names.take().map(|(part, _)| fs::remove_file(part));
    }
}

/// Removes what killed writers left beside `target`. One that is alive keeps its file locked.
fn sweep(target: &Path) {
    for found in target.parent().and_then(|it| it.read_dir().ok()).into_iter().flatten().flatten() {
        if found.file_name().to_string_lossy().ends_with(PART)
            && found.file_type().is_ok_and(|it| it.is_file())
            && File::open(found.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(found.path());
        }
    }
}
