//! Puzzles, one after another: open a right cell, or see why it was not.

use surefoot_advice::{Diagram, Marks, Situation};
use surefoot_coach::{Puzzle, Refutation, Task};
use surefoot_records::Record;
use surefoot_review::targets;
use surefoot_rules::{Action, Cell, Game, Grid, Move, Position, Rules};
use surefoot_text::{Phrase, coach, msg};

use super::board;
use super::series::{Next, Series};
use crate::bindings::Icon;
use crate::command::{Command, Lesson, Page};
use crate::context::Context;
use crate::controls::Mode;
use crate::intent::Intent;
use crate::job::{Answer, Job};
use crate::outbox::Topic;
use crate::scene::button::Button;
use crate::scene::message::Tone;
use crate::scene::{Face, Scene};
use crate::stage::interface::{Kind, Stage, Transition};
use crate::stage::study::Study;

#[derive(Debug)]
enum State {
    /// The next puzzle has yet to be asked for.
    Wanted,
    /// It has been asked for, perhaps as a worked example.
    Coming {
        is_example: bool,
    },
    Example,
    Asking,
    /// With its refutation, once that is in.
    Wrong(Option<Box<Refutation>>),
    /// The marks are on the cell that was chosen.
    Right(Cell, Marks),
    /// There are no more, or the worker has failed.
    Ended {
        failed: bool,
    },
}

#[derive(Debug)]
pub(super) struct Puzzles {
    series: Series,
    state: State,
    /// The last puzzle stays on the board until the next has come.
    puzzle: Option<Box<Puzzle>>,
    /// Its position, with the flags that the player has added.
    game: Game,
    study: Study,
    /// Whether its first try has been counted.
    counted: bool,
}

impl Puzzles {
    pub(super) fn new(series: Series) -> Option<Self> {
        let game = Game::undealt(Grid::new(7, 7).ok()?, Rules::default());
        let study = Study::new(game.grid().centre(), false);
        Some(Self { series, state: State::Wanted, puzzle: None, game, study, counted: false })
    }

    /// Shows the puzzle as it was set.
    fn reset(&mut self, cx: &mut Context) {
        cx.outbox.cancel_except(&[]);
        self.study.board_changed();
        if let Some(game) = self.puzzle.as_ref().and_then(|puzzle| puzzle.game()) {
            self.game = game;
        }
    }

    fn count(&mut self, right: bool, cx: &mut Context) {
        if !std::mem::replace(&mut self.counted, true) {
            self.series.count(right, cx);
        }
    }

    fn takes_moves(&self) -> bool {
        matches!(self.state, State::Asking | State::Wrong(_)) && !self.is_spent()
    }

    fn play(&mut self, played: Move, cx: &mut Context) {
        let (Some(puzzle), true) = (&self.puzzle, self.takes_moves()) else { return };
        let cells = targets(&self.game, Action::Move(played));
        let wrong = cells.iter().copied().find(|cell| !puzzle.answers.contains(cell));
        let (topic, position) = (puzzle.topic, puzzle.position.clone());
        cx.notice = None;
        match (wrong, cells.first()) {
            (_, None) => {
                (self.state, _) = (State::Asking, self.game.apply(played));
                return self.study.board_changed();
            }
            (Some(cell), _) => {
                self.reset(cx);
                self.state = State::Wrong(None);
                cx.ask(Job::Refute(topic, position, cell));
            }
            (None, Some(&cell)) => {
                self.study.board_changed();
                // A right guess may still be a mine, so only a safe cell is opened.
                let guess = (topic.task() != Task::Safe).then_some(cell);
                guess.is_none().then(|| self.game.apply(played));
                self.state = State::Right(cell, Marks { guess, ..Marks::default() });
            }
        }
        self.count(wrong.is_none(), cx);
    }

