//! What a player who chases a time uses.

use surefoot_input::{Button as MouseButton, Point};
use surefoot_play::{
    BestTimes, BoardSize, Command, Field, FileTask, Games, Input, Item, Key, Page, Platform, Reply,
    Request, Setting,
};
use surefoot_records::{
    BoardFilter, GameFile, GameId, Order, Overview, Progress, Record, Selection, Summary,
};
use surefoot_review::{Figures, Metric};
use surefoot_rules::{Cell, Cover, Level, Measures, Rng, Seed, Status};

use crate::rig::{Rig, at, launch};

fn level(level: Level) -> Rig {
    Rig::new(Platform::Window, launch(|it| it.board = Some(BoardSize::Level(level))))
}

fn middle(cell: Cell) -> Point {
    Point::new(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5)
}

impl Rig {
    fn mouse_on(&mut self, cell: Cell, button: MouseButton) {
        self.send(Input::Pointer(Some(middle(cell))));
        self.click(button, cell);
    }

    fn figures(&self) -> Vec<String> {
        self.scene().figures.iter().map(|it| format!("{} {}", it.name, it.value)).collect()
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let tables = self
            .items()
            .into_iter()
            .filter_map(|it| if let Item::Table(it) = it { Some(it) } else { None });
        tables.filter(|it| !it.header.is_empty()).flat_map(|it| it.rows).map(|row| row.0).collect()
    }
}

/// A win at `level`, by a shaky hand that sends a position each millisecond.
fn won_by_hand(kind: Level, ms_a_click: u64, flags: bool) -> Rig {
    let (mut rig, mut dice) = (level(kind), Rng::stream(Seed::default(), ms_a_click));
    let mut from = at(4, 4);
    rig.mouse_on(from, MouseButton::Left);
    let layout = rig.app.game().layout().unwrap().clone();
    for cell in layout.grid().cells().filter(|&it| flags || !layout.is_mine(it)) {
        if rig.app.game().cover(cell) != Cover::Hidden {
            continue;
        }
        let (start, end, mut sway) = (middle(from), middle(cell), 0.0_f32);
        for ms in 1..=ms_a_click {
            rig.now += 1;
            sway = (sway + (dice.bits() % 201) as f32 / 2000.0 - 0.05).clamp(-0.45, 0.45);
            let along = |a: f32, b: f32| a + (b - a) * ms as f32 / ms_a_click as f32 + sway;
            rig.send(Input::Pointer(Some(Point::new(
                along(start.x, end.x),
                along(start.y, end.y),
            ))));
        }
        rig.mouse_on(
            cell,
            if layout.is_mine(cell) { MouseButton::Right } else { MouseButton::Left },
        );
        from = cell;
    }
    assert_eq!(rig.app.game().status(), Status::Won);
    rig
}

fn last(rig: &Rig) -> Record {
    rig.saved.last().unwrap().clone()
}

#[test]
fn an_expert_game_with_its_path_stays_under_8_kb_however_long_it_takes() {
    for ms_a_click in [100, 400, 3000] {
        let game = last(&won_by_hand(Level::Expert, ms_a_click, true));
        let (bytes, points) = (game.to_bytes().len(), game.replay.track.len());
        assert!(
            bytes < 8000 && points > 300,
            "{bytes} bytes and {points} points at {ms_a_click} ms a click"
        );
        assert_eq!(game.replay.time_ms(), game.replay.events.last().unwrap().at_ms);
    }
}

#[test]
fn the_viewer_plays_in_real_time_at_any_speed_with_a_trail_and_the_figures_so_far() {
    let mut rig = won_by_hand(Level::Beginner, 400, true);
    rig.command(Command::Replay);
    rig.wait(1000);
    assert_eq!((rig.scene().clock_ms, rig.message()), (1000, "Playing at 1x.".into()));
    assert!(
        rig.figures().starts_with(&["Time 1.000 s".into()])
            && rig.figures().contains(&"Clicks 3".into())
    );
    assert_eq!(rig.scene().trail.clicks.len(), 3);
    assert_eq!(rig.scene().trail.line.last().copied(), rig.scene().pointer);
    rig.keys("[[[");
    rig.wait(1000);
    assert_eq!((rig.scene().clock_ms, rig.message()), (1250, "Playing at 0.25x.".into()));
    rig.keys("]]]]]]");
    rig.wait(100);
    rig.command(Command::Pause);
    rig.wait(5000);
    assert_eq!(rig.scene().clock_ms, 2050);
}

