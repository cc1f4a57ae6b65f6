//! Writing a game as RAWVF.

use std::fmt::Write;

use surefoot_rules::{Click, Layout, Level, Pointer, Replay, Status};

use super::script::{self, Step};
use crate::{Source, printable};

/// A whole cell away, since the format's reference parser rounds towards the first cell.
const OFF_BOARD: i16 = -Pointer::CELL;

/// A game as a RAWVF replay. `source` names its player and program, if it was not played here. A
/// game whose mines were never placed gets an empty board.
pub fn rawvf(replay: &Replay, source: Option<&Source>) -> String {
    let layout = script::layout(replay);
    let mut text = header(replay, &layout, source);
    for step in script::steps(replay, &script::events(replay, &layout)) {
        let (names, Pointer { at_ms, x, y }) = match step {
            Step::Move(to) => (&["mv"][..], to),
            Step::Click(click, at) => (names(click), at),
            Step::Miss(click, at_ms) => {
                (names(click), Pointer { at_ms, x: OFF_BOARD, y: OFF_BOARD })
            }
            Step::ToggleQuestionMarks(at_ms) => {
                _ = writeln!(text, "{} mt", seconds(at_ms));
                continue;
            }
        };
        names.iter().for_each(|name| _ = writeln!(text, "{} {name} ({x} {y})", seconds(at_ms)));
    }
    text
}

/// The names of a click's press and its release.
fn names(click: Click) -> &'static [&'static str] {
    match click {
        Click::Left => &["lc", "lr"],
        Click::Right => &["rc", "rr"],
        Click::Double => &["mc", "mr"],
    }
}

fn header(replay: &Replay, layout: &Layout, source: Option<&Source>) -> String {
    let (rows, cols) = replay.grid.into();
    let level = match Level::matching(replay.grid, layout.mines()) {
        Some(level @ (Level::Intermediate | Level::Expert)) => level.name(),
        // The community's beginner board is 8 by 8.
        _ if (rows, cols, layout.mines()) == (8, 8, 10) => "beginner",
        _ => "custom",
    };
    let status = match replay.game().map(|game| game.status()) {
        Ok(Status::Won) => "won",
        Ok(Status::Lost) => "lost",
        _ => "abandoned",
    };
    let assisted = script::is_assisted(replay);
    let mut text = String::from("RawVF_Version: Rev5\n");
    let mut field = |key: &str, value: &dyn std::fmt::Display| _ = writeln!(text, "{key}: {value}");
    match source {
        Some(source) => {
            field("Program", &printable(&source.program));
            field("Player", &printable(&source.player));
            source.played_unix_ms.and_then(crate::date::write).inspect(|it| field("Timestamp", it));
        }
        None => {
            field("Program", &"Surefoot");
            field("Version", &env!("CARGO_PKG_VERSION"));
        }
    }
    field("Level", &level);
    field("Width", &cols);
    field("Height", &rows);
    field("Mines", &layout.mines());
    field("Marks", &if replay.rules.question_marks { "on" } else { "off" });
    field("Mode", &if assisted { "upk" } else { "classic" });
    field("Time", &seconds(replay.time_ms()));
    field("Status", &status);
    text + "Board:\n" + &layout.to_string().replace('.', "0") + "\nEvents:\n"
}

fn seconds(ms: u64) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}
