//! The whole session: a real terminal, the worker and the store. It needs a process to itself, so
//! each test here runs itself again in a pseudo-terminal.

use std::alloc::System;
use std::io::{self, Read};
use std::sync::mpsc::Receiver;

use cap::Cap;
use crossterm::event::{Event, KeyCode};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::layout::Rect;
use rustix::termios::{Winsize, tcsetwinsize};
use surefoot_play::{Command, Field, Input, Launch};
use surefoot_rules::{Level, Rng, Seed};

use super::random::{LARGEST, events, random_event};
use crate::screen::Session;
use crate::screen::tty::News;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Set for the run in the pseudo-terminal.
const INSIDE: &str = "SUREFOOT_TEST_INSIDE";

/// What a test left behind in its terminal.
struct Aftermath {
    passed: bool,
    /// The end of what it wrote.
    output: String,
    modes_restored: bool,
}

/// Runs the calling test again in a terminal. In that run it gives `None`.
fn in_a_terminal() -> Option<Aftermath> {
    const KEPT: usize = 1 << 16;
    if std::env::var_os(INSIDE).is_some() {
        return None;
    }
    let (home, pty) = (tempfile::tempdir().unwrap(), native_pty_system());
    let pty = pty.openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios().unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", std::thread::current().name().unwrap(), "--nocapture"]);
    command.cwd(home.path());
    ["HOME", "SUREFOOT_HOME"].into_iter().for_each(|name| command.env(name, home.path()));
    for (name, value) in [(INSIDE, "1"), ("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8")] {
        command.env(name, value);
    }
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut reader, mut output) = (pty.master.try_clone_reader().unwrap(), Vec::new());
    while reader.by_ref().take(KEPT as u64).read_to_end(&mut output).unwrap() > 0 {
        output.drain(..output.len().saturating_sub(KEPT));
    }
    Some(Aftermath {
        passed: child.wait().unwrap().success(),
        output: String::from_utf8_lossy(&output).into_owned(),
        modes_restored: pty.master.get_termios().unwrap() == modes,
    })
}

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
}

impl Sitting {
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

    /// The bytes on the heap, with a new small board, nothing typed and nothing left to do.
    fn heap_at_rest(&mut self, level: Level) -> usize {
        for field in [Field::Code, Field::Address, Field::Path] {
            self.input(Input::Text(field, String::new()));
        }
        self.input(Input::Command(Command::Level(Level::Mini)));
        self.session.driver.settle();
        self.event(Event::FocusLost);
        let bytes = HEAP.allocated();
        self.input(Input::Command(Command::Level(level)));
        bytes
    }
}

/// A game's replay grows by design, so the heap is weighed between games.
#[test]
fn random_events_leave_no_stuck_state_and_no_growth_in_memory() {
    /// How often the heap is weighed.
    const ROUNDS: usize = 40;
    /// Room for what comes and goes, such as the last page of the history.
    const SLACK: usize = 8 * 1024;
    if let Some(Aftermath { passed, output, .. }) = in_a_terminal() {
        let report = output.rsplit("\x1b[?1049l").next().unwrap();
        println!("{report}");
        assert!(passed && report.contains("heap at rest"));
        return;
    }
    let (session, news) = Session::open(Launch::default()).unwrap();
    let mut sitting = Sitting { session, news, screen: LARGEST };
    // Both of the screen's buffers keep the room of the largest size that they have had.
    (0..2).for_each(|_| sitting.event(Event::Resize(LARGEST.width, LARGEST.height)));
    let (rng, mut heaps) = (&mut Rng::new(Seed::default()), [0; ROUNDS]);
    for (heap, &level) in heaps.iter_mut().zip(Level::ALL.iter().cycle()) {
        for _ in 0..events(3000).div_ceil(ROUNDS as u64) {
            let event = random_event(rng, sitting.screen);
            sitting.event(event);
        }
        sitting.check_not_stuck();
        *heap = sitting.heap_at_rest(level);
    }
    drop(sitting);
    // The first quarter warms up. A leak then lifts even the least of the last quarter.
    let least: Vec<_> = heaps.chunks(ROUNDS / 4).map(|it| *it.iter().min().unwrap()).collect();
    println!("heap at rest, the least bytes of each quarter: {least:?}");
    assert!(least[3] <= least[1] + SLACK, "the heap grows");
}