#[test]
fn a_finished_game_is_saved_for_other_programs_and_a_running_one_is_not() {
    let mut rig = won_by_hand(Level::Beginner, 200, true);
    let own = Figures::of(&last(&rig).replay).unwrap();
    for format in [GameFile::Evf, GameFile::Rawvf] {
        rig.command(Command::SaveAs(format));
        let Some(Request::PickFile(FileTask::Write(_, file))) = rig.others.pop() else {
            panic!("no file")
        };
        assert_eq!(Figures::of(&surefoot_formats::read(&file).unwrap().replay).unwrap(), own);
    }
    rig.keys("n ");
    rig.others.clear();
    rig.command(Command::SaveAs(GameFile::Evf));
    assert!(rig.others.is_empty() && rig.message().contains("once its game is over"));
}

#[test]
fn the_panel_keeps_secrets_until_the_end() {
    let mut rig = Rig::on(".*.*..");
    rig.open(0, 0);
    assert!(rig.figures().is_empty());
    rig.command(Command::Set(Setting::Panel(true)));
    rig.command(Command::Set(Setting::Figure(Metric::Path, false)));
    rig.flag(0, 1);
    rig.wait(1234);
    assert_eq!(rig.figures(), ["Time 1.234 s", "Clicks 2", "Clicks/s 1.62", "Flags 1"]);
    rig.open(0, 3);
    assert_eq!((rig.figures().len(), rig.scene().panel_rows), (17, 17));
    assert!(rig.figures().contains(&"Est. time 3.702 s".into()), "{:?}", rig.figures());
}

#[test]
fn the_middle_button_restarts_after_a_loss_but_not_in_a_run_of_chords() {
    let mut rig = Rig::on(".*.*..");
    rig.open(0, 0);
    rig.mouse_on(at(0, 1), MouseButton::Left);
    rig.mouse_on(at(0, 1), MouseButton::Middle);
    assert_eq!(rig.app.game().status(), Status::Ready);

    let mut rig = Rig::on("*..*..");
    rig.open(0, 1);
    rig.flag(0, 2);
    (0..2).for_each(|_| rig.mouse_on(at(0, 1), MouseButton::Middle));
    assert_eq!(rig.app.game().status(), Status::Lost);
    rig.wait(400);
    rig.mouse_on(at(0, 1), MouseButton::Middle);
    assert_eq!(rig.app.game().status(), Status::Ready);

    rig.command(Command::Set(Setting::MiddleRestarts(true)));
    let board = rig.scene().board_id;
    rig.mouse_on(at(0, 1), MouseButton::Middle);
    assert_ne!(rig.scene().board_id, board);
}

#[test]
fn digits_pick_a_level_but_not_in_a_terminal() {
    let mut rig = level(Level::Mini);
    for (key, size) in [("3", (16, 30)), ("2", (16, 16)), ("4", (8, 8)), ("1", (9, 9))] {
        rig.keys(key);
        assert_eq!(<(usize, usize)>::from(rig.scene().grid), size);
    }
    let mut terminal = Rig::new(Platform::Terminal, launch(|_| {}));
    terminal.keys("3");
    assert_eq!(terminal.scene().grid.cols(), 9);
}

#[test]
fn keys_act_under_the_mouse_until_the_cursor_is_used() {
    let mut rig = Rig::on(".*.*..");
    for (col, key) in [(0, " "), (1, "f"), (2, " ")] {
        rig.send(Input::Pointer(Some(middle(at(0, col)))));
        rig.keys(key);
    }
    assert_eq!((rig.picture(), rig.scene().cursor_visible), ("1F2###".into(), false));
    rig.keys("df");
    assert_eq!(rig.picture(), "1F2F##");
}

#[test]
fn keys_can_be_moved_and_switched_off() {
    let mut rig = Rig::on(".*.*..");
    let type_over = |rig: &mut Rig, label: &str, typed: &str| {
        rig.command(Command::Show(Page::Keys));
        let field = |it| {
            if let Item::Entry(it) = it { (it.label == label).then_some(it.field) } else { None }
        };
        let field: Field = rig.items().into_iter().find_map(field).unwrap();
        rig.input(Input::Text(field, typed.into()));
        rig.command(Command::Back);
    };
    type_over(&mut rig, "Flag", "Fi");
    type_over(&mut rig, "New game", "");
    type_over(&mut rig, "Odds", "w");
    let mut rig = rig.restart(Platform::Window, launch(|_| {}));
    rig.input(Input::Key(Key::Home));
    rig.keys(" dfnid");
    assert_eq!(rig.picture(), "1F####");
    let keys = Vec::from_iter(rig.scene().offers.iter().map(|it| it.key));
    assert_eq!(keys, [None, Some("W"), Some("U")]);

    rig.command(Command::Set(Setting::LetterKeys(false)));
    rig.keys("iu");
    assert_eq!(rig.picture(), "1F####");
    rig.command(Command::Set(Setting::UsualKeys));
    rig.keys("f");
    assert_eq!(rig.picture(), "1FF###");
}

