//! No touch or key does what the player did not mean, and words point at what is shown.

use surefoot_input::{Point, TouchEvent};
use surefoot_play::{
    Command, Direction, Field, FileTask, Glyph, Input, Item, Key, Launch, Mark, Menu, Page,
    Platform, Reply, Request, Setting, Startup, System,
};
use surefoot_rules::{Cell, Grade, Move, Status};

use crate::rig::{Rig, at, custom, launch};

const BOARD: &str = "*...* / ..... / *.*..";

fn land(rig: &mut Rig, cell: Cell) {
    let at = Point::new(36.0 * cell.col() as f32, 36.0 * cell.row() as f32);
    rig.input(Input::Touch(TouchEvent::Down { finger: 0, at, cell: Some(cell), cell_size: 36.0 }));
}

fn tap(rig: &mut Rig, cell: Cell) {
    land(rig, cell);
    rig.input(Input::Touch(TouchEvent::Up { finger: 0 }));
}

/// Guesses the far end, and dies there, while the 1 has already proved a cell safe.
fn lost() -> Rig {
    let mut rig = Rig::on(".*...*.*");
    [0, 2, 7].into_iter().for_each(|col| rig.open(0, col));
    rig
}

#[test]
fn a_tap_is_played_whatever_follows_it_at_once() {
    let menu = Input::Command(Command::Show(Page::Menu));
    for next in [menu, Input::Hidden, Input::Command(Command::FlagMode), Input::Key(Key::Char('p'))]
    {
        let mut rig = Rig::on(BOARD);
        tap(&mut rig, at(0, 1));
        rig.input(next.clone());
        assert_eq!(rig.app.game().open_cells(), 1, "{next:?}");
    }
}

#[test]
fn a_hold_that_becomes_a_drag_leaves_no_trace() {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 1);
    let (saves, shown) = (rig.saved.len(), |rig: &Rig| (rig.picture(), rig.scene().counter()));
    let before = shown(&rig);
    land(&mut rig, at(0, 0));
    rig.wait(300);
    assert_eq!(shown(&rig), ("F1###/#####/#####".to_owned(), Some(3)));
    rig.input(Input::Touch(TouchEvent::Move { finger: 0, at: Point::new(40.0, 0.0) }));
    rig.input(Input::Touch(TouchEvent::Up { finger: 0 }));
    assert_eq!((shown(&rig), rig.saved.len()), (before, saves));
}

#[test]
fn the_double_tap_that_resumes_opens_nothing_wherever_it_lands() {
    let mut rig = Rig::on(BOARD);
    rig.command(Command::Set(Setting::DoubleTapMs(500)));
    rig.open(0, 1);
    rig.keys("p");
    tap(&mut rig, at(1, 1));
    rig.wait(480);
    tap(&mut rig, at(0, 0));
    rig.wait(1000);
    assert_eq!(rig.picture(), "#1###/#####/#####");
}

#[test]
fn the_flag_switch_and_the_players_place_outlast_a_reload() {
    let mut rig = Rig::on(BOARD);
    rig.open(2, 4);
    rig.command(Command::FlagMode);
    let rig = rig.restart(Platform::Phone, Launch::default());
    assert_eq!((rig.scene().flag_mode, rig.scene().cursor), (true, at(2, 4)));
}

#[test]
fn the_x_key_shows_no_mine_until_that_is_confirmed() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.open(4, 4);
    let sees = |rig: &Rig| rig.scene().grid.cells().any(|it| rig.scene().tile(it).xray.is_some());
    for slip in ["x", "xx", "xsy"] {
        rig.keys(slip);
        assert_eq!((sees(&rig), rig.scene().title.as_str()), (false, "Beginner"), "{slip}");
    }
    rig.keys("xy");
    assert!(sees(&rig));
}

#[test]
fn a_wrong_flag_never_gets_the_mark_of_a_safe_cell() {
    for help in ["o", "iii"] {
        let mut rig = Rig::on(".*...*.*");
        [0, 2].into_iter().for_each(|col| rig.open(0, col));
        rig.flag(0, 3);
        rig.keys(help);
        assert_eq!(rig.scene().tile(at(0, 3)).mark, Some(Mark::WrongFlag), "{help}");
    }
}

#[test]
fn the_loss_screen_marks_the_cell_that_it_names_and_offers_undo() {
    let rig = lost();
    assert_eq!(rig.scene().tile(at(0, 3)).mark, Some(Mark::Safe));
    assert_eq!(rig.scene().focus, [at(0, 3), at(0, 7)]);
    assert!(rig.offers().contains(&"Undo".to_owned()));
}

#[test]
fn a_replay_leaves_the_waiting_game_alone_and_outlasts_its_proof() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.open(4, 4);
    rig.input(Input::Reply(Reply::Loaded(Box::new(lost().saved.pop().unwrap()))));
    rig.keys("by");
    rig.command(Command::Back);
    assert!(rig.scene().timeline.is_some() && !rig.offers().contains(&"Next step".to_owned()));
    rig.command(Command::Back);
    assert_eq!((rig.scene().title.as_str(), rig.scene().paused), ("Beginner", true));
}

#[test]
fn next_guess_goes_to_the_guess() {
    let mut rig = lost();
    rig.keys("v");
    rig.command(Command::Seek(1));
    let moves = rig.scene().cursor_moves;
    rig.command(Command::Skip(Direction::Right));
    assert_eq!(
        (rig.scene().focus, rig.scene().cursor_moves == moves),
        ([at(0, 3), at(0, 7)], false)
    );
}

