//! From presses and touches to moves, and from moves to their consequences.

use surefoot_deal::{DealError, Dealt};
use surefoot_input::{
    Button, Conventions, Gesture, Mouse, MouseEvent, Preview, Touch, TouchEvent, TouchSettings,
};
use surefoot_rules::{Action, Cell, Cover, Error, Move, Outcome, Status};

use super::{App, Derived};
use crate::job::Question;
use crate::session::Dealing;
use crate::{Platform, Request, Tone, words};

/// How soon a second press belongs to the first.
const DOUBLE_PRESS_MS: u64 = 400;

impl App {
    /// Whether the game in hand is on show and uncovered.
    pub(super) fn is_at_play(&self) -> bool {
        !self.pages.is_open() && self.viewer.is_none() && !self.session.recorder.is_paused()
    }

    /// Resumes a paused game that the player has reached for, and says whether there was one.
    /// The reach is not also a move, as the board could not be seen.
    fn wakes(&mut self) -> bool {
        let wakes = !self.pages.is_open() && self.viewer.is_none() && !self.is_at_play();
        if wakes {
            self.toggle_pause();
        }
        wakes
    }

    /// As [`App::wakes`] for a press on `cell`. The rest of a double click is no move either.
    fn press_wakes(&mut self, cell: Cell) -> bool {
        if self.wakes() {
            self.woken = Some((cell, self.now));
        }
        self.woken.is_some_and(|(at, since)| at == cell && self.now < since + DOUBLE_PRESS_MS)
    }

    fn conventions(&self) -> Conventions {
        Conventions::live(self.settings.left_chords)
    }

    pub(super) fn on_mouse(&mut self, event: MouseEvent, at: Option<Cell>) {
        let at = at.filter(|&cell| self.game().grid().contains(cell));
        if let (MouseEvent::Press(_), Some(cell)) = (event, at) {
            self.cursor.visible = false;
            if self.press_wakes(cell) {
                return;
            }
        }
        if !self.is_at_play() {
            return;
        }
        let game = self.session.game();
        let shut = at.is_some_and(|cell| game.cover(cell) != Cover::Open);
        let flags = self.flag_mode && shut && event == MouseEvent::Release(Button::Left);
        match self.mouse.handle(event, at, game, self.conventions()) {
            Some(Action::Move(Move::Open(cell))) if flags => self.by_player(Move::Flag(cell)),
            Some(Action::Move(played)) => self.by_player(played),
            Some(Action::Miss(click)) => self.session.recorder.miss(click, self.now),
            _ => {}
        }
    }

    pub(super) fn on_touch(&mut self, mut event: TouchEvent) {
        if let TouchEvent::Down { cell, .. } = &mut event {
            self.cursor.visible = false;
            let on_board = cell.filter(|&cell| self.game().grid().contains(cell));
            let plays = on_board.is_some_and(|cell| !self.press_wakes(cell)) && self.is_at_play();
            // A finger that cannot play may still pan and pinch.
            *cell = cell.filter(|_| plays && !self.session.game().status().is_over());
        }
        let settings = TouchSettings {
            double_tap: self.settings.double_tap,
            hold_ms: self.settings.hold_ms.into(),
            flag_mode: self.flag_mode,
        };
        if let Some(gesture) = self.touch.handle(event, self.now, self.session.game(), settings) {
            self.on_gesture(gesture);
        }
    }

    pub(super) fn on_gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Play(played) => self.by_player(played),
            Gesture::Hold(cell) => {
                self.outbox.send(Request::Haptic);
                self.by_player(Move::Flag(cell));
            }
            Gesture::View { by, zoom, around } => {
                self.outbox.send(Request::View { by, zoom, around })
            }
        }
    }

    pub(super) fn drop_presses(&mut self) {
        (self.mouse, self.touch) = (Mouse::default(), Touch::default());
    }

    /// The cells that show as pressed.
    pub(super) fn preview(&self) -> Option<Preview> {
        let game = self.session.game();
        match self.session.dealing {
            _ if !self.is_at_play() || game.status().is_over() => None,
            Some(Dealing::Running { first, .. }) => Some(Preview::Cell(first)),
            _ => self.mouse.preview(game, self.conventions()).or_else(|| self.touch.preview(game)),
        }
    }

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

    fn deal(&mut self, first: Cell) {
        self.board_changed();
        if self.session.kind().no_guess {
            match self.session.begin_deal(first) {
                Ok(request) => self.outbox.ask(Question::Deal(request), self.now),
                Err(error) => self.notify(Tone::Bad, words::sentence(error)),
            }
        } else {
            let dealt = self.session.deal_ordinary(Some(first));
            self.open_dealt(first, dealt);
        }
    }

    fn open_dealt(&mut self, first: Cell, dealt: Result<(), Error>) {
        match dealt {
            Ok(()) => self.play(Move::Open(first)),
            Err(error) => self.notify(Tone::Bad, words::sentence(error)),
        }
    }

    pub(super) fn on_dealt(&mut self, dealt: Result<Dealt, DealError>) {
        let Some(Dealing::Running { first, .. }) = self.session.dealing.take() else { return };
        match dealt {
            Ok(dealt) => {
                self.said.push(format!("This no-guess board is {}.", dealt.grade));
                let dealt = self.session.accept(dealt);
                self.open_dealt(first, dealt);
            }
            Err(error) => {
                self.bot = None;
                self.session.dealing = Some(Dealing::Failed { first, error });
            }
        }
    }

    /// Takes up one of the two offers that follow a failed deal.
    pub(super) fn deal_again(&mut self, with_fewer_mines: bool) {
        let Some(Dealing::Failed { first, error }) = &self.session.dealing else { return };
        let first = *first;
        match error.fewer_mines() {
            Some(count) if with_fewer_mines => {
                self.session.set_mines(count);
                self.deal(first);
            }
            None if with_fewer_mines => {}
            _ => {
                let dealt = self.session.deal_ordinary(Some(first));
                self.open_dealt(first, dealt);
            }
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

    pub(super) fn toggle_pause(&mut self) {
        if self.session.recorder.is_paused() {
            self.notice = None;
            self.session.recorder.resume(self.now);
            self.said.push("Resumed.".to_owned());
        } else if !self.pause() {
            self.notify(Tone::Plain, "The clock is not running, so there is nothing to pause.");
        }
    }

    /// Stops whatever moves by itself, and says whether that included the clock.
    pub(super) fn pause(&mut self) -> bool {
        self.drop_presses();
        if matches!(self.session.dealing, Some(Dealing::Running { .. })) {
            self.bot = None;
            self.board_changed();
        }
        self.interrupt_bot();
        if let Some(viewer) = &mut self.viewer {
            viewer.stop();
        }
        let running = self.session.recorder.is_running();
        if running {
            self.session.recorder.pause(self.now);
            self.save();
        }
        running
    }

    pub(super) fn on_hidden(&mut self) {
        self.pause();
        self.pages.paused_game = false;
    }
}
