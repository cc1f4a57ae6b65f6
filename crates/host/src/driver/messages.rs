//! The way back from the background threads to the driver.

use std::sync::Arc;
use std::sync::mpsc::Sender;

use surefoot_play::Reply;

/// What a background thread sends back.
pub(super) enum Message {
    Reply(Reply),
    /// The worker has finished with a job.
    JobDone,
    /// The store has finished with so many tasks.
    TasksDone(usize),
}

/// Sends messages to the driver.
#[derive(Clone)]
pub(super) struct ToDriver {
    pub(super) sender: Sender<Message>,
    pub(super) waker: Arc<dyn Fn() + Send + Sync>,
}

impl ToDriver {
    pub(super) fn reply(&self, reply: Reply) {
        if self.sender.send(Message::Reply(reply)).is_ok() {
            (self.waker)();
        }
    }

    /// Wakes nobody: a finished save is no reason to draw.
    pub(super) fn done(&self, message: Message) {
        _ = self.sender.send(message);
    }
}
