//! How a game ended, and its review once that is in.

use surefoot_advice::Marks;
use surefoot_coach as coach;
use surefoot_records::{GameId, Record};
use surefoot_review::{Figures, Guess, Mistake, Review};
use surefoot_rules::{Replay, StartRule, Status};
use surefoot_text::review::{self, Player};
use surefoot_text::{Phrase, msg, units};

use crate::command::BestTimes;
use crate::context::Context;
use crate::job::Job;
use crate::outbox::Topic;
use crate::scene::message::Tone;

/// The wait before a review that failed is asked for again. It doubles with each failure.
const FIRST_WAIT_MS: u64 = 2000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Verdict {
    review: Option<Box<Review>>,
    /// The cells that the verdict names.
    marks: Option<Box<Marks>>,
    answered: bool,
    failures: u32,
    /// After a failure, when to ask again.
    ask_at: Option<u64>,
    /// Whether the bot is known to have made the last move.
    pub(super) by_bot: bool,
    /// The list of best times that the store has found this win to lead.
    pub(super) best: Option<BestTimes>,
    /// Who won, if it is a challenge.
    pub(super) outcome: Option<Phrase>,
    /// What the reader of the game's file, or the referee, had to say.
    pub(super) footnote: Option<Phrase>,
}

impl Verdict {
    /// Asks for the review, if it is lacking.
    pub(super) fn update(&mut self, replay: &Replay, start: StartRule, cx: &mut Context) {
        self.ask_at.take_if(|at| *at <= cx.now);
        if !self.answered && self.ask_at.is_none() && !cx.outbox.awaits(Topic::Review) {
            cx.ask(Job::Review(Box::new(replay.clone()), start));
        }
    }

    pub(super) fn answer(&mut self, review: Option<Box<Review>>, cx: &mut Context) {
        let mistake = review.as_ref().and_then(|it| it.mistake.as_ref());
        self.marks =
            mistake.map(Mistake::cells).filter(|marks| *marks != Marks::default()).map(Box::new);
        (self.review, self.answered) = (review, true);
        cx.practice.expire();
        // The news of the failure would hide the verdict.
        cx.notice.take_if(|_| self.failures > 0);
    }

    pub(super) fn work_failed(&mut self, now: u64) {
        if !self.answered {
            self.ask_at = Some(now + (FIRST_WAIT_MS << self.failures.min(16)));
            self.failures += 1;
        }
    }

    /// The player is here, so a review that failed is worth another try at once.
    pub(super) fn stop_waiting(&mut self) {
        self.ask_at = None;
    }

    pub(super) fn wake_at(&self) -> Option<u64> {
        self.ask_at
    }

    pub(super) fn is_in(&self) -> bool {
        self.answered
    }

    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref()?.mistake.as_ref()
    }

    /// Whether there is, or may yet be, a mistake to show in a game that stands so.
    pub(super) fn has_proof(&self, status: Status) -> bool {
        self.mistake().is_some() || !self.answered && status == Status::Lost
    }

    /// Whether the game with this `replay` has a mistake to practise.
    pub(super) fn has_puzzle(&self, replay: &Replay) -> bool {
        self.review.as_ref().is_some_and(|review| coach::Mistake::is_in(replay, review))
    }

    pub(super) fn puzzles(&self, game: GameId, replay: &Replay) -> Vec<coach::Mistake> {
        let review = self.review.as_ref().filter(|_| self.has_puzzle(replay));
        review.map_or_else(Vec::new, |review| coach::Mistake::all(game, replay, review))
    }

    pub(super) fn guesses(&self) -> &[Guess] {
        self.review.as_ref().map_or(&[], |review| &review.guesses)
    }

    pub(super) fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref()
    }

    pub(super) fn figures(&self) -> Option<&Figures> {
        self.review.as_ref().map(|review| &review.figures)
    }

    /// The result, and then the verdict. `replay` belongs to `record`.
    pub(super) fn message(
        &self,
        record: &Record,
        replay: &Replay,
        status: Status,
        cx: &Context,
    ) -> (Tone, Phrase) {
        let name = record.source.as_ref().map(|source| source.player.as_str());
        let player = Player::of(record, replay, status == Status::Won);
        let (player, who) = match name {
            Some("") => (player, "unnamed"),
            Some(_) => (player, "named"),
            // Scripts look for a line that begins "You won" or "You lost".
            None if self.by_bot && !cx.profile.is_dialogue => (Player::Bot, "bot"),
            None if self.by_bot || player == Player::Bot => (Player::Bot, "helped"),
            None => (player, "you"),
        };
        let (name, time) = (name.unwrap_or_default(), units::time(replay.time_ms()));
        let (tone, result) = match status {
            Status::Won if self.best == Some(BestTimes::Flagless) => {
                (Tone::Good, msg!(result_best_flagless, time))
            }
            Status::Won if self.best.is_some() => (Tone::Good, msg!(result_best_time, time)),
            Status::Won => (Tone::Good, msg!(result_won, who, name, time)),
            Status::Lost => (Tone::Bad, msg!(result_lost, who, name)),
            Status::Ready | Status::Playing => (Tone::Plain, msg!(result_stopped, who, name, time)),
        };
        let review = self.review.as_ref().filter(|_| status.is_over());
        let verdict = review.map(|it| review::verdict(it, player));
        let parts = [Some(result), self.outcome.clone(), verdict, self.footnote.clone()];
        (tone, Phrase::sentences(parts.into_iter().flatten()))
    }
}
