use surefoot_play::{
    BoardSize, Command, Field, Input, Item, Launch, Page, Platform, Reply, Request, Setting,
    Settings, Theme,
};
use surefoot_records::{Exposure, Help, Origin, Overview, Summary};
use surefoot_rules::{Action, Level, Status};

use crate::rig::{Rig, custom, launch};

fn under_way() -> Rig {
    let mut rig =
        Rig::new(Platform::Terminal, launch(|it| it.board = Some(BoardSize::Level(Level::Expert))));
    rig.open(5, 5);
    rig.wait(12_345);
    rig.flag(15, 29);
    rig
}

/// Shows the game's code, after any warning.
fn hand_over(rig: &mut Rig) -> String {
    rig.command(Command::Show(Page::HandOver));
    rig.command(Command::ShowCode);
    let code = |item| if let Item::Code(code) = item { Some(code) } else { None };
    rig.items().into_iter().find_map(code).unwrap()
}

fn win(rig: &mut Rig) {
    let layout = rig.app.game().layout().unwrap().clone();
    rig.command(Command::Resume);
    for cell in layout.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        rig.open(cell.row(), cell.col());
    }
}

#[test]
fn a_killed_game_resumes_paused_with_its_time() {
    let killed = under_way();
    let mut rig = killed.restart(Platform::Window, Launch::default());
    rig.wait(500);
    assert_eq!((rig.scene().paused, rig.scene().clock_ms), (true, 12_345));
    rig.keys("p");
    assert_eq!((rig.picture(), rig.scene().title.as_str()), (killed.picture(), "Expert"));
}

#[test]
fn line_mode_and_a_named_board_do_not_resume_unasked() {
    let status = |platform, launch| under_way().restart(platform, launch).scene().status;
    assert_eq!(status(Platform::Line, Launch::default()), Status::Ready);
    assert_eq!(status(Platform::Line, launch(|it| it.resume = true)), Status::Playing);
    assert_eq!(status(Platform::Window, launch(|it| it.xray = true)), Status::Ready);
}

#[test]
fn a_game_that_is_left_can_be_taken_up_from_the_history() {
    let mut rig = under_way();
    let picture = rig.picture();
    rig.keys("n");
    let left = rig.saved.iter().rfind(|it| it.left).unwrap().clone();
    rig.input(Input::Reply(Reply::Loaded(Box::new(left))));
    rig.keys("p");
    assert_eq!((rig.picture(), rig.saved.last().unwrap().left), (picture, false));
}

#[test]
fn a_game_code_carries_the_board_and_the_clock_to_another_front_end() {
    let mut from = under_way();
    let picture = from.picture();
    let code = hand_over(&mut from);

    let mut to = Rig::new(Platform::Phone, Launch::default());
    to.command(Command::Show(Page::Open));
    to.input(Input::Text(Field::Code, code[..code.len() - 1].to_owned()));
    to.command(Command::OpenCode);
    assert!(matches!(to.items()[0], Item::Error(_)), "a cut code is refused");
    to.input(Input::Text(Field::Code, code));
    to.command(Command::OpenCode);
    to.keys("p");
    assert_eq!((to.picture(), to.scene().clock_ms), (picture, 12_345));
    assert_eq!(to.scene().title, "Expert");
}

#[test]
fn a_win_that_beats_the_earlier_ones_says_so() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    let mut wins = Vec::new();
    let praised = [9, 5, 7].map(|seconds| {
        rig.keys("n");
        rig.open(4, 4);
        rig.wait(1000 * seconds);
        win(&mut rig);
        assert!(matches!(rig.others.pop(), Some(Request::Overview)));
        wins.push(rig.saved.last().unwrap().summary());
        rig.input(Input::Reply(Reply::Overview(Overview::of(&wins))));
        rig.message().contains("your best time yet")
    });
    assert_eq!(praised, [false, true, false]);
}

#[test]
fn settings_and_a_level_from_the_menu_are_kept() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Level(Level::Mini));
    rig.command(Command::Set(Setting::QuestionMarks(true)));
    let mut rig = rig.restart(Platform::Window, Launch::default());
    rig.keys("ff");
    assert_eq!(rig.picture(), "#######/#######/###?###/#######/#######");
}

#[test]
fn settings_of_version_1_always_open() {
    let stored = r#"{"version":1,"board":{"custom":[[20,30],{"chance":0.2}]},"start":"safe","win":"flag",
        "no_guess":true,"grade":"hard","chording":false,"pocket_chording":true,"left_chords":false,
        "question_marks":true,"double_tap":false,"hold_ms":400,"theme":"dark","colourful":true,
        "animation":false,"cell_size":48.0,"phone_address":"https://example.org/mines/"}"#;
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&Settings::from_json(stored).to_json()), json(stored));
}

