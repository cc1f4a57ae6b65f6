use egui::{Event, Modifiers, Pos2, Role, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable;
use surefoot_play::{Command, Glyph, Input, Setting};
use surefoot_rules::{Cell, Cover, Status};

use crate::events::{LEFT, MIDDLE, RIGHT, button, click, touch, wheel};
use crate::table::Table;

const OFF_THE_BOARD: Pos2 = pos2(5.0, 200.0);

/// Flags the mines around a number that has safe cells left, and returns it and one of them.
fn ready_to_chord(table: &mut Table) -> (Cell, Cell) {
    let (grid, safe, mines) = (table.game().grid(), table.hidden(false), table.hidden(true));
    let pairs = safe.iter().flat_map(|&cell| grid.neighbours(cell).map(move |by| (by, cell)));
    let (number, hidden) = { pairs }.find(|pair| table.is_open(pair.0)).unwrap();
    for mine in grid.neighbours(number).filter(|cell| mines.contains(cell)) {
        if table.game().cover(mine) != Cover::Flag {
            table.click(mine, RIGHT);
        }
    }
    (number, hidden)
}

#[test]
fn a_press_follows_the_pointer_and_the_release_opens() {
    let mut table = Table::begun();
    let (first, second) = (table.lone()[0], table.lone()[1]);
    table.frame([button(table.at(first), LEFT, true)]);
    assert!(table.scene().tile(first).pressed && !table.is_open(first));

    table.frame([Event::PointerMoved(table.at(second))]);
    assert!(table.scene().tile(second).pressed && !table.scene().tile(first).pressed);

    table.frame([button(table.at(second), LEFT, false)]);
    assert!(table.is_open(second) && !table.is_open(first));
}

#[test]
fn leaving_the_board_losing_focus_or_scrolling_cancels_a_press() {
    let mut table = Table::begun();
    let cell = table.lone()[0];
    let at = table.at(cell);
    let away = Event::PointerMoved(OFF_THE_BOARD);
    for interruption in
        [away, Event::PointerGone, Event::WindowFocused(false), wheel(vec2(0.0, 5.0))]
    {
        table.frame([Event::PointerMoved(at), button(at, LEFT, true)]);
        assert!(table.scene().tile(cell).pressed);
        table.frame([interruption.clone()]);
        assert!(!table.scene().tile(cell).pressed, "{interruption:?}");
        table.frame([Event::PointerMoved(at), button(at, LEFT, false)]);
        assert!(!table.is_open(cell), "{interruption:?}");
    }
}

#[test]
fn a_press_that_begins_off_the_board_opens_nothing() {
    let mut table = Table::begun();
    let cell = table.lone()[0];
    let at = table.at(cell);
    table.frame([
        button(OFF_THE_BOARD, LEFT, true),
        Event::PointerMoved(at),
        button(at, LEFT, false),
    ]);
    assert!(!table.is_open(cell));
}

#[test]
fn a_right_press_flags_at_once_and_guards_the_cell() {
    let mut table = Table::begun();
    let cell = table.lone()[0];
    table.frame([button(table.at(cell), RIGHT, true)]);
    assert!(table.shows(&format!("{cell}, flagged")) && table.shows("Mines remaining: 19"));
    table.frame([button(table.at(cell), RIGHT, false)]);
    table.click(cell, LEFT);
    assert_eq!(table.game().cover(cell), Cover::Flag);
}

#[test]
fn each_of_the_four_chords_previews_and_fires_on_the_first_release() {
    let shifted = |pos| Event::PointerButton {
        pos,
        button: LEFT,
        pressed: true,
        modifiers: Modifiers::SHIFT,
    };
    for way in ["both, left up", "both, right up", "middle", "shift", "left"] {
        let mut table = Table::begun();
        if way != "left" {
            let off = Command::Set(Setting::LeftChords(false));
            table.ui.state_mut().driver().input(Input::Command(off));
        }
        let (number, hidden) = ready_to_chord(&mut table);
        let at = table.at(number);
        let both = vec![button(at, LEFT, true), button(at, RIGHT, true)];
        let (presses, release) = match way {
            "both, left up" => (both, LEFT),
            "both, right up" => (both, RIGHT),
            "middle" => (vec![button(at, MIDDLE, true)], MIDDLE),
            "shift" => (vec![shifted(at)], LEFT),
            _ => (vec![button(at, LEFT, true)], LEFT),
        };
        table.frame(presses);
        assert!(table.scene().tile(hidden).pressed && !table.is_open(hidden), "{way}");
        table.frame([button(at, release, false)]);
        assert!(table.is_open(hidden), "{way}");
    }
}

#[test]
fn with_the_right_button_held_a_left_click_chords_and_never_opens() {
    let mut table = Table::begun();
    let (number, hidden) = ready_to_chord(&mut table);
    let far = table.lone().into_iter().find(|cell| cell.distance(number) > 1).unwrap();
    table.frame([button(table.at(number), RIGHT, true)]);
    table.click(far, LEFT);
    assert!(!table.is_open(far) && !table.is_open(hidden));
    table.click(number, LEFT);
    assert!(table.is_open(hidden));
}

#[test]
fn several_clicks_in_one_frame_each_count_at_their_own_place() {
    let mut table = Table::begun();
    let (cells, mine) = (table.lone(), table.hidden(true)[0]);
    let clicks = [(cells[0], LEFT), (mine, RIGHT), (cells[5], LEFT), (cells[2], LEFT)];
    table.frame(clicks.map(|(cell, which)| click(table.at(cell), which)).concat());
    assert!([0, 5, 2].into_iter().all(|nth| table.is_open(cells[nth])));
    assert_eq!(table.game().cover(mine), Cover::Flag);
}

#[test]
fn the_face_starts_a_game_in_order_with_the_clicks_around_it() {
    let mut table = Table::begun();
    let face = table.ui.get_by_label_contains("New game, ").rect().center();
    table.frame([button(face, LEFT, true), button(OFF_THE_BOARD, LEFT, false)]);
    assert_eq!(table.game().status(), Status::Playing);

    let corner = Cell::new(0, 0);
    table.frame([click(face, LEFT), click(table.at(corner), RIGHT)].concat());
    assert_eq!((table.game().open_cells(), table.game().cover(corner)), (0, Cover::Flag));
}

#[test]
fn dismissing_a_menu_or_a_page_touches_no_cell() {
    let mut table = Table::custom(16, 30, 99);
    let at = table.at(Cell::new(15, 29));
    for which in [LEFT, RIGHT, MIDDLE] {
        table.press(Role::Button, "Game");
        assert!(table.ui.query_by_role(Role::Menu).is_some());
        click(at, which).into_iter().for_each(|event| table.frame([event]));
        assert!(table.ui.query_by_role(Role::Menu).is_none());
    }
    table.type_text("?");
    click(at, LEFT).into_iter().for_each(|event| table.frame([event]));
    table.settle();
    assert_eq!((table.page(), table.game().open_cells(), table.game().flags()), (None, 0, 0));
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_under_a_menu() {
    let mut table = Table::custom(16, 30, 99);
    let at = table.at(Cell::new(15, 29));
    table.press(Role::Button, "Game");
    table.frame(click(at, LEFT).into_iter().chain(click(at, LEFT)));
    assert_eq!(table.game().open_cells(), 0);
    table.settle();
    table.frame(click(at, LEFT));
    assert_ne!(table.game().open_cells(), 0);
}

#[test]
fn a_finger_counts_once_though_egui_repeats_it_as_a_mouse() {
    let mut table = Table::begun();
    let cell = table.hidden(true)[0];
    let pos = table.at(cell);
    table.frame([
        touch(1, TouchPhase::Start, pos),
        Event::PointerMoved(pos),
        button(pos, LEFT, true),
    ]);
    table.wait_for("the hold to flag", |table| table.scene().tile(cell).glyph == Glyph::Flag);
    table.frame([touch(1, TouchPhase::End, pos), button(pos, LEFT, false), Event::PointerGone]);
    assert_eq!((table.game().cover(cell), table.game().status()), (Cover::Flag, Status::Playing));
}
