//! Requests on their way out, and the jobs whose answers are still wanted.

use crate::job::Question;
use crate::{Job, Request, Ticket};

/// What a job is about. At most one of each is under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Hint,
    BotMove,
    Odds,
    Explain,
    Deal,
    Review,
    Read,
}

/// A job that has not been answered.
#[derive(Debug, Clone, Copy)]
struct Waiting {
    ticket: Ticket,
    topic: Topic,
    since: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    requests: Vec<Request>,
    waiting: Vec<Waiting>,
    last_ticket: Ticket,
}

impl Outbox {
    pub(crate) fn send(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(crate) fn ask(&mut self, question: Question, now: u64) {
        let topic = match question {
            Question::Hint(_) => Topic::Hint,
            Question::BotMove(_) => Topic::BotMove,
            Question::Odds(_) => Topic::Odds,
            Question::Explain(..) => Topic::Explain,
            Question::Deal(_) => Topic::Deal,
            Question::Review(..) => Topic::Review,
            Question::Read { .. } => Topic::Read,
        };
        self.forget(topic);
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.waiting.push(Waiting { ticket: self.last_ticket, topic, since: now });
        self.send(Request::Work(self.last_ticket, Job(question)));
    }

    /// When the job on `topic` was asked for, if one is under way.
    pub(crate) fn since(&self, topic: Topic) -> Option<u64> {
        self.waiting.iter().find(|job| job.topic == topic).map(|job| job.since)
    }

    pub(crate) fn awaits(&self, topic: Topic) -> bool {
        self.since(topic).is_some()
    }

    pub(crate) fn is_wanted(&self, ticket: Ticket) -> bool {
        self.waiting.iter().any(|job| job.ticket == ticket)
    }

    /// Ticks off an answer, and says whether it was still wanted.
    pub(crate) fn receive(&mut self, ticket: Ticket) -> bool {
        let wanted = self.is_wanted(ticket);
        self.waiting.retain(|job| job.ticket != ticket);
        wanted
    }

    fn forget(&mut self, topic: Topic) {
        self.waiting.retain(|job| job.topic != topic);
    }

    /// Calls off every job, unless a review is under way; then the others are merely ignored.
    pub(crate) fn forget_all_but_review(&mut self) {
        if self.awaits(Topic::Review) {
            self.waiting.retain(|job| matches!(job.topic, Topic::Review | Topic::Read));
        } else {
            self.cancel_work();
        }
    }

    /// Calls off every job. A file that is being read owes nothing to the board, and goes on.
    pub(crate) fn cancel_work(&mut self) {
        if self.awaits(Topic::Read) {
            self.waiting.retain(|job| job.topic == Topic::Read);
        } else {
            self.cancel_all();
        }
    }

    /// Calls off every job, whatever it is about.
    pub(crate) fn cancel_all(&mut self) {
        if !self.waiting.is_empty() {
            self.waiting.clear();
            self.requests.retain(|request| !matches!(request, Request::Work(..)));
            self.send(Request::CancelWork);
        }
    }
}
