//! The full-screen game.
//!
//! [`tty`] owns the terminal. A [`View`] paints a scene into a buffer and turns the terminal's
//! events into the game's inputs; it touches no terminal, so tests drive it directly.

mod abilities;
mod board;
mod canvas;
mod header;
mod key_line;
mod keys;
mod layout;
mod page;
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
use surefoot_play::{Input, Launch, Platform, Request};

use self::abilities::Abilities;
use self::tty::{News, Tty};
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
    abilities().unicode
}

fn abilities() -> Abilities {
    Abilities::of(|name| std::env::var(name).ok())
}

/// Plays until the player leaves, or the terminal does.
pub(crate) fn run(launch: Launch) -> anyhow::Result<()> {
    let (mut session, news) = Session::open(launch)?;
    let exit = session.play(&news);
    drop(session);
    match exit {
        Ok(Exit::Signal(signal)) => tty::die_by(signal),
        Ok(Exit::Quit) => {}
        Err(_) if tty::is_closed() => {}
        Err(error) => return Err(anyhow::Error::new(error).context("cannot use the terminal")),
    }
    Ok(())
}

struct Session {
    // The terminal comes first, so that it is given back before the store is waited for.
    tty: Tty,
    driver: Driver,
    view: View,
}

impl Session {
    fn open(launch: Launch) -> io::Result<(Self, Receiver<News>)> {
        let abilities = abilities();
        let (sender, news) = mpsc::channel();
        let tty = Tty::open(abilities, &sender)?;
        let driver = Driver::start(Platform::Terminal, launch, move || _ = sender.send(News::Wake));
        Ok((Self { tty, driver, view: View::new(abilities) }, news))
    }

    fn play(&mut self, news: &Receiver<News>) -> io::Result<Exit> {
        let mut first = None;
        loop {
            let began = Instant::now();
            while let Some(next) = first.take().or_else(|| news.try_recv().ok()) {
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
                Some(timeout) => news.recv_timeout(timeout).ok(),
                None => news.recv().ok(),
            };
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        let (scene, settings) = (self.driver.scene(), self.driver.app().settings());
        self.tty.show(|buffer| self.view.draw(&scene, settings, buffer))
    }

    fn take(&mut self, news: News) -> io::Result<Option<Exit>> {
        match news {
            News::Event(event) => return self.event(&event),
            News::Background(shade) => self.view.set_background(shade),
            News::Wake => {}
            News::Stop => self.suspend(),
            News::Continue => self.tty.resume()?,
            News::Signal(signal) => return Ok(Some(Exit::Signal(signal))),
            News::Closed => return Ok(Some(Exit::Quit)),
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
                if let Some(input) = self.view.handle(event, &self.driver.scene()) {
                    self.driver.input(input);
                }
                return self.serve();
            }
        }
        Ok(None)
    }

    /// Does what the game asks of its face.
    fn serve(&mut self) -> io::Result<Option<Exit>> {
        for request in self.driver.take_requests() {
            match request {
                Request::Quit => return Ok(Some(Exit::Quit)),
                Request::Copy(text) => self.tty.copy(&text)?,
                _ => {}
            }
        }
        Ok(None)
    }

    fn suspend(&mut self) {
        self.driver.input(Input::Hidden);
        self.tty.suspend();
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
