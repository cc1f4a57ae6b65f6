use surefoot_play::{Command, Input, Key, Launch, Platform};
use surefoot_rules::{Grade, Move, Status};

use crate::rig::{Rig, at, custom, launch};

fn dealing() -> Rig {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.grade = Some(Grade::Easy)));
    rig.send(Input::Play(Move::Open(at(0, 0))));
    rig
}

#[test]
fn a_slow_deal_shows_progress_and_stays_off_the_clock() {
    let mut rig = dealing();
    assert_eq!((rig.scene().progress, rig.app.wake_at(0)), (None, Some(150)));
    rig.now = 150;
    rig.send(Input::Tick);
    assert_eq!((rig.scene().progress, rig.offers()), (Some(0.0), vec!["Cancel".to_owned()]));
    rig.now = 9000;
    rig.work();
    let scene = rig.scene();
    assert_eq!((scene.status, scene.clock_ms), (Status::Playing, 0));
    assert_eq!(scene.title, "Beginner, no-guess (easy)");
}

#[test]
fn a_deal_can_be_cancelled() {
    let mut rig = dealing();
    rig.input(Input::Key(Key::Escape));
    assert_eq!((rig.scene().status, rig.app.page()), (Status::Ready, None));
    rig.open(4, 4);
    assert_ne!(rig.scene().status, Status::Ready);
}

#[test]
fn a_failed_deal_says_so_and_substitutes_only_when_asked() {
    let mut rig = Rig::new(
        Platform::Window,
        launch(|it| (it.board, it.no_guess) = (custom(2, 2, 1), Some(true))),
    );
    rig.open(0, 0);
    assert!(rig.message().starts_with("No 2x2 board with 1 mine can"), "{}", rig.message());
    assert_eq!(rig.scene().status, Status::Ready);
    assert!(rig.offers().contains(&"Ordinary board".to_owned()));
    rig.command(Command::DealOrdinary);
    assert_eq!((rig.picture().as_str(), rig.scene().title.as_str()), ("1#/##", "2x2, 1 mine"));
}

#[test]
fn no_guess_sticks_until_it_is_switched_off() {
    let first = Rig::new(Platform::Line, launch(|it| it.no_guess = Some(true)));
    assert_eq!(
        first.restart(Platform::Window, Launch::default()).scene().title,
        "Beginner, no-guess"
    );
    let second = first.restart(Platform::Line, launch(|it| it.no_guess = Some(false)));
    assert_eq!(second.restart(Platform::Window, Launch::default()).scene().title, "Beginner");
}
