//! Adds the games of a file, or of every file under a folder.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::UNIX_EPOCH;

use surefoot_formats::{Legend, MAX_FILE_BYTES};
use surefoot_records::{
    Entry, Learning, Remark, Report, export_lines, is_export, read_entries_with,
};
use surefoot_text::{Phrase, msg};
use tempfile::SpooledTempFile;

use super::error::Error;
use super::salvage::Salvage;
use super::{Store, rows};
use crate::clock::unix_ms;
use crate::file::{files_under, is_standard_input, reason, shown, spelt_out};

/// Files to a transaction: few enough that another instance's saves never wait long.
const BATCH: usize = 256;
/// How much of a file tells what it is.
const HEAD: u64 = 64 * 1024;

/// What a file holds.
enum Content {
    /// A replay, a board or a code, with notes about it.
    Games(Vec<Entry>, Vec<Phrase>),
    /// An export, which may be far larger than memory. Of a pipe, what has been read is kept.
    Export(Option<Box<dyn Read + Send>>),
    /// A store, such as one that was set aside.
    Store,
}

impl Store {
    /// Imports an export, a store, a replay or a board, or a whole folder of them. `-` is standard
    /// input, and a game code stands for itself. `progress` gets the number of files done, and
    /// their total.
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
    ) -> Result<Report<Phrase>, Error> {
        self.import_with(path, &Legend::default(), progress)
    }

    /// As [`Store::import`], with the meanings of some of a board's symbols given.
    ///
    /// # Errors
    /// As [`Store::import`].
    pub fn import_with(
        &mut self,
        path: &Path,
        legend: &Legend,
        progress: impl FnMut(usize, usize),
    ) -> Result<Report<Phrase>, Error> {
        let refused = |cause| Error::Other(msg!(file_cannot_import, file = shown(path), cause));
        if path.is_dir() {
            fs::read_dir(path).map_err(|error| refused(reason(&error)))?;
            return self.import_all(&[path.to_owned()], legend, progress);
        }
        if self.is_at(path) {
            return Err(refused(msg!(file_is_store)));
        }
        let mut report = Report::default();
        self.import_batch(&[path.to_owned()], legend, &mut report)?;
        match report.skipped.pop() {
            // The export of an empty store is empty.
            Some(Remark { text, .. }) if text != msg!(file_empty) => Err(refused(text)),
            _ => Ok(report),
        }
    }

    /// Imports files and folders as if they lay in one folder.
    ///
    /// # Errors
    /// If the store cannot be written.
    pub fn import_all(
        &mut self,
        paths: &[PathBuf],
        legend: &Legend,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Report<Phrase>, Error> {
        let mut report = Report::default();
        let mut files = files_under(paths, &mut report.skipped);
        // Closing one of the store's own files would drop this process's locks on it.
        files.retain(|file| !self.is_at(file));
        for (done, batch) in (0..).step_by(BATCH).zip(files.chunks(BATCH)) {
            progress(done, files.len());
            self.import_batch(batch, legend, &mut report)?;
        }
        progress(files.len(), files.len());
        Ok(report)
    }

    fn import_batch(
        &mut self,
        files: &[PathBuf],
        legend: &Legend,
        report: &mut Report<Phrase>,
    ) -> Result<(), Error> {
        let mut spool = Spool::new();
        for (file, content) in files.iter().zip(read_files(files, legend)) {
            let remark = |text| Remark { file: shown(file), text };
            let before = spool.games;
            match content.and_then(|content| spool.take(file, content)) {
                Ok(notes) => report.notes.extend(notes.into_iter().map(remark)),
                Err(cause) => {
                    spool.dropped.push(before..spool.games);
                    report.skipped.push(remark(cause));
                }
            }
        }
        let dropped: usize = spool.dropped.iter().map(ExactSizeIterator::len).sum();
        let learning = Some(std::mem::take(&mut spool.learning)).filter(|it| !it.is_empty());
        report.has_learning |= learning.is_some();
        let learning = learning.map(Learning::into_change);
        if spool.games == dropped && learning.is_none() {
            return Ok(());
        }
        let placements = self.write(|db| {
            // The index of ids is written all over, and would otherwise go to the log again and again.
            db.pragma_update(None, "cache_size", -8000)?;
            let (stamps, mut placements) = (rows::stamps(db)?, Vec::new());
            spool
                .each(|mut game| rows::put(db, &mut game, stamps).map(|it| placements.push(it)))?;
            learning.as_ref().map(|change| rows::change_settings(db, change)).transpose()?;
            Ok(placements)
        })?;
        placements.into_iter().for_each(|placement| report.count(placement));
        Ok(())
    }
}

/// Games that have been read and wait for one transaction, in a temporary file once they are many.
/// So the store is never locked while a file is parsed or a pipe is awaited.
struct Spool {
    file: BufWriter<SpooledTempFile>,
    games: usize,
    /// The games of files that turned out bad.
    dropped: Vec<std::ops::Range<usize>>,
    learning: Learning,
}

impl Spool {
    fn new() -> Self {
        let file = BufWriter::with_capacity(1 << 16, tempfile::spooled_tempfile(4 << 20));
        Self { file, games: 0, dropped: Vec::new(), learning: Learning::default() }
    }

