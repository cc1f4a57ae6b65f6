use surefoot_play::advice::Chance;
use surefoot_play::{Command, Input, Launch, Mark, Platform, Reply};
use surefoot_rules::{Move, Status};

use crate::rig::{Rig, at, launch};

/// After opening the top right corner, one number at a time finishes it.
const BOARD: &str = "..... / ..... / *.... / .*... / .....";

fn begun() -> Rig {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 4);
    rig
}

fn marks(rig: &Rig) -> Vec<Mark> {
    let scene = rig.scene();
    scene.grid.cells().filter_map(|cell| scene.tile(cell).mark).collect()
}

#[test]
fn a_hint_takes_three_presses_and_a_fourth_plays_it() {
    let mut rig = begun();
    let before = rig.picture();
    rig.keys("i");
    assert!(
        marks(&rig).iter().all(|&mark| mark == Mark::Clue),
        "the first press gives nothing away"
    );
    assert_eq!(rig.offers()[0], "Why?");
    rig.keys("i");
    assert!(rig.offers().contains(&"Show the move".to_owned()));
    rig.keys("i");
    assert_eq!((rig.offers()[0].as_str(), rig.picture()), ("Play it", before.clone()));
    rig.keys("i");
    assert_ne!(rig.picture(), before);
    assert_eq!((marks(&rig), rig.message().starts_with("You lost")), (vec![], false));
}

#[test]
fn a_move_cancels_the_hint_and_its_late_answer_is_ignored() {
    let mut rig = begun();
    rig.send(Input::Command(Command::Hint));
    let (ticket, job) = rig.jobs[0].clone();
    rig.send(Input::Play(Move::Flag(at(2, 0))));
    assert!(rig.jobs.is_empty());
    rig.input(Input::Reply(Reply::Answer(ticket, job.run(&Default::default(), |_| {}))));
    assert_eq!((rig.message().as_str(), marks(&rig)), ("", vec![]));
}

#[test]
fn the_odds_follow_the_board_and_end_with_the_game() {
    let mut rig = Rig::on(".*..*");
    rig.keys("o");
    assert_eq!(rig.scene().tile(at(0, 4)).odds, Some(Chance::Percent(40)));
    rig.open(0, 0);
    let odds: Vec<_> = (0..3).map(|col| rig.scene().tile(at(0, col)).odds).collect();
    assert_eq!(odds, [None, Some(Chance::Mine), Some(Chance::Percent(33))]);
    rig.keys("n");
    assert_eq!(rig.scene().tile(at(0, 4)).odds, None);
}

#[test]
fn every_kind_of_help_marks_the_game() {
    for key in ["i", "o", "x", "u", "b"] {
        let mut rig = Rig::new(Platform::Window, Launch::default());
        rig.open(0, 0);
        assert_eq!(rig.scene().title, "Beginner");
        rig.keys(key);
        assert_eq!(rig.scene().title, "Beginner, assisted", "{key}");
        assert!(rig.saved.last().unwrap().replay.assisted_from().is_some(), "{key}");
    }
}

#[test]
fn the_bot_gives_a_reason_for_each_move_and_wins_a_no_guess_board() {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.no_guess = Some(true)));
    rig.keys("b");
    for _ in 0..200 {
        if rig.scene().status.is_over() {
            break;
        }
        assert_eq!(rig.offers()[0], "Stop the bot");
        let before = rig.picture();
        rig.wait(400);
        assert_eq!(rig.picture(), before, "a reason stays long enough to be read");
        assert_ne!(rig.message(), "");
        rig.wait(10_000);
    }
    assert_eq!(rig.scene().status, Status::Won);
}

#[test]
fn the_players_move_stops_the_bot() {
    let mut rig = begun();
    rig.keys("b");
    rig.flag(4, 0);
    let before = rig.picture();
    rig.wait(60_000);
    assert_eq!(rig.picture(), before);
}
