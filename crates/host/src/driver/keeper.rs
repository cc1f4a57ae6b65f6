//! The thread that owns the store and touches files, so that neither delays a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use anyhow::{anyhow, bail};
use surefoot_play::{FileTask, Reply};
use surefoot_records::{GameId, Record, Report, Skipped};
use surefoot_review::wording;

use super::{News, Post};
use crate::store::{self, Store};
use crate::{file, served};

pub(super) enum Chore {
    Save(Box<Record>),
    SaveSettings(String),
    Load(GameId),
    Overview,
    History { offset: usize, limit: usize },
    File(FileTask, PathBuf),
    ImportAll(Vec<PathBuf>),
    PhoneAddress,
}

impl Chore {
    /// Whether doing `next` straight after leaves no trace of this.
    fn is_replaced_by(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Save(this), Self::Save(next)) => this.id == next.id,
            (Self::SaveSettings(_), Self::SaveSettings(_)) => true,
            _ => false,
        }
    }
}

pub(super) struct Keeper {
    running: Option<(Sender<Chore>, JoinHandle<()>)>,
}

impl Keeper {
    pub(super) fn start(store: Store, post: Post) -> Self {
        let (chores, inbox) = channel();
        let thread_post = post.clone();
        let thread = std::thread::Builder::new().name("store".to_owned());
        let thread = thread.spawn(move || keep(store, &inbox, &thread_post));
        let thread = thread.inspect_err(|error| {
            post.reply(Reply::Warning(format!("Games are not being saved: {error}.")))
        });
        Self { running: thread.ok().map(|thread| (chores, thread)) }
    }

    /// Queues a chore, and says whether there is a thread to do it.
    pub(super) fn send(&self, chore: Chore) -> bool {
        self.running.as_ref().is_some_and(|(chores, _)| chores.send(chore).is_ok())
    }

    /// Waits for every chore, and for the store to close.
    pub(super) fn finish(&mut self) {
        if let Some((chores, thread)) = self.running.take() {
            drop(chores);
            _ = thread.join();
        }
    }
}

fn keep(mut store: Store, inbox: &Receiver<Chore>, post: &Post) {
    let mut next = inbox.recv().ok();
    while let Some(chore) = next {
        next = inbox.try_recv().ok();
        if !next.as_ref().is_some_and(|next| chore.is_replaced_by(next)) {
            let reply = carry_out(chore, &mut store, post);
            store
                .take_warning()
                .map(Reply::Warning)
                .into_iter()
                .chain(reply)
                .for_each(|it| post.reply(it));
        }
        post.done(News::ChoreDone);
        next = next.or_else(|| inbox.recv().ok());
    }
}

fn carry_out(chore: Chore, store: &mut Store, post: &Post) -> Option<Reply> {
    let read: Result<Reply, store::Error> = match chore {
        Chore::Save(record) => return store.save(&record).err().map(not_saved),
        Chore::SaveSettings(json) => return store.save_settings(&json).err().map(not_saved),
        Chore::PhoneAddress => return served::address().map(Reply::PhoneAddress),
        Chore::File(task, path) => {
            return Some(use_file(task, &path, store, post).unwrap_or_else(failed));
        }
        Chore::ImportAll(paths) => {
            store.import_all(&paths, progress(post)).map(|report| Reply::Done(told(&report)))
        }
        Chore::Load(id) => store.load(id).map(Box::new).map(Reply::Loaded),
        Chore::Overview => store.overview().map(Reply::Overview),
        Chore::History { offset, limit } => store.history(offset, limit).map(Reply::History),
    };
    Some(read.unwrap_or_else(failed))
}

#[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
fn use_file(task: FileTask, path: &Path, store: &mut Store, post: &Post) -> anyhow::Result<Reply> {
    let name = file::shown(path);
    if store.is_at(path) {
        bail!("cannot use {name}: it is the store itself");
    }
    // A pipe or a terminal could keep this thread, and so the end of the program, waiting for ever.
    if path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        bail!("cannot use {name}: it is not a plain file");
    }
    Ok(match task {
        FileTask::Open => {
            Reply::Opened(file::read_file(path).map_err(|error| anyhow!("cannot open {error}"))?)
        }
        FileTask::Import => Reply::Done(told(&store.import(path, progress(post))?)),
        FileTask::Export => {
            let games = store.export(path)?;
            Reply::Done(format!("Wrote {} to {name}.", wording::count(games, "game", "games")))
        }
        FileTask::Write(text) => {
            file::write_file(path, &text)?;
            Reply::Done(format!("The code was written to {name}."))
        }
        _ => bail!("cannot use {name} for that"),
    })
}

fn progress(post: &Post) -> impl FnMut(usize, usize) {
    |done, total| post.reply(Reply::Busy(format!("Importing: {done} of {total} files read.")))
}

/// What an import did, with the first few files that could not be read.
fn told(report: &Report) -> String {
    const NAMED: usize = 3;
    let name = |it: &Skipped| format!(" {}: {}.", it.file, it.cause);
    let named: String = report.skipped.iter().take(NAMED).map(name).collect();
    let more = report.skipped.len() > NAMED;
    let more = if more { " `surefoot records --import` lists the rest." } else { "" };
    format!("{report}{named}{more}")
}

fn failed(error: impl std::fmt::Display) -> Reply {
    Reply::Failed(error.to_string())
}

fn not_saved(error: store::Error) -> Reply {
    Reply::Warning(error.warning())
}
