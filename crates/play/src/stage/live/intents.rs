//! What each intent does to the current game.

use surefoot_advice::BotMove;
use surefoot_rules::{Assist, Cover, Move, StartRule, Status};
use surefoot_text::{advice, msg};

use super::activity::{Activity, Bot};
use super::state::{Live, Waiting};
use crate::command::Command;
use crate::context::Context;
use crate::intent::Intent;
use crate::job::Job;
use crate::outbox::Topic;
use crate::scene::message::Tone;
use crate::stage::interface::Transition;
use crate::stage::retry::retry;

impl Live {
    pub(super) fn obey(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        let asked = matches!(self.activity, Activity::AskingXray);
        if asked && !matches!(intent, Intent::Focus(_)) {
            self.activity = Activity::Playing;
        }
        match intent {
            Intent::Key(Command::Back) | Intent::Command(Command::Back) if asked => {}
            // The key lies beside those that move the cursor.
            Intent::Key(Command::Xray) if self.xray_would_spoil() => {
                self.interrupt(cx);
                self.resume(cx);
                self.activity = Activity::AskingXray;
            }
            Intent::Key(command) | Intent::Command(command) => return self.command(command, cx),
            Intent::Move(played) => self.by_player(played, cx),
            Intent::Miss(click) => self.current.recorder.miss(click, cx.now),
            Intent::Focus(cell) => self.study.cursor.cell = cell,
            Intent::Helped(assist) => self.helped(assist, cx),
            Intent::PageOpened if self.pause(cx) => self.waiting = Some(Waiting::ForPages),
            Intent::PagesClosed if self.waiting == Some(Waiting::ForPages) => self.resume(cx),
            Intent::PageOpened | Intent::PagesClosed | Intent::Drag(..) => {}
            Intent::Leave => {
                self.pause(cx);
                self.waiting.take_if(|waiting| *waiting == Waiting::ForPages);
            }
        }
        Transition::Stay
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let (game, cursor) = (self.current.game(), &mut self.study.cursor);
        let (paused, at) = (self.current.recorder.is_paused(), cursor.cell);
        match command {
            Command::Step(way) => cursor.step(game.grid(), way),
            Command::Skip(way) if !paused => cursor.skip(game, way),
            Command::Jump(way) => cursor.jump(game.grid(), way),
            Command::Open if game.cover(at) == Cover::Open => self.by_player(Move::Chord(at), cx),
            Command::Open => self.by_player(Move::Open(at), cx),
            Command::Flag => self.by_player(Move::Flag(at), cx),
            Command::Undo | Command::Pause | Command::Resume if paused => self.wake(cx),
            Command::Undo => self.undo(cx),
            Command::Pause => self.pause_or_say_why(cx),
            Command::Odds => {
                self.open_given(cx);
                self.resume(cx);
                self.study.toggle_odds(cx);
            }
            Command::Xray => self.toggle_xray(cx),
            Command::DealOrdinary => self.deal_again(None, cx),
            Command::DealFewer(mines) => self.deal_again(Some(mines), cx),
            Command::Back if self.interrupt(cx) => {}
            Command::Back if self.study.is_reasoning(cx) => self.board_changed(cx),
            Command::Back => return Transition::Menu,
            _ if self.status().is_over() => return self.look_back(command, cx),
            Command::Hint if self.open_given(cx) => {}
            Command::Hint => self.hint(cx),
            Command::Bot => self.toggle_bot(cx),
            Command::Proof if !self.study.turn_page() => cx.notify(Tone::Plain, msg!(proof_later)),
            Command::Retry => cx.notify(Tone::Plain, msg!(retry_later)),
            Command::Replay => cx.notify(Tone::Plain, msg!(replay_later)),
            _ => {}
        }
        Transition::Stay
    }

    /// The commands that mean something else once the game is over.
    #[inline(never)]
    fn look_back(&mut self, command: Command, cx: &mut Context) -> Transition {
        let Some(verdict) = self.activity.verdict() else { return Transition::Stay };
        let replay =
            |for_proof| Transition::Replay { verdict: Box::new(verdict.clone()), for_proof };
        match command {
            Command::Hint | Command::Proof if verdict.has_proof(self.status()) => {
                return replay(true);
            }
            Command::Hint | Command::Proof => cx.notify(Tone::Plain, msg!(nothing_to_prove)),
            Command::Replay => return replay(false),
            Command::Bot => return Transition::Bot,
            Command::Retry => {
                let (replay, kind) = (self.current.recorder.replay(), self.current.kind());
                return retry(replay, kind, self.study.cursor.cell, cx);
            }
            _ => {}
        }
        Transition::Stay
    }

