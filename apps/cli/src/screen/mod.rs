//! The full-screen game.
//!
//! [`tty`] owns the terminal. A [`View`] paints a scene into a buffer and turns the terminal's
//! events into the game's inputs; it touches no terminal, so tests drive it directly.

mod abilities;
mod board;
mod brushes;
mod canvas;
mod double_click;
mod header;
mod key_line;
mod keys;
mod layout;
mod marked;
mod page;
mod paste;
mod race;
mod rulers;
mod skin;
mod status;
#[cfg(test)]
mod tests;
mod tiles;
mod tty;
mod view;
mod viewport;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use surefoot_host::Driver;
use surefoot_play::{Command, Input, Launch, Platform, Reply, Request, System};
use surefoot_text::Language;

use self::abilities::{Abilities, Glyphs};
use self::tty::{Tty, Wakeup};
use self::view::View;

/// The longest that a burst of input may put off the next frame.
const BURST: Duration = Duration::from_millis(12);

/// Why the game stops.
enum Exit {
    Quit,
    Signal(i32),
}

/// Whether the terminal can show more than ASCII.
pub(crate) fn has_unicode() -> bool {
    abilities().glyphs == Glyphs::All
}

fn abilities() -> Abilities {
    Abilities::of(System::NATIVE, |name| std::env::var(name).ok())
}

/// Plays until the player leaves, or the terminal does.
pub(crate) fn run(launch: Launch, first: Option<Command>) -> anyhow::Result<()> {
    let (mut screen, wakeups) = FullScreen::open(launch)?;
    first.into_iter().for_each(|command| screen.driver.input(Input::Command(command)));
    let exit = screen.play(&wakeups);
    drop(screen);
    match exit {
        Ok(Exit::Signal(signal)) => tty::die_by(signal),
        Ok(Exit::Quit) => {}
        Err(_) if tty::is_closed() => {}
        Err(error) => return Err(anyhow::Error::new(error).context("cannot use the terminal")),
    }
    Ok(())
}

struct FullScreen {
    // The terminal comes first, so that it is given back before the store is waited for.
    tty: Tty,
    driver: Driver,
    view: View,
    started: Instant,
}

impl FullScreen {
    fn open(mut launch: Launch) -> io::Result<(Self, Receiver<Wakeup>)> {
        let abilities = abilities();
        if abilities.glyphs == Glyphs::Ascii {
            launch.language.get_or_insert(Language::ENGLISH);
        }
        let (sender, wakeups) = mpsc::channel();
        let tty = Tty::open(abilities, &sender)?;
        let driver =
            Driver::start(Platform::Terminal, launch, move || _ = sender.send(Wakeup::Reply));
        Ok((Self { tty, driver, view: View::new(abilities), started: Instant::now() }, wakeups))
    }

    fn play(&mut self, wakeups: &Receiver<Wakeup>) -> io::Result<Exit> {
        let mut first = None;
        loop {
            let began = Instant::now();
            while let Some(next) = first.take().or_else(|| wakeups.try_recv().ok()) {
                if let Some(exit) = self.take(next)? {
                    return Ok(exit);
                }
                if began.elapsed() > BURST {
                    break;
                }
            }
            self.driver.poll();
            if let Some(exit) = self.serve()? {
                return Ok(exit);
            }
            self.draw()?;
            let timeout = self.driver.timeout().into_iter().chain(self.view.next_frame()).min();
            first = match timeout {
                Some(timeout) => wakeups.recv_timeout(timeout).ok(),
                None => wakeups.recv().ok(),
            };
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let (scene, settings) = (self.driver.scene(), self.driver.app().settings());
        self.tty.show(|buffer| self.view.draw(&scene, settings, buffer))
    }

    fn take(&mut self, wakeup: Wakeup) -> io::Result<Option<Exit>> {
        match wakeup {
            Wakeup::Event(event) => return self.event(&event),
            Wakeup::Typed(typed) => {
                let is_board = brushes::is_typed_board(&self.driver.scene().brushes, &typed);
                let typing = || self.view.is_typing(&self.driver.scene());
                let events = match is_board {
                    true => paste::presses(&typed),
                    false => paste::events(&typed, System::NATIVE, typing),
                };
                for event in events {
                    if let Some(exit) = self.event(&event)? {
                        return Ok(Some(exit));
                    }
                }
            }
            Wakeup::Background(shade) => self.view.abilities.background = Some(shade),
            Wakeup::Glyphs(glyphs) => {
                self.view.abilities.glyphs = glyphs;
                self.tty.set_glyphs(glyphs);
            }
            Wakeup::Reply => {}
            Wakeup::Stop => self.suspend(),
            Wakeup::Continue => self.tty.resume()?,
            Wakeup::Signal(signal) => return Ok(Some(Exit::Signal(signal))),
            Wakeup::Closed => return Ok(Some(Exit::Quit)),
        }
        Ok(None)
    }

    fn event(&mut self, event: &Event) -> io::Result<Option<Exit>> {
        match control_key(event) {
            Some('c') => return Ok(Some(Exit::Quit)),
            _ if !self.tty.is_held() && event.is_key() => self.tty.resume()?,
            _ if !self.tty.is_held() => {}
            Some('z') if cfg!(unix) => self.suspend(),
            Some('l') => self.tty.forget_screen(),
            _ => {
                if event.is_resize() {
                    self.tty.forget_screen();
                }
                let now = self.started.elapsed().as_millis() as u64;
                if let Some(input) = self.view.handle(event, &self.driver.scene(), now) {
                    self.driver.input(input);
                }
                return self.serve();
            }
        }
        Ok(None)
    }

    /// Does what the game asks of its front end.
    fn serve(&mut self) -> io::Result<Option<Exit>> {
        for request in self.driver.take_requests() {
            match request {
                Request::Quit => return Ok(Some(Exit::Quit)),
                Request::Copy(text) => {
                    self.driver.input(Input::Reply(Reply::Done(tty::copy(&text)?)))
                }
                _ => {}
            }
        }
        Ok(None)
    }

    fn suspend(&mut self) {
        self.driver.input(Input::Hidden);
        self.tty.suspend(self.driver.scene().words);
    }
}

/// The letter of a Ctrl key. In raw mode these arrive as keys, and send no signal.
fn control_key(event: &Event) -> Option<char> {
    match *event {
        Event::Key(KeyEvent {
            code: KeyCode::Char(letter),
            modifiers: KeyModifiers::CONTROL,
            kind: KeyEventKind::Press,
            ..
        }) => Some(letter),
        _ => None,
    }
}
