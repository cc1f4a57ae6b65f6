//! Watching the bot play.

use surefoot_rules::Assist;

use super::App;
use crate::advice::BotMove;
use crate::lesson::Lesson;
use crate::{Platform, Tone};

/// The bot shows each reason for this long, and a little more for each letter of it.
const BOT_MS: u64 = 500;
const BOT_MS_A_LETTER: u64 = 12;

/// The bot at play.
#[derive(Debug)]
pub(super) enum Bot {
    /// It has yet to choose its move. The last reason stays up meanwhile.
    Thinking(String),
    /// It shows its reason, and moves when that has had time to be read.
    Showing { next: BotMove, due: u64 },
}

impl Bot {
    pub(super) fn reason(&self) -> &str {
        match self {
            Self::Thinking(last) => last,
            Self::Showing { next, .. } => &next.why.text,
        }
    }
}

impl App {
    pub(super) fn toggle_bot(&mut self) {
        if self.bot.is_some() {
            self.said.push("The bot has stopped.".to_owned());
            return self.stop_bot();
        }
        self.leave_viewer();
        if self.session.game().status().is_over() {
            self.new_game();
        }
        self.resume_for_help();
        self.board_changed();
        self.assist(Assist::Bot);
        self.bot = Some(Bot::Thinking("The bot is thinking.".to_owned()));
    }

    /// Stops the bot, and takes down its reasoning.
    pub(super) fn stop_bot(&mut self) {
        if self.bot.take().is_some() {
            self.board_changed();
        }
    }

    pub(super) fn on_bot_move(&mut self, next: Option<BotMove>) {
        let (Some(_), Some(next)) = (self.bot.take(), next) else { return };
        if self.platform == Platform::Line {
            self.play_advice(&next.moves);
            // A notice would hide the result.
            return if self.session.game().status().is_over() {
                self.said.insert(0, next.why.text)
            } else {
                self.notify(Tone::Hint, next.why.text)
            };
        }
        self.lesson = Some(Lesson::proof(vec![next.why.clone()], self.platform));
        if let Some(played) = next.moves.first() {
            self.cursor.go(played.cell());
        }
        let due = self.now + BOT_MS + BOT_MS_A_LETTER * next.why.text.len() as u64;
        self.bot = Some(Bot::Showing { next, due });
    }

    /// Takes back the move that the bot was showing, so that it is shown afresh after a pause.
    pub(super) fn interrupt_bot(&mut self) {
        if let Some(bot) = &mut self.bot {
            *bot = Bot::Thinking(bot.reason().to_owned());
            self.board_changed();
        }
    }

    /// When the bot moves.
    pub(super) fn bot_due(&self) -> Option<u64> {
        match self.bot {
            Some(Bot::Showing { due, .. }) => Some(due),
            _ => None,
        }
    }

    pub(super) fn tick_bot(&mut self) {
        if self.bot_due().is_some_and(|due| due <= self.now)
            && let Some(Bot::Showing { next, .. }) = self.bot.take()
        {
            (self.bot, self.notice) = (Some(Bot::Thinking(next.why.text)), None);
            self.play_advice(&next.moves);
        }
    }
}
