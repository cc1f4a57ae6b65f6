//! The thread that hints, deals, reviews and reads pictures.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use surefoot_play::{Job, Reply, Ticket};
use surefoot_solver::Budget;
use surefoot_text::msg;

use super::messages::{Message, ToDriver};
use crate::file::reason;
use crate::picture::Picture;

/// The least time between two reports of progress.
const REPORT_EVERY: Duration = Duration::from_millis(50);

enum Task {
    Job(Ticket, Job, Budget),
    Picture(Picture),
}

pub(super) struct Worker {
    tasks: Sender<Task>,
    /// Shared by every job sent since the last cancelling.
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub(super) fn start(driver: ToDriver) -> Self {
        let (tasks, inbox) = channel();
        let way_back = driver.clone();
        let thread = std::thread::Builder::new().name("worker".to_owned());
        if let Err(error) = thread.spawn(move || work(&inbox, &way_back)) {
            driver.reply(Reply::Warning(Some(msg!(worker_unavailable, cause = reason(&error)))));
        }
        Self { tasks, cancelled: Arc::default() }
    }

    /// Queues a job, and says whether there is a thread to do it.
    pub(super) fn run(&self, ticket: Ticket, job: Job) -> bool {
        let budget = Budget::default().with_cancel(Arc::clone(&self.cancelled));
        self.tasks.send(Task::Job(ticket, job, budget)).is_ok()
    }

    /// As [`Worker::run`], for a picture.
    pub(super) fn read(&self, picture: Picture) -> bool {
        self.tasks.send(Task::Picture(picture)).is_ok()
    }

    pub(super) fn cancel(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
    }
}

fn work(inbox: &Receiver<Task>, driver: &ToDriver) {
    for task in inbox {
        // A fault in one task must not leave the game waiting for ever.
        let done = catch_unwind(AssertUnwindSafe(|| match task {
            Task::Job(ticket, job, budget) => answer(ticket, &job, &budget, driver),
            Task::Picture(picture) => Some(Reply::Picture(picture.read())),
        }));
        if let Some(reply) = done.unwrap_or_else(|_| Some(Reply::WorkFailed(msg!(worker_stopped))))
        {
            driver.reply(reply);
        }
        driver.done(Message::JobDone);
    }
}

/// The answer to a job, unless it is cancelled.
fn answer(ticket: Ticket, job: &Job, budget: &Budget, driver: &ToDriver) -> Option<Reply> {
    let mut reported = Instant::now();
    let report = |done| {
        if reported.elapsed() >= REPORT_EVERY {
            reported = Instant::now();
            driver.reply(Reply::Progress(ticket, done));
        }
    };
    let answer = (!budget.is_cancelled()).then(|| job.run(budget, report))?;
    (!budget.is_cancelled()).then_some(Reply::Answer(ticket, answer))
}
