//! What every stage does, and where it can lead.

use std::fmt;

use surefoot_advice::{Diagram, Situation};
use surefoot_coach::Mistake;
use surefoot_records::Record;
use surefoot_rules::{Cell, Game};
use surefoot_text::Phrase;

use super::verdict::Verdict;
use crate::command::{Command, Page};
use crate::context::Context;
use crate::controls::Mode;
use crate::input::Key;
use crate::intent::Intent;
use crate::job::Answer;
use crate::scene::Scene;
use crate::scene::button::Button;
use crate::scene::message::Tone;

/// A kind of stage. Only one of each is open at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Live,
    Replay,
    Analysis,
    Lesson,
}

/// Something that fills the screen. It owns its state, which goes when it does.
pub(crate) trait Stage {
    fn kind(&self) -> Kind;

    /// What `key` asks for here, if that is not what it usually does.
    fn own_key(&self, _key: Key) -> Option<Command> {
        None
    }

    /// The mistakes of the finished game that it shows.
    fn mistakes(&self) -> Vec<Mistake> {
        Vec::new()
    }

    /// The board that it shows.
    fn game(&self) -> &Game;

    /// That board as the player sees it.
    fn situation(&self) -> Situation;

    /// The same, to analyse.
    fn diagram(&self) -> Diagram {
        Diagram::new(self.situation().position)
    }

    /// Whether help with that board would cost a game its place in the records.
    fn is_at_stake(&self) -> bool {
        false
    }

    /// The whole game, to hand over, if it is one.
    fn record(&self, now: u64) -> Option<Record>;

    /// The same, if it is a challenge whose two games may be seen.
    fn finished_challenge(&self, now: u64) -> Option<Record> {
        let is_over = |it: &Record| it.source.is_some() || it.summary().progress.is_over();
        self.record(now).filter(|it| it.rival.is_some() && is_over(it))
    }

    /// What a press on the board does.
    fn mode(&self) -> Mode;

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition;

    /// Takes the answer to a job that it asked for.
    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition;

    /// No job that it asked for will be answered.
    fn work_failed(&mut self, cx: &mut Context);

    /// Lets time pass, and asks for whatever it lacks. It is called before and after each input.
    fn update(&mut self, cx: &mut Context);

    /// When `update` next has something to do, or the scene changes by itself.
    fn wake_at(&self, now: u64) -> Option<u64>;

    /// The button for a command, in the state that this stage gives it.
    fn button(&self, command: Command, cx: &Context) -> Button;

    /// What to say beside the board.
    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)>;

    /// What the player may want to do now.
    fn offers(&self, cx: &Context) -> Vec<Button>;

    /// What to draw, but for the parts that belong to the controls and the pages.
    fn scene(&self, cx: &Context, now: u64) -> Scene<'_>;
}

/// Not a bound of the trait, which would keep every type's `Debug` in the phone's download.
impl fmt::Debug for dyn Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Stage")
    }
}

/// What follows an intent.
#[derive(Debug)]
pub(crate) enum Transition {
    Stay,
    /// The stage now shows another board.
    NewBoard,
    /// Back to the stage underneath.
    Close,
    /// Back to the stage underneath, and this page.
    CloseTo(Page),
    /// There was nothing to go back from.
    Menu,
    /// A new game, which the bot plays.
    Bot,
    /// This board becomes the current game, with the cursor here and this to say.
    Retry(Box<Record>, Cell, Phrase),
    /// The replay of the current game, which plays or else shows why it was lost.
    Replay {
        verdict: Box<Verdict>,
        for_proof: bool,
    },
}
