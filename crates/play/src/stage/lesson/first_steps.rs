//! How to play, by doing: open, flag, open by a number, chord, and then finish alone.

use surefoot_advice::{Marks, Situation};
use surefoot_coach::Topic;
use surefoot_records::{Learning, Record};
use surefoot_review::targets;
use surefoot_rules::{Action, Cell, Cover, Game, Layout, Move, Position, Rules, Status};
use surefoot_text::{Phrase, msg};

use super::board;
use crate::bindings::Icon;
use crate::command::{Command, Lesson};
use crate::context::Context;
use crate::controls::Mode;
use crate::intent::Intent;
use crate::job::Answer;
use crate::scene::Scene;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::stage::interface::{Kind, Stage, Transition};
use crate::stage::study::Study;

const LAYOUT: &str = "....*. / ...... / ..*... / ...... / *...*.";

/// Each move that is asked for, and the number that shows it to be right.
const STEPS: [(Move, Option<Cell>); 4] = [
    (Move::Open(Cell::new(0, 0)), None),
    (Move::Flag(Cell::new(2, 2)), Some(Cell::new(1, 1))),
    (Move::Open(Cell::new(2, 3)), Some(Cell::new(1, 2))),
    (Move::Chord(Cell::new(2, 3)), Some(Cell::new(2, 3))),
];

#[derive(Debug)]
pub(super) struct FirstSteps {
    game: Game,
    study: Study,
    /// How many of the steps are done.
    done: usize,
    marks: Option<Marks>,
}

impl FirstSteps {
    pub(super) fn new() -> Option<Self> {
        let game = Game::new(LAYOUT.parse::<Layout>().ok()?, Rules::default()).ok()?;
        let study = Study::new(Cell::default(), false);
        Some(Self { marks: marks(0, &game), game, study, done: 0 })
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        let is_mine = |cell| self.game.layout().is_some_and(|layout| layout.is_mine(cell));
        let step = STEPS.get(self.done).map(|step| step.0);
        if step.is_some_and(|step| step != played) {
            let again = msg!(steps_not_yet, task = self.task(cx));
            return cx.notify(Tone::Hint, again);
        }
        if targets(&self.game, Action::Move(played)).into_iter().any(is_mine) {
            return cx
                .notify(Tone::Bad, msg!(steps_mine, chord = matches!(played, Move::Chord(_))));
        }
        self.game.apply(played);
        self.study.board_changed();
        cx.outbox.cancel_except(&[]);
        cx.notice = None;
        self.done += usize::from(step.is_some());
        self.marks = marks(self.done, &self.game);
        if self.game.status() == Status::Won {
            let mut finished = Learning::default();
            finished.first_steps = true;
            cx.practice.learn(finished, &mut cx.outbox);
        }
    }

    fn task(&self, cx: &Context) -> Phrase {
        let device = if cx.profile.is_dialogue { "typed" } else { cx.profile.device.name() };
        let Some(&(played, number)) = STEPS.get(self.done) else { return msg!(steps_alone) };
        let (row, column) = (played.cell().row() + 1, played.cell().col() + 1);
        let number = number.unwrap_or_default();
        match (self.done, played) {
            (0, _) => msg!(steps_open, device, row, column),
            (_, Move::Flag(_)) => msg!(steps_flag, device, number, row, column),
            (_, Move::Open(_)) => msg!(steps_safe, device, number, row, column),
            (_, Move::Chord(_)) => {
                let is_plain = cx.settings.left_chords;
                msg!(
                    steps_chord,
                    device = if device == "mouse" && !is_plain { "buttons" } else { device },
                    row,
                    column
                )
            }
        }
    }
}

fn marks(step: usize, game: &Game) -> Option<Marks> {
    let &(played, number) = STEPS.get(step)?;
    let mut marks = Marks { clues: Vec::from_iter(number), ..Marks::default() };
    match played {
        Move::Open(cell) => marks.safe.push(cell),
        Move::Flag(cell) => marks.mines.push(cell),
        Move::Chord(cell) => {
            let around = game.grid().neighbours(cell);
            marks.areas[0].extend(around.filter(|&it| game.cover(it) == Cover::Hidden));
        }
    }
    Some(marks)
}

impl Stage for FirstSteps {
    fn kind(&self) -> Kind {
        Kind::Lesson
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn situation(&self) -> Situation {
        self.game.position().unwrap_or_else(|| Position::hidden(self.game.grid(), 0)).into()
    }

    fn record(&self, _now: u64) -> Option<Record> {
        None
    }

    fn mode(&self) -> Mode {
        if self.game.status().is_over() { Mode::Watching } else { Mode::Playing }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        let played = board::played(intent, &self.game, &mut self.study.cursor);
        let (Intent::Key(command) | Intent::Command(command)) = intent else {
            played.into_iter().for_each(|played| self.play(played, cx));
            return Transition::Stay;
        };
        let moves = match command {
            Command::Back if self.study.is_reasoning(cx) => {
                self.study.board_changed();
                Vec::new()
            }
            Command::Back | Command::NewGame => return Transition::Close,
            Command::Hint if self.button(command, cx).enabled => {
                self.study.hint(self.situation(), cx)
            }
            Command::Proof if self.study.turn_page() => Vec::new(),
            _ => Vec::from_iter(played),
        };
        moves.into_iter().for_each(|played| self.play(played, cx));
        Transition::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        self.study.answer(answer, cx);
        Transition::Stay
    }

    fn work_failed(&mut self, _cx: &mut Context) {
        self.study.work_failed();
    }

    fn update(&mut self, _cx: &mut Context) {}

    fn wake_at(&self, _now: u64) -> Option<u64> {
        None
    }

    fn button(&self, command: Command, cx: &Context) -> Button {
        let is_alone = self.done == STEPS.len() && !self.game.status().is_over();
        match command {
            Command::Hint => board::button(command, cx).enabled(is_alone),
            Command::NewGame => Button::new(cx.words, msg!(steps_play), command).icon(Icon::Play),
            _ => board::button(command, cx),
        }
    }

    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        Some(match self.game.status() {
            Status::Won => (Tone::Good, msg!(steps_done, device = cx.profile.device.name())),
            _ => self.study.message(cx).unwrap_or_else(|| (Tone::Hint, self.task(cx))),
        })
    }

    fn offers(&self, cx: &Context) -> Vec<Button> {
        let usual = |command| self.button(command, cx);
        if self.game.status().is_over() {
            let course = Command::Learn(Lesson::Topic(Topic::Counting));
            return vec![
                usual(Command::NewGame),
                Button::new(cx.words, msg!(steps_course), course).icon(Icon::Next),
            ];
        }
        let hinting = self.study.offers(usual(Command::Hint), cx);
        hinting.unwrap_or_else(|| vec![usual(Command::Hint), usual(Command::Back)])
    }

    fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        let mut scene = self.study.scene(&self.game, self.marks.as_ref(), cx, now);
        (scene.title, scene.may_turn) = (cx.words.say(&msg!(first_steps)), false);
        scene.live = self.mode() == Mode::Playing;
        scene
    }
}
