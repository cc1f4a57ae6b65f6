//! The calendar, and the race with a ghost.

use crossterm::event::Event;
use surefoot_play::{Input, Page};
use surefoot_rules::Level;

use super::bench::Bench;

#[test]
fn a_day_is_picked_from_the_calendar_and_its_board_fits() {
    let mut bench = Bench::plain(Level::Beginner);
    bench.input(Input::WallClock { unix_ms: 1_798_700_000_000, utc_offset_seconds: 0 });
    bench.keys("m");
    bench.click("Daily board");
    assert!(bench.shows("December 2026 Mon Tue Wed Thu Fri Sat Sun 1 2 3"), "{}", bench.text());
    bench.click("25");
    assert!(
        bench.shows("Daily 2026-12-25 (medium)") && bench.shows("marked as late"),
        "{}",
        bench.text()
    );
    assert_eq!((bench.view.viewport.rows.shown, bench.view.viewport.cols.shown), (12, 9));
}

#[test]
fn a_race_shows_under_an_expert_board_and_ends_in_a_comparison() {
    let (mut ann, mut bo) = (Bench::plain(Level::Expert), Bench::plain(Level::Mini));
    ann.lose();
    bo.event(Event::Paste(ann.app.challenge(false).unwrap()));
    bo.keys(" ");
    assert!(bo.shows("You") && bo.shows("Friend") && bo.shows("level"), "{}", bo.text());
    assert_eq!(bo.view.viewport.rows.shown, 16);
    bo.lose();
    bo.click("Compare");
    assert_eq!(bo.app.page(), Some(Page::Compare));
    assert!(bo.shows("Result Lost Lost"), "{}", bo.text());
}

#[test]
fn a_result_that_is_too_long_for_its_day_stands_beneath_it() {
    let mut bench = Bench::plain(Level::Beginner);
    bench.input(Input::WallClock { unix_ms: 1_798_700_000_000, utc_offset_seconds: 0 });
    let day = "2026-12-28".parse().unwrap();
    bench.input(Input::Command(surefoot_play::Command::Daily(Some(day))));
    bench.keys(" ");
    let layout = bench.app.game().layout().unwrap().clone();
    for cell in layout.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        bench.input(Input::Play(surefoot_rules::Move::Open(cell)));
    }
    bench.keys("1");
    let overview =
        surefoot_records::Overview::of(&[bench.saved.entries().last().unwrap().summary().clone()]);
    bench.input(Input::Reply(surefoot_play::Reply::Overview(overview)));
    assert_eq!(bench.find("0:00*").x, bench.find("Mo").x, "{}", bench.text());
}
