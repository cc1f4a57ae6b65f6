//! Telling a paste from typing. On Windows, and in a terminal without bracketed paste, a paste is
//! only keys that come at once.

use std::collections::BTreeSet;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseEventKind};
use surefoot_play::{Key, System};

use super::keys;

/// Adds `event` to the keys that have come at once, and says whether it belongs with them.
pub(super) fn gather(event: &Event, typed: &mut String, system: System) -> bool {
    let key = match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => return true,
        Event::Key(key) => key,
        // A hand on the mouse must not cut a paste in two.
        Event::Mouse(it) => return it.kind == MouseEventKind::Moved && is_pasted(typed, system),
        _ => return false,
    };
    typed.push(match (key.code, keys::key(key)) {
        (KeyCode::Enter, _) => '\r',
        (KeyCode::Tab, _) => '\t',
        (_, Some(Key::Enter)) => '\n',
        (_, Some(Key::Char(character))) => character,
        _ => return false,
    });
    true
}

/// How long to wait for a key that belongs with `typed`.
pub(super) fn patience(typed: &str, system: System) -> Duration {
    match system {
        _ if is_pasted(typed, system) => Duration::from_millis(50),
        // Its console may hand over a paste a key at a time.
        System::Windows => Duration::from_millis(5),
        // Given no time at all, crossterm does not even look at what it has read.
        System::Mac | System::Other => Duration::from_micros(20),
    }
}

/// A script or a slow link also sends keys at once, but only the game's. On Windows, where every
/// paste comes this way, it is enough that they are more than a hand can press.
fn is_pasted(typed: &str, system: System) -> bool {
    let start = || typed.chars().take(1000);
    let is_bound = |it: char| it.is_whitespace() || Key::Char(it).is_bound();
    start().count() >= 6 && !start().all(is_bound)
        || system == System::Windows
            && BTreeSet::from_iter(start().filter(|it| it.is_alphabetic())).len() >= 4
}

fn press(character: char) -> Event {
    match character {
        '\r' | '\n' => Event::Key(KeyCode::Enter.into()),
        '\t' => Event::Key(KeyCode::Tab.into()),
        _ => Event::Key(KeyCode::Char(character).into()),
    }
}

/// Each of `typed` as a key of its own.
pub(super) fn presses(typed: &str) -> Vec<Event> {
    typed.chars().map(press).collect()
}

/// What keys that came at once stand for. `typing` says whether a line to type in has the focus.
pub(super) fn events(typed: &str, system: System, typing: impl FnOnce() -> bool) -> Vec<Event> {
    if !is_pasted(typed, system) {
        return presses(typed);
    }
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let line = text.strip_suffix('\n').unwrap_or(&text);
    if line.contains('\n') || !typing() {
        return vec![Event::Paste(text)];
    }
    // A line is typed as it comes, with its Enter. Tabs may lead through a form, but no further.
    if line.contains('\t') && !line.contains(char::is_alphabetic) {
        return text.chars().map(press).collect();
    }
    let enter = text[line.len()..].chars().map(press);
    [Event::Paste(line.to_owned())].into_iter().chain(enter).collect()
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    /// The events for `text`, sent as Windows does: a press and a release for each character.
    fn sent(text: &str, system: System, typing: bool) -> Vec<Event> {
        let mut typed = String::new();
        for character in text.chars() {
            let code = if character == '\r' { KeyCode::Enter } else { KeyCode::Char(character) };
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let key = KeyEvent::new_with_kind(code, KeyModifiers::SHIFT, kind);
                assert!(gather(&Event::Key(key), &mut typed, system));
            }
        }
        events(&typed, system, || typing)
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_a_burst_of_the_games_keys_is_played() {
        use System::*;
        for (text, system, pasted) in [
            ("SF-1QN8X4TV", Windows, true),
            ("SF-1QN8X4TV", Other, true),
            ("http://host/#SF-1QN8\r", Mac, true),
            ("*..\r..*\r", Other, true),
            ("see you, q", Other, true),
            ("quit", Windows, true),
            ("jjjjjjjjjjjj f", Windows, false),
            ("llljjjkh fiiio\r--u?q", Other, false),
            ("1", Other, false),
        ] {
            let events = sent(text, system, false);
            if pasted {
                assert_eq!(events, [Event::Paste(text.replace('\r', "\n"))]);
            } else {
                assert_eq!(events.iter().filter(|it| it.is_key()).count(), text.len(), "{text}");
            }
        }
    }

    #[test]
    fn a_line_typed_at_once_keeps_its_enter_but_several_lines_press_nothing() {
        let (paste, enter) =
            (|it: &str| Event::Paste(it.into()), Event::Key(KeyCode::Enter.into()));
        assert_eq!(sent("best.avf\r", System::Other, true), [paste("best.avf"), enter]);
        assert_eq!(sent("SF-1\rquit", System::Windows, true), [paste("SF-1\nquit")]);
        assert!(sent("20\t25\t77\r", System::Other, true).iter().all(Event::is_key));
    }
}
