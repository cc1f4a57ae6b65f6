//! Seeded random events. `SUREFOOT_EVENTS=100000` makes a long run, and `SUREFOOT_SEED` another.

use eframe::egui::{Event, Key, Modifiers, Pos2, Vec2, pos2, vec2};
use surefoot_play::{Command, Input};
use surefoot_rules::{Cell, Cover, Level, Rng, Seed};

use crate::table::{LEFT, MIDDLE, RIGHT, Table, button, click, stroke, wheel};

const KEYS: &[Key] = {
    use Key::*;
    &[
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Escape, Escape, Tab, Home, End,
        PageUp, PageDown, F1, F2, F10, Backspace,
    ]
};
const LETTERS: &[u8] = b"   fffnpuiiioxbytvrgm?+-0hjkl12%";

fn number(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn pick<T: Copy>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len())]
}

fn burst(rng: &mut Rng, window: Vec2) -> Vec<Event> {
    let mut along = |side: f32| rng.below(side as usize + 20) as f32 - 10.0;
    let at: Pos2 = pos2(along(window.x), along(window.y));
    let which = pick(rng, &[LEFT, LEFT, LEFT, RIGHT, MIDDLE]);
    let modifiers = pick(rng, &[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]);
    match rng.below(40) {
        0..14 => click(at, which).into(),
        14..18 => vec![Event::PointerMoved(at)],
        18..21 => vec![Event::PointerMoved(at), button(at, which, rng.chance(0.5))],
        21..28 => stroke(pick(rng, KEYS), modifiers).into(),
        28..35 => vec![Event::Text(char::from(pick(rng, LETTERS)).into())],
        35 => vec![wheel(at.to_vec2() - window / 2.0)],
        36 => vec![Event::Zoom(pick(rng, &[0.1, 0.9, 1.1, 1.5]))],
        37 => vec![Event::WindowFocused(rng.chance(0.5))],
        38 => vec![Event::PointerGone],
        _ => vec![Event::Paste(pick(rng, &["SF-", "X 1\n1 1", "\u{1b}[31m雷\u{0}"]).into())],
    }
}

#[test]
fn random_events_leave_a_window_that_still_plays() {
    let mut rng = Rng::new(Seed::new(number("SUREFOOT_SEED", 1)).unwrap());
    let mut table = Table::level(Level::Beginner);
    let (mut sent, mut moves) = (0, 0);
    while sent < number("SUREFOOT_EVENTS", 2000) {
        if rng.below(50) == 0 {
            table.ui.set_size(vec2(40.0 + rng.below(700) as f32, 40.0 + rng.below(700) as f32));
        }
        let window = table.ui.ctx.content_rect().size();
        let events: Vec<_> = (0..=rng.below(3)).flat_map(|_| burst(&mut rng, window)).collect();
        sent += events.len() as u64;
        let before = table.game().open_cells();
        table.frame(events);
        moves += usize::from(table.game().open_cells() > before);
    }
    assert!(moves > 5, "the events hardly reached the board");

    table.frame([Event::WindowFocused(false), Event::WindowFocused(true)]);
    while table.page().is_some() {
        table.key(Key::Escape);
    }
    for command in [Command::Level(Level::Mini), Command::ZoomReset] {
        table.ui.state_mut().driver().input(Input::Command(command));
    }
    table.ui.set_size(vec2(500.0, 500.0));
    table.settle();
    table.click(Cell::new(0, 0), RIGHT);
    assert_eq!(table.game().cover(Cell::new(0, 0)), Cover::Flag);
}
