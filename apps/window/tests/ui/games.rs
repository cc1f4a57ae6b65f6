use std::time::Duration;

use egui::{Role, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use surefoot_play::Face;
use surefoot_rules::{Cell, Level, Status};

use crate::events::{LEFT, RIGHT, click};
use crate::table::Table;

fn announcement(table: &Table) -> String {
    table.ui.get_by_role(Role::Status).accesskit_node().label().unwrap()
}

#[test]
fn a_won_game_is_announced_with_its_figures() {
    let mut table = Table::level(Level::Mini);
    assert_eq!(table.ui.query_all_by_role(Role::GridCell).count(), 35);
    table.click(Cell::new(2, 3), LEFT);
    while let Some(&cell) = table.hidden(false).first() {
        table.click(cell, LEFT);
    }
    table.settle();
    assert_eq!((table.game().status(), table.scene().face), (Status::Won, Face::Happy));
    assert!(announcement(&table).contains("You won"), "{}", announcement(&table));
    assert!(table.shows("Mines remaining: 0") && table.shows("3BV/s: "));
}

#[test]
fn a_lost_game_shows_every_mine_and_moves_no_cell() {
    let mut table = Table::begun();
    let (mines, wrong) = (table.hidden(true), table.lone()[0]);
    let before = table.rect(wrong);
    table.click(mines[1], RIGHT);
    table.click(wrong, RIGHT);
    let fatal = table.lose();
    let expected = [
        (fatal, "exploded mine"),
        (mines[1], "flagged"),
        (mines[2], "mine"),
        (wrong, "wrong flag"),
    ];
    for (cell, state) in expected {
        assert!(table.shows(&format!("{cell}, {state}")), "{cell} is not {state}");
    }
    assert!(announcement(&table).contains("You lost"), "{}", announcement(&table));
    assert!(table.shows("sad face"));
    let title = table.ui.root().accesskit_node().label();
    assert_eq!(title.unwrap(), "Surefoot - 9x9, 20 mines, assisted - lost");
    assert_eq!(table.rect(wrong), before);
}

#[test]
fn the_scrubber_follows_the_mouse_and_a_screen_reader() {
    let mut table = Table::begun();
    for cell in table.lone().into_iter().take(3) {
        table.click(cell, LEFT);
    }
    table.lose();
    table.press(Role::Button, "Replay");
    let end = table.ui.get_by_role(Role::Slider).rect().right_center() - vec2(2.0, 0.0);
    click(end, LEFT).into_iter().for_each(|event| table.frame([event]));
    table.settle();
    assert_eq!(table.game().status(), Status::Lost);
    assert!(table.shows("ZiNi: "), "the figures show beside the scrubber");

    table.ui.get_by_role(Role::Slider).decrement_accesskit();
    table.settle();
    let timeline = table.scene().timeline.unwrap();
    assert_eq!((timeline.step + 1, table.game().status()), (timeline.steps, Status::Playing));
}

#[test]
fn a_screen_reader_can_open_a_cell_and_hear_its_odds() {
    let mut table = Table::begun();
    let cell = table.lone()[0];
    table.ui.get_by_label(&format!("{cell}, hidden")).click_accesskit();
    table.settle();
    assert!(table.is_open(cell));
    table.type_text("o");
    table.wait_for("the odds", |table| table.shows("% chance of a mine"));
}

#[test]
fn minimising_pauses_and_the_click_that_resumes_opens_nothing() {
    let mut table = Table::begun();
    let mine = table.hidden(true)[0];
    for minimised in [true, false] {
        table.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default().minimized =
            Some(minimised);
        table.settle();
    }
    assert!(table.scene().paused && table.shows("row 5, column 5, hidden"));
    table.click(mine, LEFT);
    assert_eq!((table.scene().paused, table.game().status()), (false, Status::Playing));
}

#[test]
fn an_idle_window_asks_for_no_frame_but_the_clocks() {
    let delay = |table: &Table| table.ui.output().viewport_output[&ViewportId::ROOT].repaint_delay;
    let mut table = Table::custom(9, 9, 20);
    table.settle();
    assert_eq!(delay(&table), Duration::MAX);

    table.click(Cell::new(4, 4), LEFT);
    table.wait_for("a wait for the next second", |table| {
        (Duration::from_millis(300)..=Duration::from_millis(1001)).contains(&delay(table))
    });
    table.lose();
    table.wait_for("the animation to end", |table| delay(table) == Duration::MAX);
}
