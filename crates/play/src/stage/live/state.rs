//! The state of the current game, and what moves and pauses do to it.

use surefoot_records::{Category, Exposure, Group, Origin, Overview, Summary};
use surefoot_rules::{Assist, Cover, Move, Outcome, Status};
use surefoot_text::{Phrase, challenge, game, msg};

use super::activity::Activity;
use super::current::CurrentGame;
use crate::command::BestTimes;
use crate::context::Context;
use crate::request::{Request, Sound};
use crate::scene::message::Tone;
use crate::stage::study::Study;
use crate::stage::verdict::Verdict;

/// Why a game is paused, where that is not the player's own doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Waiting {
    /// It has lain so ever since it came from the store.
    SinceLoaded,
    /// It goes on once the pages close.
    ForPages,
}

/// The stage on which the current game is played.
#[derive(Debug)]
pub(crate) struct Live {
    pub(crate) current: CurrentGame,
    pub(super) activity: Activity,
    pub(in crate::stage) study: Study,
    pub(super) waiting: Option<Waiting>,
    /// When a cell was last opened, for the wink and the ending.
    pub(super) opened_at: Option<u64>,
    /// Whether a panel shows the time, to the millisecond.
    pub(super) has_panel: bool,
    /// Whether it is the first board since the start.
    pub(in crate::stage) is_first: bool,
}

impl Live {
    pub(crate) fn new(current: CurrentGame, xray: bool) -> Self {
        let over = current.game().status().is_over();
        let cursor = current.last_move.or(current.awaited().map(|it| it.first));
        Self {
            activity: if over { Activity::Ended(verdict_of(&current)) } else { Activity::Playing },
            study: Study::new(cursor.unwrap_or(current.game().grid().centre()), xray),
            waiting: None,
            opened_at: None,
            has_panel: false,
            is_first: false,
            current,
        }
    }

    /// Notes that the game has come from the store, and stores it as the current one again.
    pub(crate) fn loaded(&mut self, cx: &mut Context) {
        self.waiting = self.is_paused().then_some(Waiting::SinceLoaded);
        self.current.note_break(cx.now);
        self.current.save(cx);
    }

    /// Notes that the game has come from a file or a code, which holds its mines.
    pub(crate) fn arrived(&mut self, cx: &mut Context) {
        // A game that was handed over says so itself, and goes on as it was.
        let is_given = self.current.awaited().is_some();
        if self.current.header().exposure == Exposure::Unseen
            && !self.current.is_assisted()
            && !is_given
        {
            self.current.recorder.assist(Assist::Chosen, cx.now);
        }
        if !self.status().is_over() {
            self.current.save(cx);
        }
    }

    /// Shows what the reader of the game's file had to say, without hiding a result.
    pub(crate) fn pass_on(&mut self, notes: Phrase, cx: &mut Context) {
        match self.activity.verdict_mut() {
            Some(verdict) => verdict.footnote = Some(notes),
            None => cx.notify(Tone::Plain, notes),
        }
    }

    pub(super) fn status(&self) -> Status {
        self.current.game().status()
    }

    pub(super) fn is_paused(&self) -> bool {
        self.current.recorder.is_paused()
    }

    /// Drops whatever was worked out, or is being worked out, from the board as it was.
    pub(super) fn board_changed(&mut self, cx: &mut Context) {
        cx.outbox.cancel_except(&[]);
        self.study.board_changed();
    }

    /// Ends whatever goes on besides plain play, and says whether anything did.
    pub(super) fn interrupt(&mut self, cx: &mut Context) -> bool {
        let busy = !matches!(self.activity, Activity::Playing | Activity::Ended(_));
        if busy {
            self.activity = Activity::Playing;
            self.board_changed(cx);
        }
        busy
    }

    /// Makes a move. Where the first cell is given, any first move opens that. Only a script, which
    /// may know the board, then gets the move that it named too.
    pub(super) fn play(&mut self, played: Move, cx: &mut Context) {
        let Some(first) = self.current.awaited().map(|it| it.first) else {
            return self.make(played, cx);
        };
        self.study.cursor.cell = first;
        self.make(Move::Open(first), cx);
        self.current.follow_settings(cx);
        if cx.origin == Origin::Pipe && played.cell() != first && !self.status().is_over() {
            self.make(played, cx);
        }
    }

    /// Begins a board whose first cell is given, and says whether it did. Help begins it too: it would
    /// know nothing of that cell, and only a game that has begun keeps its help in the history.
    pub(super) fn open_given(&mut self, cx: &mut Context) -> bool {
        let first = self.current.awaited().map(|it| it.first);
        first.inspect(|&first| self.play(Move::Open(first), cx)).is_some()
    }

