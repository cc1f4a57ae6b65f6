//! Which keys are the game's, and which the widgets'.

use eframe::egui::{self, Event, Modifiers};
use surefoot_play::{Command, Direction, Input, Key, Reply};

/// What the keyboard is working.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Board,
    /// A button or the scrubber beside the board.
    Control,
    /// An open menu of the bar.
    Menu,
    Page,
    /// A line of a page that is being typed in.
    Entry,
}

/// A key that went down.
#[derive(Debug, Clone, Copy)]
struct Stroke {
    key: egui::Key,
    repeat: bool,
    modifiers: Modifiers,
}

#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    /// The event before this one, if it was a key: the text of a key follows it.
    previous: Option<Stroke>,
}

impl Keyboard {
    /// What `event` tells the game, if it is a key that the game is to have.
    pub(crate) fn take(&mut self, event: &Event, owner: Owner) -> Option<Input> {
        let previous = self.previous.take();
        match event {
            _ if owner == Owner::Menu => None,
            &Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                let stroke = *self.previous.insert(Stroke { key, repeat, modifiers });
                if modifiers.command { shortcut(stroke, owner) } else { named(stroke, owner) }
            }
            _ if owner == Owner::Entry => None,
            Event::Text(text) => {
                let typed = character(text, previous)?;
                (typed != ' ' || owner == Owner::Board).then_some(Input::Key(Key::Char(typed)))
            }
            Event::Paste(text) => Some(Input::Reply(Reply::Opened(text.clone().into_bytes()))),
            _ => None,
        }
    }
}

fn character(text: &str, stroke: Option<Stroke>) -> Option<char> {
    let mut typed: char = text.parse().ok()?;
    let Some(stroke) = stroke else { return Some(typed) };
    if !typed.is_ascii() {
        // On a Cyrillic or Greek layout, the key counts as the Latin letter in its place.
        typed = stroke.key.name().parse().ok()?;
    }
    let repeats = Key::Char(typed).repeats();
    (!stroke.modifiers.alt && (repeats || !stroke.repeat)).then_some(typed)
}

/// The desktop's own habits, beside the game's keys.
fn shortcut(stroke: Stroke, owner: Owner) -> Option<Input> {
    Some(Input::Command(match stroke.key {
        _ if !matches!(owner, Owner::Board | Owner::Control) => return None,
        egui::Key::Z => Command::Undo,
        egui::Key::N if !stroke.repeat => Command::NewGame,
        egui::Key::O if !stroke.repeat => Command::OpenFile,
        _ => return None,
    }))
}

fn named(stroke: Stroke, owner: Owner) -> Option<Input> {
    let arrow = if stroke.modifiers.shift { Key::ShiftArrow } else { Key::Arrow };
    Some(Input::Key(match stroke.key {
        _ if stroke.modifiers.alt => return None,
        egui::Key::Escape if !stroke.repeat && owner != Owner::Control => Key::Escape,
        egui::Key::F1 if !stroke.repeat => Key::F(1),
        egui::Key::F2 if !stroke.repeat => Key::F(2),
        _ if owner != Owner::Board => return None,
        egui::Key::ArrowUp => arrow(Direction::Up),
        egui::Key::ArrowDown => arrow(Direction::Down),
        egui::Key::ArrowLeft => arrow(Direction::Left),
        egui::Key::ArrowRight => arrow(Direction::Right),
        egui::Key::Enter if !stroke.repeat => Key::Enter,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        _ => return None,
    }))
}
