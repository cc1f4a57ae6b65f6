//! No click does what the player did not mean.

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;
use surefoot_play::System;
use surefoot_rules::{Cell, Cover, Level};

use super::bench::Bench;

/// All that a stray click could change.
fn state(bench: &Bench) -> String {
    let scene = bench.app.scene(bench.now);
    let tiles = Vec::from_iter(scene.grid.cells().map(|cell| scene.tile(cell)));
    format!("{:?}", (scene.board_id, scene.message, scene.offers, scene.panel, tiles))
}

#[test]
fn the_second_click_of_a_double_click_presses_nothing_new() {
    let mut guarded = 0;
    for (keys, label) in [
        (" p", "Resume"),
        (" p", "New game"),
        (" i", "Close"),
        (" ii", "Show the move"),
        (" iii", "Play it"),
        (" m", "Expert"),
        (" m", "X-ray"),
        (" m", "Settings"),
        (" ?", "Back"),
    ] {
        for along in [0, label.len() as u16 - 1] {
            let mut bench = Bench::plain(Level::Expert);
            bench.keys(keys);
            let (start, before) = (bench.find(label), state(&bench));
            let at = Position { x: start.x + along, ..start };
            bench.click_after(1000, at);
            let after = state(&bench);
            assert_ne!(after, before, "{label}");
            bench.click_after(200, at);
            assert!(state(&bench) == after, "{label}:\n{}", bench.text());
            bench.click_after(1000, at);
            guarded += usize::from(state(&bench) != after);
        }
    }
    assert!(guarded >= 5, "only {guarded} clicks had anything new under them");
}

#[test]
fn one_button_or_two_neighbours_can_be_clicked_in_haste() {
    let mut bench = Bench::plain(Level::Expert);
    bench.keys(" ");
    let layout = bench.app.game().layout().unwrap();
    let is_shut = |cell| !layout.is_mine(cell) && bench.app.game().cover(cell) == Cover::Hidden;
    let is_number = |cell| is_shut(cell) && layout.count(cell) != Some(0);
    let pair = |col| [Cell::new(0, col), Cell::new(0, col + 1)];
    let cells = (0..29).map(pair).find(|cells| cells.iter().all(|&it| is_number(it))).unwrap();
    let corner = bench.find("╭");
    for cell in cells {
        bench.click_after(100, Position::new(corner.x + 2 + 2 * cell.col() as u16, corner.y + 1));
    }
    assert_eq!(cells.map(|cell| bench.app.game().cover(cell)), [Cover::Open; 2]);
    (0..2).for_each(|_| bench.click_after(100, bench.find("Undo")));
    assert_eq!(cells.map(|cell| bench.app.game().cover(cell)), [Cover::Hidden; 2]);
}

#[test]
fn on_a_mac_ctrl_click_flags_and_option_click_chords() {
    for (system, modifiers, flags, sunk) in [
        (System::Mac, KeyModifiers::CONTROL, 1, 1),
        (System::Mac, KeyModifiers::ALT, 0, 9),
        (System::Windows, KeyModifiers::CONTROL, 0, 9),
        (System::Other, KeyModifiers::ALT, 0, 9),
    ] {
        let mut bench = Bench::plain(Level::Expert);
        bench.view.abilities.system = system;
        let (at, kind) = (bench.caret, MouseEventKind::Down(MouseButton::Left));
        bench.event(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }));
        assert_eq!(480 - bench.text().matches('■').count(), sunk, "{system:?} {modifiers}");
        // The key may come up before the button does.
        bench.mouse(MouseEventKind::Up(MouseButton::Left), at);
        assert_eq!(bench.app.game().flags(), flags);
        assert_eq!(bench.text().matches('■').count(), 480 - flags);
    }
}
