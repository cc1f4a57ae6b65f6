//! Other programs' replays, in every version.

use proptest::prelude::*;
use surefoot_formats::{Error, Loaded, read};
use surefoot_rules::{Action, Cell, Click, Grid, Mines, Move, Spec, StartRule};

use crate::fixtures::{PLAYER, Session, WRITERS};
use crate::seeded;

fn session(rows: usize, cols: usize, mines: usize, seed: u64, question_marks: bool) -> Session {
    let spec = Spec::new(Grid::new(rows, cols).unwrap(), Mines::Count(mines), StartRule::Opening);
    Session::play(spec.unwrap(), seed, question_marks)
}

fn written(format: &str, version: &str) -> Vec<u8> {
    let writer = WRITERS.iter().find(|it| (it.format, it.version) == (format, version)).unwrap();
    (writer.write)(&session(8, 8, 10, 1, false))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_version_gives_back_the_moves(
        (rows, cols, mines) in prop_oneof![Just((8, 8, 10)), Just((16, 16, 40)), (5..20_usize, 5..30_usize, 0..20_usize)],
        seed: u64,
        question_marks: bool,
    ) {
        for writer in WRITERS {
            let game = session(rows, cols, mines, seed, question_marks && writer.format != "EVF");
            let Loaded { mut replay, source, notes, .. } = read(&(writer.write)(&game)).unwrap();
            replay.track.clear();
            prop_assert_eq!(&replay, &game.replay, "{:?}", writer);
            prop_assert!(notes.is_empty());
            let source = source.unwrap();
            prop_assert_eq!(source.format, writer.format);
            prop_assert_eq!(source.player, if writer.version == "nameless" { "" } else { PLAYER.1 });
            let undated = source.program.ends_with("0.96");
            prop_assert_eq!(source.played_unix_ms, (!undated).then_some(1_709_211_909_000));
        }
    }

    #[test]
    fn damage_never_gives_a_game_that_cannot_be_played(changes: [(usize, u8); 3]) {
        for writer in WRITERS {
            let mut bytes = (writer.write)(&session(5, 6, 4, 2, false));
            for (at, byte) in changes {
                let head = bytes.len().min(120);
                bytes[at % head] = byte;
                match read(&bytes) {
                    Ok(loaded) => prop_assert!(loaded.replay.game().is_ok()),
                    Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
                }
            }
        }
    }
}

#[test]
fn a_cut_file_is_refused_or_has_lost_nothing_of_the_game() {
    let game = session(6, 7, 6, 3, false);
    for writer in WRITERS {
        let bytes = (writer.write)(&game);
        // The first byte of an RMV file is a board: `*`.
        for length in 2..bytes.len() {
            match read(&bytes[..length]) {
                // Nothing tells a text cut at the end of a line from an abandoned game.
                Ok(loaded) if writer.format == "RAWVF" => {
                    assert!(
                        game.replay.events.starts_with(&loaded.replay.events),
                        "cut at {length}"
                    );
                }
                // The oldest MVF begins with a whole MBF file.
                Ok(loaded) if loaded.source.is_none() => {
                    assert_eq!(loaded.replay.layout, game.replay.layout, "{:?}", &bytes[..length])
                }
                Ok(loaded) => assert_eq!(
                    loaded.replay.events, game.replay.events,
                    "{writer:?} cut at {length}"
                ),
                Err(error) if length > 120 => {
                    let named = error.to_string().starts_with(writer.format);
                    assert!(
                        named && error.place().is_some(),
                        "{writer:?} cut at {length}: {error}"
                    );
                }
                Err(_) => {}
            }
        }
    }
}

