//! Looking back on a game: the viewer, the proof of a better move, and the retry.

use surefoot_records::{Kind, Record};
use surefoot_review::{Guess, Mistake, Verdict};
use surefoot_rules::{Action, Assist, Error, Replay, Start, Status};

use super::App;
use crate::job::Question;
use crate::session::Session;
use crate::viewer::Viewer;
use crate::{Command, Direction, Tone};

impl App {
    /// The record of the game on show.
    pub(super) fn shown(&self) -> (&Replay, Kind) {
        match &self.viewer {
            Some(viewer) => (&viewer.record.replay, viewer.record.kind),
            None => (self.session.recorder.replay(), self.session.kind()),
        }
    }

    pub(super) fn mistake(&self) -> Option<&Mistake> {
        self.review.value.as_ref()?.mistake.as_ref()
    }

    pub(super) fn guesses(&self) -> &[Guess] {
        self.review.value.as_ref().map_or(&[], |review| &review.guesses)
    }

    fn is_in_hand(&self, record: &Record) -> bool {
        record.id == self.session.header().id && self.session.game().status().is_over()
    }

    /// Lays the viewer over the game in hand, which waits, paused.
    pub(super) fn view(&mut self, record: Record) -> Result<(), Error> {
        let viewer = Viewer::new(record)?;
        self.leave_viewer();
        self.pause();
        (self.bot, self.opened_at) = (None, None);
        let same_board = self.is_in_hand(&viewer.record);
        self.viewer = Some(viewer);
        if !same_board {
            self.show_another_board();
        }
        Ok(())
    }

    pub(super) fn leave_viewer(&mut self) {
        let Some(viewer) = self.viewer.take() else { return };
        // Help that was switched on to study a replay must not spoil the game beneath.
        self.xray &= self.session.has_had(Assist::Xray);
        self.odds = None;
        if self.is_in_hand(&viewer.record) {
            self.cursor.go(self.last_move.unwrap_or(self.cursor.cell));
            self.board_changed();
        } else {
            self.show_another_board();
        }
    }

    /// Makes sure that the viewer is open, which it can be once the game is over.
    fn enter_viewer(&mut self) -> bool {
        if self.viewer.is_none() && self.session.game().status().is_over() {
            _ = self.view(self.session.record(self.now));
        }
        self.viewer.is_some()
    }

    pub(super) fn toggle_replay(&mut self) {
        if self.viewer.is_some() {
            self.leave_viewer();
        } else if self.enter_viewer() {
            self.toggle_playback();
        } else {
            self.notify(Tone::Plain, "The replay is there once the game is over.");
        }
    }

    fn toggle_playback(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        if viewer.is_playing() {
            viewer.stop()
        } else {
            viewer.play(self.now)
        }
        self.viewer_moved();
    }