#[test]
fn a_range_of_3bv_is_dealt_apart_from_the_records_or_refused() {
    for no_guess in [false, true] {
        let mut rig = Rig::new(
            Platform::Window,
            launch(|it| (it.bbbv, it.no_guess) = ("25-27".parse().ok(), Some(no_guess))),
        );
        for _ in 0..5 {
            rig.open(4, 4);
            assert!((25..=27).contains(&Measures::of_game(rig.app.game()).bbbv));
            assert!(
                !last(&rig).summary().is_for_the_records()
                    && rig.scene().title.ends_with("3BV 25-27")
            );
            rig.keys("n");
        }
        rig.keys("1");
        rig.open(4, 4);
        assert!(last(&rig).summary().is_for_the_records());
    }
    let mut rig = Rig::new(
        Platform::Window,
        launch(|it| (it.board, it.bbbv) = (crate::rig::custom(60, 60, 700), "1-9".parse().ok())),
    );
    rig.open(4, 4);
    assert!(
        rig.message().starts_with("No board with a 3BV from 1 to 9 turned up"),
        "{}",
        rig.message()
    );
    assert_eq!(rig.app.game().status(), Status::Ready);
}

/// A win like `game`, which began at `nth` and took so long.
fn like(game: &Record, nth: u64, time_ms: u64) -> Summary {
    Summary { id: GameId::new(nth, 1), started_unix_ms: nth, time_ms, ..game.summary() }
}

#[test]
fn a_flagless_best_is_celebrated_and_has_a_list_of_its_own() {
    let flagged = last(&won_by_hand(Level::Beginner, 100, true));
    let mut rig = won_by_hand(Level::Beginner, 200, false);
    let game = last(&rig);
    let games =
        [like(&flagged, 1, 900), Summary { bbbv: 99, ..like(&game, 2, 60_000) }, game.summary()];
    rig.input(Input::Reply(Reply::Overview(Overview::of(&games))));
    assert!(
        rig.message().contains("your best time with no flags!")
            && rig.scene().ending.unwrap().is_best
    );

    rig.command(Command::Show(Page::Records));
    rig.input(Input::Reply(Reply::Overview(Overview::of(&games))));
    assert_eq!(rig.rows().len(), 3);
    rig.command(Command::BestTimes(BestTimes::Flagless));
    assert_eq!((rig.rows().len(), &*rig.rows()[1][0]), (2, "60.000 s"));
    rig.command(Command::BestTimes(BestTimes::ByBbbv));
    assert_eq!(
        Vec::from_iter(rig.rows().iter().map(|row| row[1].clone())),
        ["0.900 s", "60.000 s"]
    );
}

#[test]
fn the_history_is_sorted_and_filtered_and_gives_the_verdict() {
    let won = last(&won_by_hand(Level::Beginner, 100, true));
    let mut rig = Rig::on(".*.*..");
    rig.open(0, 0);
    rig.wait(2000);
    rig.open(0, 1);
    let lost = last(&rig);
    let all = Vec::from_iter(
        [lost.summary()].into_iter().chain((1..=40).rev().map(|nth| like(&won, nth, 1000 + nth))),
    );
    let serve = |rig: &mut Rig| {
        while let Some(request) = rig.others.pop() {
            rig.input(Input::Reply(match request {
                Request::History { offset, limit } => {
                    Reply::History(all.iter().skip(offset).take(limit).cloned().collect())
                }
                Request::Games(wanted) => Reply::Games(Games {
                    number: wanted.number,
                    games: vec![lost.to_bytes()],
                    ..Games::default()
                }),
                _ => continue,
            }));
        }
    };
    rig.command(Command::Show(Page::History));
    serve(&mut rig);
    assert_eq!(rig.rows()[0][4..7], ["3", "0.50", "blunder"]);
    let mut first = |selection| {
        rig.command(Command::HistoryOf(Some(selection)));
        serve(&mut rig);
        (rig.rows().len(), rig.rows()[0][2].clone())
    };
    let all = Selection::default();
    assert_eq!(first(Selection { order: Order::Time, ..all }), (30, "1.001 s".into()));
    assert_eq!(first(Selection { result: Some(Progress::Lost), ..all }), (1, "2.000 s".into()));
    assert_eq!(
        first(Selection { board: Some(BoardFilter::Level(Level::Beginner)), ..all }),
        (30, "1.040 s".into())
    );
}
