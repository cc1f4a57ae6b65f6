use surefoot_play::{
    Board, Command, Field, Input, Item, Launch, Page, Platform, Reply, Request, Setting, Settings,
    Theme,
};
use surefoot_records::Overview;
use surefoot_rules::{Level, Status};

use crate::rig::{Rig, custom, launch};

fn under_way() -> Rig {
    let mut rig =
        Rig::new(Platform::Terminal, launch(|it| it.board = Some(Board::Level(Level::Expert))));
    rig.open(5, 5);
    rig.wait(12_345);
    rig.flag(15, 29);
    rig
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
    let left = rig.saved.last().unwrap().clone();
    assert!(left.left);
    rig.input(Input::Reply(Reply::Loaded(Box::new(left))));
    rig.keys("p");
    assert_eq!((rig.picture(), rig.saved.last().unwrap().left), (picture, false));
}

#[test]
fn a_game_code_carries_the_board_and_the_clock_to_another_face() {
    let mut from = under_way();
    let picture = from.picture();
    from.keys("g");
    let code = |item| if let Item::Code(code) = item { Some(code) } else { None };
    let code = from.items().into_iter().find_map(code).unwrap();

    let mut to = Rig::new(Platform::Phone, Launch::default());
    to.command(Command::Show(Page::Open));
    to.input(Input::Text(Field::Code, code[..code.len() - 1].to_owned()));
    to.command(Command::OpenCode);
    assert!(matches!(to.items()[0], Item::Error(_)), "a cut code is refused");
    to.input(Input::Text(Field::Code, code));
    to.command(Command::OpenCode);
    to.keys("p");
    assert_eq!((to.picture(), to.scene().clock_ms), (picture, 12_345));
    assert_eq!(to.scene().title, "Expert, assisted");
}

#[test]
fn a_win_that_beats_the_earlier_ones_says_so() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    let mut wins = Vec::new();
    let praised = [9, 5, 7].map(|seconds| {
        rig.keys("n");
        rig.open(4, 4);
        rig.wait(1000 * seconds);
        let layout = rig.app.game().layout().unwrap().clone();
        let safe = layout.grid().cells().filter(|&cell| !layout.is_mine(cell));
        safe.for_each(|cell| rig.open(cell.row(), cell.col()));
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
    let phone_large = Some(Board::Level(Level::Intermediate));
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
