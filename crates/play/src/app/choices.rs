//! Changing a setting, and making the game follow it.

use surefoot_rules::{Assist, Level, Seed, StartRule, Status};

use super::App;
use crate::settings::allowed_cell_size;
use crate::{Platform, Request, Setting, Tone};

/// The sizes that zooming by key or menu steps through.
const ZOOM_STEPS: [f32; 12] = [16., 20., 24., 28., 32., 36., 42., 48., 56., 64., 80., 96.];

impl App {
    pub(super) fn save_settings(&mut self) {
        self.outbox.send(Request::SaveSettings(self.settings.to_json()));
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.save_settings();
        self.follow_settings();
        let untouched = self.session.game().status() == Status::Ready && !self.session.stored;
        let chosen = [Assist::Chosen, Assist::Retry].map(|it| self.session.has_had(it));
        let replaceable = untouched && !chosen.contains(&true);
        if self.plan.set(setting) {
            if replaceable && self.viewer.is_none() {
                self.new_game();
            } else {
                self.notify(Tone::Plain, "That applies from the next game.");
            }
        }
    }

    /// Gives the game in hand the two rules that may change in mid-game.
    pub(super) fn follow_settings(&mut self) {
        let pocket = self.session.kind().level == Some(Level::Pocket);
        let chording = if pocket { self.settings.pocket_chording } else { self.settings.chording };
        if !self.session.game().status().is_over() {
            self.session.recorder.set_chording(chording, self.now);
            self.session.recorder.set_question_marks(self.settings.question_marks, self.now);
        }
    }

    /// Whether the board on show is larger than this face shows whole. There, zooming is a way of
    /// getting about, which should not decide how the next small board looks.
    fn is_large(&self) -> bool {
        let largest =
            if self.platform == Platform::Phone { Level::Beginner } else { Level::Expert };
        self.game().grid().len() > largest.spec(Seed::default(), StartRule::Any).grid().len()
    }

    pub(super) fn cell_size(&self) -> f32 {
        self.settings.large_cell_size.filter(|_| self.is_large()).unwrap_or(self.settings.cell_size)
    }

    pub(super) fn zoom_to(&mut self, size: f32) {
        let size = allowed_cell_size(size);
        if size != self.cell_size() {
            if self.is_large() {
                self.settings.large_cell_size = Some(size);
            } else {
                self.settings.cell_size = size;
            }
            self.save_settings();
        }
    }

    pub(super) fn zoom_in(&mut self) {
        let size = self.cell_size();
        self.zoom_to(ZOOM_STEPS.into_iter().find(|&it| it > size).unwrap_or(size));
    }

    pub(super) fn zoom_out(&mut self) {
        let size = self.cell_size();
        self.zoom_to(ZOOM_STEPS.into_iter().rfind(|&it| it < size).unwrap_or(size));
    }
}
