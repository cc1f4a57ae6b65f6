//! Looking back on a game: its replay, and why it was lost.

mod playback;

use surefoot_advice::{Marks, Situation};
use surefoot_records::{Record, Update};
use surefoot_review::Guess;
use surefoot_rules::{Action, Cell, Error, Event, Game, Move, Position};
use surefoot_text::{Phrase, challenge, game, msg, review, units};

use super::interface::{Kind, Stage, Transition};
use super::retry::retry;
use super::study::Study;
use super::verdict::Verdict;
use crate::bindings::Icon;
use crate::command::{Command, Direction, Page};
use crate::context::Context;
use crate::controls::Mode;
use crate::intent::Intent;
use crate::job::{Answer, Job};
use crate::outbox::Topic;
use crate::request::Request;
use crate::scene::button::Button;
use crate::scene::message::{Tone, shown};
use crate::scene::{Scene, Timeline};
use crate::stage::figures;
use playback::{Playback, REAL_TIME, SPEEDS};

#[derive(Debug)]
pub(super) struct Replay {
    playback: Playback,
    study: Study,
    verdict: Verdict,
    /// The cells that are named just before a guess.
    guess_marks: Option<Marks>,
    /// Whether the store has this game.
    kept: bool,
    /// Whether it was opened only for the proof of its loss, and so closes with that.
    pub(super) for_proof: bool,
    /// Whether the proof was asked for before the review was in.
    wants_proof: bool,
}

impl Replay {
    /// Shows the end of `record`.
    #[inline(never)]
    pub(super) fn new(
        record: Record,
        mut verdict: Verdict,
        kept: bool,
        xray: bool,
    ) -> Result<Self, Error> {
        verdict.outcome = challenge::outcome(&record);
        let playback = Playback::new(record)?;
        let last = cell_of(playback.last_event()).unwrap_or(playback.game().grid().centre());
        let study = Study::new(last, xray);
        Ok(Self {
            playback,
            study,
            verdict,
            guess_marks: None,
            kept,
            for_proof: false,
            wants_proof: false,
        })
    }

    fn toggle_playing(&mut self, cx: &mut Context) {
        if self.playback.is_playing() {
            self.playback.stop()
        } else {
            self.playback.play(cx.now)
        }
        self.moved(cx);
    }

    fn seek(&mut self, step: usize, cx: &mut Context) {
        self.playback.stop();
        self.playback.seek(step);
        self.moved(cx);
    }

    fn moved(&mut self, cx: &mut Context) {
        // A review that is under way is of the whole game, so it goes on.
        cx.outbox.cancel_except(&[Topic::Review]);
        self.study.board_changed();
        (self.for_proof, self.wants_proof) = (false, false);
        let guess = self.next_guess().filter(|_| !self.playback.is_playing());
        let cell = guess.map(|guess| guess.cell).or(cell_of(self.playback.last_event()));
        self.guess_marks = self.next_guess().map(Guess::cells);
        self.study.cursor.go(cell.unwrap_or(self.study.cursor.cell));
    }

    /// The steps that stand just before a guess.
    fn guess_steps(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.verdict.guesses().iter().map(|guess| self.playback.step_before(guess.event))
    }

    /// The guess that the next step makes, if it makes one.
    fn next_guess(&self) -> Option<&Guess> {
        let nth = self.guess_steps().position(|step| step == self.playback.step())?;
        self.verdict.guesses().get(nth)
    }

    fn at_end(&self) -> bool {
        self.playback.step() == self.playback.steps()
    }