#[test]
fn a_verdict_whose_worker_failed_is_asked_for_again() {
    let again: [fn(&mut Rig); 2] = [|rig| rig.wait(2000), |rig| rig.keys("h")];
    for again in again {
        let mut rig = Rig::on(".*.");
        rig.open(0, 0);
        rig.send(Input::Play(Move::Open(at(0, 1))));
        rig.send(Input::Reply(Reply::WorkFailed("no worker".into())));
        assert_eq!(rig.app.wake_at(0), Some(2000));
        again(&mut rig);
        assert!(rig.message().contains("provably a mine"), "{}", rig.message());
    }
}

#[test]
fn help_that_never_shows_is_not_charged() {
    let hard = launch(|it| (it.board, it.grade) = (custom(3, 3, 7), Some(Grade::Hard)));
    let mut rig = Rig::new(Platform::Line, hard);
    rig.open(1, 1);
    rig.command(Command::Hint);
    rig.command(Command::DealOrdinary);
    assert_eq!(rig.scene().title, "3x3, 7 mines");
    for help in [Command::Hint, Command::Odds, Command::Bot] {
        rig.send(Input::Command(help));
        rig.send(Input::Reply(Reply::WorkFailed("no worker".into())));
        assert_eq!(rig.scene().title, "3x3, 7 mines", "{help:?}");
    }
}

#[test]
fn a_slow_deal_outlasts_a_pause_and_waits_for_the_player() {
    let menu = Input::Command(Command::Show(Page::Menu));
    for pause in [Input::Command(Command::Pause), Input::Hidden, menu] {
        let mut rig = Rig::new(Platform::Window, launch(|it| it.grade = Some(Grade::Easy)));
        rig.send(Input::Play(Move::Open(at(0, 0))));
        rig.input(pause.clone());
        rig.wait(5000);
        let scene = rig.scene();
        assert_eq!((scene.status, scene.paused, scene.clock_ms), (Status::Playing, true, 0));
        rig.command(if rig.app.page().is_some() { Command::Back } else { Command::Pause });
        assert!(rig.scene().live, "{pause:?}");
    }
}

#[test]
fn the_same_board_again_begins_where_it_began() {
    let mut rig = Rig::on(".*.");
    [2, 0].into_iter().for_each(|col| rig.open(0, col));
    rig.keys("t");
    assert_eq!(rig.picture(), "##1");
}

#[test]
fn a_replay_from_a_file_can_be_kept() {
    let code = surefoot_records::game_code(lost().saved.last().unwrap()).unwrap();
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    rig.input(Input::Reply(Reply::Opened(code.into_bytes())));
    let (saves, keep) = (rig.saved.len(), "Keep".to_owned());
    assert!(rig.offers().contains(&keep));
    rig.command(Command::Keep);
    assert_eq!((rig.saved.len(), rig.offers().contains(&keep)), (saves + 1, false));
    assert_eq!(rig.scene().tile(at(0, 7)).glyph, Glyph::Exploded);
}

#[test]
fn open_a_game_takes_a_path_and_still_takes_a_board() {
    let paths = ["best.avf", "~/x", "'/tmp/a b'", "../games/1", "C:\\games\\1"];
    let others = ["*.. / ..*", "./*", "7x5:2,2,me2ebdb2f0", "https://example.org/a.html"];
    for typed in paths.into_iter().chain(others) {
        let mut rig = Rig::new(Platform::Terminal, Launch::default());
        rig.command(Command::Show(Page::Open));
        rig.input(Input::Text(Field::Code, typed.to_owned()));
        rig.command(Command::OpenCode);
        let is_file = matches!(rig.others.last(), Some(Request::UseFile(FileTask::Open, _)));
        assert_eq!(is_file, paths.contains(&typed), "{typed}");
    }
}

#[test]
fn a_hand_over_gives_its_link_to_copy() {
    let mut rig = lost();
    rig.keys("g");
    rig.input(Input::Reply(Reply::PhoneAddress("https://example.org/mines/".to_owned())));
    rig.command(Command::CopyLink);
    let is_link = |text: &str| text.starts_with("https://example.org/mines/#SF-");
    assert!(matches!(rig.others.last(), Some(Request::Copy(text)) if is_link(text)));
}

#[test]
fn an_empty_line_is_asked_for_and_a_game_is_opened_from_the_game_menu() {
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Show(Page::Custom));
    rig.input(Input::Text(Field::Cols, String::new()));
    assert!(rig.items().contains(&Item::Error("Type a number of columns, from 1 to 2000.".into())));
    let leads = |menu, page| {
        let shows = |it: &Item| matches!(it, Item::Button(it) if it.command == Command::Show(page));
        rig.app.menu(menu).iter().any(shows)
    };
    assert!(leads(Menu::Game, Page::Open) && leads(Menu::Help, Page::About));
}

#[test]
fn the_help_names_each_systems_own_keys() {
    let help = |platform, system| {
        let mut rig =
            Rig::of(Startup { system, ..Startup::new(platform, Launch::default(), 1, 0) });
        rig.keys("?");
        format!("{:?}", rig.items())
    };
    let mac = help(Platform::Window, System::Mac);
    assert!(mac.contains("Cmd+O") && mac.contains("Ctrl+click") && !mac.contains("Ctrl+O"));
    let shell =
        [System::Other, System::Windows].map(|it| help(Platform::Terminal, it).contains("Ctrl+Z"));
    assert_eq!(shell, [true, false]);
}
