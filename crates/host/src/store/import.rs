//! Adds the games of a file, or of every file under a folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::UNIX_EPOCH;

use surefoot_formats::MAX_FILE_BYTES;
use surefoot_records::{Entry, Placement, Report, is_export, read_entries};

use super::{Error, Store, rows};
use crate::file::{is_standard_input, reason, shown, spelt_out};

/// Half a million Expert games.
const MAX_EXPORT_BYTES: usize = 1 << 30;
/// Files to a transaction: few enough that another instance's saves never wait long.
const BATCH: usize = 256;

impl Store {
    /// Imports an export, a replay or a board, or a whole folder of them. `-` is standard input, and
    /// a game code stands for itself. `progress` gets the number of files done, and their total.
    ///
    /// Each file is imported whole or not at all. In a folder, those that cannot be read are listed
    /// in the report.
    ///
    /// # Errors
    /// If the store cannot be written, or `path` itself cannot be read.
    pub fn import(
        &mut self,
        path: &Path,
        progress: impl FnMut(usize, usize),
    ) -> Result<Report, Error> {
        let refused = |cause| Error::Import { file: shown(path), cause };
        if path.is_dir() {
            fs::read_dir(path).map_err(|error| refused(reason(&error)))?;
            return self.import_all(&[path.to_owned()], progress);
        }
        if self.is_at(path) {
            return Err(refused("it is the store itself".into()));
        }
        let mut report = Report::default();
        self.add(&read_file(path).map_err(refused)?, &mut report)?;
        Ok(report)
    }

    /// Imports files and folders as if they lay in one folder.
    ///
    /// # Errors
    /// If the store cannot be written.
    pub fn import_all(
        &mut self,
        paths: &[PathBuf],
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Report, Error> {
        let mut report = Report::default();
        let mut files = files_under(paths, &mut report);
        // Closing one of the store's own files would drop this process's locks on it.
        files.retain(|file| !self.is_at(file));
        for (done, batch) in (0..).step_by(BATCH).zip(files.chunks(BATCH)) {
            progress(done, files.len());
            let mut entries = Vec::new();
            for (file, read) in batch.iter().zip(read_files(batch)) {
                match read {
                    Ok(games) if !games.is_empty() => entries.extend(games),
                    unread => {
                        let cause = unread.err().unwrap_or_else(|| "the file is empty".into());
                        report.skip(shown(file), cause);
                    }
                }
            }
            self.add(&entries, &mut report)?;
        }
        progress(files.len(), files.len());
        Ok(report)
    }

    fn add(&mut self, entries: &[Entry], report: &mut Report) -> Result<(), Error> {
        if !entries.is_empty() {
            let placements: Vec<Placement> =
                self.write(|db| entries.iter().map(|it| rows::put(db, it.clone())).collect())?;
            placements.into_iter().for_each(|placement| report.count(placement));
        }
        Ok(())
    }
}

/// Reads `files` on every core, and answers in their order.
fn read_files(files: &[PathBuf]) -> Vec<Result<Vec<Entry>, String>> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(threads));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(|it| read_file(it)).collect::<Vec<_>>()))
            .collect();
        let answers = workers.into_iter().map(|worker| worker.join());
        answers.flat_map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

/// The files among and under `paths`, by name. A link to a folder is not followed, so that no loop can form.
fn files_under(paths: &[PathBuf], report: &mut Report) -> Vec<PathBuf> {
    let (mut folders, mut files): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|it| it.is_dir());
    let mut skip = |path: &Path, cause| report.skip(shown(path), cause);
    while let Some(folder) = folders.pop() {
        let listing = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for found in listing.inspect_err(|error| skip(&folder, reason(error))).unwrap_or_default() {
            match found.path() {
                path if found.file_type().is_ok_and(|it| it.is_dir()) => folders.push(path),
                path if path.is_file() => files.push(path),
                path => skip(&path, "it is not a plain file".into()),
            }
        }
    }
    files.sort_unstable();
    files
}

fn read_file(path: &Path) -> Result<Vec<Entry>, String> {
    if is_standard_input(path) {
        return read(io::stdin().lock(), 0, crate::unix_ms());
    }
    if let Some(text) = spelt_out(path) {
        return read(text.as_bytes(), 0, crate::unix_ms());
    }
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
    let (about, file) = opened.map_err(|error| reason(&error))?;
    let modified = about.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    read(file, about.len(), modified.map_or_else(crate::unix_ms, |since| since.as_millis() as u64))
}

/// Reads games from a source that says it holds `size` bytes.
fn read(mut from: impl Read, size: u64, unix_ms: u64) -> Result<Vec<Entry>, String> {
    const HEAD: usize = 64 * 1024;
    let mut bytes = Vec::with_capacity(HEAD);
    let mut fill = |bytes: &mut Vec<u8>, up_to: usize| {
        let more = (up_to - bytes.len()) as u64;
        from.by_ref().take(more).read_to_end(bytes).map_err(|error| reason(&error))
    };
    fill(&mut bytes, HEAD)?;
    let limit = if is_export(&bytes) { MAX_EXPORT_BYTES } else { MAX_FILE_BYTES };
    if size <= limit as u64 {
        fill(&mut bytes, limit + 1)?;
    }
    if size > limit as u64 || bytes.len() > limit {
        return Err(format!("the file is larger than the limit of {} MB", limit >> 20));
    }
    read_entries(&bytes, unix_ms).map_err(|error| error.to_string())
}
