use surefoot_input::{Button as MouseButton, MouseEvent, Point, TouchEvent};
use surefoot_play::{
    BoardSize, Command, Direction, Face, Glyph, Input, Key, Launch, Page, Platform, Request,
    Setting,
};
use surefoot_rules::{Cell, Level, Seed, StartRule, Status, WinRule};

use crate::rig::{Rig, at, launch};

const BOARD: &str = "*...* / ..... / *.*..";

fn tap(rig: &mut Rig, cell: Cell) {
    let place = Point::new(36.0 * cell.col() as f32, 36.0 * cell.row() as f32);
    rig.input(Input::Touch(TouchEvent::Down {
        finger: 0,
        at: place,
        cell: Some(cell),
        cell_size: 36.0,
    }));
    rig.input(Input::Touch(TouchEvent::Up { finger: 0 }));
}

#[test]
fn a_loss_shows_every_mine_and_crosses_wrong_flags() {
    let mut rig = Rig::on(BOARD);
    rig.flag(0, 0);
    rig.flag(0, 1);
    rig.open(0, 4);
    assert_eq!(rig.picture(), "Fx##!/#####/*#*##");
    assert_eq!(rig.scene().face, Face::Sad);
    assert!(rig.message().starts_with("You lost."));
}

#[test]
fn the_face_winks_briefly_and_asks_to_be_woken() {
    let mut rig = Rig::on(BOARD);
    assert_eq!(rig.app.wake_at(0), None);
    rig.open(0, 1);
    assert_eq!(rig.scene().face, Face::Wink);
    rig.wait(rig.app.wake_at(0).unwrap());
    assert_eq!(rig.scene().face, Face::Smile);
    assert_eq!(rig.app.wake_at(rig.now), Some(1000));
}

#[test]
fn a_finished_game_never_wakes_the_face() {
    let mut rig = Rig::on("..*");
    rig.open(0, 0);
    assert_eq!((rig.picture().as_str(), rig.scene().face), ("01F", Face::Happy));
    assert_eq!(rig.app.wake_at(0), None);
}

#[test]
fn a_pause_covers_the_board_and_the_double_click_that_ends_it_opens_nothing() {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 1);
    rig.wait(1500);
    rig.input(Input::Hidden);
    rig.wait(60_000);
    assert_eq!(rig.picture(), "#####/#####/#####");
    rig.click(MouseButton::Left, at(0, 0));
    rig.click(MouseButton::Left, at(0, 0));
    assert_eq!((rig.picture().as_str(), rig.scene().clock_ms), ("#1###/#####/#####", 1500));
    rig.wait(400);
    rig.click(MouseButton::Left, at(0, 0));
    assert_eq!(rig.scene().status, Status::Lost);
}

#[test]
fn a_page_pauses_the_game_for_as_long_as_it_is_open() {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 1);
    rig.keys("?");
    rig.wait(5000);
    rig.keys(" f");
    rig.click(MouseButton::Left, at(0, 0));
    assert_eq!((rig.app.page(), rig.scene().paused), (Some(Page::Help), true));
    rig.keys("?");
    rig.wait(100);
    assert_eq!((rig.picture().as_str(), rig.scene().clock_ms), ("#1###/#####/#####", 100));
}

#[test]
fn closing_a_page_leaves_the_players_own_pause_alone() {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 1);
    rig.keys("pmm");
    assert!(rig.scene().paused);
}

#[test]
fn keys_mouse_and_touch_leave_the_same_replay() {
    let mut by_key = Rig::on(BOARD);
    by_key.keys("kh hfl ");
    let mut by_mouse = Rig::on(BOARD);
    by_mouse.click(MouseButton::Left, at(0, 1));
    by_mouse.click(MouseButton::Right, at(0, 0));
    by_mouse.click(MouseButton::Middle, at(0, 1));
    let mut by_touch = Rig::on(BOARD);
    by_touch.command(Command::Set(Setting::DoubleTap(false)));
    for (flags, cell) in [(false, at(0, 1)), (true, at(0, 0)), (true, at(0, 1))] {
        if flags != by_touch.scene().flag_mode {
            by_touch.command(Command::FlagMode);
        }
        tap(&mut by_touch, cell);
    }
    assert_eq!(by_key.picture(), "F101#/2312#/#####");
    for other in [by_mouse, by_touch] {
        assert_eq!(other.saved.last().unwrap().replay, by_key.saved.last().unwrap().replay);
    }
}

#[test]
fn a_press_sinks_only_tiles_that_could_open() {
    let mut rig = Rig::on(BOARD);
    rig.open(0, 1);
    rig.flag(0, 0);
    rig.input(Input::Mouse(MouseEvent::Press(MouseButton::Middle), Some(at(0, 1))));
    let scene = rig.scene();
    let pressed: Vec<Cell> = scene.grid.cells().filter(|&cell| scene.tile(cell).pressed).collect();
    assert_eq!(pressed, [at(0, 2), at(1, 0), at(1, 1), at(1, 2)]);
}

