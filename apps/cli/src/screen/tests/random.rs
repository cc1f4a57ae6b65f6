//! Seeded random events, and what must hold of the picture after each.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use surefoot_play::{BoardSize, Input, Reply};
use surefoot_rules::{Grid, Level, Mines, Rng, Seed};

use super::bench::Bench;
use crate::screen::abilities::Colours;
use crate::testing::{events, pick};

/// No resize goes beyond this.
pub(super) const LARGEST: Rect = Rect::new(0, 0, 114, 42);

fn between(rng: &mut Rng, least: u16, most: u16) -> u16 {
    least + rng.below((most - least + 1).into()) as u16
}

fn random_key(rng: &mut Rng) -> KeyCode {
    use KeyCode::*;
    let moving = [Up, Down, Down, Left, Right, Tab, BackTab, Home, End, PageUp, PageDown];
    // With no `/`, `.` or `~`, a file that is named at random lies in the working folder.
    let typed = Vec::from_iter("   ffiiioxbytvrgmnpucez[]?+-017é雷".chars());
    match rng.below(10) {
        0..5 => Char(pick(rng, &typed)),
        5..8 => pick(rng, &moving),
        _ => pick(rng, &[Enter, Enter, Esc, Esc, Esc, Backspace, Delete]),
    }
}

fn random_mouse(rng: &mut Rng) -> MouseEventKind {
    use MouseButton::*;
    use MouseEventKind::*;
    let button = pick(rng, &[Left, Left, Right, Middle]);
    match rng.below(10) {
        0..3 => Down(button),
        3..6 => Up(button),
        _ => pick(rng, &[Drag(button), Moved, ScrollUp, ScrollDown]),
    }
}

pub(super) fn random_event(rng: &mut Rng, screen: Rect) -> Event {
    let modifiers = match rng.below(16) {
        0 => KeyModifiers::SHIFT,
        1 => KeyModifiers::CONTROL,
        _ => KeyModifiers::NONE,
    };
    let pasted = ["12", "20%", "\x1b[2J\n", "e\u{301}雷雷雷雷雷雷雷雷雷雷"];
    match rng.below(100) {
        0..55 => Event::Key(KeyEvent::new(random_key(rng), modifiers)),
        55..95 => {
            let (column, row) = (between(rng, 0, screen.width), between(rng, 0, screen.height));
            Event::Mouse(MouseEvent { kind: random_mouse(rng), column, row, modifiers })
        }
        95 => Event::Paste(pick(rng, &pasted).to_owned()),
        96 => Event::FocusLost,
        97 => Event::Resize(between(rng, 0, 30), between(rng, 0, 14)),
        _ => Event::Resize(between(rng, 24, LARGEST.width), between(rng, 8, LARGEST.height)),
    }
}

#[test]
fn random_events_never_break_the_picture() {
    const A_RUN: u64 = 500;
    let custom = |rows, cols, mines| BoardSize::Custom(Grid::new(rows, cols).unwrap(), mines);
    let boards = [
        BoardSize::Level(Level::Expert),
        BoardSize::Level(Level::Pocket),
        custom(1, 1, Mines::Count(0)),
        custom(40, 70, Mines::Chance(0.03)),
        custom(1, 200, Mines::Count(30)),
        BoardSize::Level(Level::Mini),
    ];
    for run in 0..events(3000) / A_RUN {
        let rng = &mut Rng::stream(Seed::default(), run);
        let colours = pick(rng, &[Colours::None, Colours::Basic, Colours::Indexed, Colours::True]);
        let mut bench = Bench::new(boards[run as usize % boards.len()], colours, rng.below(4) > 0);
        if rng.below(4) == 0 {
            bench.input(Input::Reply(Reply::Warning(Some(
                "Games are not being saved. ".repeat(5).into(),
            ))));
        }
        for step in 0..A_RUN {
            bench.now += pick(rng, &[0, 20, 200, 1500]);
            bench.event(random_event(rng, bench.screen.area));
            let (text, area) = (bench.text(), bench.screen.area);
            let place = || format!("run {run}, step {step}:\n{text}");
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{}", place());
            if area.width >= 24 && area.height >= 8 {
                assert!(area.contains(bench.caret), "{}", place());
                assert!(text.contains('╰') && text.contains('╯'), "{}", place());
            }
        }
    }
}
