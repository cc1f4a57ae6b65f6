use surefoot_advice::Chance;
use surefoot_play::{Command, Direction, Input, Item, Key, Mark, Page, Reply};
use surefoot_rules::Status;

use crate::rig::{Rig, at};

/// Guesses the far end, and dies there, while the 1 has already proved a cell safe.
fn needless_loss() -> Rig {
    let mut rig = Rig::on(".*...*.*");
    rig.open(0, 0);
    rig.wait(1000);
    rig.open(0, 2);
    rig.wait(1000);
    rig.open(0, 7);
    rig
}

#[test]
fn a_loss_gets_its_verdict_and_figures() {
    let rig = needless_loss();
    assert!(rig.message().contains("row 1, column 4 was provably safe"), "{}", rig.message());
    assert!(rig.scene().figures.iter().any(|figure| figure.name.contains("3BV")));
}

#[test]
fn one_press_shows_the_proof_on_the_board_as_it_was() {
    let mut rig = needless_loss();
    rig.keys("y");
    assert_eq!(rig.picture(), "1#1#####");
    while rig.offers()[0] == "Next step" {
        rig.keys("y");
    }
    assert_eq!(rig.scene().tile(at(0, 3)).mark, Some(Mark::Safe));
    rig.input(Input::Key(Key::Escape));
    assert_eq!(rig.picture(), "1*1##*#!");
}

#[test]
fn a_poor_guess_is_shown_beside_the_better_one_with_the_odds_of_both() {
    let mut rig = Rig::on(".*.... / ...... / ...... / .....*");
    rig.open(0, 0);
    rig.open(0, 1);
    let odds = |rig: &Rig| {
        let scene = rig.scene();
        scene.grid.cells().filter_map(|cell| scene.tile(cell).odds).collect::<Vec<_>>()
    };
    rig.keys("y");
    assert_eq!(odds(&rig), [Chance::Percent(33), Chance::Percent(5)]);
    rig.input(Input::Key(Key::Escape));
    assert_eq!(odds(&rig), []);
}

#[test]
fn one_press_retries_from_before_the_mistake_and_the_loss_stays_on_record() {
    let mut rig = needless_loss();
    let lost = rig.saved.last().unwrap().clone();
    rig.keys("t");
    assert_eq!((rig.picture().as_str(), rig.scene().clock_ms), ("1#1#####", 2000));
    let retry = rig.saved.last().unwrap();
    assert_ne!(retry.id, lost.id);
    assert_eq!(retry.replay.assisted_from(), Some(0));
    assert_eq!(lost.replay.game().unwrap().status(), Status::Lost);
}

#[test]
fn the_menu_takes_back_a_loss_for_a_player_with_no_keys() {
    let mut rig = needless_loss();
    rig.command(Command::Show(Page::Menu));
    let undo = rig.items().into_iter().find_map(|item| match item {
        Item::Button(button) if button.label == "Undo" && button.enabled => Some(button.command),
        _ => None,
    });
    rig.command(undo.unwrap());
    assert_eq!((rig.picture().as_str(), rig.app.page()), ("1#1#####", None));
}

#[test]
fn the_viewer_plays_steps_and_scrubs() {
    let mut rig = needless_loss();
    let saves = rig.saved.len();
    rig.keys("v");
    rig.wait(999);
    assert_eq!(rig.picture(), "1#######");
    rig.wait(1);
    assert_eq!((rig.picture().as_str(), rig.scene().clock_ms), ("1#1#####", 1000));
    rig.input(Input::Key(Key::Arrow(Direction::Left)));
    rig.wait(5000);
    assert_eq!(rig.picture(), "1#######");
    assert!(rig.message().contains("guess") && rig.message().contains("33%"), "{}", rig.message());
    rig.command(Command::Seek(99));
    let timeline = rig.scene().timeline.unwrap();
    assert_eq!((timeline.step, timeline.steps, timeline.guesses), (3, 3, vec![0, 1, 2]));
    assert_eq!(rig.saved.len(), saves, "looking changes nothing");
}

#[test]
fn studying_an_old_game_neither_ends_nor_assists_the_current_one() {
    let old = needless_loss().saved.pop().unwrap();
    let mut rig = Rig::new(surefoot_play::Platform::Window, Default::default());
    rig.open(0, 0);
    let picture = rig.picture();
    rig.input(Input::Reply(Reply::Loaded(Box::new(old))));
    rig.keys("ox");
    assert_eq!(rig.picture(), "1*1##*#!");
    rig.input(Input::Key(Key::Escape));
    rig.keys("p");
    assert_eq!((rig.picture(), rig.scene().title.as_str()), (picture, "Beginner"));
    let scene = rig.scene();
    assert!(
        scene
            .grid
            .cells()
            .map(|cell| scene.tile(cell))
            .all(|it| it.xray.is_none() && it.odds.is_none())
    );
}

#[test]
fn a_files_note_follows_the_verdict_and_leaves_with_its_game() {
    let lost = needless_loss().saved.pop().unwrap();
    let line = surefoot_records::Entry::of(&lost).export_line() + "\n";
    let mut rig = Rig::new(surefoot_play::Platform::Phone, Default::default());
    rig.input(Input::Reply(Reply::Opened(line.repeat(2).into_bytes())));
    let message = rig.message();
    assert!(message.contains("row 1, column 4 was provably safe"), "{message}");
    assert!(message.ends_with("several games; this is the first."), "{message}");

    rig.input(Input::Key(Key::Escape));
    rig.input(Input::Reply(Reply::Loaded(Box::new(lost))));
    assert!(!rig.message().contains("several games"), "{}", rig.message());
}

#[test]
fn rows_and_columns_are_numbered_while_the_words_need_them() {
    let mut rig = needless_loss();
    assert!(rig.scene().rulers);
    let after = |keys| {
        rig.keys(keys);
        rig.scene().rulers
    };
    // A retry, a hint, and a pause over the hint.
    assert_eq!(["t", "i", "p"].map(after), [false, true, false]);
}

#[test]
fn closing_a_proof_returns_to_the_fatal_cell() {
    let mut rig = needless_loss();
    rig.keys("y");
    assert_ne!(rig.scene().cursor, at(0, 7));
    rig.input(Input::Key(Key::Escape));
    assert_eq!(rig.scene().cursor, at(0, 7));
}

#[test]
fn asking_why_in_mid_game_costs_no_record() {
    let mut rig = Rig::new(surefoot_play::Platform::Window, Default::default());
    rig.keys(" y");
    assert_eq!(rig.scene().title, "Beginner");
    assert!(rig.message().starts_with("A proof follows a loss"));
}
