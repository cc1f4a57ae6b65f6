//! The thread that reads the terminal's input.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, mem, thread};

use crossterm::cursor::{self, MoveTo};
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::execute;
use crossterm::style::Print;
use surefoot_play::System;

use super::wakeup::Wakeup;
use crate::screen::abilities::{Abilities, Glyphs, Shade};
use crate::screen::paste;

/// Asks the terminal for its background colour. The game never waits for the answer.
pub(super) const ASK_BACKGROUND: &str = "\x1b]11;?\x07";

/// Starts the thread. `held` says whether the screen is the game's to write on.
pub(super) fn start(
    abilities: Abilities,
    held: &'static AtomicBool,
    sender: Sender<Wakeup>,
) -> io::Result<()> {
    // Crossterm listens for resizes from its first poll, and that must come before the first frame.
    event::poll(Duration::ZERO)?;
    let run = move || {
        let _ = read(abilities, held, |wakeup| sender.send(wakeup).map_err(io::Error::other));
        sender.send(Wakeup::Closed)
    };
    thread::Builder::new().name("input".into()).spawn(run).map(drop)
}

fn read(
    abilities: Abilities,
    held: &AtomicBool,
    send: impl Fn(Wakeup) -> io::Result<()>,
) -> io::Result<()> {
    let measure = || try_a_glyph(abilities.glyphs, held).map(Wakeup::Glyphs).map_or(Ok(()), &send);
    if abilities.system == System::Windows {
        measure()?;
    }
    let (mut reply, mut typed) = (BackgroundReply::default(), String::new());
    loop {
        if !typed.is_empty() && !event::poll(paste::patience(&typed, abilities.system))? {
            send(Wakeup::Typed(mem::take(&mut typed)))?;
        }
        let Some(wakeup) = reply.filter(event::read()?) else { continue };
        match &wakeup {
            Wakeup::Event(event) if paste::gather(event, &mut typed, abilities.system) => continue,
            // Only a terminal that has answered once is worth waiting for.
            Wakeup::Background(_) => measure()?,
            _ => {}
        }
        if !typed.is_empty() {
            send(Wakeup::Typed(mem::take(&mut typed)))?;
        }
        send(wakeup)?;
    }
}

/// Writes a character of ambiguous width, and sees how far the cursor has moved.
fn try_a_glyph(glyphs: Glyphs, held: &AtomicBool) -> Option<Glyphs> {
    // With the lock, no frame comes between the two, nor can the answer go to the shell.
    let mut out = io::stdout().lock();
    if !glyphs.has_blocks() || !held.load(Ordering::SeqCst) {
        return None;
    }
    let moved = execute!(out, MoveTo(0, 0), Print('■')).and_then(|()| cursor::position());
    Some(if matches!(moved, Ok((2, 0))) { Glyphs::Wide } else { glyphs })
}

/// Picks the answer to [`ASK_BACKGROUND`] out of the input. Crossterm reports it as keys: Alt+`]`,
/// the text `11;rgb:ffff/ffff/ffff`, then Ctrl+G or Alt+`\`.
#[derive(Default)]
struct BackgroundReply {
    text: Option<String>,
}

impl BackgroundReply {
    fn filter(&mut self, event: Event) -> Option<Wakeup> {
        let Event::Key(key) = event else { return Some(Wakeup::Event(event)) };
        let alt = key.modifiers == KeyModifiers::ALT;
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (self.text.take(), key.code) {
            (_, KeyCode::Char(']')) if alt => self.text = Some(String::new()),
            (Some(text), KeyCode::Char('g')) if control => return shade(&text),
            (Some(text), KeyCode::Char('\\')) if alt => return shade(&text),
            (Some(text), KeyCode::Char(next)) if continues(&text, next) && !control => {
                self.text = Some(format!("{text}{next}"));
            }
            _ => return Some(Wakeup::Event(event)),
        }
        None
    }
}

fn continues(text: &str, next: char) -> bool {
    match "11;rgb".chars().nth(text.len()) {
        Some(expected) => next == expected,
        None => text.len() < 32 && (next.is_ascii_hexdigit() || ":/".contains(next)),
    }
}

fn shade(reply: &str) -> Option<Wakeup> {
    let mut channels = reply.split_once(':')?.1.split('/').map(|hex| {
        let full = 16_f32.powi(hex.len() as i32) - 1.0;
        u16::from_str_radix(hex, 16).ok().map(|value| f32::from(value) / full)
    });
    let mut luma = 0.0;
    for weight in [0.299, 0.587, 0.114] {
        luma += weight * channels.next()??;
    }
    Some(Wakeup::Background(if luma > 0.5 { Shade::Light } else { Shade::Dark }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn key(typed: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char(typed), modifiers))
    }

    fn filtered(text: &str, end: Event) -> Vec<Wakeup> {
        let text = text.chars().map(|typed| key(typed, KeyModifiers::NONE));
        let events = [key(']', KeyModifiers::ALT)].into_iter().chain(text).chain([end]);
        let mut reply = BackgroundReply::default();
        events.filter_map(|event| reply.filter(event)).collect()
    }

    #[test]
    fn a_reply_is_never_taken_for_keys() {
        let (bell, escape) = (key('g', KeyModifiers::CONTROL), key('\\', KeyModifiers::ALT));
        assert_eq!(
            filtered("11;rgb:fdfd/f6f6/e3e3", bell.clone()),
            [Wakeup::Background(Shade::Light)]
        );
        assert_eq!(filtered("11;rgba:00/2b/36/ff", escape), [Wakeup::Background(Shade::Dark)]);
        assert_eq!(filtered("11;rgb://", bell), []);
    }

    #[test]
    fn keys_after_a_typed_alt_bracket_still_count() {
        let flag = key('f', KeyModifiers::NONE);
        assert_eq!(filtered("", flag.clone()), [Wakeup::Event(flag)]);
    }
}
