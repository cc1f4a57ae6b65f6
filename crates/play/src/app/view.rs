//! Building the scene, and knowing when it next changes by itself.

use surefoot_review::Verdict;
use surefoot_rules::Status;

use super::App;
use super::status::PATIENCE_MS;
use crate::board_view::BoardView;
use crate::outbox::Topic;
use crate::session::Dealing;
use crate::{Ending, Face, Scene, Timeline, words};

/// How long the face winks.
const WINK_MS: u64 = 220;

impl App {
    /// What to draw.
    pub fn scene(&self, now: u64) -> Scene<'_> {
        let (game, viewer) = (self.game(), self.viewer.as_ref());
        let paused = viewer.is_none() && self.session.recorder.is_paused();
        let mines = match viewer {
            Some(_) => game.layout().map(|layout| layout.mines()),
            None => self.session.mines(),
        };
        let at_end = viewer.map_or(game.status().is_over(), |it| it.step() == it.steps());
        let review = self.review.value.as_ref().filter(|_| at_end);
        Scene {
            board_id: self.board_id,
            grid: game.grid(),
            cell_size: self.cell_size(),
            title: self.title(),
            status: game.status(),
            face: self.face(now),
            counter: mines.map(|mines| mines as i64 - game.flags() as i64),
            clock_ms: viewer.map_or(self.session.recorder.clock_ms(now), |it| it.clock_ms(now)),
            paused,
            cursor: self.cursor.cell,
            cursor_moves: self.cursor.moves,
            cursor_visible: (self.cursor.visible || viewer.is_some() && !at_end) && !paused,
            flag_mode: self.flag_mode,
            message: self.message(),
            rulers: !paused && self.speaks_of_cells(),
            figures: review.map_or_else(Vec::new, |review| review.figures.rows()),
            offers: self.offers(),
            progress: match self.session.dealing {
                Some(Dealing::Running { progress, .. }) if self.is_slow(Topic::Deal, now) => {
                    // Most deals end early in their budget, so its start gets most of the bar.
                    Some(progress.sqrt())
                }
                _ => None,
            },
            timeline: viewer.map(|viewer| Timeline {
                step: viewer.step(),
                steps: viewer.steps(),
                guesses: self.guess_steps(viewer),
            }),
            pointer: viewer.and_then(|viewer| viewer.pointer(now)),
            ending: self.ending(now),
            warning: self.warning.as_deref(),
            announcement: (self.announcement.0, &self.announcement.1),
            panel: self.panel(),
            board: self.board_view(paused, now),
        }
    }

    fn board_view(&self, covered: bool, now: u64) -> BoardView<'_> {
        // The last odds stay up for a moment, so that the overlay does not blink at each move.
        let odds = self.odds.as_ref().filter(|_| !self.is_slow(Topic::Odds, now));
        let guesses = self.viewer.as_ref().map_or(0, |viewer| {
            self.guesses().partition_point(|guess| viewer.step_before(guess.event) <= viewer.step())
        });
        // The marks of earlier guesses would drown a proof.
        let earliest = if self.lesson.is_some() { guesses.saturating_sub(1) } else { 0 };
        let explained = self.mistake().filter(|_| self.lesson.is_some());
        let poor = explained.filter(|mistake| mistake.verdict == Verdict::PoorGuess);
        BoardView {
            game: self.game(),
            covered,
            xray: self.xray,
            preview: self.preview(),
            odds: odds.and_then(|odds| odds.value.as_ref()),
            lesson: self.lesson.as_ref(),
            guesses: &self.guesses()[earliest..guesses],
            better: poor.and_then(|mistake| mistake.better.zip(mistake.better_chance)),
        }
    }

    pub(super) fn title(&self) -> String {
        let (replay, kind) = self.shown();
        let board = words::kind(replay.grid, kind);
        match self.viewer.as_ref().map(|viewer| &viewer.record.source) {
            Some(Some(source)) => {
                format!("Replay from {}: {board}", surefoot_formats::printable(&source.format))
            }
            Some(None) => format!("Replay: {board}"),
            None if replay.assisted_from().is_some() => format!("{board}, assisted"),
            None => board,
        }
    }

    fn speaks_of_cells(&self) -> bool {
        let verdict = self.mistake().filter(|_| self.game().status() == Status::Lost);
        let pointed = verdict.is_some_and(|it| it.better.or(it.provable()).is_some());
        pointed || self.lesson.is_some() || self.bot.is_some() || self.viewer.is_some()
    }

    fn face(&self, now: u64) -> Face {
        match self.game().status() {
            Status::Won => Face::Happy,
            Status::Lost => Face::Sad,
            _ if self.opened_at.is_some_and(|at| now < at + WINK_MS) => Face::Wink,
            _ => Face::Smile,
        }
    }

    fn ending(&self, now: u64) -> Option<Ending> {
        let shows = self.settings.animation && self.game().status().is_over();
        let since = self.opened_at.filter(|_| shows)?;
        Some(Ending { at: self.last_move?, age_ms: now.saturating_sub(since) })
    }

    /// When to send [`crate::Input::Tick`] and draw again, if nothing else happens first.
    pub fn wake_at(&self, now: u64) -> Option<u64> {
        let recorder = &self.session.recorder;
        let second = recorder.is_running().then(|| now + 1000 - recorder.clock_ms(now) % 1000);
        let wink = self.opened_at.filter(|_| self.face(now) == Face::Wink).map(|at| at + WINK_MS);
        let slow = [Topic::Deal, Topic::Hint, Topic::Explain, Topic::Odds].map(|topic| {
            self.outbox.since(topic).map(|since| since + PATIENCE_MS).filter(|&at| at > self.now)
        });
        let viewer = self.viewer.as_ref().and_then(|viewer| viewer.wake_at(now));
        let timers =
            [second, wink, viewer, self.bot_due(), self.touch.deadline(self.session.game())];
        timers.into_iter().chain(slow).flatten().min()
    }
}
