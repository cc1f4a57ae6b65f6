//! The clock, pausing, undo and help.

use surefoot_rules::{Action, Assist, Grid, Outcome, Recorder, Replay, Rules, Status};

use crate::{flag, open};

/// Four safe cells that open one at a time, at the even columns.
const LAYOUT: &str = ".*.*.*.";

fn recorder() -> Recorder {
    Recorder::new(Replay::new(LAYOUT.parse().unwrap(), Rules::default()), 0).unwrap()
}

/// A game whose clock started at 1000.
fn begun() -> Recorder {
    let mut play = recorder();
    play.apply(open(0, 0), 1000);
    play
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_last_move() {
    let mut play = recorder();
    play.apply(flag(0, 1), 100);
    play.apply(open(0, 1), 200);
    play.pause(300);
    assert_eq!((play.clock_ms(900), play.is_paused()), (0, false));

    play.apply(open(0, 0), 1000);
    assert_eq!(play.clock_ms(1234), 234);
    [2, 4, 6].into_iter().for_each(|col| _ = play.apply(open(0, col), 3001));
    assert_eq!(play.game().status(), Status::Won);
    assert_eq!((play.clock_ms(9000), play.replay().time_ms()), (2001, 2001));
}

#[test]
fn a_pause_stops_the_clock_and_takes_no_moves() {
    let mut play = begun();
    play.pause(1500);
    play.pause(1700);
    assert_eq!(play.apply(open(0, 2), 2000), Outcome::Unchanged);
    assert!(!play.undo(2000));
    assert_eq!(play.clock_ms(5000), 500);
    play.resume(5000);
    play.resume(5100);
    assert_eq!(play.clock_ms(5250), 750);
    assert_eq!((play.replay().events.len(), play.replay().assisted_from()), (2, None));
}

#[test]
fn undo_never_rewinds_the_clock() {
    let mut play = begun();
    assert!(play.undo(1400));
    assert!(!play.undo(1500));
    assert_eq!((play.game().status(), play.clock_ms(2000)), (Status::Ready, 1000));
    assert_eq!(play.replay().assisted_from(), Some(1));
}

#[test]
fn an_undone_loss_stays_in_the_replay_and_the_clock_goes_on_from_it() {
    let mut play = begun();
    play.apply(open(0, 1), 1300);
    assert_eq!(play.apply(open(0, 2), 2000), Outcome::Unchanged);
    assert!(play.undo(8000));
    assert_eq!((play.game().status(), play.clock_ms(8050)), (Status::Playing, 350));
    assert_eq!(play.replay().game_after(2).unwrap().status(), Status::Lost);
}

#[test]
fn wasted_clicks_are_recorded() {
    let mut play = begun();
    assert_eq!(play.apply(open(0, 0), 1100), Outcome::Unchanged);
    let last = play.replay().events[1];
    assert_eq!((last.at_ms, last.action), (100, Action::Move(open(0, 0))));
}

#[test]
fn each_hint_counts_other_help_counts_once_and_none_after_the_end() {
    let mut play = begun();
    for help in [Assist::Hint, Assist::Odds, Assist::Hint, Assist::Odds] {
        play.assist(help, 1100);
    }
    assert_eq!((play.replay().events.len(), play.replay().assisted_from()), (4, Some(1)));

    let mut lost = begun();
    lost.apply(open(0, 1), 1100);
    lost.assist(Assist::Xray, 1200);
    assert_eq!(lost.replay().assisted_from(), None);
}

#[test]
fn a_game_under_way_is_taken_up_paused_with_its_time() {
    let mut play = Recorder::new(begun().replay().clone(), 700).unwrap();
    assert_eq!((play.is_paused(), play.clock_ms(50)), (true, 700));
    play.resume(60);
    assert_eq!(play.clock_ms(100), 740);
    assert!(!recorder().is_paused());
}

#[test]
fn the_opening_that_asks_for_a_layout_is_recorded_once() {
    let undealt = Replay::undealt(Grid::new(1, 7).unwrap(), Rules::default());
    let mut play = Recorder::new(undealt, 0).unwrap();
    assert_eq!(play.apply(open(0, 0), 100), Outcome::NeedsLayout);
    assert!(play.deal(".*".parse().unwrap()).is_err());
    play.deal(LAYOUT.parse().unwrap()).unwrap();
    play.apply(open(0, 0), 900);
    assert_eq!((play.replay(), play.clock_ms(1000)), (begun().replay(), 100));
}

#[test]
fn a_replay_that_opens_a_board_with_no_layout_is_refused() {
    let mut replay = begun().replay().clone();
    replay.layout = None;
    let error = replay.game().unwrap_err().to_string();
    assert_eq!(error, "event 1 of the replay opens a board with no layout");
}
