//! Runs the game for a native front end: the clock, the worker thread and the store's thread.

mod files;
mod messages;
mod store_thread;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use surefoot_play::{App, FileTask, Input, Launch, Platform, Reply, Request, Scene, Startup};
use surefoot_text::{Language, msg};

use crate::clock::{entropy, unix_ms, utc_offset_seconds};
use crate::picture::Picture;
use crate::store::Store;
use files::{FileWork, typed_path};
use messages::{Message, ToDriver};
use store_thread::{Query, StoreThread, Task};
use worker::Worker;

/// An [`App`] with everything that it asks of a computer, short of a screen.
///
/// Dropping it pauses the game and waits until the store has it.
pub struct Driver {
    app: App,
    started: Instant,
    /// The time of day at `started` as the app believes it, and the local offset.
    wall_clock: (u64, i32),
    /// When the inputs that are being passed on happened, if that was earlier than now.
    happened: Option<Instant>,
    /// When the app wants its next tick, as of its last input.
    wake_at: Option<u64>,
    worker: Worker,
    store: StoreThread,
    messages: Receiver<Message>,
    /// How many jobs the worker has not finished with.
    jobs: usize,
    /// How many tasks the store's thread has not finished with.
    tasks: usize,
    for_the_front_end: Vec<Request>,
}

impl Driver {
    /// Starts a game on the player's own store. `waker` is called from another thread whenever
    /// [`Driver::poll`] has something to do.
    pub fn start(
        platform: Platform,
        launch: Launch,
        waker: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let mut startup = Startup::new(platform, launch, entropy(), unix_ms());
        startup.system_language = Language::for_locales(sys_locale::get_locales());
        Self::with_store(Store::open(), startup, Arc::new(waker))
    }

    /// As [`Driver::start`], with the store in `folder`, boards that follow from `entropy`, and English.
    pub fn start_in(
        folder: &Path,
        entropy: u64,
        platform: Platform,
        launch: Launch,
        waker: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let startup = Startup::new(platform, launch, entropy, unix_ms());
        Self::with_store(Store::open_in(folder), startup, Arc::new(waker))
    }

    fn with_store(
        mut store: Store,
        mut startup: Startup,
        waker: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let started = Instant::now();
        let read = store.settings().and_then(|settings| {
            startup.settings = settings;
            if startup.resumes() {
                startup.unfinished = store.resumable(startup.launch.origin)?;
            }
            Ok(())
        });
        let games = [&startup.launch.game, &startup.unfinished];
        if games.into_iter().flatten().any(|game| game.occasion.is_some()) {
            startup.utc_offset_seconds = utc_offset_seconds(startup.unix_ms);
        }
        let (sender, messages) = channel();
        let way_back = ToDriver { sender, waker };
        let (store, warning) = StoreThread::start(store, read.err(), way_back.clone());
        let mut driver = Self {
            wall_clock: (startup.unix_ms, startup.utc_offset_seconds),
            app: App::new(startup),
            started,
            happened: None,
            wake_at: None,
            worker: Worker::start(way_back),
            store,
            messages,
            jobs: 0,
            tasks: 0,
            for_the_front_end: Vec::new(),
        };
        driver.input(Input::Reply(Reply::Warning(warning)));
        driver
    }

    fn now(&self) -> u64 {
        self.happened.unwrap_or_else(Instant::now).duration_since(self.started).as_millis() as u64
    }

    /// Dates the inputs that follow from the event behind them, until it is called with `None`.
    pub fn date_inputs(&mut self, happened: Option<Instant>) {
        self.happened = happened;
    }

    /// Tells the game what happened.
    pub fn input(&mut self, input: Input) {
        let input = match input {
            Input::Reply(Reply::Opened(bytes)) if surefoot_vision::is_picture(&bytes) => {
                return self.read_picture(Picture::File(bytes));
            }
            Input::Pointer(_) => return self.app.handle(input, self.now()),
            other => other,
        };
        let now = self.now();
        self.follow_wall_clock(&input, now);
        self.app.handle(input, now);
        self.dispatch();
        self.wake_at = self.app.wake_at(now);
    }

    /// The game's own clock stands still while the computer sleeps. Finding the time zone would
    /// slow a start and an end, which need none.
    fn follow_wall_clock(&mut self, input: &Input, now: u64) {
        const SLACK_MS: u64 = 1000;
        let ((believed, before), unix_ms) = (self.wall_clock, unix_ms());
        let is_plain = matches!(input, Input::Reply(Reply::Warning(_)) | Input::Hidden);
        let offset = if is_plain { before } else { utc_offset_seconds(unix_ms) };
        if offset != before || unix_ms.abs_diff(believed + now) > SLACK_MS {
            self.wall_clock = (unix_ms.saturating_sub(now), offset);
            self.app.handle(Input::WallClock { unix_ms, utc_offset_seconds: offset }, now);
        }
    }

