//! Placing the current game's mines, which may take a search.

use surefoot_deal::{DealError, Dealt, NoneInRange};
use surefoot_rules::{Cell, Error, Move, Seed};
use surefoot_text::{game, msg};

use super::activity::{Activity, Deal};
use super::state::Live;
use crate::context::Context;
use crate::scene::message::Tone;

impl Live {
    /// Places the mines at the first opening, which for a no-guess board or a range of 3BV takes
    /// time and may fail.
    pub(super) fn deal(&mut self, first: Cell, cx: &mut Context) {
        self.board_changed(cx);
        let range = self.current.bbbv;
        if !self.current.kind().no_guess && range.is_none() {
            let dealt = self.current.deal_ordinary(Some(first));
            return self.open_dealt(first, dealt, cx);
        }
        let bot = match std::mem::take(&mut self.activity) {
            Activity::Bot(bot) => Some(bot),
            _ => None,
        };
        match self.current.request(first) {
            Ok(request) => {
                self.activity = Activity::Dealing(Deal {
                    request,
                    range,
                    progress: 0.0,
                    bot,
                    then_pause: false,
                });
            }
            Err(error) => cx.complain(&error),
        }
    }

    fn open_dealt(&mut self, first: Cell, dealt: Result<(), Error>, cx: &mut Context) {
        match dealt {
            Ok(()) => self.play(Move::Open(first), cx),
            Err(error) => cx.complain(&error),
        }
    }

    /// The deal has come this far, from 0 to 1.
    pub(crate) fn progress(&mut self, done: f32) {
        if let Activity::Dealing(deal) = &mut self.activity {
            deal.progress = deal.progress.max(done.min(1.0));
        }
    }

    /// Goes on from the seed whose board is in the range.
    pub(super) fn on_seed(&mut self, found: Result<Seed, NoneInRange>, cx: &mut Context) {
        let Activity::Dealing(deal) = &mut self.activity else { return };
        let seed = match found {
            Ok(seed) => seed,
            Err(missed) => {
                self.activity = Activity::Playing;
                return cx.notify(Tone::Bad, game::none_in_range(&missed));
            }
        };
        (deal.request.seed, deal.range) = (seed, None);
        self.current.set_seed(seed);
        if !self.current.kind().no_guess {
            let dealt = self.current.deal_ordinary(Some(deal.request.first));
            self.finish_deal(dealt, cx);
        }
    }

    /// Makes the opening that the deal has held up.
    fn finish_deal(&mut self, dealt: Result<(), Error>, cx: &mut Context) {
        let Activity::Dealing(deal) = std::mem::take(&mut self.activity) else { return };
        self.activity = deal.bot.map_or(Activity::Playing, Activity::Bot);
        self.open_dealt(deal.request.first, dealt, cx);
        if deal.then_pause {
            self.current.hold();
        }
    }

    pub(super) fn on_dealt(&mut self, dealt: Result<Dealt, DealError>, cx: &mut Context) {
        let Activity::Dealing(deal) = &mut self.activity else { return };
        match dealt {
            Ok(dealt) => {
                cx.said.push(msg!(dealt_grade, grade = game::grade_name(dealt.grade)));
                let dealt = self.current.accept(dealt);
                self.finish_deal(dealt, cx);
            }
            Err(error) => self.activity = Activity::DealFailed(deal.request.first, error),
        }
    }

    /// Goes on after a failed deal: with fewer mines, or else with an ordinary board.
    pub(super) fn deal_again(&mut self, mines: Option<usize>, cx: &mut Context) {
        let Activity::DealFailed(first, _) = self.activity else { return };
        self.activity = Activity::Playing;
        if let Some(mines) = mines {
            self.current.set_mines(mines);
        } else {
            self.current.allow_guesses();
        }
        self.deal(first, cx);
    }
}
