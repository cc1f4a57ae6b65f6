use egui::{Event, Key, Modifiers};
use surefoot_play::{BoardSize, System};
use surefoot_rules::{Cell, Cover, Level};
use surefoot_window::Picked;

use crate::events::{LEFT, button, stroke};
use crate::table::Table;

// The keys as egui reports them on each system.
const MAC_CTRL: Modifiers = Modifiers::CTRL;
const MAC_CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);
const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);

fn table(system: System) -> Table {
    Table::on(system, BoardSize::Level(Level::Beginner), |_| Picked::Cancelled)
}

#[test]
fn ctrl_click_flags_on_a_mac_and_the_shortcut_key_only_pans() {
    for (system, modifiers, cover) in [
        (System::Mac, MAC_CTRL, Cover::Flag),
        (System::Mac, MAC_CMD, Cover::Hidden),
        (System::Windows, CTRL, Cover::Hidden),
        (System::Other, CTRL, Cover::Hidden),
    ] {
        let (mut table, cell) = (table(system), Cell::new(0, 0));
        let pos = table.at(cell);
        // The key comes up before the button does.
        table.frame([
            Event::PointerButton { pos, button: LEFT, pressed: true, modifiers },
            button(pos, LEFT, false),
        ]);
        assert_eq!((table.game().cover(cell), table.game().open_cells()), (cover, 0), "{system:?}");
        table.click(Cell::new(4, 4), LEFT);
        assert!(table.is_open(Cell::new(4, 4)), "a button is stuck on {system:?}");
    }
}

#[test]
fn shortcuts_take_cmd_on_a_mac_and_ctrl_elsewhere() {
    for (system, modifiers, works) in [
        (System::Mac, MAC_CMD, true),
        (System::Mac, MAC_CTRL, false),
        (System::Windows, CTRL, true),
        (System::Windows, CTRL.plus(Modifiers::ALT), false),
    ] {
        let mut table = table(system);
        table.click(Cell::new(4, 4), LEFT);
        table.frame(stroke(Key::N, modifiers));
        assert_eq!(table.game().open_cells() == 0, works, "{system:?} {modifiers:?}");
    }
}
