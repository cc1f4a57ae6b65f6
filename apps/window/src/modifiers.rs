//! What the keys that are held mean on each system.

use egui::{Modifiers, PointerButton};
use surefoot_input::Button;
use surefoot_play::System;

/// Whether the key of shortcuts is held: Cmd on a Mac, and elsewhere Ctrl.
pub(crate) fn is_shortcut(held: Modifiers, system: System) -> bool {
    // Windows reports AltGr as Ctrl with Alt.
    !held.alt && if system == System::Mac { held.mac_cmd } else { held.command }
}

/// What a press of `button` is to the game. On a Mac, Ctrl makes it a right click.
pub(crate) fn button(button: PointerButton, held: Modifiers, system: System) -> Option<Button> {
    Some(match button {
        PointerButton::Primary if held.ctrl && system == System::Mac => Button::Right,
        PointerButton::Primary if held.shift => Button::ShiftLeft,
        PointerButton::Primary => Button::Left,
        PointerButton::Secondary => Button::Right,
        PointerButton::Middle => Button::Middle,
        PointerButton::Extra1 | PointerButton::Extra2 => return None,
    })
}
