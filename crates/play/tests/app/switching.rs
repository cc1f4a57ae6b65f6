//! What carries over from one game or view to the next, and what must not.

use surefoot_play::{Command, Input, Key, Launch, Platform, Reply, Setting};
use surefoot_rules::{Level, Seed, Status, WinRule};

use crate::rig::{Rig, launch};

#[test]
fn a_game_undone_to_its_start_can_still_be_paused_and_resumed() {
    let mut rig = Rig::on(".*.");
    rig.open(0, 0);
    rig.keys("up");
    let resume = &rig.scene().offers[0];
    assert_eq!((resume.label.as_str(), resume.enabled), ("Resume", true));
}

#[test]
fn a_new_rule_does_not_replace_a_board_that_was_chosen() {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.seed = Seed::new(7).ok()));
    let board = rig.scene().board_id;
    rig.command(Command::Set(Setting::Win(Some(WinRule::Flag))));
    assert_eq!(rig.scene().board_id, board);
    assert_eq!(rig.message(), "That applies from the next game.");
}

#[test]
fn x_ray_in_a_replay_does_not_spoil_the_next_game() {
    for next in [Command::NewGame, Command::Level(Level::Mini)] {
        let mut rig = Rig::on(".*.");
        rig.open(0, 1);
        rig.keys("vx");
        rig.command(next);
        assert!(!rig.scene().title.contains("assisted"), "{next:?}");
    }
}

#[test]
fn a_no_guess_board_is_retried_from_its_first_cell() {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.no_guess = Some(true)));
    rig.open(4, 4);
    let (opening, layout) = (rig.picture(), rig.app.game().layout().unwrap().clone());
    for cell in layout.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        rig.open(cell.row(), cell.col());
    }
    rig.keys("t");
    assert_eq!((rig.picture(), rig.scene().status), (opening, Status::Playing));
}

#[test]
fn news_from_outside_stays_text() {
    let mut rig = Rig::new(Platform::Terminal, Launch::default());
    for reply in [Reply::Done, Reply::Failed, Reply::WorkFailed] {
        rig.input(Input::Reply(reply("A\x1b[2J\nb.".into())));
        assert_eq!(rig.message(), "A[2J b.");
    }
}

#[test]
fn only_keys_that_travel_zoom_or_undo_repeat() {
    let repeating: String = (' '..='Z').filter(|&typed| Key::Char(typed).repeats()).collect();
    assert_eq!(repeating, "+-=ADHJKLSUW");
}
