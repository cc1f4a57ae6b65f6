//! Taking the terminal over, and giving it back whatever happens.

mod ansi;
mod clipboard;
mod reader;
mod stand_ins;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;
mod wakeup;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use surefoot_text::{Words, say};

pub(super) use self::clipboard::copy;
#[cfg(test)]
pub(super) use self::stand_ins::stand_in;
pub(super) use self::system::{die_by, is_closed};
pub(super) use self::wakeup::Wakeup;
use super::abilities::{Abilities, Glyphs};
use super::canvas::Caret;

/// Whether the terminal is in the game's modes. The panic hook reads it too.
static HELD: AtomicBool = AtomicBool::new(false);

/// The most columns or rows that are drawn, whatever size the terminal claims.
const LARGEST: u16 = 1000;

/// The terminal, in raw mode and on its other screen until this is dropped.
pub(super) struct Tty {
    abilities: Abilities,
    /// What the terminal shows; empty where that is unknown.
    shown: Buffer,
    caret: Caret,
    spare: Buffer,
}

impl Tty {
    /// Takes the terminal, and from now on sends whatever happens to it.
    pub(super) fn open(abilities: Abilities, wakeups: &Sender<Wakeup>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            release();
            report(panic);
        }));
        system::watch(wakeups)?;
        let (shown, spare) = Default::default();
        let mut tty = Self { abilities, shown, caret: Caret::default(), spare };
        tty.hold()?;
        reader::start(abilities, &HELD, wakeups.clone())?;
        Ok(tty)
    }

    fn hold(&mut self) -> io::Result<()> {
        // After a stop, a shell may have changed the modes that crossterm believes are still set.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut out = io::stdout().lock();
        if !HELD.swap(true, Ordering::SeqCst) && self.abilities.tells_background {
            out.write_all(reader::ASK_BACKGROUND.as_bytes())?;
        }
        self.forget_screen();
        execute!(out, EnterAlternateScreen, Hide, DisableLineWrap, EnableMouseCapture)?;
        // The old Windows console has neither of these, and the game plays without them.
        let _ = execute!(out, EnableFocusChange, EnableBracketedPaste);
        Ok(())
    }

    pub(super) fn is_held(&self) -> bool {
        HELD.load(Ordering::SeqCst)
    }

    /// Gives the terminal back and stops, as Ctrl-Z does.
    pub(super) fn suspend(&mut self, words: &Words) {
        release();
        if !system::stop() {
            let _ = writeln!(io::stdout(), "{}", say!(words, suspended));
        }
    }

    /// Takes the terminal again, unless the program was continued in the background.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        if system::is_in_background() { Ok(()) } else { self.hold() }
    }

    /// Makes the next frame paint everything.
    pub(super) fn forget_screen(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    /// Shows what `draw` paints, in one write of only what has changed.
    pub(super) fn show(&mut self, draw: impl FnOnce(&mut Buffer) -> Caret) -> io::Result<()> {
        if !self.is_held() {
            return Ok(());
        }
        // A serial line reports no size at all.
        let size = terminal::size().ok().filter(|&size| size != (0, 0));
        let (width, height) = size.unwrap_or((80, 24));
        self.spare.resize(Rect::new(0, 0, width.min(LARGEST), height.min(LARGEST)));
        self.spare.reset();
        let caret = draw(&mut self.spare);
        if caret != self.caret || self.spare != self.shown {
            let frame = ansi::frame(&self.shown, &self.spare, caret, self.abilities.glyphs);
            let mut out = io::stdout().lock();
            out.write_all(frame.as_bytes())?;
            out.flush()?;
        }
        self.caret = caret;
        std::mem::swap(&mut self.shown, &mut self.spare);
        Ok(())
    }

    pub(super) fn set_glyphs(&mut self, glyphs: Glyphs) {
        self.abilities.glyphs = glyphs;
        self.forget_screen();
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        release();
    }
}

/// Undoes [`Tty::hold`]. Each step is tried even if the one before it failed.
fn release() {
    if HELD.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableFocusChange, DisableBracketedPaste);
        let _ = execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap);
        let _ = execute!(out, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
