//! What to say beside the board, and what to offer next.

use surefoot_rules::{Action, Status};

use super::App;
use crate::advice::Chance;
use crate::lesson::{Lesson, Part};
use crate::outbox::Topic;
use crate::session::Dealing;
use crate::viewer::Viewer;
use crate::{Button, Command, Direction, Message, Page, Platform, Tone, words};

/// Work that is done sooner than this is never seen to have been under way.
pub(super) const PATIENCE_MS: u64 = 150;

impl App {
    /// Whether the job on `topic` has kept the player waiting.
    pub(super) fn is_slow(&self, topic: Topic, now: u64) -> bool {
        self.outbox.since(topic).is_some_and(|since| since + PATIENCE_MS <= now)
    }

    fn is_covered(&self) -> bool {
        self.viewer.is_none() && self.session.recorder.is_paused()
    }

    pub(super) fn message(&self) -> Option<Message> {
        let (tone, text) = if let Some(notice) = &self.notice {
            return Some(notice.clone());
        } else if self.is_covered() {
            (Tone::Plain, self.pause_notice())
        } else if let Some(Dealing::Failed { error, .. }) = &self.session.dealing {
            (Tone::Bad, words::sentence(error))
        } else if self.is_slow(Topic::Deal, self.now) {
            (Tone::Plain, "Dealing a board that needs no guess...".to_owned())
        } else if let Some(bot) = &self.bot {
            (Tone::Hint, bot.reason().to_owned())
        } else if let Some(lesson) = &self.lesson {
            (Tone::Hint, lesson.text())
        } else if self.is_slow(Topic::Hint, self.now) || self.is_slow(Topic::Explain, self.now) {
            (Tone::Plain, "Thinking...".to_owned())
        } else if let Some(viewer) = self.viewer.as_ref().filter(|it| it.step() < it.steps()) {
            self.commentary(viewer)
        } else if self.viewer.is_some() || self.game().status().is_over() {
            self.result()
        } else if let Some(missing) = self.game().missing_flags() {
            let left = if missing == 1 { "mine".to_owned() } else { format!("{missing} mines") };
            (Tone::Plain, format!("Every safe cell is open. Flag the last {left} to win."))
        } else if let Some(welcome) = self.welcome() {
            (Tone::Plain, welcome)
        } else if self.odds.as_ref()?.value.as_ref()?.is_exact() {
            return None;
        } else {
            (
                Tone::Plain,
                "These odds are estimates: the position is too large to count.".to_owned(),
            )
        };
        Some(Message::new(tone, text))
    }

    fn pause_notice(&self) -> String {
        let how = match self.platform {
            Platform::Line => return "Paused.".to_owned(),
            Platform::Terminal => "Press P",
            Platform::Window => "Click the board",
            Platform::Phone => "Tap the board",
        };
        let place = if self.session.waiting { " where you left off" } else { "" };
        format!("Paused{place}. {how} to go on.")
    }

    /// How to begin. A mouse needs telling only on the first board.
    fn welcome(&self) -> Option<String> {
        let flag = if self.settings.double_tap { "Double tap or hold" } else { "Hold" };
        match self.platform {
            _ if self.game().status() != Status::Ready => None,
            Platform::Phone => Some(format!("Tap to open. {flag} to flag.")),
            Platform::Terminal if self.board_id == 1 => {
                Some("Click to open, right-click to flag, or use the arrows and these keys.".into())
            }
            Platform::Window if self.board_id == 1 => {
                Some(format!("{}. Click to open, right-click to flag.", self.title()))
            }
            _ => None,
        }
    }

