use surefoot_advice::Chance;
use surefoot_play::{BoardSize, Command, Input, Launch, Mark, Platform, Reply};
use surefoot_rules::{Action, Grid, Level, Mines, Move, Outcome, Status};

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
    for key in ["i", "o", "xy", "u", "b"] {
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

#[test]
fn presses_that_come_before_the_hint_count_but_never_play_it() {
    for (presses, offer) in [(2, "Show the move"), (3, "Play it"), (9, "Play it")] {
        let mut rig = begun();
        let before = rig.picture();
        (0..presses).for_each(|_| rig.send(Input::Command(Command::Hint)));
        rig.work();
        assert!(rig.offers().contains(&offer.to_owned()), "{presses}: {:?}", rig.offers());
        assert_eq!(rig.picture(), before);
        rig.command(Command::Back);
        rig.keys("i");
        assert_eq!(rig.offers()[0], "Why?");
    }
}

#[test]
fn escape_calls_off_a_hint_that_is_slow() {
    let mut rig = begun();
    rig.send(Input::Command(Command::Hint));
    rig.send(Input::Command(Command::Back));
    assert_eq!((rig.jobs.len(), rig.app.page()), (0, None));
}

#[test]
fn a_failed_worker_leaves_nothing_waiting_and_is_not_asked_again_unbidden() {
    let mut rig = begun();
    rig.send(Input::Reply(Reply::Opened(b"*.".to_vec())));
    rig.send(Input::Command(Command::Odds));
    rig.send(Input::Command(Command::Hint));
    rig.send(Input::Reply(Reply::WorkFailed("the solver stopped".into())));
    assert_eq!((rig.jobs.len(), rig.message().as_str()), (0, "The solver stopped."));
    rig.keys("i");
    assert_eq!(rig.offers()[0], "Why?");

    rig.send(Input::Play(Move::Open(at(2, 0))));
    rig.send(Input::Reply(Reply::WorkFailed("again".into())));
    assert!(rig.jobs.is_empty());
}

#[test]
fn the_bot_gets_past_flags_that_were_set_before_the_deal() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.scene().grid.cells().for_each(|cell| rig.flag(cell.row(), cell.col()));
    rig.keys("b");
    rig.wait(10_000);
    assert_eq!(rig.scene().status, Status::Playing);
}

#[test]
fn a_wasted_click_that_stops_the_bot_takes_its_reasoning_down() {
    let mut rig = begun();
    rig.keys("b");
    rig.open(0, 4);
    assert_eq!((marks(&rig), rig.offers()[0].as_str()), (vec![], "Hint"));
}

#[test]
fn nothing_hides_the_result_of_the_bots_last_move() {
    for (platform, result) in [(Platform::Line, "You won"), (Platform::Window, "The bot won")] {
        let mut rig = Rig::new(platform, launch(|it| it.no_guess = Some(true)));
        rig.open(4, 4);
        rig.keys("b");
        rig.input(Input::Reply(Reply::Done("Imported 1 game.".into())));
        for _ in 0..200 {
            match platform {
                _ if rig.scene().status.is_over() => break,
                Platform::Line => rig.keys("b"),
                _ => rig.wait(10_000),
            }
        }
        assert!(rig.message().starts_with(result), "{platform:?}: {}", rig.message());
        assert!(!rig.message().contains("Well played"), "{}", rig.message());
    }
}

#[test]
fn x_ray_on_a_board_that_chance_fills_leaves_it_playable() {
    let board = BoardSize::Custom(Grid::new(1, 1).unwrap(), Mines::Chance(0.999_999));
    let mut rig = Rig::new(Platform::Window, launch(|it| it.board = Some(board)));
    rig.keys("xy");
    rig.open(0, 0);
    assert_eq!(rig.scene().status, Status::Won);
}

#[test]
fn the_bot_wastes_no_click() {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.no_guess = Some(true)));
    rig.command(Command::Level(Level::Intermediate));
    rig.keys("b");
    (0..300).for_each(|_| rig.wait(10_000));
    let replay = &rig.saved.last().unwrap().replay;
    let mut game = replay.begin().unwrap();
    for event in &replay.events {
        let wasted = event.action.apply(&mut game) == Outcome::Unchanged;
        assert!(!wasted || !matches!(event.action, Action::Move(_)), "{event:?}");
    }
    assert_eq!(game.status(), Status::Won);
}
