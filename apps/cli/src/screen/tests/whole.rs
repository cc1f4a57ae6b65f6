//! The whole front end: a real terminal, the worker and the store.

use std::io;
use std::sync::mpsc::Receiver;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use rustix::termios::{Winsize, tcsetwinsize};
use surefoot_play::{Command, Field, Input, Launch};
use surefoot_rules::{Level, Rng, Seed};

use super::random::{LARGEST, random_event};
use crate::screen::FullScreen;
use crate::screen::tty::Wakeup;
use crate::testing::isolated::{Outcome, check_no_growth, in_a_terminal};
use crate::testing::{events, pick};

#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    let Some(Outcome { passed, output, modes_restored }) = in_a_terminal() else {
        // Forgotten, it cannot tidy up as it is dropped.
        std::mem::forget(FullScreen::open(Launch::default()).unwrap());
        panic!("on purpose");
    };
    let at = |text| output.find(text).unwrap_or_else(|| panic!("no {text:?} in {output:?}"));
    assert!(at("\x1b[?1049h") < at("\x1b[?1049l") && at("\x1b[?1049l") < at("on purpose"));
    assert!(!passed && modes_restored);
}

/// A game that is handed its events one at a time, and goes on when it is asked to quit.
struct Player {
    screen: FullScreen,
    wakeups: Receiver<Wakeup>,
    size: Rect,
    rng: Rng,
}

impl Player {
    fn start() -> Self {
        let (screen, wakeups) = FullScreen::open(Launch::default()).unwrap();
        let mut player = Self { screen, wakeups, size: LARGEST, rng: Rng::new(Seed::default()) };
        // Both of the screen's buffers keep the room of the largest size that they have had.
        (0..2).for_each(|_| player.event(Event::Resize(LARGEST.width, LARGEST.height)));
        player
    }

    fn event(&mut self, event: Event) {
        if let Event::Resize(ws_col, ws_row) = event {
            tcsetwinsize(io::stdin(), Winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 })
                .unwrap();
            self.size = Rect::new(0, 0, ws_col, ws_row);
        }
        for wakeup in self.wakeups.try_iter().chain([Wakeup::Event(event)]) {
            self.screen.take(wakeup).unwrap();
        }
        self.screen.driver.poll();
        self.screen.draw().unwrap();
    }

    fn key(&mut self, code: KeyCode) {
        self.event(Event::Key(code.into()));
    }

    fn input(&mut self, input: Input) {
        self.screen.driver.input(input);
    }

    /// Checks that the keys lead from wherever the game is to a fresh board, which takes a flag.
    fn check_not_stuck(&mut self) {
        self.screen.driver.settle();
        self.event(Event::Resize(80, 24));
        for _ in 0..10 {
            if self.screen.driver.scene().panel.is_some() || self.screen.driver.app().is_learning()
            {
                self.key(KeyCode::Esc);
            }
        }
        "nf".chars().for_each(|key| self.key(KeyCode::Char(key)));
        let (scene, game) = (self.screen.driver.scene(), self.screen.driver.app().game());
        assert!(scene.panel.is_none() && game.flags() == 1, "stuck: {:?}", scene.message);
    }

    /// Leaves a new small board, nothing typed and nothing left to do.
    fn rest(&mut self) {
        for field in [Field::Code, Field::Address, Field::Path] {
            self.input(Input::Text(field, String::new()));
        }
        self.input(Input::Command(Command::Level(Level::Mini)));
        self.screen.driver.settle();
        self.event(Event::FocusLost);
    }
}

#[test]
fn random_events_leave_no_stuck_state_and_no_growth_in_memory() {
    check_no_growth(events(3000), Player::start, |player, events| {
        let level = pick(&mut player.rng, Level::ALL);
        player.input(Input::Command(Command::Level(level)));
        for _ in 0..events {
            let event = random_event(&mut player.rng, player.size);
            player.event(event);
        }
        player.check_not_stuck();
        player.rest();
    });
}
