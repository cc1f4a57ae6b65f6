//! Everything that can wake the game, on one channel, so that it sleeps until something does.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

use crate::screen::abilities::Shade;

/// Asks the terminal for its background colour. The game never waits for the answer.
pub(super) const ASK_BACKGROUND: &str = "\x1b]11;?\x07";

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "signals make some of these"))]
pub(crate) enum News {
    Event(Event),
    Background(Shade),
    /// The worker or the store has something.
    Wake,
    Stop,
    Continue,
    /// A signal that ends the program.
    Signal(i32),
    Closed,
}

pub(super) fn read_events(sender: Sender<News>) -> io::Result<()> {
    // Crossterm listens for resizes from its first poll, and that must come before the first frame.
    event::poll(Duration::ZERO)?;
    let read = move || {
        let mut replies = Replies::default();
        while let Ok(event) = event::read() {
            replies.sift(event).map_or(Ok(()), |news| sender.send(news))?;
        }
        sender.send(News::Closed)
    };
    thread::Builder::new().name("input".into()).spawn(read).map(drop)
}

/// Picks the answer to [`ASK_BACKGROUND`] out of the input. Crossterm reports it as keys: Alt+`]`,
/// the text `11;rgb:ffff/ffff/ffff`, then Ctrl+G or Alt+`\`.
#[derive(Default)]
struct Replies {
    text: Option<String>,
}

impl Replies {
    fn sift(&mut self, event: Event) -> Option<News> {
        let Event::Key(key) = event else { return Some(News::Event(event)) };
        let alt = key.modifiers == KeyModifiers::ALT;
        let control = key.modifiers == KeyModifiers::CONTROL;
        match (self.text.take(), key.code) {
            (_, KeyCode::Char(']')) if alt => self.text = Some(String::new()),
            (Some(text), KeyCode::Char('g')) if control => return shade(&text),
            (Some(text), KeyCode::Char('\\')) if alt => return shade(&text),
            (Some(text), KeyCode::Char(next)) if continues(&text, next) && !control => {
                self.text = Some(format!("{text}{next}"));
            }
            _ => return Some(News::Event(event)),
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

fn shade(reply: &str) -> Option<News> {
    let mut channels = reply.split_once(':')?.1.split('/').map(|hex| {
        let full = 16_f32.powi(hex.len() as i32) - 1.0;
        u16::from_str_radix(hex, 16).ok().map(|value| f32::from(value) / full)
    });
    let mut luma = 0.0;
    for weight in [0.299, 0.587, 0.114] {
        luma += weight * channels.next()??;
    }
    Some(News::Background(if luma > 0.5 { Shade::Light } else { Shade::Dark }))
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    fn key(typed: char, modifiers: KeyModifiers) -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char(typed), modifiers))
    }

    fn sifted(text: &str, end: Event) -> Vec<News> {
        let text = text.chars().map(|typed| key(typed, KeyModifiers::NONE));
        let events = [key(']', KeyModifiers::ALT)].into_iter().chain(text).chain([end]);
        let mut replies = Replies::default();
        events.filter_map(|event| replies.sift(event)).collect()
    }

    #[test]
    fn a_reply_is_never_taken_for_keys() {
        let (bell, escape) = (key('g', KeyModifiers::CONTROL), key('\\', KeyModifiers::ALT));
        assert_eq!(sifted("11;rgb:fdfd/f6f6/e3e3", bell.clone()), [News::Background(Shade::Light)]);
        assert_eq!(sifted("11;rgba:00/2b/36/ff", escape), [News::Background(Shade::Dark)]);
        assert_eq!(sifted("11;rgb://", bell), []);
    }

    #[test]
    fn keys_after_a_typed_alt_bracket_still_count() {
        let flag = key('f', KeyModifiers::NONE);
        assert_eq!(sifted("", flag.clone()), [News::Event(flag)]);
    }
}