    fn seek(&mut self, step: usize) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.stop();
        viewer.seek(step);
        self.viewer_moved();
    }

    pub(super) fn tick_viewer(&mut self) {
        if self.viewer.as_mut().is_some_and(|viewer| viewer.tick(self.now)) {
            self.viewer_moved();
        }
    }

    fn viewer_moved(&mut self) {
        // A review that is under way is of the whole game, so it goes on.
        self.outbox.forget_all_but_review();
        self.lesson = None;
        if let Some(odds) = &mut self.odds {
            odds.stale = true;
        }
        let last = self.viewer.as_ref().and_then(Viewer::last_event);
        if let Some(Action::Move(played)) = last.map(|event| event.action) {
            self.cursor.go(played.cell());
        }
    }

    /// The steps that stand just before a guess.
    pub(super) fn guess_steps(&self, viewer: &Viewer) -> Vec<usize> {
        self.guesses().iter().map(|guess| viewer.step_before(guess.event)).collect()
    }

    /// Gives the viewer its meaning of a command, and says whether it has one.
    pub(super) fn steer_viewer(&mut self, command: Command) -> bool {
        use Direction::{Down, Left, Right, Up};
        let Some(viewer) = &self.viewer else { return false };
        let (step, guesses) = (viewer.step(), self.guess_steps(viewer));
        let target = match command {
            Command::Open | Command::Pause => {
                self.toggle_playback();
                return true;
            }
            Command::Seek(step) => step,
            Command::Step(Left | Up) | Command::Undo => step.saturating_sub(1),
            Command::Step(Right | Down) => step + 1,
            Command::Skip(Left | Up) => guesses.into_iter().rfind(|&at| at < step).unwrap_or(0),
            Command::Skip(Right | Down) => {
                guesses.into_iter().find(|&at| at > step).unwrap_or(usize::MAX)
            }
            Command::Jump(Left | Up) => 0,
            Command::Jump(Right | Down) => usize::MAX,
            _ => return false,
        };
        self.seek(target);
        true
    }

    /// Turns the page of the reasoning on show; after a loss, starts with why it was lost.
    pub(super) fn proof(&mut self) {
        if let Some(mut lesson) = self.lesson.take() {
            lesson.turn_page();
            return self.teach(lesson);
        }
        if self.viewer.is_none() && !self.session.game().status().is_over() {
            return self.notify(Tone::Plain, "A proof follows a loss. Until then, ask for a hint.");
        }
        let blunder = self.review.value.as_ref().is_some_and(|it| it.verdict == Verdict::Blunder);
        let Some(mistake) = self.mistake() else {
            if !self.review.stale {
                self.notify(Tone::Plain, "No mine ended this game, so there is nothing to prove.");
            }
            return;
        };
        let (event, cell) =
            (mistake.event, mistake.better.filter(|_| !blunder).unwrap_or(mistake.cell));
        self.enter_viewer();
        self.seek(self.viewer.as_ref().map_or(0, |viewer| viewer.step_before(event)));
        self.outbox.ask(Question::Explain(self.position(), cell), self.now);
    }

    /// Plays the board on show again: from just before its mistake, or else from the start.
    pub(super) fn retry(&mut self) {
        if self.viewer.is_none() && !self.session.game().status().is_over() {
            return self.notify(Tone::Plain, "A game can be retried once it is over.");
        }
        if let Err(error) = self.begin_retry() {
            self.complain(error);
        }
    }

    fn begin_retry(&mut self) -> Result<(), Error> {
        let (id, unix_ms, cursor) = (self.new_id(), self.unix_ms(), self.cursor.cell);
        let (replay, kind) = self.shown();
        let (start, place) = match before_the_loss(replay)? {
            Some(start) => (Some(start), "just before the mistake"),
            // Logic clears a no-guess board only from the cell that it was dealt for.
            None if kind.no_guess => (after_the_opening(replay)?, "the start"),
            None => (None, "the start"),
        };
        let mut again = Replay::undealt(replay.grid, replay.rules).with_start(start);
        again.layout.clone_from(&replay.layout);
        let session = Session::new(Record::new(id, unix_ms, again, kind))?;

        self.leave_viewer();
        self.switch_to(session);
        self.cursor.go(cursor);
        self.session.recorder.assist(Assist::Retry, self.now);
        self.session.recorder.resume(self.now);
        self.save();
        self.notify(Tone::Plain, format!("The same board again, from {place}."));
        Ok(())
    }
}

/// How a lost game stood before the move that lost it.
fn before_the_loss(replay: &Replay) -> Result<Option<Start>, Error> {
    let mut game = replay.begin()?;
    let mut lost_at = None;
    for event in &replay.events {
        let before = game.status();
        event.action.apply(&mut game);
        if before != game.status() {
            lost_at = (game.status() == Status::Lost).then_some(event.at_ms);
        }
    }
    let lost_at = lost_at.filter(|_| game.undo());
    Ok(lost_at.map(|elapsed_ms| Start { covers: game.covers().to_vec(), elapsed_ms }))
}

/// How a game stood once its first cell was open, unless that ended it.
fn after_the_opening(replay: &Replay) -> Result<Option<Start>, Error> {
    let (mut game, mut events) = (replay.begin()?, replay.events.iter());
    while game.status() == Status::Ready
        && let Some(event) = events.next()
    {
        event.action.apply(&mut game);
    }
    let goes_on = game.status() == Status::Playing;
    Ok(goes_on.then(|| Start { covers: game.covers().to_vec(), elapsed_ms: 0 }))
}
