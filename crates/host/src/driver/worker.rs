//! The thread that hints, deals and reviews.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use surefoot_play::{Budget, Job, Reply, Ticket};

use super::{News, Post};

/// The least time between two reports of progress.
const REPORT_EVERY: Duration = Duration::from_millis(50);

type Task = (Ticket, Job, Budget);

pub(super) struct Worker {
    tasks: Sender<Task>,
    /// Shared by every job sent since the last cancelling.
    cancelled: Arc<AtomicBool>,
}

impl Worker {
    pub(super) fn start(post: Post) -> Self {
        let (tasks, inbox) = channel();
        let thread_post = post.clone();
        let thread = std::thread::Builder::new().name("worker".to_owned());
        if let Err(error) = thread.spawn(move || work(&inbox, &thread_post)) {
            post.reply(Reply::Warning(format!(
                "Hints and no-guess boards are unavailable: {error}."
            )));
        }
        Self { tasks, cancelled: Arc::default() }
    }

    /// Queues a job, and says whether there is a thread to do it.
    pub(super) fn run(&self, ticket: Ticket, job: Job) -> bool {
        let budget = Budget::default().with_cancel(Arc::clone(&self.cancelled));
        self.tasks.send((ticket, job, budget)).is_ok()
    }

    pub(super) fn cancel(&mut self) {
        std::mem::take(&mut self.cancelled).store(true, Ordering::Relaxed);
    }
}

fn work(inbox: &Receiver<Task>, post: &Post) {
    for (ticket, job, budget) in inbox {
        let mut reported = Instant::now();
        let report = |done| {
            if reported.elapsed() >= REPORT_EVERY {
                reported = Instant::now();
                post.reply(Reply::Progress(ticket, done));
            }
        };
        // A fault in one job must not leave the game waiting for ever.
        let run = AssertUnwindSafe(|| job.run(&budget, report));
        let answer = (!budget.is_cancelled()).then(|| catch_unwind(run));
        match answer.filter(|_| !budget.is_cancelled()) {
            Some(Ok(answer)) => post.reply(Reply::Answer(ticket, answer)),
            Some(Err(_)) => post.reply(Reply::WorkFailed("The solver stopped.".to_owned())),
            None => {}
        }
        post.done(News::JobDone);
    }
}
