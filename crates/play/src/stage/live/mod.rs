//! Playing the current game, and what is said and shown meanwhile.

mod activity;
pub(crate) mod current;
mod dealing;
mod intents;
mod shared;
pub(crate) mod state;

use surefoot_advice::Situation;
use surefoot_records::{Occasion, Record};
use surefoot_review::{Figures, Mistake};
use surefoot_rules::{Game, Status};
use surefoot_text::{Phrase, game, msg};

use super::figures;
use super::interface::{Kind, Stage, Transition};
use super::verdict::Verdict;
use crate::bindings::Icon;
use crate::command::{Command, Lesson, Page};
use crate::context::Context;
use crate::controls::Mode;
use crate::intent::Intent;
use crate::job::{Answer, Job};
use crate::outbox::Topic;
use crate::profile::Device;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::{Ending, Face, Scene};
use activity::Activity;
use state::{Live, Waiting};

/// How long the face winks.
const WINK_MS: u64 = 220;
/// How often a ghost's bar and the lead are drawn again.
const GHOST_MS: u64 = 250;
/// The same for the panel's time. It is no round number, so that every digit runs.
const PANEL_MS: u64 = 83;

impl Stage for Live {
    fn kind(&self) -> Kind {
        Kind::Live
    }

    fn mistakes(&self) -> Vec<surefoot_coach::Mistake> {
        let (id, replay) = (self.current.header().id, self.current.recorder.replay());
        self.activity.verdict().map_or_else(Vec::new, |verdict| verdict.puzzles(id, replay))
    }

    fn game(&self) -> &Game {
        self.current.game()
    }

    fn situation(&self) -> Situation {
        self.current.situation()
    }

    fn record(&self, now: u64) -> Option<Record> {
        Some(self.current.record(now))
    }

    fn is_at_stake(&self) -> bool {
        self.status() == Status::Playing && !self.current.is_assisted()
    }

    fn mode(&self) -> Mode {
        match self.activity {
            _ if self.is_paused() => Mode::Paused,
            Activity::Ended(_) => Mode::Watching,
            _ => Mode::Playing,
        }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        self.activity.verdict_mut().into_iter().for_each(Verdict::stop_waiting);
        self.obey(intent, cx)
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match (answer, &mut self.activity) {
            (Answer::Deal(dealt), _) => self.on_dealt(dealt, cx),
            (Answer::Seed(found), _) => self.on_seed(found, cx),
            (Answer::BotMove(choice), _) => self.on_bot_move(choice, cx),
            (Answer::Review(review), Activity::Ended(verdict)) => {
                verdict.answer(review, cx);
                // The cells that it names may be out of view.
                self.study.cursor.go(self.study.cursor.cell);
            }
            (answer, _) => {
                if let Some(assist) = self.study.answer(answer, cx) {
                    self.current.assist(assist, cx);
                }
            }
        }
        Transition::Stay
    }

    fn work_failed(&mut self, cx: &mut Context) {
        self.interrupt(cx);
        self.study.work_failed();
        self.activity.verdict_mut().into_iter().for_each(|it| it.work_failed(cx.now));
    }

    fn update(&mut self, cx: &mut Context) {
        self.carry_on(cx);
        self.has_panel = cx.has_panel();
        if self.status() != Status::Ready {
            cx.end_welcome();
        }
        if self.study.lacks_odds(cx) {
            cx.ask(Job::Odds(self.situation()));
        }
    }

    fn wake_at(&self, now: u64) -> Option<u64> {
        let recorder = &self.current.recorder;
        let races = self.current.shared.as_ref().is_some_and(|it| it.has_ghost());
        let step = match races {
            _ if self.has_panel => PANEL_MS,
            true => GHOST_MS,
            false => 1000,
        };
        let second = recorder.is_running().then(|| now + step - recorder.clock_ms(now) % step);
        let bot = self.activity.bot().and_then(|bot| bot.due);
        let review = self.activity.verdict().and_then(Verdict::wake_at);
        [second, self.wink_ends(now), bot, review].into_iter().flatten().min()
    }