    /// A move of the player's own, which takes the game back from the bot. On a paused game it
    /// only resumes, as the board could not be seen.
    fn by_player(&mut self, played: Move, cx: &mut Context) {
        if self.is_paused() {
            return self.wake(cx);
        }
        // A link's game is about to take this one's place.
        let is_leaving = self.status() == Status::Ready && cx.outbox.awaits(Topic::Read);
        if !is_leaving && !matches!(self.activity, Activity::Dealing(_)) {
            self.interrupt(cx);
            cx.notice = None;
            if self.current.game().grid().contains(played.cell()) {
                self.study.cursor.cell = played.cell();
            }
            self.play(played, cx);
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.resume(cx);
        cx.notice = None;
        cx.said.push(msg!(resumed));
    }

    fn pause_or_say_why(&mut self, cx: &mut Context) {
        match (self.pause(cx), &self.activity) {
            (true, _) => {}
            (false, Activity::Dealing(_)) => self.wake(cx),
            (false, _) => cx.notify(Tone::Plain, msg!(nothing_to_pause)),
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        // Until there is a board, the words about its deal would hide a hint.
        if !matches!(self.activity, Activity::Dealing(_) | Activity::DealFailed(..)) {
            self.interrupt(cx);
            self.resume(cx);
            let moves = self.study.hint(self.current.situation(), cx);
            self.play_advice(&moves, cx);
        }
    }

    fn xray_would_spoil(&self) -> bool {
        !self.status().is_over() && !self.study.xray && !self.current.has_had(Assist::Xray)
    }

    fn toggle_xray(&mut self, cx: &mut Context) {
        self.study.toggle_xray(cx);
        if !self.study.xray {
            return;
        }
        self.open_given(cx);
        self.current.assist(Assist::Xray, cx);
        let at_once =
            cx.next_game.start_rule(true) == StartRule::Any && !self.current.kind().no_guess;
        if !at_once && self.current.game().layout().is_none() {
            cx.notify(Tone::Plain, msg!(xray_later));
        } else if let Err(error) = self.current.deal_at_once() {
            cx.complain(&error);
        }
    }

    fn toggle_bot(&mut self, cx: &mut Context) {
        let playing = self.activity.bot().is_some();
        self.interrupt(cx);
        if playing {
            return cx.said.push(msg!(bot_stopped));
        }
        self.resume(cx);
        self.open_given(cx);
        if !self.status().is_over() {
            self.board_changed(cx);
            self.activity = Activity::Bot(Bot::default());
        }
    }

    pub(super) fn on_bot_move(&mut self, choice: Option<Box<BotMove>>, cx: &mut Context) {
        let Activity::Bot(bot) = &mut self.activity else { return };
        let Some(choice) = choice else { return self.activity = Activity::Playing };
        self.current.assist(Assist::Bot, cx);
        if !cx.profile.is_dialogue {
            self.study
                .cursor
                .go(choice.moves.first().map_or(self.study.cursor.cell, |it| it.cell()));
            return bot.show(choice, cx);
        }
        // In a dialogue it makes one move at once, and stops.
        self.play_advice(&choice.moves, cx);
        let reason = advice::step(&choice.why, false);
        match &mut self.activity {
            // A notice would hide the result.
            Activity::Ended(_) => return cx.said.insert(0, reason),
            Activity::Dealing(deal) => deal.bot = None,
            activity => *activity = Activity::Playing,
        }
        cx.notify(Tone::Hint, reason);
    }

    /// Lets the bot move when that is due, and asks for what the activity lacks.
    pub(super) fn carry_on(&mut self, cx: &mut Context) {
        if let Activity::Bot(Bot { choice: Some(choice), due }) = &mut self.activity
            && due.take_if(|due| *due <= cx.now).is_some()
        {
            let moves = choice.moves.clone();
            cx.notice = None;
            self.play_advice(&moves, cx);
        }
        let seen = !self.is_paused() && !cx.page_open;
        match &mut self.activity {
            Activity::Bot(Bot { due: None, .. }) if seen && !cx.outbox.awaits(Topic::BotMove) => {
                cx.ask(Job::BotMove(self.current.situation()));
            }
            Activity::Dealing(deal) if !cx.outbox.awaits(Topic::Deal) => {
                let (request, no_guess) = (deal.request, self.current.kind().no_guess);
                cx.ask(deal.range.map_or(Job::Deal(request), |range| Job::Seed {
                    range,
                    request,
                    no_guess,
                }));
            }
            Activity::Ended(verdict) => {
                verdict.update(self.current.recorder.replay(), self.current.kind().start, cx);
            }
            _ => {}
        }
    }
}
