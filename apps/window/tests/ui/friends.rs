use egui::{Event, Role};
use surefoot_play::{Command, Page};
use surefoot_rules::{Cell, Level};

use crate::events::LEFT;
use crate::table::Table;

#[test]
fn a_past_day_is_played_from_the_calendar_and_marked_there() {
    let mut table = Table::level(Level::Beginner);
    table.resize(600.0, 800.0);
    table.command(Command::Show(Page::Daily));
    table.command(Command::Month("2026-12-01".parse().unwrap()));
    table.press(Role::Button, "2026-12-02: not played yet");
    table.click(Cell::new(5, 4), LEFT);
    table.lose();
    table.press(Role::Button, "Calendar");
    assert!(table.shows("2026-12-02: lost"));
}

#[test]
fn a_pasted_challenge_is_raced_and_its_result_shows_to_the_sender() {
    let (mut ann, mut bo) = (Table::begun(), Table::level(Level::Mini));
    let code =
        |table: &mut Table, result| table.ui.state_mut().driver().app().challenge(result).unwrap();
    ann.lose();
    bo.frame([Event::Paste(code(&mut ann, false))]);
    bo.settle();
    bo.click(Cell::new(4, 4), LEFT);
    bo.settle();
    assert!(bo.shows("You have solved"));
    bo.lose();
    ann.frame([Event::Paste(code(&mut bo, true))]);
    ann.settle();
    assert!(ann.page() == Some(Page::Compare) && ann.shows("Neither you nor your friend"));
}
