//! What the coach knows of the player, and its searches of the history.

use std::ops::Range;

use surefoot_coach::{Due, Insights, MistakeId, games_due};
use surefoot_records::{GameId, Learning, Origin};

use crate::job::Job;
use crate::outbox::{Outbox, Topic};
use crate::request::{Games, Request, WantedGames};

/// How many games are searched for mistakes at a time.
const BATCH: usize = 200;
/// How long a count of the mistakes that are due is good for, if no game ends.
const FRESH_MS: u64 = 10 * 60_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Search {
    /// For mistakes, from this far back in the history. With `goes_on`, further until one is due.
    Mistakes {
        from: usize,
        goes_on: bool,
    },
    Insights,
}

#[derive(Debug, Default)]
pub(crate) struct Practice {
    pub(crate) learning: Learning,
    /// Whether this is the first start on this device, and no game has begun.
    pub(crate) is_newcomer: bool,
    /// The mistakes that were due at the last search.
    pub(crate) due: Option<Due>,
    due_until: u64,
    pub(crate) insights: Option<Box<Insights>>,
    /// The search that is under way, and how many there have been.
    search: Option<Search>,
    searches: u32,
    /// Whether it waits for the store.
    awaits_games: bool,
    /// The mistakes that it is not to offer.
    skipped: Vec<MistakeId>,
}

impl Practice {
    pub(crate) fn new(learning: Learning, is_newcomer: bool) -> Self {
        Self { learning, is_newcomer, ..Self::default() }
    }

    /// Merges `more` into the progress, here and in the store.
    pub(crate) fn learn(&mut self, more: Learning, outbox: &mut Outbox) {
        self.learning.merge(more.clone());
        outbox.send(Request::SaveSettings(more.into_change()));
    }

    /// The history or the progress has changed.
    pub(crate) fn expire(&mut self) {
        self.due_until = 0;
    }

    /// Counts the mistakes of the latest games that are due, unless that is known.
    pub(crate) fn count_due(&mut self, unix_ms: u64, outbox: &mut Outbox) {
        if self.due_until <= unix_ms {
            self.search_from(0, false, unix_ms, outbox);
        }
    }

    pub(crate) fn is_searching(&self, outbox: &Outbox) -> bool {
        self.awaits_games || outbox.awaits(Topic::History)
    }

    /// Looks for mistakes that are due and were not `skipped`, as far back as it takes.
    pub(crate) fn find_due(&mut self, skipped: Vec<MistakeId>, unix_ms: u64, outbox: &mut Outbox) {
        (self.due, self.skipped) = (None, skipped);
        self.search_from(0, true, unix_ms, outbox);
    }

    pub(crate) fn find_insights(&mut self, games: Vec<GameId>, outbox: &mut Outbox) {
        self.insights = None;
        self.ask(Search::Insights, games, 0..0, outbox);
    }

    fn search_from(&mut self, from: usize, goes_on: bool, unix_ms: u64, outbox: &mut Outbox) {
        let named = if from == 0 { games_due(&self.learning, unix_ms) } else { Vec::new() };
        self.ask(Search::Mistakes { from, goes_on }, named, from..from + BATCH, outbox);
    }

    fn ask(
        &mut self,
        search: Search,
        named: Vec<GameId>,
        latest: Range<usize>,
        outbox: &mut Outbox,
    ) {
        (self.search, self.searches) = (Some(search), self.searches.wrapping_add(1));
        self.awaits_games = true;
        outbox.retain(|topic| topic != Topic::History);
        outbox.send(Request::Games(WantedGames { number: self.searches, named, latest }));
    }

    /// The job that goes on with the search, now that the store has sent its games.
    pub(crate) fn on_games(&mut self, read: Games, unix_ms: u64, origin: Origin) -> Option<Job> {
        let Games { number, listed, games, learning } = read;
        self.learning.merge(learning);
        self.awaits_games &= number != self.searches;
        Some(match self.search.as_mut().filter(|_| number == self.searches)? {
            Search::Insights => Job::Insights(games),
            Search::Mistakes { goes_on, .. } => {
                *goes_on &= listed == BATCH;
                let (learning, skipped) = (self.learning.clone(), self.skipped.clone());
                Job::Due { games, learning, skipped, unix_ms, origin }
            }
        })
    }

    pub(crate) fn on_due(&mut self, due: Due, unix_ms: u64, outbox: &mut Outbox) {
        match self.search.take() {
            Some(Search::Mistakes { from, goes_on: true }) if due.first.is_empty() => {
                self.search_from(from + BATCH, true, unix_ms, outbox);
            }
            _ => (self.due, self.due_until) = (Some(due), unix_ms.saturating_add(FRESH_MS)),
        }
    }
}