#[test]
fn what_is_not_supported_is_named_with_its_place() {
    let cases: &[(&str, &str, usize, u8, &str)] = &[
        ("AVF", "0.52", 5, 9, "AVF replay, byte 5: level 9 is unknown"),
        ("AVF", "0.52", 6, 9, "AVF replay, byte 6: mine 1 lies off the board of 8x8"),
        ("RMV", "2", 5, 3, "RMV replay, byte 4: version 3 is not supported"),
        ("RMV", "2", 24, 255, "it is cut short in the events"),
        ("MVF", "2007", 27, b'9', "MVF replay, byte 27: this version"),
        ("MVF", "2007", 79, 5, "MVF replay, byte 79: game mode 5"),
        ("EVF", "4", 0, 5, "EVF replay, byte 0: version 5 is not supported"),
        ("EVF", "4", 0, 200, "EVF replay, byte 0: version 200 is not supported"),
        ("EVF", "4", 9, 11, "EVF replay, byte 8: game mode 11"),
        ("EVF", "3", 7, 0, "EVF replay, byte 7: the cells have a size of 0"),
        ("EVF", "3", 6, 11, "the header counts 11 mines, but the board has 10"),
    ];
    for &(format, version, at, byte, expected) in cases {
        let mut bytes = written(format, version);
        bytes[at] = byte;
        let error = read(&bytes).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0";
    assert!(read(png).unwrap_err().to_string().contains("format is unknown"));
}

#[test]
fn a_first_click_far_right_on_a_wide_board_is_found_in_an_avf() {
    let far_right = |game: &Session| game.steps[0].x > 512;
    let game = (0..).map(|seed| session(2, 60, 9, seed, false)).find(far_right).unwrap();
    assert_eq!(read(&(WRITERS[0].write)(&game)).unwrap().replay.events, game.replay.events);
}

/// Plays RAWVF events on a row of four cells, whose third is the mine.
fn play(header: &str, events: &str) -> Result<Loaded, Error> {
    read(
        format!(
            "{header}\nWidth: 4\nHeight: 1\nMines: 1\nBoard:\n00*0\nEvents:\n{}",
            events.replace(", ", "\n")
        )
        .as_bytes(),
    )
}

#[test]
fn mouse_events_count_as_the_community_counts_them() {
    let [open, flag, chord] = [Move::Open, Move::Flag, Move::Chord]
        .map(|on| move |col| Action::Move(on(Cell::new(0, col))));
    let cases: &[(&str, &[Action])] = &[
        ("0 lc (0 0), 0 mv (99 0), 0 lr (20 0)", &[open(1)]),
        ("0 lc (0 0), 0 lr (64 0), 0 lc (0 0), 0 lr (0 -1)", &[Action::Miss(Click::Left); 2]),
        ("0 lr (0 0), 0 rr (0 0)", &[]),
        ("0 rc (32 0), 0 lc (16 0), 0 lr (16 0), 0 rr (16 0)", &[flag(2), chord(1)]),
        ("0 lc (32 0), 0 rc (32 0), 0 rr (32 0), 0 lr (32 0)", &[chord(2)]),
        ("0 sc (16 0), 0 lr (16 0), 0 mr (0 0)", &[chord(1), chord(0)]),
        (
            "0 lc 9 9 (16 0), 0 lr 9 9 (16 0), 0 rc (16 0), 0 rr (16 0)",
            &[open(1), Action::Miss(Click::Right)],
        ),
        (
            "0 pf (32 0), 0 mt, 0 cc (0 0), 0 lr (0 0)",
            &[flag(2), Action::QuestionMarks(true), chord(0)],
        ),
        ("0 lc (32 0), 0 lr (32 0), 1 lc (0 0), 1 lr (0 0)", &[open(2)]),
    ];
    for (events, expected) in cases {
        let actions: Vec<Action> =
            play("", events).unwrap().replay.events.iter().map(|event| event.action).collect();
        assert_eq!(actions, *expected, "{events}");
    }
}

#[test]
fn time_runs_from_the_first_opening_to_the_last_event_of_the_game() {
    let time_ms = |rest: &str| {
        play("", &format!("-2 rc (32 0), -1 rr (32 0), 1 lc (0 0), 1.5 lr (0 0), {rest}"))
            .unwrap()
            .replay
            .time_ms()
    };
    assert_eq!(time_ms("2 lc (48 0), 2.25 lr (48 0), 9 mv (0 0)"), 750);
    assert_eq!(time_ms("3 mv (9 0), 2 lc (48 0), 2 lr (48 0)"), 1500);
    assert_eq!(time_ms("4,5 mv (0 0)"), 3000);
}

#[test]
fn a_rawvf_fault_is_named_by_its_line() {
    let cases = [
        ("Width: 0", "", "line 1: Width must be a whole number from 1 to 2000, not \"0\""),
        ("Width: 5", "", "line 6, column 5: this row has 4 cells, but the width is 5"),
        ("Height: 2", "", "line 6: the board ends after 1 row of 2"),
        ("Mines: 2", "", "line 1: Mines is 2, but the board has 1"),
        ("", "0.5 lc (3", "line 8: this event has no position such as (24 18)"),
        ("", "soon lc (3 3)", "line 8: an event must begin with its time in seconds"),
    ];
    for (header, events, expected) in cases {
        assert_eq!(
            play(header, events).unwrap_err().to_string(),
            format!("RAWVF replay, {expected}")
        );
    }
}

#[test]
fn what_a_file_claims_is_passed_on_as_inert_text() {
    let loaded = play("Player: \x1b]0;owned\x07<b>\nMode: UPK\nStatus: won", "").unwrap();
    assert_eq!(loaded.source.unwrap().player, "]0;owned<b>");
    let notes = crate::said(&loaded.notes);
    assert!(notes.contains("known in advance") && notes.contains("do not win"));
}

#[test]
fn an_evf_takes_its_stated_time_unless_one_click_ended_it() {
    let evf = WRITERS.iter().find(|it| (it.format, it.version) == ("EVF", "3")).unwrap();
    let time_ms = |mines| {
        let mut bytes = (evf.write)(&session(8, 8, mines, 1, false));
        bytes[12..15].copy_from_slice(&[0, 0, 123]);
        read(&bytes).unwrap().replay.time_ms()
    };
    assert_eq!([time_ms(10), time_ms(0)], [123, 0]);
}

#[test]
fn with_superclick_a_left_click_on_a_number_chords() {
    let events = "0 lc (48 0), 0 lr (48 0), 0 lc (48 0), 0 lr (48 0)";
    let last = |header| play(header, events).unwrap().replay.events.pop().unwrap().action;
    assert_eq!(last("SuperClick: On"), Action::Move(Move::Chord(Cell::new(0, 3))));
    assert_eq!(last("SuperClick: Off"), Action::Move(Move::Open(Cell::new(0, 3))));
    assert!(crate::said(&play("SuperFlag: on", events).unwrap().notes).contains("SuperFlag"));
}

#[test]
fn a_replay_with_no_date_or_an_impossible_one_is_undated() {
    for header in ["", "Timestamp: 2023-02-31T10:00:00", "Timestamp: 31.02.2024.10:00:00"] {
        assert_eq!(play(header, "").unwrap().source.unwrap().played_unix_ms, None, "{header}");
    }
}