    fn make(&mut self, played: Move, cx: &mut Context) {
        let outcome = self.current.apply(played, cx);
        if outcome == Outcome::NeedsLayout {
            return self.deal(played.cell(), cx);
        }
        // Wording a flood takes a pass over all of it, so it is done only to be read out.
        if cx.profile.speaks {
            cx.said.push(game::effect(self.current.game(), played, outcome));
        }
        if outcome == Outcome::Unchanged {
            return;
        }
        if matches!(outcome, Outcome::Opened(_)) || self.status().is_over() {
            self.opened_at = Some(cx.now);
        }
        if cx.settings.sound && cx.profile.has_sound {
            cx.send(Request::Sound(match (self.status(), outcome) {
                (Status::Won, _) => Sound::Win,
                (Status::Lost, _) => Sound::Loss,
                (_, Outcome::Marked(_)) => Sound::Flag,
                _ => Sound::Open,
            }));
        }
        self.current.last_move = Some(played.cell());
        self.board_changed(cx);
        self.current.save(cx);
        if self.status().is_over() {
            self.end(cx);
        }
    }

    fn end(&mut self, cx: &mut Context) {
        let mut verdict = verdict_of(&self.current);
        verdict.by_bot = self.activity.bot().is_some();
        verdict.footnote =
            cx.notice.take().map(|it| it.1).filter(|it| *it == msg!(move_not_judged));
        self.activity = Activity::Ended(verdict);
        if self.status() == Status::Won
            && !self.current.is_assisted()
            && cx.origin == Origin::Player
        {
            cx.send(Request::Overview);
        }
    }

    /// Learns from the records whether this game has set a best time.
    pub(crate) fn rank(&mut self, overview: &Overview) {
        let id = self.current.header().id;
        let leads = |best: &[Summary]| matches!(best, [first, _, ..] if first.id == id);
        let list = |group: &Group| match group.category {
            Category::Unassisted if leads(&group.best) => Some(BestTimes::All),
            Category::Unassisted if leads(&group.best_flagless) => Some(BestTimes::Flagless),
            _ => None,
        };
        if let Some(verdict) = self.activity.verdict_mut() {
            verdict.best = overview.groups.iter().find_map(list);
        }
    }

    /// Makes moves that were chosen from a position, which shows no question marks, and before the
    /// deal no flags.
    pub(super) fn play_advice(&mut self, moves: &[Move], cx: &mut Context) {
        for &played in moves {
            if !matches!(self.activity, Activity::Playing | Activity::Bot(_)) {
                return;
            }
            match (played, self.current.game().cover(played.cell())) {
                // An earlier move's flood has reached it.
                (Move::Open(_), Cover::Open) => continue,
                (Move::Flag(cell), Cover::Question) | (Move::Open(cell), Cover::Flag) => {
                    self.play(Move::Flag(cell), cx);
                }
                _ => {}
            }
            self.play(played, cx);
        }
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        if self.current.recorder.undo(cx.now) {
            cx.said.push(msg!(undone));
            (self.activity, self.opened_at) = (Activity::Playing, None);
            self.board_changed(cx);
            self.current.follow_settings(cx);
            self.current.save(cx);
        } else if self.status() == Status::Won {
            cx.notify(Tone::Plain, msg!(no_undo_after_win));
        } else {
            cx.notify(Tone::Plain, msg!(nothing_to_undo));
        }
    }

    /// Stops whatever moves by itself, and says whether that included a clock.
    pub(super) fn pause(&mut self, cx: &mut Context) -> bool {
        match &mut self.activity {
            Activity::Dealing(deal) => return !std::mem::replace(&mut deal.then_pause, true),
            // Its move is shown afresh after the pause.
            Activity::Bot(bot) => {
                bot.due = None;
                cx.outbox.cancel_except(&[]);
            }
            _ => {}
        }
        let running = self.current.recorder.is_running();
        if running {
            self.current.recorder.pause(cx.now);
            self.current.save(cx);
        }
        running
    }

    pub(crate) fn resume(&mut self, cx: &Context) {
        if let Activity::Dealing(deal) = &mut self.activity {
            deal.then_pause = false;
        }
        self.waiting = None;
        self.current.recorder.resume(cx.now);
    }

    /// Notes help, which would be of no use on a covered board.
    pub(crate) fn helped(&mut self, assist: Assist, cx: &mut Context) {
        self.resume(cx);
        self.open_given(cx);
        self.current.assist(assist, cx);
    }
}

/// The verdict on a game that is over, still without its review.
fn verdict_of(current: &CurrentGame) -> Verdict {
    let mut verdict = Verdict::default();
    verdict.outcome =
        current.header().rival.as_ref().and_then(|_| challenge::outcome(&current.record(0)));
    verdict
}