    /// Takes in the games of a file, and gives its notes.
    fn take(&mut self, path: &Path, content: Content) -> Result<Vec<Phrase>, Phrase> {
        match content {
            Content::Games(games, _) if games.is_empty() => Err(msg!(file_empty)),
            Content::Games(games, notes) => {
                games.iter().try_for_each(|game| self.push(game))?;
                Ok(notes)
            }
            Content::Export(stream) => {
                let reopened = || File::open(path).map(|file| Box::new(file) as _);
                let mut learning = Learning::default();
                for line in
                    export_lines(stream.map_or_else(reopened, Ok).map_err(|it| reason(&it))?)
                {
                    let read = line.and_then(|line| line.read());
                    let (game, learnt) = read.map_err(|it| surefoot_text::store::cause(&it))?;
                    game.map(|game| self.push(&game)).transpose()?;
                    learning.merge(learnt);
                }
                self.learning.merge(learning);
                Ok(Vec::new())
            }
            Content::Store => {
                let salvage = Salvage::of(path).map_err(|error| error.at(path).clause())?;
                let found = salvage.each_game(|row| self.push(&row.entry.into_imported()))?;
                let learning = Learning::in_settings(salvage.settings.as_deref());
                if found.games == 0 && learning.is_empty() {
                    return Err(msg!(file_store_without_games));
                }
                self.learning.merge(learning);
                Ok(Vec::from_iter((found.lost > 0).then(|| msg!(store_lost, games = found.lost))))
            }
        }
    }

    fn push(&mut self, game: &Entry) -> Result<(), Phrase> {
        let (summary, mut bytes) = (game.summary().to_bytes(), Vec::new());
        for part in [&summary[..], game.game().unwrap_or_default()] {
            bytes.extend(part.len().to_ne_bytes().iter().chain(part));
        }
        self.file
            .write_all(&bytes)
            .map_err(|it| msg!(file_no_room_to_import, cause = reason(&it)))?;
        self.games += 1;
        Ok(())
    }

    fn each(&mut self, mut visit: impl FnMut(Entry) -> Result<(), Error>) -> Result<(), Error> {
        let failed =
            |it: io::Error| Error::Other(msg!(file_no_room_to_import, cause = reason(&it)));
        self.file.rewind().map_err(failed)?;
        let mut from = BufReader::with_capacity(1 << 16, self.file.get_mut());
        let mut part = || {
            let (mut len, mut bytes) = (0_usize.to_ne_bytes(), Vec::new());
            from.read_exact(&mut len)?;
            from.by_ref()
                .take(usize::from_ne_bytes(len) as u64)
                .read_to_end(&mut bytes)
                .map(|_| bytes)
        };
        for index in 0..self.games {
            let (summary, game) = (part().map_err(failed)?, part().map_err(failed)?);
            if !self.dropped.iter().any(|games| games.contains(&index)) {
                // A fault here is not the store's, and must start no rescue.
                let game = Entry::from_stored(&summary, Some(game).filter(|it| !it.is_empty()));
                visit(game.map_err(|_| failed(io::ErrorKind::InvalidData.into()))?)?;
            }
        }
        Ok(())
    }
}

/// Reads `files` on every core, and answers in their order.
fn read_files(files: &[PathBuf], legend: &Legend) -> Vec<Result<Content, Phrase>> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(threads));
        let workers: Vec<_> = shares
            .map(|share| {
                scope.spawn(|| share.iter().map(|it| read_file(it, legend)).collect::<Vec<_>>())
            })
            .collect();
        let answers = workers.into_iter().map(|worker| worker.join());
        answers.flat_map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

fn read_file(path: &Path, legend: &Legend) -> Result<Content, Phrase> {
    let failed = |error: io::Error| reason(&error);
    let (mut from, about): (Box<dyn Read + Send>, _) = match spelt_out(path) {
        _ if is_standard_input(path) => (Box::new(io::stdin()), None),
        Some(text) => (Box::new(io::Cursor::new(text.to_owned())), None),
        None => (
            Box::new(File::open(path).map_err(failed)?),
            path.metadata().ok().filter(|it| it.is_file()),
        ),
    };
    let mut bytes = Vec::new();
    from.by_ref().take(HEAD).read_to_end(&mut bytes).map_err(failed)?;
    // A damaged store may have lost its first page.
    let is_store = bytes.starts_with(b"SQLite format 3\0");
    let named_so = path.extension().is_some_and(|it| it == "db");
    if is_store && about.is_some() {
        return Ok(Content::Store);
    }
    if is_export(&bytes) {
        let stream = || Box::new(io::Cursor::new(bytes).chain(from)) as _;
        return Ok(Content::Export(about.is_none().then(stream)));
    }
    let read = || {
        if about.as_ref().is_some_and(|it| it.len() > MAX_FILE_BYTES as u64) {
            return Err(surefoot_formats::Error::too_large().into());
        }
        from.take(MAX_FILE_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
        let modified =
            about.as_ref().and_then(|it| it.modified().ok()?.duration_since(UNIX_EPOCH).ok());
        let dated = modified.map_or_else(unix_ms, |since| since.as_millis() as u64);
        read_entries_with(&bytes, legend, dated)
            .map_err(|error| surefoot_text::store::cause(&error))
    };
    match read() {
        Err(_) if named_so && about.is_some() => Ok(Content::Store),
        read => read.map(|(games, notes)| Content::Games(games, notes)),
    }
}
