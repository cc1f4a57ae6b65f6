//! The coach's lessons and pages.

use surefoot_coach::Topic;
use surefoot_play::{
    Command, Games, Input, Item, Launch, Lesson, Mark, Page, Platform, Reply, Request, Tone,
};
use surefoot_records::{Learning, Overview, Record};
use surefoot_rules::{Cell, Move, Seen, Status};
use surefoot_solver::{Budget, analyse};

use crate::rig::{Rig, at};

fn learning(lesson: Lesson) -> Rig {
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    rig.command(Command::Learn(lesson));
    rig
}

fn stored(rig: &Rig) -> Learning {
    Learning::in_settings(rig.settings.as_deref())
}

/// Opens a safe cell, or else a hidden one that is not.
fn answer(rig: &mut Rig, right: bool) -> Cell {
    let position = rig.app.game().position().unwrap();
    let safe = Vec::from_iter(analyse(&position, &Budget::default()).unwrap().safe());
    let fits = |cell: &Cell| position.get(*cell) == Seen::Hidden && safe.contains(cell) == right;
    let cell = position.grid().cells().find(fits).unwrap();
    rig.input(Input::Play(Move::Open(cell)));
    cell
}

/// Answers the coach's requests from a history of `games`, which are newest first.
fn serve(rig: &mut Rig, games: &[Record]) {
    while let Some(Request::Games(wanted)) = rig.others.pop() {
        let listed = games.iter().skip(wanted.latest.start).take(wanted.latest.len());
        let ids = wanted.ids(listed.clone().map(|game| game.id));
        let found = ids.iter().filter_map(|&id| games.iter().find(|game| game.id == id));
        let (listed, games) = (listed.count(), found.map(Record::to_bytes).collect());
        rig.input(Input::Reply(Reply::Games(Games {
            number: wanted.number,
            listed,
            games,
            learning: stored(rig),
        })));
    }
}

/// A game lost on a certain mine.
fn blundered() -> Rig {
    let mut rig = Rig::on("..*... / ...... / ...*.. / *.....");
    rig.open(0, 0);
    let position = rig.app.game().position().unwrap();
    let mine = analyse(&position, &Budget::default()).unwrap().mined().next().unwrap();
    rig.input(Input::Play(Move::Open(mine)));
    rig
}

fn blunders(count: u64) -> Vec<Record> {
    let game = blundered().saved.last().unwrap().clone();
    let named = |nth| Record { id: surefoot_records::GameId::new(1, nth), ..game.clone() };
    (0..count).map(named).collect()
}

#[test]
fn a_newcomer_is_offered_the_first_steps_once_and_can_just_play() {
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    assert!(rig.offers().contains(&"New here?".to_owned()) && rig.scene().live);
    rig.open(2, 2);
    rig.keys("n");
    assert!(!rig.offers().contains(&"New here?".to_owned()));
    rig.saved.clear();
    assert!(!rig.restart(Platform::Phone, Launch::default()).app.is_newcomer());
}

#[test]
fn the_first_steps_teach_by_doing_in_the_words_of_the_device() {
    for (platform, how) in [
        (Platform::Phone, "Hold that cell"),
        (Platform::Window, "Right-click"),
        (Platform::Terminal, "press F"),
        (Platform::Line, "Type f 3 3"),
    ] {
        let mut rig = Rig::new(platform, Launch::default());
        rig.command(Command::Learn(Lesson::FirstSteps));
        rig.open(0, 0);
        assert!(rig.message().contains(how), "{}", rig.message());
        rig.open(2, 2);
        assert!(rig.message().starts_with("Not that yet."));
        rig.flag(2, 2);
        rig.open(2, 3);
        rig.input(Input::Play(Move::Chord(at(2, 3))));
        rig.open(0, 4);
        assert!(rig.message().starts_with("That is a mine") && rig.scene().live);
        while rig.scene().live {
            answer(&mut rig, true);
        }
        assert!(stored(&rig).first_steps && rig.saved.is_empty());
    }
}

#[test]
fn every_topic_has_a_worked_example_that_fits_and_then_puzzles() {
    for topic in Topic::ALL {
        let mut rig = learning(Lesson::Topic(topic));
        assert!(rig.message().len() <= 156 && !rig.scene().live, "{}", rig.message());
        rig.keys("y");
        assert!(
            rig.offers().contains(&"Try one".to_owned())
                && rig.message().contains(char::is_numeric)
        );
        let example = rig.picture();
        rig.keys("n");
        assert!(rig.scene().live && rig.picture() != example && stored(&rig).is_empty());
    }
}

#[test]
fn a_wrong_answer_is_refuted_and_only_the_first_try_counts() {
    let mut rig = learning(Lesson::Topic(Topic::OneTwo));
    rig.keys("n");
    let (picture, wrong) = (rig.picture(), answer(&mut rig, false));
    assert_eq!(rig.scene().tile(wrong).mark, Some(Mark::Mine));
    assert_eq!((rig.scene().message.unwrap().tone, rig.picture()), (Tone::Bad, picture));
    rig.keys("t");
    answer(&mut rig, true);
    assert_eq!(rig.message(), "Right. First tries so far: 0 of 1.");
    for _ in 0..8 {
        rig.keys("n");
        answer(&mut rig, true);
    }
    assert!(rig.offers().contains(&"Next topic".to_owned()) && rig.saved.is_empty());
    let mut later = rig.restart(Platform::Window, Launch::default());
    later.keys("c");
    let is_mastered = |it: &Item| matches!(it, Item::Button(it) if it.detail == "mastered");
    assert_eq!(later.items().into_iter().filter(is_mastered).count(), 1);
}

