//! Feeds mouse events to the real window under Xvfb, at their real speed.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use surefoot_host::store::Store;
use surefoot_input::{Button, MouseEvent};
use surefoot_review::Figures;
use surefoot_rules::{
    Action, Cell, Game, Layout, Level, Move, Outcome, Pointer, Replay, Rules, Seed, StartRule,
};

/// Cells of 16 pixels, whose corner then lies at [`CORNER`], and a left button that never chords.
const SETTINGS: &str = r#"{"tight":true,"cell_size":16,"large_cell_size":16,"left_chords":false}"#;
const CORNER: (i16, i16) = (6, 40);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// What the window stores of these events on `layout`.
fn feed(layout: &Layout, mut events: Vec<(MouseEvent, Pointer)>) -> Replay {
    let home = tempfile::tempdir().unwrap();
    let mut store = Store::open_in(home.path());
    store.unsaved().push_settings(SETTINGS);
    store.flush().unwrap();
    std::fs::write(home.path().join("board"), layout.to_string()).unwrap();

    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-noreset"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Running(server.spawn().unwrap());
    let display = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let command = |program: &str| {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", format!(":{display}"))
            .env("SUREFOOT_HOME", home.path())
            .current_dir(home.path());
        command
            .env("DBUS_SESSION_BUS_ADDRESS", "unix:path=no-bus")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command.env_remove("WAYLAND_DISPLAY");
        command
    };
    let mut window = Running(
        command(env!("CARGO_BIN_EXE_surefoot-window")).args(["--board", "board"]).spawn().unwrap(),
    );
    let find = [
        "120",
        "xdotool",
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "^Surefoot",
        "windowfocus",
        "--sync",
    ];
    assert!(command("timeout").args(find).status().unwrap().success());
    let mut hand = Running(command("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap());
    let mut script = hand.0.stdin.take().unwrap();
    // Until its first frame, the window does not know where its board is.
    std::thread::sleep(Duration::from_secs(2));

    events.sort_by_key(|it| it.1.at_ms);
    let began = Instant::now();
    for (event, Pointer { at_ms, x, y }) in events {
        std::thread::sleep(Duration::from_millis(at_ms).saturating_sub(began.elapsed()));
        let number = |button| match button {
            Button::Left | Button::ShiftLeft => 1,
            Button::Middle => 2,
            Button::Right => 3,
        };
        let action = match event {
            MouseEvent::Press(button) => format!("mousedown {}", number(button)),
            MouseEvent::Release(button) => format!("mouseup {}", number(button)),
            MouseEvent::Move | MouseEvent::Cancel => String::new(),
        };
        let line =
            format!("mousemove {} {} {action}\n", (x + CORNER.0).max(0), (y + CORNER.1).max(0));
        script.write_all(line.as_bytes()).unwrap();
    }
    script.write_all(b"mousemove 10 10 key q\n").unwrap();
    drop(script);
    assert!(window.0.wait().unwrap().success());
    store.last().unwrap().unwrap().replay
}

fn moves(replay: &Replay) -> Vec<Action> {
    Vec::from_iter(
        replay.events.iter().map(|it| it.action).filter(|it| matches!(it, Action::Move(_))),
    )
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn twenty_clicks_and_a_thousand_moves_a_second_all_land() {
    let (seed, first) = (Seed::default(), Cell::new(0, 0));
    let layout = Level::Expert.spec(seed, StartRule::Opening).deal(seed, Some(first));
    let mut game = Game::new(layout.clone(), Rules::default()).unwrap();
    let (mut events, mut meant, mut from) = (Vec::new(), Vec::new(), Pointer::on(first, 0));
    for cell in (0..).map(|nth| layout.grid().cell(nth * 7 % 480)).take(160) {
        let (played, button) = if layout.is_mine(cell) {
            (Move::Flag(cell), Button::Right)
        } else {
            (Move::Open(cell), Button::Left)
        };
        if game.apply(played) != Outcome::Unchanged {
            let to = Pointer::on(cell, from.at_ms + 50);
            events.extend(
                (from.at_ms + 1..to.at_ms).map(|ms| (MouseEvent::Move, from.towards(to, ms))),
            );
            events.extend([(MouseEvent::Press(button), to), (MouseEvent::Release(button), to)]);
            meant.push(Action::Move(played));
            from = to;
        }
    }
    let stored = feed(&layout, events);
    assert!(meant.len() > 80 && stored.track.len() >= meant.len());
    assert_eq!(moves(&stored), meant);
}

#[test]
#[ignore = "needs Xvfb, xdotool and the replays in ../shared"]
fn the_fastest_public_replays_end_with_the_same_board_and_clicks() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/replays");
    // The fastest at 8 by 8, at Intermediate and at Expert.
    let feed_file = |name: &str| {
        let read = surefoot_formats::read(&std::fs::read(folder.join(name)).unwrap()).unwrap();
        let track = read.replay.track.iter().map(|&at| (MouseEvent::Move, at));
        let stored = feed(
            read.replay.layout.as_ref().unwrap(),
            read.buttons.into_iter().chain(track).collect(),
        );
        let outcome = |replay: &Replay| {
            let Figures { left, right, double, .. } = Figures::of(replay).unwrap();
            ([left, right, double], replay.game().unwrap().covers().to_vec())
        };
        assert_eq!(outcome(&stored), outcome(&read.replay), "{name}");
    };
    std::thread::scope(|scope| {
        scope.spawn(|| ["rmv-07.rmv", "rmv-05.rmv", "rmv-09.rmv", "rawvf-03.rawvf"].map(feed_file));
        feed_file("mvf-07.mvf");
    });
}
