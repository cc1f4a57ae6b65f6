//! The daily board, and challenges.

use surefoot_play::{
    Command, Field, Games, Input, Item, Launch, Mark, Page, Platform, Reply, Request, Setting,
};
use surefoot_records::{Category, Overview, Record};
use surefoot_rules::{Cover, Move, Status};

use crate::rig::{Rig, at};

/// 2027-03-27 at 22:30 UTC. That night, Europe's clocks go from one hour ahead to two.
const EVENING: u64 = 1_806_186_600_000;
const HOUR: u64 = 3_600_000;

fn set_clock(rig: &mut Rig, unix_ms: u64, hours_ahead: i32) {
    rig.input(Input::WallClock { unix_ms, utc_offset_seconds: 3600 * hours_ahead });
}

fn daily() -> Rig {
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    set_clock(&mut rig, EVENING, 1);
    rig.command(Command::Daily(None));
    rig
}

/// Opens the first hidden safe cell every `step_ms`, until the game is won.
fn win(rig: &mut Rig, step_ms: u64) {
    while rig.scene().status != Status::Won {
        rig.wait(step_ms);
        let game = rig.app.game();
        let is_next =
            |&it: &_| game.cover(it) != Cover::Open && !game.layout().unwrap().is_mine(it);
        rig.input(Input::Play(Move::Open(game.grid().cells().find(is_next).unwrap())));
    }
}

fn overview(rig: &Rig) -> Overview {
    Overview::of(&[rig.saved.last().unwrap().summary()])
}

fn copied(rig: &mut Rig, command: Command) -> String {
    rig.command(command);
    let Some(Request::Copy(text)) = rig.others.pop() else { panic!("{:?}", rig.items()) };
    text
}

fn table(rig: &Rig) -> Vec<Vec<String>> {
    let table = rig
        .items()
        .into_iter()
        .find_map(|it| if let Item::Table(it) = it { Some(it) } else { None });
    table.unwrap().rows.into_iter().map(|row| row.0).collect()
}

#[test]
fn todays_board_is_that_of_the_local_day_across_midnight_and_summer_time() {
    for (after, hours_ahead, day) in [
        (0, 1, "03-27"),
        (0, 2, "03-28"),
        (HOUR / 2 - 1, 1, "03-27"),
        (HOUR / 2, 1, "03-28"),
        (23 * HOUR, 2, "03-28"),
        (24 * HOUR, 2, "03-29"),
        (24 * HOUR, -11, "03-28"),
    ] {
        let mut rig = Rig::new(Platform::Window, Launch::default());
        set_clock(&mut rig, EVENING + after, hours_ahead);
        rig.command(Command::Daily(None));
        assert!(
            rig.scene().title.starts_with(&format!("Daily 2027-{day}")),
            "{}",
            rig.scene().title
        );
    }
}

#[test]
fn the_clock_waits_and_any_first_move_opens_the_given_cell() {
    let mut rig = daily();
    rig.wait(9000);
    assert_eq!(
        (rig.scene().tile(at(5, 4)).mark, rig.app.game().open_cells()),
        (Some(Mark::Safe), 0)
    );
    rig.command(Command::Set(Setting::QuestionMarks(true)));
    rig.command(Command::Set(Setting::NoGuess(true)));
    assert!(rig.saved.last().unwrap().replay.events.is_empty());
    let mut rig = rig.restart(Platform::Phone, Launch::default());
    let mine = rig.app.game().layout().unwrap().mine_cells().next().unwrap();
    rig.input(Input::Play(Move::Open(mine)));
    let scene = rig.scene();
    assert_eq!(
        (scene.status, scene.clock_ms, &*scene.title),
        (Status::Playing, 0, "Daily 2027-03-27 (hard)")
    );
    assert!(rig.app.game().rules().question_marks);
    rig.keys("n");
    assert!(rig.scene().title.starts_with("Pocket"));
}

#[test]
fn a_board_is_late_if_it_is_begun_after_midnight_but_not_if_it_only_ends_then() {
    for (begins_after, result) in [(0, "won"), (HOUR, "late")] {
        let mut rig = daily();
        rig.wait(begins_after);
        rig.open(5, 4);
        win(&mut rig, HOUR);
        assert_eq!(rig.saved.last().unwrap().summary().daily().unwrap().1.name(), result);
        assert_eq!(overview(&rig).groups[0].category, Category::Daily);
    }
}

#[test]
fn the_menu_and_the_calendar_show_a_win_whose_result_gives_nothing_away() {
    let mut rig = daily();
    rig.open(5, 4);
    win(&mut rig, 0);
    rig.input(Input::Text(Field::Address, "https://example.org/".into()));
    rig.keys("m");
    let Some(Request::Games(wanted)) = rig.others.pop() else { panic!() };
    let found = rig.saved.iter().rfind(|it| wanted.named.contains(&it.id));
    let games = found.map(Record::to_bytes).into_iter().collect();
    rig.input(Input::Reply(Reply::Games(Games {
        number: wanted.number,
        games,
        ..Games::default()
    })));
    assert!(
        rig.items().iter().any(|it| matches!(it, Item::Button(it) if it.detail == "won in 0.0 s"))
    );
    rig.command(Command::Show(Page::Daily));
    rig.input(Input::Reply(Reply::Overview(overview(&rig))));
    let [Item::Text(standing), _, _, Item::Calendar(month), ..] = &rig.items()[..] else {
        panic!()
    };
    assert!(standing.ends_with("Streak: 1 day, and 1 at best."), "{standing}");
    assert_eq!((month.blanks, month.days.len(), &*month.days[26].button.detail), (0, 31, "0:00"));
    assert!(month.days[25].button.enabled && !month.days[27].button.enabled);
    assert_eq!(
        copied(&mut rig, Command::CopyResult),
        "Surefoot: Daily 2027-03-27 (hard)\nWon in 0.0 s\nhttps://example.org/?daily=2027-03-27"
    );
}

