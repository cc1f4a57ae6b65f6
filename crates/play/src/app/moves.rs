//! Moves and undos, and what follows from them.

use surefoot_rules::{Move, Outcome, Status};

use super::{App, Derived};
use crate::session::Dealing;
use crate::{Platform, Tone, words};

impl App {
    /// A move of the player's own, which takes the game back from the bot.
    pub(super) fn by_player(&mut self, played: Move) {
        if !self.wakes() && self.is_at_play() {
            self.stop_bot();
            self.notice = None;
            if self.game().grid().contains(played.cell()) {
                self.cursor.cell = played.cell();
            }
            self.play(played);
        }
    }

    pub(super) fn play(&mut self, played: Move) {
        if matches!(self.session.dealing, Some(Dealing::Running { .. })) {
            return;
        }
        let first = self.session.game().status() == Status::Ready && !self.session.stored;
        let outcome = self.session.recorder.apply(played, self.now);
        if outcome == Outcome::NeedsLayout {
            return self.deal(played.cell());
        }
        // The full screen reads nothing out, and wording a flood takes a pass over all of it.
        if self.platform != Platform::Terminal {
            self.said.push(words::effect(self.session.game(), played, outcome));
        }
        if outcome == Outcome::Unchanged {
            return;
        }
        if first {
            self.session.set_started(self.unix_ms());
        }
        if matches!(outcome, Outcome::Opened(_)) || self.session.game().status().is_over() {
            self.opened_at = Some(self.now);
        }
        if self.session.game().status().is_over() {
            self.notice = None;
        }
        self.last_move = Some(played.cell());
        self.board_changed();
        self.save();
        self.rank_a_win();
    }

    /// Drops whatever was worked out, or is being worked out, from the board as it was.
    pub(super) fn board_changed(&mut self) {
        self.outbox.cancel_work();
        (self.lesson, self.session.dealing) = (None, None);
        if let Some(odds) = &mut self.odds {
            odds.stale = true;
        }
    }

    pub(super) fn undo(&mut self) {
        if self.viewer.is_some() || self.wakes() {
            return;
        }
        self.stop_bot();
        self.drop_presses();
        if self.session.recorder.undo(self.now) {
            self.said.push("Took back the last move.".to_owned());
            (self.opened_at, self.review) = (None, Derived::default());
            self.board_changed();
            self.follow_settings();
            self.save();
        } else if self.session.game().status() == Status::Won {
            self.notify(Tone::Plain, "A win cannot be undone.");
        } else {
            self.notify(Tone::Plain, "There is nothing to undo.");
        }
    }
}