    /// How the game on show ended, and the verdict once it is in.
    fn result(&self) -> (Tone, String) {
        let time = surefoot_review::wording::time(self.shown().0.time_ms());
        let source = self.viewer.as_ref().and_then(|viewer| viewer.record.source.as_ref());
        let who = match source {
            Some(source) if !source.player.is_empty() => {
                surefoot_formats::printable(&source.player)
            }
            Some(_) => "The player".to_owned(),
            None => "You".to_owned(),
        };
        let (tone, headline) = match self.game().status() {
            Status::Won if self.viewer.is_none() && self.session.best_time => {
                (Tone::Good, format!("{who} won in {time}, your best time yet!"))
            }
            Status::Won => (Tone::Good, format!("{who} won in {time}.")),
            Status::Lost => (Tone::Bad, format!("{who} lost.")),
            Status::Ready | Status::Playing => {
                (Tone::Plain, format!("{who} stopped after {time}."))
            }
        };
        let review = self.review.value.as_ref().filter(|_| tone != Tone::Plain);
        let parts = [Some(headline), review.map(|it| it.sentence()), self.footnote.clone()];
        (tone, parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }

    /// What the viewer's next step is.
    fn commentary(&self, viewer: &Viewer) -> (Tone, String) {
        let guess = self.guesses().iter().find(|it| viewer.step_before(it.event) == viewer.step());
        match (guess, viewer.next_event().map(|event| event.action)) {
            (Some(guess), _) => {
                let risk = Chance::percent(guess.mine_chance);
                (
                    Tone::Hint,
                    format!("Next, a guess: {}, whose chance of a mine is {risk}%.", guess.cell),
                )
            }
            (None, Some(Action::Move(played))) => (Tone::Plain, format!("Next: {played}.")),
            (None, _) => (Tone::Plain, "Next: an undo.".to_owned()),
        }
    }

    pub(super) fn offers(&self) -> Vec<Button> {
        let usual = |commands: &[Command]| commands.iter().map(|&it| self.button(it)).collect();
        let cancel = Button::new("Cancel", Command::Back);
        if self.is_covered() {
            usual(&[Command::Pause, Command::NewGame])
        } else if let Some(Dealing::Failed { error, .. }) = &self.session.dealing {
            let fewer = error.fewer_mines().filter(|&count| count > 0);
            let fewer = fewer.map(|count| format!("Try {}", words::count(count, "mine")));
            let fewer = fewer.map(|label| Button::new(label, Command::DealFewer));
            let ordinary = Button::new("Ordinary board", Command::DealOrdinary);
            fewer.into_iter().chain([ordinary, cancel]).collect()
        } else if self.is_slow(Topic::Deal, self.now) {
            vec![cancel]
        } else if self.bot.is_some() {
            vec![Button::new("Stop the bot", Command::Bot), self.button(Command::Odds)]
        } else if let Some(lesson) = &self.lesson {
            self.lesson_offers(lesson)
        } else if let Some(viewer) = &self.viewer {
            self.viewer_offers(viewer)
        } else {
            match self.game().status() {
                Status::Lost => {
                    usual(&[Command::NewGame, Command::Proof, Command::Retry, Command::Replay])
                }
                Status::Won => {
                    usual(&[Command::NewGame, Command::Replay, Command::Show(Page::Records)])
                }
                Status::Ready if self.platform == Platform::Window && !self.game().can_undo() => {
                    usual(&[Command::Hint, Command::Odds, Command::Show(Page::Help)])
                }
                Status::Ready | Status::Playing => {
                    usual(&[Command::Hint, Command::Odds, Command::Undo])
                }
            }
        }
    }

    fn lesson_offers(&self, lesson: &Lesson) -> Vec<Button> {
        // A phone must fit three of these beside its switch.
        let [next, again, act] = match self.platform {
            Platform::Phone => ["Next", "Again", "The move"],
            _ => ["Next step", "From the top", "Show the move"],
        };
        let turn = lesson.on_last_of_several().map(|last| if last { again } else { next });
        let turn = turn.map(|label| Button::new(label, Command::Proof));
        let onward = match lesson.part {
            _ if !lesson.is_hint() => Some(Button::of(Command::Retry)),
            Part::Look => Some(Button::new("Why?", Command::Hint)),
            Part::Why => Some(Button::new(act, Command::Hint)),
            Part::Act => {
                (self.platform != Platform::Line).then(|| Button::new("Play it", Command::Hint))
            }
        };
        turn.into_iter().chain(onward).chain([Button::new("Close", Command::Back)]).collect()
    }

    fn viewer_offers(&self, viewer: &Viewer) -> Vec<Button> {
        let play = Button::new(if viewer.is_playing() { "Pause" } else { "Play" }, Command::Pause);
        let middle = if viewer.step() < viewer.steps() {
            let later = self.guess_steps(viewer).into_iter().any(|step| step > viewer.step());
            let next = Button::new("Next guess", Command::Skip(Direction::Right));
            [next.enabled(later), self.button(Command::Odds)]
        } else if self.mistake().is_some() {
            [self.button(Command::Proof), self.button(Command::Retry)]
        } else {
            [Button::new("Try this board", Command::Retry), self.button(Command::Odds)]
        };
        [play].into_iter().chain(middle).chain([Button::new("Close", Command::Back)]).collect()
    }
}