#[test]
fn a_waiting_tap_dies_with_its_board() {
    let mut rig = Rig::on(BOARD);
    tap(&mut rig, at(0, 1));
    rig.command(Command::NewGame);
    rig.wait(1000);
    assert_eq!(rig.scene().status, Status::Ready);
}

#[test]
fn a_hold_flags_with_a_haptic_tick() {
    let mut rig = Rig::on(BOARD);
    rig.input(Input::Touch(TouchEvent::Down {
        finger: 0,
        at: Point::default(),
        cell: Some(at(0, 0)),
        cell_size: 36.0,
    }));
    assert_eq!(rig.app.wake_at(0), Some(250));
    rig.wait(250);
    assert_eq!(rig.scene().tile(at(0, 0)).glyph, Glyph::Flag);
    assert!(matches!(rig.others[..], [Request::Haptic]));
}

#[test]
fn the_cursor_steps_jumps_skips_and_turns_with_the_board() {
    let mut rig = Rig::on("*.... / ..... / .*... / ..... / ....*");
    rig.open(0, 3);
    let mut press = |key| {
        rig.input(key);
        rig.scene().cursor
    };
    assert_eq!(press(Input::Key(Key::Arrow(Direction::Up))), at(0, 3));
    assert_eq!(press(Input::Key(Key::ShiftArrow(Direction::Left))), at(0, 0));
    assert_eq!(press(Input::Key(Key::End)), at(0, 4));
    press(Input::Turned(true));
    assert_eq!(press(Input::Key(Key::Arrow(Direction::Right))), at(1, 4));
}

#[test]
fn the_phone_opens_on_pocket_whose_counter_waits_for_the_deal() {
    let mut rig = Rig::new(Platform::Phone, Launch::default());
    assert_eq!((rig.scene().title.as_str(), rig.scene().counter_text().as_str()), ("Pocket", "?"));
    assert!(!rig.app.game().rules().chording);
    rig.flag(0, 0);
    rig.open(3, 3);
    assert_eq!(rig.scene().counter(), Some(rig.app.game().layout().unwrap().mines() as i64 - 1));
}

#[test]
fn the_flag_rule_asks_for_the_missing_flags() {
    let mut rig = Rig::new(Platform::Window, launch(|it| it.win = Some(WinRule::Flag)));
    rig.open(4, 4);
    let layout = rig.app.game().layout().unwrap().clone();
    for cell in layout.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        rig.open(cell.row(), cell.col());
    }
    assert_eq!(rig.message(), "Every safe cell is open. Flag the last 10 mines to win.");
    layout.mine_cells().for_each(|cell| rig.flag(cell.row(), cell.col()));
    assert_eq!(rig.scene().status, Status::Won);
}

#[test]
fn a_seed_gives_the_same_board_whatever_is_stored() {
    let seed = Seed::new(5).unwrap();
    let mut rig = Rig::new(Platform::Window, Launch::default());
    rig.command(Command::Level(Level::Expert));
    rig.command(Command::Set(Setting::NoGuess(true)));
    let mut rig = rig.restart(Platform::Terminal, launch(|it| it.seed = Some(seed)));
    rig.open(2, 2);
    let expected = Level::Beginner.spec(seed, StartRule::Opening).deal(seed, Some(at(2, 2)));
    assert_eq!(rig.app.game().layout(), Some(&expected));
    assert_eq!(rig.scene().title, "Beginner, assisted");
}

#[test]
fn xray_shows_the_field_at_once_unless_a_start_rule_is_named() {
    let shown = |start| {
        let board = Some(BoardSize::Level(Level::Mini));
        let rig = Rig::new(
            Platform::Window,
            launch(|it| (it.xray, it.start, it.board) = (true, start, board)),
        );
        let scene = rig.scene();
        scene.grid.cells().filter(|&cell| scene.tile(cell).xray == Some(Glyph::Mine)).count()
    };
    assert_eq!((shown(None), shown(Some(StartRule::Safe))), (7, 0));
}

#[test]
fn each_move_is_announced_with_what_it_changed() {
    let mut rig = Rig::on(BOARD);
    let mut heard = |act: fn(&mut Rig)| {
        act(&mut rig);
        rig.scene().announcement.1.to_owned()
    };
    assert_eq!(heard(|rig| rig.open(0, 1)), "Opened row 1, column 2: 1.");
    assert_eq!(heard(|rig| rig.open(0, 1)), "Row 1, column 2 is already open.");
    assert_eq!(heard(|rig| rig.keys(" ")), "The 1 at row 1, column 2 has 0 flags around it.");
    assert_eq!(heard(|rig| rig.flag(0, 0)), "Flagged row 1, column 1.");
    assert_eq!(heard(|rig| rig.keys("u")), "Took back the last move.");
}