#[test]
fn opening_a_board_again_brings_back_the_first_try() {
    let mut rig = daily();
    rig.open(5, 4);
    let (tried, picture) = (rig.saved.last().unwrap().clone(), rig.picture());
    rig.command(Command::Daily(None));
    assert_eq!(rig.picture(), picture);
    rig.keys("n");
    rig.command(Command::Daily(None));
    assert_eq!(rig.saved.last().unwrap().id, tried.id);
    rig.input(Input::Reply(Reply::Loaded(Box::new(tried))));
    rig.command(Command::Resume);
    assert_eq!(rig.picture(), picture);
}

/// Ann's win on `platform`, at a move a second, and the link that challenges a friend to it.
fn challenge(platform: Platform) -> (Rig, String) {
    let mut ann = Rig::new(platform, Launch::default());
    ann.command(Command::Level(surefoot_rules::Level::Beginner));
    ann.open(7, 2);
    win(&mut ann, 1000);
    ann.keys("z");
    ann.input(Input::Text(Field::Name, "Ann".into()));
    ann.input(Input::Text(Field::Address, "https://example.org".into()));
    let link = copied(&mut ann, Command::CopyLink);
    (ann, link)
}

#[test]
fn a_challenge_goes_from_each_front_end_to_each_other_and_back() {
    const ALL: [Platform; 4] =
        [Platform::Terminal, Platform::Line, Platform::Window, Platform::Phone];
    for (from, to) in ALL.into_iter().flat_map(|from| ALL.map(|to| (from, to))) {
        let ((mut ann, link), mut bo) = (challenge(from), Rig::new(to, Launch::default()));
        bo.input(Input::Paste(link));
        let seconds = ann.scene().clock_ms / 1000;
        assert!(bo.message().starts_with(&format!("A challenge from Ann: beat {seconds}.000 s.")));
        assert!(!bo.picture().contains(char::is_numeric) && bo.scene().race.is_none());
        bo.wait(60_000);
        bo.open(7, 2);
        win(&mut bo, 500);
        assert!(bo.message().contains("faster than Ann."), "{}", bo.message());
        assert_eq!(overview(&bo).groups[0].category, Category::Challenge);
        bo.command(bo.scene().offers[0].command);
        let seen = table(&bo);
        assert!(bo.items().iter().any(|it| matches!(it, Item::Chart(it) if it.points.is_sorted())));
        bo.command(Command::Show(Page::SendResult));

        ann.input(Input::Paste(copied(&mut bo, Command::CopyCode)));
        assert!(ann.message().contains("slower than your friend."), "{}", ann.message());
        ann.command(Command::Show(Page::Compare));
        let mirrored =
            table(&ann).into_iter().map(|row| [0, 2, 1].map(|it| row[it].clone()).to_vec());
        assert_eq!(Vec::from_iter(mirrored), seen);
    }
}

#[test]
fn the_ghost_shows_only_its_pace_until_the_game_is_over() {
    let mut bo = Rig::new(Platform::Window, Launch::default());
    bo.input(Input::Paste(challenge(Platform::Phone).1));
    bo.open(7, 2);
    let (picture, level) = (bo.picture(), bo.scene().race.unwrap());
    bo.wait(3000);
    let later = bo.scene().race.unwrap();
    assert_eq!((&*level.lead, &*later.names[1], later.is_behind), ("level", "Ann", true));
    assert!(later.shares[1] > level.shares[1] && later.shares[0] == level.shares[0]);
    for command in
        [Command::WatchRival, Command::Show(Page::Compare), Command::Set(Setting::Chording(false))]
    {
        bo.command(command);
        assert_eq!(
            (bo.app.stages_above(), bo.app.page(), bo.picture()),
            (0, None, picture.clone())
        );
    }
    assert!(bo.app.game().rules().chording);
    let mut bo = bo.restart(Platform::Terminal, Launch::default());
    bo.keys("p");
    assert_eq!(bo.scene().race.unwrap().shares[0], level.shares[0]);
    win(&mut bo, 2000);
    bo.command(Command::WatchRival);
    bo.command(Command::Seek(usize::MAX));
    assert!(bo.message().starts_with("Ann won in"), "{}", bo.message());
}

#[test]
fn help_before_the_first_move_begins_the_try_and_stays_with_it() {
    for (command, is_help) in [(Command::Xray, true), (Command::Odds, true), (Command::Hint, false)]
    {
        let mut rig = Rig::new(Platform::Window, surefoot_play::Launch::default());
        rig.command(Command::Daily(None));
        rig.command(command);
        let game = rig.saved.last().unwrap().summary();
        assert_eq!(game.progress, surefoot_records::Progress::Playing);
        assert_eq!(game.is_for_the_records(), !is_help);
    }
}

#[test]
fn no_move_begins_a_game_that_a_link_is_about_to_replace() {
    let mut rig = Rig::new(Platform::Phone, surefoot_play::Launch::default());
    rig.send(surefoot_play::Input::Command(Command::Daily(None)));
    rig.send(surefoot_play::Input::Play(surefoot_rules::Move::Open(crate::rig::at(0, 0))));
    assert_eq!(rig.app.game().open_cells(), 0);
}
