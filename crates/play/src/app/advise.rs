//! Help during a game: hints, the odds and x-ray.

use surefoot_rules::{Assist, Cover, Mines, Move, Position, StartRule, Status};

use super::bot::Bot;
use super::{App, Derived};
use crate::advice::Hint;
use crate::job::{Question, Sight};
use crate::lesson::{Lesson, Part};
use crate::outbox::Topic;
use crate::{Platform, Tone};

impl App {
    /// What the player sees of the board on show.
    pub(super) fn position(&self) -> Position {
        let game = self.game();
        game.position().unwrap_or_else(|| {
            let mines = match self.session.kind().mines {
                Mines::Count(count) => count,
                Mines::Chance(chance) => (chance * game.grid().len() as f64) as usize,
            };
            Position::hidden(game.grid(), mines)
        })
    }

    fn sight(&self) -> Sight {
        // A start rule promises nothing once the mines are placed.
        let dealt = self.session.game().layout().is_some();
        let start = if dealt { StartRule::Any } else { self.session.kind().start };
        Sight { position: self.position(), start, last_move: self.last_move }
    }

    /// Asks for the odds, the review and the bot's move, where they are wanted and out of date.
    pub(super) fn ask_for_what_is_stale(&mut self) {
        let over = self.game().status().is_over();
        if self.odds.as_ref().is_some_and(|odds| odds.stale) && !self.outbox.awaits(Topic::Odds) {
            if self.game().status() == Status::Won {
                self.odds = Some(Derived::fresh(None));
            } else {
                self.outbox.ask(Question::Odds(self.position()), self.now);
            }
        }
        if self.review.stale
            && (over || self.viewer.is_some())
            && !self.outbox.awaits(Topic::Review)
        {
            let (replay, kind) = self.shown();
            self.outbox.ask(Question::Review(Box::new(replay.clone()), kind.start), self.now);
        }
        self.bot = self.bot.take().filter(|_| !over);
        let idle = self.session.dealing.is_none() && !self.outbox.awaits(Topic::BotMove);
        if idle && self.is_at_play() && matches!(self.bot, Some(Bot::Thinking(_))) {
            self.outbox.ask(Question::BotMove(self.sight()), self.now);
        }
    }

    /// Notes the help that is on show in the game in hand.
    pub(super) fn note_assists(&mut self) {
        let shown = [(self.xray, Assist::Xray), (self.odds.is_some(), Assist::Odds)];
        for (_, assist) in shown.into_iter().filter(|&(on, _)| on) {
            self.assist(assist);
        }
    }

    pub(super) fn assist(&mut self, assist: Assist) {
        let before = self.session.recorder.replay().events.len();
        self.session.recorder.assist(assist, self.now);
        if self.session.recorder.replay().events.len() > before {
            self.save();
        }
    }

    /// Uncovers the game in hand for help that would be no use on a covered board.
    pub(super) fn resume_for_help(&mut self) {
        if self.viewer.is_none() {
            self.session.recorder.resume(self.now);
        }
    }

    pub(super) fn hint(&mut self) {
        if self.viewer.is_some() || self.session.game().status().is_over() {
            return self.proof();
        }
        self.resume_for_help();
        self.bot = None;
        match self.lesson.take().filter(Lesson::is_hint) {
            // A script that asks once too often must not have a move made for it.
            Some(lesson) if lesson.part == Part::Act && self.platform != Platform::Line => {
                self.play_advice(lesson.moves());
            }
            Some(mut lesson) => {
                lesson.advance();
                self.teach(lesson);
            }
            None if self.outbox.awaits(Topic::Hint) => self.hint_repeats += 1,
            None if self.outbox.awaits(Topic::Deal) => {}
            None => {
                self.hint_repeats = 0;
                self.assist(Assist::Hint);
                self.outbox.ask(Question::Hint(self.sight()), self.now);
            }
        }
    }

    /// Makes moves that were chosen from a position, which shows no question marks, and before the
    /// deal no flags.
    pub(super) fn play_advice(&mut self, moves: &[Move]) {
        for &played in moves {
            if self.session.game().status().is_over() {
                return;
            }
            let cover = self.session.game().cover(played.cell());
            match (played, cover) {
                // An earlier move's flood has reached it.
                (Move::Open(_), Cover::Open) => continue,
                (Move::Flag(cell), Cover::Question) | (Move::Open(cell), Cover::Flag) => {
                    self.play(Move::Flag(cell));
                }
                _ => {}
            }
            self.play(played);
        }
    }

    pub(super) fn on_hint(&mut self, hint: Option<Box<Hint>>) {
        let Some(hint) = hint else {
            return self.notify(Tone::Hint, "There is no hint for this position.");
        };
        let mut lesson = Lesson::hint(hint, self.platform);
        // Presses that came early count, but never play a move that has not been seen.
        for _ in 0..self.hint_repeats {
            if lesson.part != Part::Act {
                lesson.advance();
            }
        }
        self.teach(lesson);
    }

    /// Shows a lesson, and brings its cells into view.
    pub(super) fn teach(&mut self, lesson: Lesson) {
        if let Some(cell) = lesson.focus() {
            self.cursor.go(cell);
        }
        self.lesson = Some(lesson);
    }

    pub(super) fn toggle_odds(&mut self) {
        self.resume_for_help();
        self.odds = self.odds.is_none().then(Derived::default);
        self.said.push(format!("Odds {}.", if self.odds.is_some() { "on" } else { "off" }));
        if self.viewer.is_none() {
            self.note_assists();
        }
    }

    pub(super) fn toggle_xray(&mut self) {
        self.xray = !self.xray;
        self.said.push(format!("X-ray {}.", if self.xray { "on" } else { "off" }));
        if self.viewer.is_some() {
            return;
        }
        self.note_assists();
        if self.xray && self.session.game().layout().is_none() {
            let at_once =
                self.plan.start_rule(true) == StartRule::Any && !self.session.kind().no_guess;
            if !at_once {
                self.notify(
                    Tone::Plain,
                    "X-ray shows the mines once the first opening places them.",
                );
            } else if let Err(error) = self.session.deal_at_once() {
                self.complain(error);
            }
        }
    }
}