#[test]
fn a_run_ends_at_the_third_miss_and_keeps_its_best() {
    let mut rig = learning(Lesson::Mixed);
    for right in [true, false, true, true, false] {
        answer(&mut rig, right);
        rig.keys("t");
        assert!(!rig.scene().live);
        rig.keys("n");
    }
    // Skipping is a miss too.
    assert!(rig.offers().contains(&"Give up".to_owned()));
    rig.keys("n");
    assert_eq!(rig.message(), "The run ends at 3, your best yet.");
    rig.keys("n");
    assert_eq!(
        (rig.scene().title.as_str(), stored(&rig).best_run),
        ("Mixed run: 0 right, 0 misses", 3)
    );
}

#[test]
fn the_game_waits_under_a_lesson_and_stays_unassisted() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.open(4, 4);
    let picture = rig.picture();
    rig.command(Command::Learn(Lesson::Topic(Topic::Counting)));
    rig.wait(5000);
    rig.keys("nixbuop");
    rig.command(Command::Learn(Lesson::Mixed));
    rig.command(Command::Back);
    assert_eq!(rig.app.page(), Some(Page::Learn));
    rig.command(Command::Back);
    rig.keys("p");
    let scene = rig.scene();
    assert_eq!((rig.picture(), scene.clock_ms, scene.title.as_str()), (picture, 0, "Beginner"));
}

#[test]
fn a_loss_is_practised_at_once_and_comes_back_the_next_day() {
    let mut rig = blundered();
    let history = [rig.saved.last().unwrap().clone()];
    let due = |rig: &mut Rig| {
        rig.keys("m");
        serve(rig, &history);
        let due = rig
            .items()
            .into_iter()
            .any(|it| matches!(it, Item::Button(it) if it.detail == "1 due"));
        rig.command(Command::Back);
        due
    };
    assert!(due(&mut rig));
    rig.command(rig.scene().offers.iter().find(|it| it.label == "Practise this").unwrap().command);
    assert!(rig.message().contains("you opened a certain mine"), "{}", rig.message());
    answer(&mut rig, true);
    assert_eq!(rig.message(), "Right. It will come back tomorrow.");
    rig.keys("nn");
    assert_eq!(rig.scene().status, Status::Lost);
    assert!(!due(&mut rig));
    rig.wait(86_400_000);
    assert!(due(&mut rig));
}

#[test]
fn the_history_is_searched_as_far_back_as_the_first_mistake() {
    let mut won = Rig::on("..*");
    won.open(0, 0);
    let mut history = vec![won.saved.last().unwrap().clone(); 450];
    let mut lost = blundered().saved.last().unwrap().clone();
    lost.id = surefoot_records::GameId::new(1, 1);
    history.push(lost);
    let mut rig = learning(Lesson::Mistakes);
    serve(&mut rig, &history);
    answer(&mut rig, true);
    rig.keys("n");
    serve(&mut rig, &history);
    assert!(rig.message().starts_with("No more mistakes are due."), "{}", rig.message());
}

#[test]
fn the_insights_lead_to_their_topic() {
    let (mut rig, history) = (blundered(), blunders(12));
    rig.keys("r");
    rig.input(Input::Reply(Reply::Overview(Overview::of(&Vec::from_iter(
        history.iter().map(Record::summary),
    )))));
    rig.command(Command::Show(Page::Insights));
    serve(&mut rig, &history);
    let [_, Item::Text(advice), Item::Actions(buttons), ..] = &rig.items()[..] else { panic!() };
    assert!(advice.contains("12 mistakes in your last 12 games"), "{advice}");
    rig.command(buttons[0].command);
    assert!(rig.app.is_learning() && advice.contains(&rig.scene().title));
}

#[test]
fn help_with_a_puzzle_is_a_miss() {
    let analyse = Input::Command(Command::Analyse(surefoot_play::Source::Shown));
    for (help, closes) in [(Input::Helped(surefoot_rules::Assist::Odds), false), (analyse, true)] {
        let mut rig = learning(Lesson::Mixed);
        rig.input(help);
        closes.then(|| rig.command(Command::Back));
        assert_eq!(rig.scene().title, "Mixed run: 0 right, 1 miss");
    }
}

#[test]
fn skipping_reaches_every_mistake_once_even_after_another_search() {
    let (mut rig, history) = (learning(Lesson::Mistakes), blunders(25));
    rig.command(Command::ReadInsights);
    serve(&mut rig, &history);
    let mut shown = 0;
    while rig.scene().live && shown < 50 {
        shown += 1;
        rig.keys("n");
        serve(&mut rig, &history);
    }
    assert_eq!(rig.message(), "That is all for now. The 25 that you skipped are still due.");
    assert_eq!(shown, 25);
}
