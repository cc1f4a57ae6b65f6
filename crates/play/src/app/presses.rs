//! From the mouse and fingers to moves.

use surefoot_input::{
    Button, Conventions, Gesture, Mouse, MouseEvent, Preview, Touch, TouchEvent, TouchSettings,
};
use surefoot_rules::{Action, Cell, Cover, Move};

use super::App;
use crate::Request;
use crate::session::Dealing;

/// How soon a second press belongs to the first.
const DOUBLE_PRESS_MS: u64 = 400;

impl App {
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
        let settings = TouchSettings::default()
            .with_double_tap(self.settings.double_tap)
            .with_hold_ms(self.settings.hold_ms.into())
            .with_flag_mode(self.flag_mode);
        if let Some(gesture) = self.touch.handle(event, self.now, self.session.game(), settings) {
            self.on_gesture(gesture);
        }
    }

    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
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
            _ => {}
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
}