#[test]
fn one_bad_setting_spoils_no_other() {
    let settings =
        Settings::from_json(r#"{"theme":"dark","start":"sideways","cell_size":1e9,"later":1}"#);
    assert_eq!((settings.theme, settings.cell_size), (Theme::Dark, 96.0));
    assert_eq!(Settings::from_json("\0"), Settings::default());
}

#[test]
fn large_boards_keep_a_zoom_of_their_own() {
    let phone_large = Some(BoardSize::Level(Level::Intermediate));
    for (platform, large, small) in [
        (Platform::Window, custom(50, 50, 9), Level::Expert),
        (Platform::Phone, phone_large, Level::Beginner),
    ] {
        let mut rig = Rig::new(platform, Launch::default());
        rig.keys("+");
        let mut rig = rig.restart(platform, launch(|it| it.board = large));
        assert_eq!(rig.scene().cell_size, 42.0);
        rig.keys("---");
        let mut rig = rig.restart(platform, launch(|it| it.board = large));
        assert_eq!(rig.scene().cell_size, 28.0);
        rig.command(Command::Level(small));
        assert_eq!(rig.scene().cell_size, 42.0);
    }
}

#[test]
fn only_a_game_from_the_store_is_said_to_be_where_it_was_left() {
    let mut rig = Rig::on(".*...*.*");
    rig.open(0, 0);
    rig.keys("p");
    assert_eq!(rig.message(), "Paused. Click the board to go on.");
    let mut rig = rig.restart(Platform::Terminal, Launch::default());
    assert_eq!(rig.message(), "Paused where you left off. Press P to go on.");
    rig.keys("pp");
    assert_eq!(rig.message(), "Paused. Press P to go on.");
}

#[test]
fn a_code_is_shown_only_after_a_warning_and_costs_the_record() {
    let mut rig = under_way();
    rig.keys("g");
    let [Item::Text(warning), Item::Actions(_)] = &rig.items()[..] else { panic!() };
    assert!(warning.contains("can no longer set a record"));
    rig.command(Command::CopyCode);
    rig.command(Command::Back);
    assert!(rig.others.is_empty() && rig.saved.last().unwrap().exposure == Exposure::Unseen);

    hand_over(&mut rig);
    win(&mut rig);
    let group = &Overview::of(&[rig.saved.last().unwrap().summary()]).groups[0];
    assert_eq!((group.won, group.streak, group.best.len()), (1, 1, 0));
}

#[test]
fn a_game_that_comes_back_replaces_the_current_one_unless_it_is_behind() {
    let mut home = Rig::new(Platform::Window, Launch::default());
    home.open(4, 4);
    let (sent, mut away) = (hand_over(&mut home), Rig::new(Platform::Phone, Launch::default()));
    away.input(Input::Reply(Reply::Opened(sent.clone().into_bytes())));
    win(&mut away);
    assert_eq!(away.saved.last().unwrap().summary().help, Help::None);
    for code in [hand_over(&mut away), sent] {
        home.input(Input::Reply(Reply::Opened(code.into_bytes())));
        assert_eq!(home.scene().status, Status::Won);
    }
}

#[test]
fn a_game_that_was_killed_had_a_pause() {
    let rig = under_way().restart(Platform::Window, Launch::default());
    assert_eq!(rig.saved.last().unwrap().replay.events.last().unwrap().action, Action::Pause);
}

#[test]
fn a_new_game_is_kept_with_its_level_and_flags_unless_it_is_piped() {
    let mini =
        |origin| launch(|it| (it.board, it.origin) = (Some(BoardSize::Level(Level::Mini)), origin));
    let mut rig = Rig::new(Platform::Terminal, mini(Origin::Player));
    assert_eq!(rig.restart(Platform::Window, Launch::default()).scene().title, "Mini");
    rig.flag(0, 0);
    assert_eq!(rig.restart(Platform::Window, Launch::default()).picture(), rig.picture());

    let mut piped = Rig::new(Platform::Line, mini(Origin::Pipe));
    piped.flag(0, 0);
    assert!(
        piped.saved.is_empty() && Rig::new(Platform::Phone, Launch::default()).saved.is_empty()
    );
}

#[test]
fn only_the_settings_that_changed_are_sent() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Set(Setting::Theme(Theme::Dark)));
    assert_eq!(rig.settings.unwrap(), r#"{"theme":"dark","version":1}"#);
}

#[test]
fn the_history_says_which_games_are_not_saved() {
    let mut rig = under_way();
    rig.command(Command::Show(Page::History));
    let game = Summary { unsaved: true, ..rig.saved.last().unwrap().summary() };
    rig.input(Input::Reply(Reply::History(vec![game])));
    let [Item::Text(advice), Item::Table(table)] = &rig.items()[..] else { panic!() };
    assert!(advice.contains("could not be saved") && table.rows[0].0[4] == "not saved");
}