    /// Shows the proof: of the player's own cell, if that was right. Before an answer it is a miss.
    fn explain(&mut self, cx: &mut Context) {
        let (Some(puzzle), true) = (self.puzzle.clone(), self.button(Command::Proof, cx).enabled)
        else {
            return;
        };
        self.reset(cx);
        match self.state {
            State::Right(cell, _) if puzzle.topic.task() == Task::Safe => {
                return cx.ask(Job::Why(Diagram::new(puzzle.position), cell));
            }
            State::Asking => self.count(false, cx),
            _ => {}
        }
        self.study.answer(Answer::Explain(puzzle.why), cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Transition {
        let is_answered = matches!(self.state, State::Example | State::Right(..));
        match command {
            Command::Back if self.study.is_reasoning(cx) => self.reset(cx),
            Command::Back => return self.close(cx),
            Command::NewGame if matches!(self.state, State::Ended { failed: false }) => {
                return self.close(cx);
            }
            Command::Hint | Command::Proof if self.study.turn_page() => {}
            Command::Hint | Command::Proof => self.explain(cx),
            Command::Retry if self.button(command, cx).enabled => {
                self.reset(cx);
                self.state = State::Asking;
            }
            Command::Open if is_answered => self.state = State::Wanted,
            Command::NewGame if !matches!(self.state, State::Coming { .. }) => {
                let passes =
                    self.series.is_run() && matches!(self.state, State::Asking) && !self.counted;
                if passes {
                    self.count(false, cx);
                } else {
                    self.state = State::Wanted;
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn close(&self, cx: &Context) -> Transition {
        if self.series.is_of_a_game() || cx.profile.is_dialogue {
            Transition::Close
        } else {
            Transition::CloseTo(Page::Learn)
        }
    }

    /// Whether the puzzle has had its try, and another is of no use.
    fn is_spent(&self) -> bool {
        self.series.is_run() && self.counted
    }
}

impl Stage for Puzzles {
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
        if self.takes_moves() { Mode::Playing } else { Mode::Watching }
    }

    fn handle(&mut self, intent: Intent, cx: &mut Context) -> Transition {
        match (board::played(intent, &self.game, &mut self.study.cursor), intent) {
            (Some(played), _) if self.takes_moves() => self.play(played, cx),
            (_, Intent::Key(command) | Intent::Command(command)) => {
                return self.command(command, cx);
            }
            (_, Intent::Helped(_)) if matches!(self.state, State::Asking) => self.count(false, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        match (answer, &mut self.state) {
            (Answer::Puzzle(None), _) => self.state = State::Wanted,
            (Answer::Puzzle(puzzle), &mut State::Coming { is_example }) => {
                (self.puzzle, self.counted) = (puzzle, false);
                self.reset(cx);
                self.state = if is_example { State::Example } else { State::Asking };
                self.study.cursor.go(self.game.grid().centre());
                return Transition::NewBoard;
            }
            (Answer::Refute(found), State::Wrong(refutation)) => *refutation = found,
            (answer, _) => _ = self.study.answer(answer, cx),
        }
        Transition::Stay
    }

    fn work_failed(&mut self, _cx: &mut Context) {
        self.study.work_failed();
        if matches!(self.state, State::Wanted | State::Coming { .. }) {
            self.state = State::Ended { failed: true };
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // A stage that lay over this one has called off its job.
        let is_lost = matches!(self.state, State::Coming { .. }) && !cx.outbox.awaits(Topic::Deal);
        if !matches!(self.state, State::Wanted) && !is_lost {
            return;
        }
        self.study.board_changed();
        let next = self.series.next(cx);
        let is_example = matches!(next, Next::Example(_));
        self.state = match next {
            Next::Job(job) | Next::Example(job) => {
                cx.ask(job);
                State::Coming { is_example }
            }
            Next::Wait => State::Wanted,
            Next::End => State::Ended { failed: false },
        };
    }

    fn wake_at(&self, _now: u64) -> Option<u64> {
        None
    }

    fn button(&self, command: Command, cx: &Context) -> Button {
        let named = |label| Button::new(cx.words, label, command);
        let is_set =
            !matches!(self.state, State::Wanted | State::Coming { .. } | State::Ended { .. });
        match (command, &self.state) {
            (Command::Proof, State::Example) => named(msg!(lesson_show)),
            (Command::Proof | Command::Hint, _) => named(msg!(show_why)).enabled(is_set),
            (Command::Retry, State::Wrong(_)) => {
                named(msg!(lesson_again)).enabled(!self.is_spent())
            }
            (Command::NewGame, _) if self.series.is_run_over() => named(msg!(run_again)),
            (Command::NewGame, State::Example) => named(msg!(lesson_try)).icon(Icon::Next),
            (Command::NewGame, State::Asking) if !self.counted => {
                named(msg!(lesson_skip, costs = self.series.is_run())).icon(Icon::Next)
            }
            (Command::NewGame, _) => named(msg!(lesson_next)).icon(Icon::Next),
            _ => board::button(command, cx),
        }
    }

    fn message(&self, cx: &Context) -> Option<(Tone, Phrase)> {
        let topic = self.puzzle.as_ref().map(|puzzle| puzzle.topic);
        let standing = self.series.standing(cx);
        let (tone, sentences) = match &self.state {
            _ if self.study.is_reasoning(cx) => return self.study.message(cx),
            State::Wanted => (Tone::Plain, [Some(msg!(lesson_searching)), None]),
            State::Coming { .. } | State::Ended { failed: true } => return None,
            State::Ended { .. } => (Tone::Good, [Some(self.series.farewell()), None]),
            State::Example => (Tone::Hint, [topic.map(coach::idea), None]),
            State::Asking if self.is_spent() => (Tone::Plain, [standing, None]),
            State::Asking => {
                (Tone::Plain, [self.series.preface(), topic.map(|it| coach::task(it.task()))])
            }
            State::Wrong(refutation) => {
                let why =
                    refutation.as_ref().map(|it| coach::refutation(it, cx.profile.is_dialogue));
                (
                    Tone::Bad,
                    [why.or(Some(msg!(lesson_wrong))), standing.filter(|_| self.series.is_run())],
                )
            }
            State::Right(..) => (Tone::Good, [Some(msg!(lesson_right)), standing]),
        };
        Some((tone, Phrase::sentences(sentences.into_iter().flatten())))
    }

    fn offers(&self, cx: &Context) -> Vec<Button> {
        use Command::{Back, NewGame, Proof, Retry};
        let usual =
            |commands: &[Command]| Vec::from_iter(commands.iter().map(|&it| self.button(it, cx)));
        if let Some(offers) = self.study.offers(self.button(NewGame, cx), cx) {
            return offers;
        }
        match self.state {
            State::Ended { failed: false } => usual(&[Back]),
            State::Example => usual(&[Proof, NewGame, Back]),
            State::Asking if !self.counted => usual(&[Proof, NewGame, Back]),
            State::Wrong(_) if !self.is_spent() => usual(&[Retry, Proof, NewGame, Back]),
            _ => {
                let onward = |topic| {
                    Button::new(
                        cx.words,
                        msg!(lesson_next_topic),
                        Command::Learn(Lesson::Topic(topic)),
                    )
                    .icon(Icon::Play)
                };
                let mut offers = usual(&[NewGame, Proof, Back]);
                offers.splice(2..2, self.series.next_topic(cx).map(onward));
                offers
            }
        }
    }

    fn scene(&self, cx: &Context, now: u64) -> Scene<'_> {
        let (marks, face) = match &self.state {
            State::Wrong(refutation) => (refutation.as_ref().map(|it| &it.marks), Face::Sad),
            State::Right(_, marks) => (Some(marks).filter(|it| it.guess.is_some()), Face::Happy),
            _ => (None, Face::Smile),
        };
        let mut scene = self.study.scene(&self.game, marks, cx, now);
        let is_told = matches!(self.state, State::Right(..)) || self.study.marks().is_some();
        scene.board.odds = self.puzzle.as_ref().and_then(|it| it.odds.as_ref()).filter(|_| is_told);
        (scene.title, scene.face) = (cx.words.say(&self.series.title()), face);
        scene.live = matches!(self.state, State::Asking) && !self.is_spent();
        // Rulers that came and went would move the board under a finger.
        scene.rulers = true;
        scene
    }
}
