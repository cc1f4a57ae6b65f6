//! Which keys are the game's, and which the widgets'.

use egui::{self, Event, Modifiers};
use surefoot_play::{Command, Direction, Input, Key, KeyMap, System};

use crate::modifiers::is_shortcut;

/// Where keys go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum KeyTarget {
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
    pub(crate) fn take(
        &mut self,
        event: &Event,
        target: KeyTarget,
        system: System,
        keys: &KeyMap,
    ) -> Option<Input> {
        let previous = self.previous.take();
        match event {
            _ if target == KeyTarget::Menu => None,
            &Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                let stroke = *self.previous.insert(Stroke { key, repeat, modifiers });
                if is_shortcut(modifiers, system) {
                    shortcut(stroke, target)
                } else {
                    named(stroke, target)
                }
            }
            _ if target == KeyTarget::Entry => None,
            Event::Text(text) => {
                let typed = character(text, previous, keys)?;
                (typed != ' ' || target == KeyTarget::Board).then_some(Input::Key(Key::Char(typed)))
            }
            Event::Paste(text) => Some(Input::Paste(text.clone())),
            _ => None,
        }
    }
}

fn character(text: &str, stroke: Option<Stroke>, keys: &KeyMap) -> Option<char> {
    let mut typed: char = text.parse().ok()?;
    let Some(stroke) = stroke else { return Some(typed) };
    if !typed.is_ascii() {
        // On a Cyrillic or Greek layout, the key counts as the Latin letter in its place.
        typed = stroke.key.name().parse().ok()?;
    }
    let repeats = keys.usual(Key::Char(typed)).is_some_and(Key::repeats);
    (!stroke.modifiers.alt && (repeats || !stroke.repeat)).then_some(typed)
}

/// The desktop's usual shortcuts, beside the game's keys.
fn shortcut(stroke: Stroke, target: KeyTarget) -> Option<Input> {
    Some(Input::Command(match stroke.key {
        _ if !matches!(target, KeyTarget::Board | KeyTarget::Control) => return None,
        egui::Key::Z => Command::Undo,
        egui::Key::N if !stroke.repeat => Command::NewGame,
        egui::Key::O if !stroke.repeat => Command::OpenFile,
        _ => return None,
    }))
}

fn named(stroke: Stroke, target: KeyTarget) -> Option<Input> {
    let arrow = if stroke.modifiers.shift { Key::ShiftArrow } else { Key::Arrow };
    Some(Input::Key(match stroke.key {
        _ if stroke.modifiers.alt || stroke.modifiers.ctrl => return None,
        egui::Key::Escape if !stroke.repeat && target != KeyTarget::Control => Key::Escape,
        egui::Key::F1 if !stroke.repeat => Key::F(1),
        egui::Key::F2 if !stroke.repeat => Key::F(2),
        _ if target != KeyTarget::Board => return None,
        egui::Key::ArrowUp => arrow(Direction::Up),
        egui::Key::ArrowDown => arrow(Direction::Down),
        egui::Key::ArrowLeft => arrow(Direction::Left),
        egui::Key::ArrowRight => arrow(Direction::Right),
        egui::Key::Enter if !stroke.repeat => Key::Enter,
        egui::Key::Backspace | egui::Key::Delete => Key::Backspace,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        _ => return None,
    }))
}
