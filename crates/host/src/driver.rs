//! Runs the game for a native face: the clock, the worker thread and the store's thread.

mod keeper;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use surefoot_play::{App, FileTask, Input, Launch, Platform, Reply, Request, Scene, Startup};

use crate::store::Store;
use keeper::{Chore, Keeper};
use worker::Worker;

/// What a background thread sends back.
enum News {
    Reply(Reply),
    /// The worker has finished with a job.
    JobDone,
    /// The store's thread has finished with a chore.
    ChoreDone,
}

/// The way back from a background thread.
#[derive(Clone)]
struct Post {
    sender: Sender<News>,
    waker: Arc<dyn Fn() + Send + Sync>,
}

impl Post {
    fn reply(&self, reply: Reply) {
        if self.sender.send(News::Reply(reply)).is_ok() {
            (self.waker)();
        }
    }

    /// Wakes nobody: a finished save is no reason to draw.
    fn done(&self, news: News) {
        _ = self.sender.send(news);
    }
}

/// An [`App`] with everything that it asks of a computer, short of a screen.
///
/// Dropping it pauses the game and waits until the store has it.
pub struct Driver {
    app: App,
    started: Instant,
    /// When the app wants its next tick, as of its last input.
    wake_at: Option<u64>,
    worker: Worker,
    keeper: Keeper,
    /// Files have a keeper of their own, so that a long import holds back no save.
    filer: Keeper,
    news: Receiver<News>,
    /// How many jobs the worker has not finished with.
    jobs: usize,
    /// How many chores the store's thread has not finished with.
    chores: usize,
    for_the_face: Vec<Request>,
}

impl Driver {
    /// Starts a game on the player's own store. `waker` is called from another thread whenever
    /// [`Driver::poll`] has something to do.
    pub fn start(
        platform: Platform,
        launch: Launch,
        waker: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::with_store(Store::open(), crate::entropy(), platform, launch, Arc::new(waker))
    }

    /// As [`Driver::start`], with the store in `folder`, and boards that follow from `entropy`.
    pub fn start_in(
        folder: &Path,
        entropy: u64,
        platform: Platform,
        launch: Launch,
        waker: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::with_store(Store::open_in(folder), entropy, platform, launch, Arc::new(waker))
    }

    fn with_store(
        (mut store, warning): (Store, Option<String>),
        entropy: u64,
        platform: Platform,
        launch: Launch,
        waker: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let started = Instant::now();
        let mut startup = Startup::new(platform, launch, entropy, crate::unix_ms());
        startup.settings = store.settings();
        startup.unfinished = startup.resumes().then(|| store.resumable()).flatten();
        let warning = warning.or_else(|| store.take_warning());
        let (sender, news) = channel();
        let post = Post { sender, waker };
        let mut driver = Self {
            app: App::new(startup),
            started,
            wake_at: None,
            worker: Worker::start(post.clone()),
            filer: Keeper::start(store.twin(), post.clone()),
            keeper: Keeper::start(store, post),
            news,
            jobs: 0,
            chores: 0,
            for_the_face: Vec::new(),
        };
        driver.input(warning.map_or(Input::Tick, |text| Input::Reply(Reply::Warning(text))));
        driver
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    /// Tells the game what happened.
    pub fn input(&mut self, input: Input) {
        let now = self.now();
        self.app.handle(input, now);
        self.dispatch();
        self.wake_at = self.app.wake_at(now);
    }

    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    fn dispatch(&mut self) {
        for request in self.app.take_requests() {
            match request {
                Request::Work(ticket, job) => {
                    self.jobs += usize::from(self.worker.run(ticket, job))
                }
                Request::CancelWork => self.worker.cancel(),
                Request::Save(record) => self.keep(Chore::Save(record)),
                Request::SaveSettings(json) => self.keep(Chore::SaveSettings(json)),
                Request::Load(id) => self.keep(Chore::Load(id)),
                Request::Overview => self.keep(Chore::Overview),
                Request::History { offset, limit } => self.keep(Chore::History { offset, limit }),
                Request::UseFile(task, typed) => self.use_file(task, &typed_path(&typed)),
                Request::PhoneAddress => self.keep(Chore::PhoneAddress),
                Request::Haptic => {}
                Request::PickFile(_) | Request::Copy(_) | Request::View { .. } | Request::Quit => {
                    self.for_the_face.push(request);
                }
                _ => {}
            }
        }
    }

    fn keep(&mut self, chore: Chore) {
        let keeper = if matches!(chore, Chore::File(..) | Chore::ImportAll(_)) {
            &self.filer
        } else {
            &self.keeper
        };
        self.chores += usize::from(keeper.send(chore));
    }

    /// Does `task` with a file that the player picked or dropped.
    pub fn use_file(&mut self, task: FileTask, path: &Path) {
        self.keep(Chore::File(task, path.to_owned()));
    }

    /// Imports files and folders that were dropped together, with one report for them all.
    pub fn import_all(&mut self, paths: Vec<PathBuf>) {
        self.keep(Chore::ImportAll(paths));
    }

    /// Takes in what the background threads have sent, and lets time pass.
    pub fn poll(&mut self) {
        while let Ok(news) = self.news.try_recv() {
            self.receive(news);
        }
        if self.wake_at.is_some_and(|at| at <= self.now()) {
            self.input(Input::Tick);
        }
    }

    /// Waits until the worker and the store have finished, and takes in their answers.
    pub fn settle(&mut self) {
        self.receive_while(|driver| driver.jobs + driver.chores > 0);
    }

    /// As [`Driver::settle`], but the store may still be writing.
    pub fn settle_work(&mut self) {
        self.receive_while(|driver| driver.jobs > 0);
    }

    fn receive_while(&mut self, is_busy: impl Fn(&Self) -> bool) {
        while is_busy(self)
            && let Ok(news) = self.news.recv()
        {
            self.receive(news);
        }
    }

    fn receive(&mut self, news: News) {
        match news {
            News::Reply(reply) => self.input(Input::Reply(reply)),
            News::JobDone => self.jobs = self.jobs.saturating_sub(1),
            News::ChoreDone => self.chores = self.chores.saturating_sub(1),
        }
    }

    /// How long the face may sleep before it must poll and draw; `None` for as long as it likes.
    pub fn timeout(&self) -> Option<Duration> {
        self.wake_at.map(|at| Duration::from_millis(at).saturating_sub(self.started.elapsed()))
    }

    /// What only the face can do: pick a file, copy, move the view, or quit.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.for_the_face)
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
        self.keeper.finish();
        self.filer.finish();
    }
}

/// A file's name as it was typed or dragged into a page, where no shell has been at it.
fn typed_path(typed: &str) -> PathBuf {
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let typed = unquoted.unwrap_or(typed);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        // In a page, `-` is a file like any other: standard input is the keyboard.
        _ if typed == "-" => Path::new(".").join(typed),
        _ => PathBuf::from(typed),
    }
}