    fn dispatch(&mut self) {
        for request in self.app.take_requests() {
            match request {
                Request::Work(ticket, job) => {
                    self.jobs += usize::from(self.worker.run(ticket, job))
                }
                Request::CancelWork => self.worker.cancel(),
                Request::Save(update) => self.send(Task::Save(update)),
                Request::Merge(game) => self.send(Task::Query(Query::Merge(game))),
                Request::SaveSettings(changes) => self.send(Task::SaveSettings(changes)),
                Request::Load(id) => self.send(Task::Query(Query::Load(id))),
                Request::Overview => self.send(Task::Query(Query::Overview)),
                Request::History { offset, limit } => {
                    self.send(Task::Query(Query::History { offset, limit }));
                }
                Request::Games(wanted) => self.send(Task::Query(Query::Games(wanted))),
                Request::UseFile(task, typed) => self.use_file(task, &typed_path(&typed)),
                Request::PhoneAddress => self.send(Task::Query(Query::PhoneAddress)),
                Request::Haptic | Request::Sound(_) | Request::Paste => {}
                Request::PickFile(_) | Request::Copy(_) | Request::View { .. } | Request::Quit => {
                    self.for_the_front_end.push(request);
                }
            }
        }
    }

    fn send(&mut self, task: Task) {
        self.tasks += usize::from(self.store.send(task));
    }

    /// Does `task` with a file that the player picked or dropped.
    pub fn use_file(&mut self, task: FileTask, path: &Path) {
        self.send(Task::File(FileWork::One(task, path.to_owned())));
    }

    /// Reads the board in a picture, for the analysis board.
    pub fn read_picture(&mut self, picture: Picture) {
        self.input(Input::Reply(Reply::Busy(msg!(picture_reading))));
        self.jobs += usize::from(self.worker.read(picture));
    }

    /// Imports files and folders that were dropped together, with one report for them all.
    pub fn import_all(&mut self, paths: Vec<PathBuf>) {
        self.send(Task::File(FileWork::ImportAll(paths)));
    }

    /// Takes in what the background threads have sent, and lets time pass.
    pub fn poll(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            self.receive(message);
        }
        if self.wake_at.is_some_and(|at| at <= self.now()) {
            self.input(Input::Tick);
        }
    }

    /// Waits until the worker and the store have finished, and takes in their answers.
    pub fn settle(&mut self) {
        self.receive_while(|driver| driver.jobs + driver.tasks > 0);
    }

    /// As [`Driver::settle`], but the store may still be writing.
    pub fn settle_work(&mut self) {
        self.receive_while(|driver| driver.jobs > 0);
    }

    fn receive_while(&mut self, is_busy: impl Fn(&Self) -> bool) {
        while is_busy(self)
            && let Ok(message) = self.messages.recv()
        {
            self.receive(message);
        }
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Reply(reply) => self.input(Input::Reply(reply)),
            Message::JobDone => self.jobs = self.jobs.saturating_sub(1),
            Message::TasksDone(done) => self.tasks = self.tasks.saturating_sub(done),
        }
    }

    /// How long the front end may sleep before it must poll and draw; `None` for as long as it likes.
    pub fn timeout(&self) -> Option<Duration> {
        self.wake_at.map(|at| Duration::from_millis(at).saturating_sub(self.started.elapsed()))
    }

    /// What only the front end can do: pick a file, copy, move the view, or quit.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.for_the_front_end)
    }

    /// What to draw.
    pub fn scene(&self) -> Scene<'_> {
        self.app.scene(self.now())
    }

    /// The game.
    pub fn app(&self) -> &App {
        &self.app
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // After a panic the app may be half-way through a change, and every move is stored already.
        if !std::thread::panicking() {
            self.input(Input::Hidden);
        }
        self.worker.cancel();
        self.store.finish();
    }
}

#[cfg(test)]
mod tests {
    use surefoot_rules::{Cell, Move};

    use super::*;

    #[test]
    fn a_game_is_dated_by_the_time_of_day_after_a_sleep() {
        let home = tempfile::tempdir().unwrap();
        let mut driver =
            Driver::start_in(home.path(), 1, Platform::Terminal, Launch::default(), || {});
        // As if it had started in 1970, and slept since.
        driver.wall_clock = (1, 0);
        driver.app.handle(Input::WallClock { unix_ms: 1, utc_offset_seconds: 0 }, 0);
        let woken = unix_ms();
        driver.input(Input::Play(Move::Open(Cell::new(0, 0))));
        drop(driver);
        assert!(Store::open_in(home.path()).last().unwrap().unwrap().started_unix_ms >= woken);
    }
}
