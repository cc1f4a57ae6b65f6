use serde_json::{Value, json};
use surefoot_input::Button;
use surefoot_play::{Command, Input, System};
use surefoot_rules::Level;

use super::browser::Browser;
use super::engine::Engine;
use super::events::mouse_button;

/// An engine on an upright field of this size, and its first frame.
fn start(query: &str, width: f32, height: f32) -> (Engine, Value) {
    let mut engine =
        Engine::new(query, None, None, 1, 0.0, Browser::new("", true, false, true, false), &[]);
    engine.resize(width, height, true, 36.0);
    let first = frame(&mut engine);
    (engine, first)
}

fn frame(engine: &mut Engine) -> Value {
    serde_json::from_str(&engine.frame()).unwrap()
}

#[test]
fn a_board_that_nearly_fits_is_shrunk_and_no_other() {
    let cell_size = |query, width| start(query, width, 368.0).1["board"]["cellSize"].clone();
    assert_eq!(cell_size("?level=beginner", 320.0), 34.0);
    assert_eq!(cell_size("?level=beginner", 390.0), 36.0);
    assert_eq!(cell_size("?level=intermediate", 320.0), 36.0);
    for seed in 0..24 {
        assert_eq!(start(&format!("?seed={seed}"), 320.0, 368.0).1["board"]["cellSize"], 36.0);
    }
}

#[test]
fn shrunk_cells_stay_small_when_a_message_takes_their_room() {
    let (mut engine, _) = start("?level=beginner", 320.0, 270.0);
    for (height, size) in [(230.0, 27.0), (400.0, 34.0)] {
        engine.resize(320.0, height, true, 36.0);
        assert_eq!(frame(&mut engine)["board"]["cellSize"], size);
    }
}

#[test]
fn a_wide_board_turns_only_where_it_does_not_fit_and_the_arrows_follow() {
    assert_eq!(start("?level=mini", 320.0, 368.0).1["board"]["shape"]["turned"], false);

    let (mut engine, first) = start("?level=expert", 390.0, 600.0);
    assert_eq!(first["board"]["shape"]["turned"], true);
    assert!(engine.key("ArrowDown", false, false));
    assert_eq!(frame(&mut engine)["board"]["cursor"], json!({ "row": 8.0, "col": 16.0 }));

    engine.resize(600.0, 390.0, false, 36.0);
    assert_eq!(frame(&mut engine)["board"]["shape"]["turned"], false);
}

#[test]
fn a_frame_tells_nothing_of_hidden_cells() {
    let board = |seed| start(&format!("?level=expert&start=any&seed={seed}"), 390.0, 600.0).1;
    assert_eq!(board(1), board(2));
}

#[test]
fn a_finger_that_catches_a_sliding_board_opens_nothing() {
    let (mut engine, _) = start("?level=expert", 390.0, 600.0);
    engine.finger_down(1, 200.0, 300.0, false);
    for step in 1..=4 {
        engine.advance(f64::from(step * 10));
        engine.finger_move(1, 200.0, 300.0 + step as f32 * 12.0);
    }
    engine.finger_up(1);
    assert_eq!(frame(&mut engine)["gliding"], true);

    engine.finger_down(2, 200.0, 300.0, false);
    engine.finger_up(2);
    engine.advance(1000.0);
    engine.tick();
    let after = frame(&mut engine);
    assert_eq!((&after["gliding"], &after["status"]), (&json!(false), &json!("ready")));
}

#[test]
fn a_held_key_travels_but_flags_once() {
    let (mut engine, _) = start("?level=beginner", 390.0, 600.0);
    for key in ["l", "f"] {
        engine.key(key, false, false);
        engine.key(key, false, true);
    }
    let after = frame(&mut engine);
    assert_eq!((&after["board"]["cursor"]["col"], &after["counter"]), (&json!(6.0), &json!("9")));
    assert!(!engine.key("F5", false, false));
}

#[test]
fn a_bad_query_is_explained_and_a_strangers_is_ignored() {
    let message = |query| start(query, 390.0, 600.0).1["notes"]["message"]["text"].clone();
    assert!(message("?level=hard").as_str().unwrap().contains("expert"));
    assert_eq!(message("?utm_source=x&&="), message(""));
}

/// Brings two fingers from 300 px apart to 30.
fn pinch_in(engine: &mut Engine) -> Value {
    engine.finger_down(1, 40.0, 300.0, false);
    engine.finger_down(2, 340.0, 300.0, false);
    engine.finger_move(1, 175.0, 300.0);
    engine.finger_move(2, 205.0, 300.0);
    engine.finger_up(1);
    engine.finger_up(2);
    frame(engine)["board"].take()
}

#[test]
fn a_pinch_stops_at_the_whole_board_and_the_next_goes_further() {
    let (mut engine, _) = start("?level=expert", 390.0, 668.0);
    let whole = pinch_in(&mut engine);
    assert_eq!((&whole["cellSize"], &whole["scrolls"]), (&json!(22.0), &json!(false)));
    assert_eq!(pinch_in(&mut engine)["cellSize"], 16.0);
}

#[test]
fn cells_shrunk_for_a_large_board_stay_so_until_a_small_one_comes() {
    let (mut engine, _) = start("?level=expert", 390.0, 668.0);
    pinch_in(&mut engine);
    for (level, size) in [(Level::Expert, 22.0), (Level::Intermediate, 22.0), (Level::Mini, 36.0)] {
        engine.send(Input::Command(Command::Level(level)));
        assert_eq!(frame(&mut engine)["board"]["cellSize"], size, "{level:?}");
    }
}

#[test]
fn a_ruler_skips_the_numbers_that_would_touch() {
    let (mut engine, first) = start("?level=expert&seed=1", 390.0, 668.0);
    assert_eq!(first["board"]["edges"][1]["ruler"], json!(null));
    engine.send(Input::Zoomed(16.0));
    engine.send(Input::Command(Command::Bot));
    let labels = frame(&mut engine)["board"]["edges"][1]["ruler"]["labels"].take();
    assert_eq!(labels.as_array().unwrap()[..4], ["", "c2", "", "c4"]);
}

#[test]
fn a_growing_message_covers_the_cursor_only_after_a_pan() {
    for (pans, last_in_view) in [(false, true), (true, false)] {
        let (mut engine, _) = start("?level=expert", 390.0, 660.0);
        engine.key("PageDown", false, false);
        engine.key("End", false, false);
        frame(&mut engine);
        if pans {
            engine.pan(0.0, 1.0);
        }
        engine.resize(390.0, 500.0, true, 36.0);
        assert_eq!(frame(&mut engine)["board"]["cols"]["end"] == 30, last_in_view);
    }
}

#[test]
fn ctrl_and_a_click_flag_only_on_a_mac() {
    for (number, shift, ctrl, system, button) in [
        (0, false, true, System::Mac, Button::Right),
        (2, false, true, System::Mac, Button::Right),
        (0, false, false, System::Mac, Button::Left),
        (0, true, false, System::Mac, Button::ShiftLeft),
        (0, false, true, System::Other, Button::Left),
    ] {
        assert_eq!(mouse_button(number, shift, ctrl, system), Some(button));
    }
}