    fn button(&self, command: Command, cx: &Context) -> Button {
        let (button, verdict) = (self.study.button(command, cx), self.activity.verdict());
        match command {
            Command::Pause if self.is_paused() => {
                Button::new(cx.words, msg!(resume), command).icon(Icon::Play)
            }
            Command::Pause => button.enabled(self.current.recorder.is_running()),
            Command::Undo => button.enabled(self.game().can_undo()),
            Command::Hint => button.enabled(verdict.is_none()),
            Command::Bot => button.selected(self.activity.bot().is_some()),
            Command::Replay
            | Command::Retry
            | Command::Show(Page::Challenge | Page::SaveReplay) => {
                button.enabled(verdict.is_some())
            }
            Command::Learn(Lesson::ThisGame) => button
                .enabled(verdict.is_some_and(|it| it.has_puzzle(self.current.recorder.replay()))),
            Command::Proof => button.enabled(verdict.is_some_and(|it| it.has_proof(self.status()))),
            _ => button,
        }
    }

    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        let (current, device) = (&self.current, cx.profile.device.name());
        let plain = match &self.activity {
            _ if self.is_paused() && cx.profile.is_dialogue => msg!(paused_briefly),
            _ if self.is_paused() && self.waiting == Some(Waiting::SinceLoaded) => {
                msg!(paused_where_left, device)
            }
            _ if self.is_paused() => msg!(paused, device),
            Activity::AskingXray => msg!(xray_question),
            Activity::DealFailed(_, error) => return Some((Tone::Bad, game::no_deal(error))),
            Activity::Dealing(deal) if cx.outbox.is_slow(Topic::Deal, cx.now) => deal
                .range
                .map_or(msg!(dealing, then_pause = deal.then_pause), |_| msg!(bbbv_dealing)),
            Activity::Ended(verdict) => {
                let replay = current.recorder.replay();
                return Some(verdict.message(current.header(), replay, self.status(), cx));
            }
            activity => {
                let bot = activity.bot().map(|bot| (Tone::Hint, bot.reason(cx)));
                let task = || Some((Tone::Plain, self.task(cx)?));
                return bot
                    .or_else(|| self.study.message(cx))
                    .or_else(task)
                    .or(self.study.remark());
            }
        };
        Some((Tone::Plain, plain))
    }

    fn offers(&self, cx: &Context) -> Vec<Button> {
        use Command::*;
        let usual = |commands: &[Command]| -> Vec<_> {
            commands.iter().map(|&it| self.button(it, cx)).collect()
        };
        let named = |label, command| Button::new(cx.words, label, command);
        let cancel = || named(msg!(cancel), Back);
        match &self.activity {
            _ if self.is_paused() => usual(&[Pause, NewGame]),
            Activity::AskingXray => {
                vec![Button { key: Some("Y"), ..named(msg!(xray_answer), Xray) }, cancel()]
            }
            Activity::DealFailed(_, error) => {
                let fewer = error.fewer_mines().filter(|&mines| mines > 0);
                let fewer = fewer.map(|mines| named(msg!(deal_fewer, mines), DealFewer(mines)));
                let deals = fewer.into_iter().chain([named(msg!(deal_ordinary), DealOrdinary)]);
                deals.map(|it| it.icon(Icon::New)).chain([cancel()]).collect()
            }
            Activity::Dealing(_) if cx.outbox.is_slow(Topic::Deal, cx.now) => vec![cancel()],
            activity if activity.bot().is_some() => {
                vec![named(msg!(stop_bot), Bot).icon(Icon::Close), self.button(Odds, cx)]
            }
            _ => self.study.offers(self.button(Retry, cx), cx).unwrap_or_else(|| {
                match self.status() {
                    Status::Lost | Status::Won => self.last_offers(cx),
                    Status::Ready if cx.practice.is_newcomer && !self.game().can_undo() => {
                        let welcome = named(msg!(new_here), Learn(Lesson::FirstSteps));
                        [usual(&[Hint, Odds]), vec![welcome.icon(Icon::Next)]].concat()
                    }
                    Status::Ready if cx.profile.has_menu_bar && !self.game().can_undo() => {
                        usual(&[Hint, Odds, Show(Page::Help)])
                    }
                    Status::Ready | Status::Playing => usual(&[Hint, Odds, Undo]),
                }
            }),
        }
    }

    fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        let (paused, awaited) = (self.is_paused(), self.current.awaited());
        let mut scene = self.study.scene(self.game(), self.activity.marks(), cx, now);
        scene.board.marks = awaited.map(|it| &it.marks).or(scene.board.marks);
        (scene.paused, scene.board.covered) = (paused, paused);
        (scene.live, scene.pause) = (self.mode() == Mode::Playing, self.button(Command::Pause, cx));
        (scene.title, scene.mines) = (cx.words.say(&self.title()), self.current.mines());
        scene.clock_ms = self.current.recorder.clock_ms(now);
        scene.rulers = !paused && (scene.rulers || self.activity.bot().is_some());
        scene.face = self.wink_ends(now).map_or(scene.face, |_| Face::Wink);
        match &self.activity {
            Activity::Playing if !paused && awaited.is_none() => {
                scene.race =
                    self.current.shared.as_ref().and_then(|it| it.race(scene.clock_ms, cx));
            }
            Activity::Dealing(deal) => {
                scene.board.preview = Some(surefoot_input::Preview::Cell(deal.request.first));
                // Most deals end early in their budget, so its start gets most of the bar.
                scene.progress = cx.outbox.is_slow(Topic::Deal, now).then(|| deal.progress.sqrt());
            }
            Activity::Ended(verdict) => {
                let last =
                    self.current.last_move.zip(self.opened_at).filter(|_| cx.settings.animation);
                let is_best = verdict.best.is_some();
                scene.ending = last.map(|(at, since)| Ending {
                    at,
                    age_ms: now.saturating_sub(since),
                    is_best,
                });
            }
            _ => {}
        }
        let so_far =
            || Figures::so_far(self.current.recorder.replay(), self.game(), scene.clock_ms);
        scene.figures = match self.activity.verdict().and_then(Verdict::figures) {
            Some(all) => figures::shown(all, false, cx),
            None if cx.has_panel() => figures::shown(&so_far(), true, cx),
            None => Vec::new(),
        };
        scene.is_bare = self.is_bare(cx);
        scene
    }
}

