//! Requests on their way out, and the jobs whose answers are still wanted.

use crate::job::Job;
use crate::request::{Request, Ticket};

/// Work that is done sooner than this is never seen to have been under way.
const PATIENCE_MS: u64 = 150;

/// What a job is about. At most one of each is under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Hint,
    BotMove,
    Odds,
    Explain,
    Deal,
    Review,
    /// Work for the page that is open.
    Page,
    Read,
    /// Work on many games.
    History,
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

    pub(crate) fn ask(&mut self, job: Job, now: u64) {
        let topic = match job {
            Job::Hint(_) => Topic::Hint,
            Job::BotMove(_) => Topic::BotMove,
            Job::Odds(_) | Job::Findings(_) => Topic::Odds,
            Job::Explain(..) | Job::Why(..) | Job::Refute(..) => Topic::Explain,
            Job::Deal(_) | Job::Seed { .. } | Job::Layout(..) => Topic::Deal,
            Job::Puzzle(..) | Job::Example(_) | Job::OwnPuzzle(..) => Topic::Deal,
            Job::Due { .. } | Job::Insights(_) => Topic::History,
            Job::Review(..) => Topic::Review,
            Job::Compare(_) | Job::Details(_) => Topic::Page,
            Job::Read { .. } | Job::Daily { .. } => Topic::Read,
        };
        self.waiting.retain(|job| job.topic != topic);
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.waiting.push(Waiting { ticket: self.last_ticket, topic, since: now });
        self.send(Request::Work(self.last_ticket, job));
    }

    /// When the job on `topic` was asked for, if one is under way.
    fn since(&self, topic: Topic) -> Option<u64> {
        self.waiting.iter().find(|job| job.topic == topic).map(|job| job.since)
    }

    pub(crate) fn awaits(&self, topic: Topic) -> bool {
        self.since(topic).is_some()
    }

    /// Whether the job on `topic` has kept the player waiting.
    pub(crate) fn is_slow(&self, topic: Topic, now: u64) -> bool {
        self.since(topic).is_some_and(|since| since + PATIENCE_MS <= now)
    }

    /// When a job that the player is waiting for next becomes slow.
    pub(crate) fn next_slow(&self, now: u64) -> Option<u64> {
        let shown = [Topic::Deal, Topic::Hint, Topic::Explain, Topic::Odds].into_iter();
        shown.filter_map(|it| Some(self.since(it)? + PATIENCE_MS)).filter(|&at| at > now).min()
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

    /// Calls off the jobs about the board, but for those on `kept`. A file that is being read owes
    /// nothing to the board, and goes on.
    pub(crate) fn cancel_except(&mut self, kept: &[Topic]) {
        self.retain(|topic| topic == Topic::Read || kept.contains(&topic));
    }

    /// A worker can only be stopped whole, so while any job is wanted the others are just ignored.
    pub(crate) fn retain(&mut self, wanted: impl Fn(Topic) -> bool) {
        let busy = !self.waiting.is_empty();
        self.waiting.retain(|job| wanted(job.topic));
        if busy && self.waiting.is_empty() {
            self.requests.retain(|request| !matches!(request, Request::Work(..)));
            self.send(Request::CancelWork);
        }
    }
}