    /// Shows the board before the mistake, and asks why it was one.
    fn prove(&mut self, cx: &mut Context) {
        self.wants_proof = !self.verdict.is_in();
        match self.verdict.mistake().cloned() {
            Some(mistake) => {
                let for_proof = self.for_proof;
                self.seek(self.playback.step_before(mistake.event), cx);
                self.for_proof = for_proof;
                cx.ask(Job::Explain(self.situation(), mistake));
            }
            None if self.verdict.is_in() => cx.notify(Tone::Plain, msg!(nothing_to_prove)),
            None => {}
        }
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Transition {
        use Direction::{Down, Left, Right, Up};
        let step = self.playback.step();
        match command {
            Command::Open | Command::Pause => self.toggle_playing(cx),
            Command::Slower => self.playback.set_speed(self.playback.speed() / 2),
            Command::Faster => self.playback.set_speed(self.playback.speed() * 2),
            Command::Seek(step) => self.seek(step, cx),
            Command::Step(Left | Up) | Command::Undo => self.seek(step.saturating_sub(1), cx),
            Command::Step(Right | Down) => self.seek(step + 1, cx),
            Command::Skip(Left | Up) => {
                let earlier = self.guess_steps().rfind(|&at| at < step);
                self.seek(earlier.unwrap_or(0), cx);
            }
            Command::Skip(Right | Down) => {
                let later = self.guess_steps().find(|&at| at > step);
                self.seek(later.unwrap_or(usize::MAX), cx);
            }
            Command::Jump(Left | Up) => self.seek(0, cx),
            Command::Jump(Right | Down) => self.seek(usize::MAX, cx),
            Command::Hint | Command::Proof if !self.study.turn_page() => self.prove(cx),
            Command::Odds => self.study.toggle_odds(cx),
            Command::Xray => self.study.toggle_xray(cx),
            Command::Bot => cx.notify(Tone::Plain, msg!(no_bot_in_replay)),
            Command::Keep if !self.kept => {
                self.kept = true;
                cx.send(Request::Save(Box::new(Update::import(self.playback.record.clone()))));
                cx.notify(Tone::Good, msg!(replay_kept));
            }
            Command::Retry => {
                let Record { replay, kind, .. } = &self.playback.record;
                return retry(replay, *kind, self.study.cursor.cell, cx);
            }
            Command::Back if self.study.is_reasoning(cx) && !self.for_proof => self.moved(cx),
            Command::Back | Command::Replay => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn title(&self) -> Phrase {
        let record = &self.playback.record;
        let board = game::title(record);
        match record.source.as_ref().filter(|_| record.rival.is_none()) {
            Some(source) => msg!(title_replay_from, format = &*source.format, board),
            None => msg!(title_replay, board),
        }
    }
}

impl Stage for Replay {
    fn kind(&self) -> Kind {
        Kind::Replay
    }

    fn game(&self) -> &Game {
        self.playback.game()
    }

    fn situation(&self) -> Situation {
        let position = self.game().position();
        let position = position.unwrap_or_else(|| Position::hidden(self.game().grid(), 0));
        let start = self.playback.record.kind.start;
        Situation {
            start,
            fair: surefoot_deal::spares_guesses(self.game(), start),
            ..position.into()
        }
    }

    fn record(&self, _now: u64) -> Option<Record> {
        Some(self.playback.record.clone())
    }

    fn mode(&self) -> Mode {
        Mode::Watching
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        self.verdict.stop_waiting();
        match intent {
            Intent::Command(command) | Intent::Key(command) => return self.command(command, cx),
            Intent::Focus(cell) => self.study.cursor.cell = cell,
            Intent::PageOpened | Intent::Leave => self.playback.stop(),
            _ => {}
        }
        Transition::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match answer {
            Answer::Review(review) => self.verdict.answer(review, cx),
            answer => _ = self.study.answer(answer, cx),
        }
        if self.wants_proof && self.verdict.is_in() {
            self.prove(cx);
        }
        Transition::Stay
    }

    fn work_failed(&mut self, cx: &mut Context) {
        self.study.work_failed();
        self.verdict.work_failed(cx.now);
    }

    fn update(&mut self, cx: &mut Context) {
        if self.playback.tick(cx.now) {
            self.moved(cx);
        }
        if self.study.lacks_odds(cx) {
            cx.ask(Job::Odds(self.situation()));
        }
        let record = &self.playback.record;
        self.verdict.update(&record.replay, record.kind.start, cx);
    }

    fn wake_at(&self, now: u64) -> Option<u64> {
        self.playback.wake_at(now).into_iter().chain(self.verdict.wake_at()).min()
    }

    fn button(&self, command: Command, cx: &Context) -> Button {
        let button = self.study.button(command, cx);
        match command {
            Command::Pause | Command::Undo | Command::Hint => button.enabled(false),
            Command::Slower => button.enabled(self.playback.speed() > *SPEEDS.start()),
            Command::Faster => button.enabled(self.playback.speed() < *SPEEDS.end()),
            Command::Bot => button.selected(false).enabled(false),
            Command::Proof => button.enabled(self.verdict.has_proof(self.game().status())),
            _ => button,
        }
    }

    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        let record = &self.playback.record;
        let commentary = || match (self.next_guess(), self.playback.next_event()) {
            (_, None) => self.verdict.message(record, &record.replay, self.game().status(), cx),
            _ if self.playback.is_playing() => {
                let speed = units::shortest(100 * self.playback.speed() / REAL_TIME);
                (Tone::Plain, msg!(replay_speed, speed))
            }
            (Some(guess), _) => (Tone::Hint, review::guess(guess)),
            (None, Some(Event { action, .. })) => (
                Tone::Plain,
                match action {
                    Action::Move(Move::Open(cell)) => msg!(next_open, cell),
                    Action::Move(Move::Flag(cell)) => msg!(next_flag, cell),
                    Action::Move(Move::Chord(cell)) => msg!(next_chord, cell),
                    _ => msg!(next_undo),
                },
            ),
        };
        Some(self.study.message(cx).unwrap_or_else(commentary))
    }

    fn offers(&self, cx: &Context) -> Vec<Button> {
        if let Some(offers) = self.study.offers(self.button(Command::Retry, cx), cx) {
            return offers;
        }
        let usual = |command| self.button(command, cx);
        let named = |label, command| Button::new(cx.words, label, command);
        let mut offers = vec![match self.playback.is_playing() {
            true => Button::of(cx.words, Command::Pause),
            false => named(msg!(play_replay), Command::Pause).icon(Icon::Play),
        }];
        offers.extend(if self.playback.is_playing() {
            [Command::Slower, Command::Faster].map(usual)
        } else if !self.at_end() {
            let later = self.guess_steps().any(|step| step > self.playback.step());
            let next = named(msg!(go_to_guess), Command::Skip(Direction::Right));
            [next.icon(Icon::Next).enabled(later), usual(Command::Odds)]
        } else if self.verdict.mistake().is_some() {
            [Command::Proof, Command::Retry].map(usual)
        } else {
            [named(msg!(try_this_board), Command::Retry), usual(Command::Odds)]
        });
        let page =
            if self.playback.record.rival.is_some() { Page::Compare } else { Page::Challenge };
        offers.extend(self.at_end().then(|| usual(Command::Show(page))));
        let save = || named(msg!(save_replay_short), Command::Show(Page::SaveReplay));
        offers.extend(if self.kept {
            self.at_end().then(save)
        } else {
            Some(usual(Command::Keep))
        });
        offers.push(named(msg!(close), Command::Back));
        offers
    }

    fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        let (playback, at_end) = (&self.playback, self.at_end());
        let (step, steps) = (playback.step(), playback.steps());
        let marks = if at_end { self.verdict.marks() } else { self.guess_marks.as_ref() };
        let mut scene = self.study.scene(self.game(), marks, cx, now);
        scene.title = shown(cx.words, &self.title());
        scene.clock_ms = playback.clock_ms(now);
        // A proof has the board to itself.
        if !self.study.is_reasoning(cx) {
            let trail = playback.trail(now);
            scene.pointer = trail.line.last().copied();
            scene.trail = if at_end { scene.trail } else { trail };
            let then = |whole: &_| if at_end { Some(*whole) } else { playback.figures(whole, now) };
            let figures = self.verdict.figures().and_then(then);
            scene.figures = figures.map_or_else(Vec::new, |it| figures::shown(&it, false, cx));
        }
        (scene.rulers, scene.cursor_visible) = (true, !at_end);
        scene.timeline = Some(Timeline { step, steps, guesses: self.guess_steps().collect() });

        let made = &self.verdict.guesses()[..self.guess_steps().filter(|&at| at <= step).count()];
        let mut guesses = Vec::from_iter(made.iter().map(|it| (it.cell, it.mine_chance)));
        if let Some(mistake) = self.verdict.mistake().filter(|_| self.study.marks().is_some()) {
            // The marks of earlier guesses would drown a proof.
            guesses.retain(|guess| guess.0 == mistake.cell);
            guesses.extend(mistake.better.zip(mistake.better_chance).filter(|it| it.1 > 0.0));
        } else if let Some(next) = cell_of(playback.next_event())
            && marks.is_none()
            && !playback.is_playing()
        {
            scene.focus = [next; 2];
        }
        scene.board.guesses = guesses;
        scene
    }
}

fn cell_of(event: Option<Event>) -> Option<Cell> {
    if let Action::Move(played) = event?.action { Some(played.cell()) } else { None }
}
