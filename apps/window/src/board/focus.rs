//! The keyboard's focus on the board.

use egui::{EventFilter, FocusDirection, Id, Key, Ui};

/// The widget that has the focus while the keyboard plays.
pub(crate) fn id() -> Id {
    Id::unique("board")
}

/// Keeps the focus on the board, so that arrows move the cursor. Tab still leaves it.
pub(super) fn keep(ui: &Ui) {
    let tabbed = ui.input(|input| input.key_pressed(Key::Tab));
    ui.memory_mut(|memory| {
        if !tabbed {
            memory.move_focus(FocusDirection::None);
            if memory.focused().is_none() {
                memory.request_focus(id());
            }
        }
        let all_but_tab = EventFilter {
            tab: false,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: true,
        };
        memory.set_focus_lock_filter(id(), all_but_tab);
    });
}
