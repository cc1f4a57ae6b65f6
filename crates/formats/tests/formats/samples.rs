//! Public replays from other programs, from a folder beside the repository.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use surefoot_formats::{Loaded, rawvf, read, read_position};
use surefoot_rules::{Action, Click, Measures, Replay, Status};

/// Each sample's bytes and expected values.
fn samples() -> Vec<(Vec<u8>, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/replays");
    let expected = fs::read_to_string(folder.join("expected.jsonl")).expect("the public replays");
    let values = expected.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    values
        .map(|value| (fs::read(folder.join(value["file"].as_str().unwrap())).unwrap(), value))
        .collect()
}

pub(crate) fn figures(replay: &Replay) -> Value {
    let game = replay.game().unwrap();
    let layout = game.layout().unwrap();
    let measures = Measures::of_game(&game);
    let clicks = |kind| {
        let actions = replay.events.iter().map(|event| event.action);
        actions
            .filter(|&it| {
                it == Action::Miss(kind)
                    || matches!(it, Action::Move(played) if played.click() == kind)
            })
            .count()
    };
    json!({
        "rows": replay.grid.rows(), "cols": replay.grid.cols(), "mines": layout.mines(),
        "layout": layout.to_string().lines().collect::<Vec<_>>(),
        "won": game.status() == Status::Won, "time_ms": replay.time_ms(),
        "bbbv": measures.bbbv, "bbbv_solved": measures.bbbv_solved,
        "openings": measures.openings, "islands": measures.islands,
        "left": clicks(Click::Left), "right": clicks(Click::Right), "double": clicks(Click::Double),
    })
}

#[test]
#[ignore = "needs ../shared/data/replays"]
fn every_sample_has_its_expected_figures() {
    let mut faults = Vec::new();
    for (bytes, expected) in samples() {
        let file = &expected["file"];
        let found = match read(&bytes) {
            Ok(Loaded { replay, source, notes, .. }) => {
                assert!(!crate::said(&notes).contains("do not win"), "{file}");
                let format = source.map(|source| source.format.to_lowercase());
                assert!(format.is_none_or(|format| expected["format"] == format), "{file}");
                figures(&replay)
            }
            Err(error) if expected.get("layout").is_some() => panic!("{file}: {error}"),
            Err(_) => {
                let position = read_position(&bytes, None).unwrap();
                json!({"rows": position.grid().rows(), "cols": position.grid().cols(), "mines": position.mines()})
            }
        };
        for (key, value) in found.as_object().unwrap() {
            faults.extend(
                expected
                    .get(key)
                    .filter(|it| *it != value)
                    .map(|it| format!("{file}: {key} is {value}, not {it}")),
            );
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs ../shared/data/replays"]
fn every_sample_survives_export() {
    for (bytes, expected) in samples() {
        let Ok(Loaded { replay, source: Some(source), .. }) = read(&bytes) else { continue };
        println!("{} {source:?}", expected["file"]);
        let again = read(rawvf(&replay, Some(&source)).as_bytes()).unwrap();
        assert_eq!(figures(&again.replay), figures(&replay), "{}", expected["file"]);
        assert_eq!(again.source.unwrap().player, source.player);
    }
}

#[test]
#[ignore = "needs ../shared/data/replays"]
fn a_cut_sample_is_refused_as_its_own_format() {
    for (bytes, expected) in samples() {
        let format = expected["format"].as_str().unwrap().to_uppercase();
        if ["AVF", "EVF", "MBF", "MVF", "RMV"].contains(&format.as_str()) {
            for length in [bytes.len() * 9 / 10, bytes.len() / 2, bytes.len() / 5]
                .map(|n| n.min(bytes.len() - 200.min(bytes.len() / 4)))
            {
                let error = read(&bytes[..length])
                    .expect_err(&format!("{} at {length}", expected["file"]))
                    .to_string();
                assert!(
                    error.starts_with(&format) && error.contains("byte"),
                    "{} at {length}: {error}",
                    expected["file"]
                );
            }
        }
    }
}
