//! The window of a player who chases a time.

use std::time::{Duration, Instant};

use egui::{Event, PointerButton};
use surefoot_play::{Command, Page, Setting};
use surefoot_rules::Status;

use crate::events::{LEFT, click};
use crate::table::Table;

#[test]
fn a_move_takes_its_time_from_its_event_and_not_from_the_frame() {
    let mut table = Table::custom(9, 9, 20);
    let (first, began) =
        (table.at(surefoot_rules::Cell::new(4, 4)), Instant::now() + Duration::from_secs(600));
    table.ui.state_mut().date_events(vec![began; 3]);
    table.frame(click(first, LEFT));
    let mine = table.hidden(true)[0];
    table.ui.state_mut().date_events(vec![began + Duration::from_millis(1234); 3]);
    table.frame(click(table.at(mine), LEFT));
    assert_eq!((table.game().status(), table.scene().clock_ms), (Status::Lost, 1234));
}

#[test]
fn the_face_and_the_middle_button_restart_in_the_frame_of_a_loss() {
    for on_face in [true, false] {
        let mut table = Table::begun();
        let mine = table.hidden(true)[0];
        let face = table.at(surefoot_rules::Cell::new(0, 4)) - egui::vec2(0.0, 60.0);
        let restart =
            if on_face { click(face, LEFT) } else { click(table.at(mine), PointerButton::Middle) };
        table.frame(click(table.at(mine), LEFT).into_iter().chain(restart));
        assert_eq!(table.game().status(), Status::Ready);
    }
}

#[test]
fn a_tight_window_holds_the_board_alone_until_there_is_something_to_read() {
    let mut table = Table::begun();
    let roomy = table.ui.state().natural_size();
    table.command(Command::Set(Setting::Tight(true)));
    assert_eq!(table.ui.state().natural_size(), egui::vec2(9.0 * 36.0 + 12.0, 9.0 * 36.0 + 46.0));
    table.settle();
    assert!(!table.shows("Assist"));
    table.frame([Event::Text("m".into())]);
    assert_eq!((table.page(), table.ui.state().natural_size()), (Some(Page::Menu), roomy));
}

#[test]
fn the_panel_stands_beside_the_board_which_it_never_moves() {
    let mut table = Table::begun();
    table.command(Command::Set(Setting::Panel(true)));
    let size = table.ui.state().natural_size();
    table.resize(size.x, size.y);
    let corner = surefoot_rules::Cell::new(8, 8);
    let before = table.rect(corner);
    table.lose();
    table.wait_for("the figures", |it| it.shows("Throughput"));
    assert_eq!(table.rect(corner), before);
    let texts = table.texts();
    let (_, last) = texts.iter().find(|it| it.0 == "Path/3BV").unwrap();
    assert!(last.left() > before.right() && last.bottom() < size.y, "{last:?}");
}
