//! The whole session: a real terminal, the worker and the store.

use std::io;
use std::sync::mpsc::Receiver;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use rustix::termios::{Winsize, tcsetwinsize};
use surefoot_play::{Command, Field, Input, Launch};
use surefoot_rules::{Level, Rng, Seed};

use super::random::{LARGEST, random_event};
use crate::screen::Session;
use crate::screen::tty::News;
use crate::testing::isolated::{Aftermath, check_no_growth, in_a_terminal};
use crate::testing::{events, pick};

#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    let Some(Aftermath { passed, output, modes_restored }) = in_a_terminal() else {
        // Forgotten, the session cannot tidy up as it is dropped.
        std::mem::forget(Session::open(Launch::default()).unwrap());
        panic!("on purpose");
    };
    let at = |text| output.find(text).unwrap_or_else(|| panic!("no {text:?} in {output:?}"));
    assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("on purpose"));
    assert!(!passed && modes_restored);
}

/// A session that is handed its events one at a time, and goes on when it is asked to quit.
struct Sitting {
    session: Session,
    news: Receiver<News>,
    screen: Rect,
    rng: Rng,
}

impl Sitting {
    fn start() -> Self {
        let (session, news) = Session::open(Launch::default()).unwrap();
        let mut sitting = Self { session, news, screen: LARGEST, rng: Rng::new(Seed::default()) };
        // Both of the screen's buffers keep the room of the largest size that they have had.
        (0..2).for_each(|_| sitting.event(Event::Resize(LARGEST.width, LARGEST.height)));
        sitting
    }

    fn event(&mut self, event: Event) {
        if let Event::Resize(ws_col, ws_row) = event {
            tcsetwinsize(io::stdin(), Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 })
                .unwrap();
            self.screen = Rect::new(0, 0, ws_col, ws_row);
        }
        for news in self.news.try_iter().chain([News::Event(event)]) {
            self.session.take(news).unwrap();
        }
        self.session.driver.poll();
        self.session.draw().unwrap();
    }

    fn key(&mut self, code: KeyCode) {
        self.event(Event::Key(code.into()));
    }

    fn input(&mut self, input: Input) {
        self.session.driver.input(input);
    }

    /// Checks that the keys lead from wherever the game is to a fresh board, which takes a flag.
    fn check_not_stuck(&mut self) {
        self.event(Event::Resize(80, 24));
        for _ in 0..10 {
            if self.session.driver.scene().panel.is_some() {
                self.key(KeyCode::Esc);
            }
        }
        "nf".chars().for_each(|key| self.key(KeyCode::Char(key)));
        let (scene, game) = (self.session.driver.scene(), self.session.driver.app().game());
        assert!(scene.panel.is_none() && game.flags() == 1, "stuck: {:?}", scene.message);
    }

    /// Leaves a new small board, nothing typed and nothing left to do.
    fn rest(&mut self) {
        for field in [Field::Code, Field::Address, Field::Path] {
            self.input(Input::Text(field, String::new()));
        }
        self.input(Input::Command(Command::Level(Level::Mini)));
        self.session.driver.settle();
        self.event(Event::FocusLost);
    }
}

#[test]
fn random_events_leave_no_stuck_state_and_no_growth_in_memory() {
    check_no_growth(events(3000), Sitting::start, |sitting, events| {
        let level = pick(&mut sitting.rng, Level::ALL);
        sitting.input(Input::Command(Command::Level(level)));
        for _ in 0..events {
            let event = random_event(&mut sitting.rng, sitting.screen);
            sitting.event(event);
        }
        sitting.check_not_stuck();
        sitting.rest();
    });
}
