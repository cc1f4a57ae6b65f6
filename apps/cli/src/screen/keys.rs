//! The terminal's keys and buttons under the game's names.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton};
use surefoot_input::Button;
use surefoot_play::{Direction, Key, System};

/// Whether Ctrl, Alt or the like is held. Windows reports AltGr, which types, as Ctrl with Alt.
fn is_shortcut(event: &KeyEvent) -> bool {
    let held = event.modifiers - KeyModifiers::SHIFT;
    !(held.is_empty() || cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT)
}

pub(super) fn key(event: &KeyEvent) -> Option<Key> {
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let arrow = if shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match event.code {
        // A line feed, which some terminals and every script send for Enter.
        KeyCode::Char('j') if event.modifiers == KeyModifiers::CONTROL => Key::Enter,
        _ if is_shortcut(event) => return None,
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::F(number),
        _ => return None,
    })
}

/// Most terminals keep Shift+click for selecting text, so Ctrl and Alt (a Mac's Option) stand in for
/// Shift. On a Mac, though, Ctrl+click is a right click.
pub(super) fn button(button: MouseButton, modifiers: KeyModifiers, system: System) -> Button {
    let control = modifiers.contains(KeyModifiers::CONTROL);
    match button {
        MouseButton::Left if modifiers.is_empty() => Button::Left,
        MouseButton::Left if control && system == System::Mac => Button::Right,
        MouseButton::Left => Button::ShiftLeft,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    }
}
