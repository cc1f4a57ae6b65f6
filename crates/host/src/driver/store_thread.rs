//! The thread that owns the store, so that the disk never delays a frame.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use surefoot_play::{FileTask, Games, Reply, WantedGames};
use surefoot_records::{GameId, Record, Update};
use surefoot_text::{Phrase, msg};

use super::files::{FileWork, failed};
use super::messages::{Message, ToDriver};
use crate::file::reason;
use crate::served;
use crate::store::{Error, Store};

/// How long the thread is idle before it tries a failed save again, or lets go of the file.
const IDLE: Duration = Duration::from_secs(2);

pub(super) enum Task {
    Save(Box<Update>),
    SaveSettings(String),
    Query(Query),
    File(FileWork),
}

pub(super) enum Query {
    Load(GameId),
    Merge(Box<Record>),
    Overview,
    History { offset: usize, limit: usize },
    Games(WantedGames),
    PhoneAddress,
}

pub(super) struct StoreThread {
    running: Option<(Sender<Task>, JoinHandle<()>)>,
}

impl StoreThread {
    /// `failure` is why the store could not be read at the start.
    pub(super) fn start(
        mut store: Store,
        failure: Option<Error>,
        driver: ToDriver,
    ) -> (Self, Option<Phrase>) {
        let (tasks, inbox) = channel();
        let (failure, rescue) = (failure.map(|error| error.warning()), store.take_warning());
        let warning = failure.clone().or(rescue.clone());
        let mut state =
            State { store, driver, shown: warning.clone(), failure, rescue, files: None };
        match Builder::new().name("store".to_owned()).spawn(move || state.serve(&inbox)) {
            Ok(thread) => (Self { running: Some((tasks, thread)) }, warning),
            Err(error) => {
                (Self { running: None }, Some(msg!(store_not_saving, cause = reason(&error))))
            }
        }
    }

    /// Queues a task, and says whether there is a thread to do it.
    pub(super) fn send(&self, task: Task) -> bool {
        self.running.as_ref().is_some_and(|(tasks, _)| tasks.send(task).is_ok())
    }

    /// Waits for every task, and for the store to close.
    pub(super) fn finish(&mut self) {
        if let Some((tasks, thread)) = self.running.take() {
            drop(tasks);
            _ = thread.join();
        }
    }
}

struct State {
    store: Store,
    driver: ToDriver,
    /// Why games are not being saved, for as long as that is so.
    failure: Option<Phrase>,
    /// What a rescue did.
    rescue: Option<Phrase>,
    /// The warning that the player sees.
    shown: Option<Phrase>,
    /// The latest work on files, which has a thread of its own so that it holds back no save.
    files: Option<JoinHandle<()>>,
}

impl State {
    fn serve(&mut self, inbox: &Receiver<Task>) {
        loop {
            // Windows cannot set a damaged store aside while any instance has it open.
            let waits = !self.store.unsaved().is_empty() || cfg!(windows) && self.store.is_open();
            let first =
                if waits { inbox.recv_timeout(IDLE) } else { inbox.recv().map_err(Into::into) };
            match first {
                Ok(first) => self.run(Vec::from_iter([first].into_iter().chain(inbox.try_iter()))),
                Err(RecvTimeoutError::Timeout) => {
                    self.flush();
                    self.store.close();
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.flush();
        self.store.close();
        self.files.take().map(JoinHandle::join);
    }

    /// Saves that wait together share one write.
    fn run(&mut self, tasks: Vec<Task>) {
        let mut done = tasks.len();
        for task in tasks {
            match task {
                Task::Save(update) => self.store.unsaved().push(*update),
                Task::SaveSettings(changes) => self.store.unsaved().push_settings(&changes),
                Task::Query(query) => {
                    self.flush();
                    self.answer(query).into_iter().for_each(|reply| self.driver.reply(reply));
                }
                Task::File(work) => {
                    self.flush();
                    done -= usize::from(self.start_on_files(work));
                }
            }
        }
        self.flush();
        self.driver.done(Message::TasksDone(done));
    }

    /// Saves what waits, and keeps the warning true.
    fn flush(&mut self) {
        if !self.store.unsaved().is_empty() {
            self.failure = self.store.flush().err().map(|error| error.warning());
        }
        self.rescue = self.store.take_warning().or(self.rescue.take());
        let warning = self.failure.clone().or(self.rescue.clone());
        if warning != self.shown {
            self.shown.clone_from(&warning);
            self.driver.reply(Reply::Warning(warning));
        }
    }

    fn answer(&mut self, query: Query) -> Option<Reply> {
        let store = &mut self.store;
        let read = match query {
            Query::PhoneAddress => return served::address().map(Reply::PhoneAddress),
            Query::Load(id) => store.load(id).map(Box::new).map(Reply::Loaded),
            // The game plays on as it came, and its next save meets any fault again.
            Query::Merge(game) => return store.merge(&game).ok()?.map(Box::new).map(Reply::Loaded),
            Query::Games(wanted) => games(store, &wanted).map(Reply::Games),
            Query::Overview => store.overview().map(Reply::Overview),
            Query::History { offset, limit } => store.history(offset, limit).map(Reply::History),
        };
        Some(read.unwrap_or_else(|error| failed(&error)))
    }

    /// Starts `work` to follow any earlier work on files, and says whether it could.
    fn start_on_files(&mut self, work: FileWork) -> bool {
        let mut store = self.store.twin(matches!(work, FileWork::One(FileTask::Export, _)));
        let (earlier, driver) = (self.files.take(), self.driver.clone());
        let thread = Builder::new().name("files".to_owned()).spawn(move || {
            earlier.map(JoinHandle::join);
            let reply = work.run(&mut store, &driver);
            store.close();
            store.take_warning().inspect(|it| driver.reply(Reply::Warning(Some(it.clone()))));
            driver.reply(reply);
            driver.done(Message::TasksDone(1));
        });
        self.files =
            thread.map_err(|error| self.driver.reply(failed(&Error::Other(reason(&error))))).ok();
        self.files.is_some()
    }
}

fn games(store: &mut Store, wanted: &WantedGames) -> Result<Games, Error> {
    let listed = store.history(wanted.latest.start, wanted.latest.len())?;
    let games = store.games(&wanted.ids(listed.iter().map(|game| game.id)))?;
    Ok(Games { number: wanted.number, listed: listed.len(), games, learning: store.learning()? })
}