impl Live {
    /// The move that lost the game, and the board before it.
    pub(crate) fn mistake(&self) -> Option<(Situation, &Mistake)> {
        let mistake = self.activity.verdict()?.mistake()?;
        let position = self.current.recorder.replay().game_after(mistake.event).ok()?.position()?;
        Some((Situation { start: self.current.kind().start, ..position.into() }, mistake))
    }

    /// What the player may want to do once the game is over.
    fn last_offers(&self, cx: &Context) -> Vec<Button> {
        use Command::*;
        let (practise, won) = (Learn(Lesson::ThisGame), self.status() == Status::Won);
        let lead = self.current.header().occasion.map(|occasion| match occasion {
            Occasion::Daily(..) => Button::new(cx.words, msg!(calendar), Show(Page::Daily)),
            Occasion::Challenge => self.button(Show(Page::Compare), cx),
        });
        let rest: &[Command] = match (won, &lead) {
            (true, None) => {
                &[NewGame, Replay, Show(Page::Records), Show(Page::Challenge), practise]
            }
            (true, Some(_)) => &[NewGame, Replay, Show(Page::Challenge), practise],
            (false, None) => &[NewGame, Proof, Undo, Retry, Replay, practise],
            (false, Some(_)) => &[NewGame, Proof, Undo, Retry, Replay],
        };
        // A loss keeps every place, so that no button moves when its review comes in.
        let rest = rest.iter().map(|&it| self.button(it, cx)).filter(|it| it.enabled || !won);
        lead.into_iter().chain(rest).collect()
    }

    /// Whether nothing has to be read before play can go on.
    fn is_bare(&self, cx: &Context) -> bool {
        let is_plain = match self.activity {
            Activity::Playing | Activity::Ended(_) => true,
            Activity::Dealing(_) => !cx.outbox.is_slow(Topic::Deal, cx.now),
            _ => false,
        };
        is_plain && self.current.shared.is_none() && !self.study.is_reasoning(cx)
    }

    fn wink_ends(&self, now: u64) -> Option<u64> {
        self.opened_at.map(|at| at + WINK_MS).filter(|&end| now < end && !self.status().is_over())
    }

    fn title(&self) -> Phrase {
        let board = game::title(self.current.header());
        match self.current.bbbv {
            Some(range) => msg!(title_bbbv, board, least = range.least, most = range.most),
            None if self.current.is_assisted() => msg!(title_assisted, board),
            None => board,
        }
    }

    /// How to begin or to finish, where that is not plain. A mouse needs telling only once.
    fn task(&self, cx: &Context) -> Option<Phrase> {
        if let Some(mines) = self.game().missing_flags() {
            return Some(msg!(flag_the_rest, mines));
        }
        if let Some(shared) = self.current.awaited() {
            return Some(shared.introduction(self.current.header().occasion, cx));
        }
        match cx.profile.device {
            _ if self.status() != Status::Ready || cx.profile.is_dialogue => None,
            Device::Touch if cx.settings.flag_mode => Some(msg!(welcome_flag_mode)),
            Device::Touch => Some(msg!(welcome_touch, double_tap = cx.settings.double_tap)),
            Device::Keys => self.is_first.then(|| msg!(welcome_keys)),
            Device::Mouse => self.is_first.then(|| msg!(welcome_mouse, board = self.title())),
        }
    }
}
