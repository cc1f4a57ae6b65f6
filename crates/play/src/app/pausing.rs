//! Stopping the game, and taking it up again.

use super::App;
use crate::Tone;
use crate::session::Dealing;

impl App {
    /// Whether the game in hand is on show and uncovered.
    pub(super) fn is_at_play(&self) -> bool {
        !self.pages.is_open() && self.viewer.is_none() && !self.session.recorder.is_paused()
    }

    /// Resumes a paused game that the player has reached for, and says whether there was one.
    /// The reach is not also a move, as the board could not be seen.
    pub(super) fn wakes(&mut self) -> bool {
        let wakes = !self.pages.is_open() && self.viewer.is_none() && !self.is_at_play();
        if wakes {
            self.toggle_pause();
        }
        wakes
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
            self.session.waiting = false;
            self.save();
        }
        running
    }

    pub(super) fn on_hidden(&mut self) {
        self.pause();
        self.pages.paused_game = false;
    }
}
