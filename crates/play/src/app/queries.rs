//! What a front end with no pages asks directly. It can wait, so long work is done on its thread.

use surefoot_advice::Odds;
use surefoot_coach::Insights;
use surefoot_records::Group;
use surefoot_review::{Comparison, Mistake};
use surefoot_solver::Budget;
use surefoot_text::{Phrase, advice, challenge, msg};

use super::App;
use crate::command::Lesson;
use crate::pages;
use crate::pages::hand_over::Sending;

impl App {
    /// The current board's records, as of the last [`crate::Command::ReadRecords`].
    pub fn records(&self) -> Option<&Group> {
        self.records.as_ref()
    }

    /// The current board's insights, as of the last [`crate::Command::ReadInsights`].
    pub fn insights(&self) -> Option<&Insights> {
        self.cx.practice.insights.as_deref()
    }

    /// Each lesson in order, with its name and how far it has come.
    pub fn lessons(&self) -> Vec<(Lesson, Phrase, Phrase)> {
        pages::learn::lessons(&self.cx)
    }

    /// Whether the first steps are on offer, to someone who has never played here.
    pub fn is_newcomer(&self) -> bool {
        self.cx.practice.is_newcomer
    }

    /// How far local time is ahead of UTC.
    pub fn utc_offset_seconds(&self) -> i32 {
        self.cx.utc_offset_seconds
    }

    /// Whether [`crate::Command::ShowCode`] would cost the game that is shown its place in the records.
    pub fn code_costs_record(&self) -> bool {
        pages::hand_over::costs_record(self.stages.shown(), &self.cx)
    }

    /// The code of the game that is shown. Send [`crate::Command::ShowCode`] before showing it.
    ///
    /// # Errors
    /// Why it has none.
    pub fn game_code(&self) -> Result<String, Phrase> {
        pages::hand_over::code(Sending::Game, self.stages.shown(), &self.cx)
    }

    /// The odds, worked out on this thread, for a front end that can wait. It must then send
    /// [`crate::Input::Helped`].
    pub fn odds(&self) -> Option<Odds> {
        surefoot_advice::odds(&self.stages.shown().situation(), &Budget::default())
    }

    /// The move that lost the current game, once its review is in.
    pub fn mistake(&self) -> Option<Mistake> {
        self.stages.live.mistake().map(|(_, mistake)| *mistake)
    }

    /// Why the current game was lost, worked out on this thread, for a front end that can wait.
    pub fn proof(&self) -> Phrase {
        self.stages.live.mistake().map_or(msg!(nothing_to_prove), |(situation, mistake)| {
            let steps = surefoot_review::explain_mistake(&situation, mistake, &Budget::default());
            Phrase::sentences(steps.iter().map(|step| advice::step(step, false)))
        })
    }

    /// The finished game that is shown as a challenge, or as the `result` of one: a link if the
    /// settings have an address, and otherwise a code.
    ///
    /// # Errors
    /// Why it has none.
    pub fn challenge(&self, result: bool) -> Result<String, Phrase> {
        let sending = if result { Sending::Result } else { Sending::Challenge };
        let code = pages::hand_over::code(sending, self.stages.shown(), &self.cx)?;
        let link = self.cx.phone_address(None).map(|it| surefoot_records::link(it, &code));
        Ok(link.unwrap_or(code))
    }

    /// How the games of a challenge that is over compare, the player's first; and the friend's name.
    pub fn comparison(&self) -> Option<(Comparison, Phrase)> {
        let record = self.stages.shown().finished_challenge(self.cx.now)?;
        let games = challenge::games(&record)?;
        let comparison = Comparison::of(games.map(|it| &it.replay), &Budget::default()).ok()?;
        Some((comparison, challenge::name(games[1], true)))
    }

    /// The result of the finished daily board that is shown, as lines to send to friends. Its streak
    /// is that of the last [`crate::Command::ReadRecords`].
    pub fn daily_result(&self) -> Option<Vec<String>> {
        let game = self.stages.shown().record(self.cx.now)?.summary();
        pages::daily::to_share(&game, None, &self.cx)
    }
}
