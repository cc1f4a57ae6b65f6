//! What is going on in the current game. Whether it is paused is the clock's to say.

use surefoot_advice::{BotMove, Marks};
use surefoot_deal::{BbbvRange, DealError, Request};
use surefoot_rules::Cell;
use surefoot_text::{Phrase, advice, msg};

use crate::context::Context;
use crate::stage::verdict::Verdict;

/// The bot shows each reason for this long, and a little more for each letter of it.
const BOT_MS: u64 = 500;
const BOT_MS_A_LETTER: u64 = 12;

#[derive(Debug, Default)]
pub(super) enum Activity {
    #[default]
    Playing,
    /// The player is asked whether x-ray was meant.
    AskingXray,
    Dealing(Deal),
    /// No no-guess board was found from this first cell.
    DealFailed(Cell, DealError),
    Bot(Bot),
    Ended(Verdict),
}

/// A search for a board.
#[derive(Debug)]
pub(super) struct Deal {
    pub(super) request: Request,
    /// The range of 3BV, until a seed is found for it.
    pub(super) range: Option<BbbvRange>,
    pub(super) progress: f32,
    /// The bot, if it made the first move and so goes on afterwards.
    pub(super) bot: Option<Bot>,
    /// Whether a pause has been asked for, which begins once there is a clock to stop.
    pub(super) then_pause: bool,
}

/// The bot at play.
#[derive(Debug, Default)]
pub(super) struct Bot {
    /// Its latest choice. The reason stays up while it thinks of the next.
    pub(super) choice: Option<Box<BotMove>>,
    /// When it makes that move, unless it has.
    pub(super) due: Option<u64>,
}

impl Bot {
    /// Shows a choice for as long as its reason takes to read.
    pub(super) fn show(&mut self, choice: Box<BotMove>, cx: &Context) {
        self.choice = Some(choice);
        let letters = cx.words.say(&self.reason(cx)).chars().count();
        self.due = Some(cx.now + BOT_MS + BOT_MS_A_LETTER * letters as u64);
    }

    pub(super) fn reason(&self, cx: &Context) -> Phrase {
        let reason = self.choice.as_ref().map(|choice| advice::step(&choice.why, cx.turned));
        reason.unwrap_or_else(|| msg!(bot_thinking))
    }
}

impl Activity {
    pub(super) fn bot(&self) -> Option<&Bot> {
        match self {
            Self::Bot(bot) => Some(bot),
            Self::Dealing(deal) => deal.bot.as_ref(),
            _ => None,
        }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        if let Self::Ended(verdict) = self { Some(verdict) } else { None }
    }

    pub(super) fn verdict_mut(&mut self) -> Option<&mut Verdict> {
        if let Self::Ended(verdict) = self { Some(verdict) } else { None }
    }

    /// The cells that its message is about.
    pub(super) fn marks(&self) -> Option<&Marks> {
        match self {
            Self::Bot(Bot { choice: Some(choice), due: Some(_) }) => Some(&choice.why.marks),
            Self::Ended(verdict) => verdict.marks(),
            _ => None,
        }
    }
}
