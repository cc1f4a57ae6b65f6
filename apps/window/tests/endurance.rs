//! Seeded random events bring no panic, no stuck state and no growth in memory.
//!
//! `SUREFOOT_EVENTS=100000` makes a long run, `SUREFOOT_SEED` another, and `--nocapture` prints the
//! figures. This is a program of its own with one test, so that nothing else uses the heap.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

#[path = "ui/events.rs"]
mod events;

use std::alloc::System;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use cap::Cap;
use egui::{
    Context, Event, Id, IdSalt, Key, Modifiers, Pos2, RawInput, Rect, TouchPhase, Vec2, ViewportId,
    pos2, vec2,
};
use surefoot_host::Driver;
use surefoot_play::{
    Button, CELL_SIZES, Command, Field, Input, Item, Launch, Menu, Page, Platform, Setting, Theme,
};
use surefoot_rules::{Cover, Level, Rng, Seed};
use surefoot_window::{Picked, Window};

use events::{LEFT, MIDDLE, RIGHT, button, click, stroke, touch, wheel};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);
static PANICKED: AtomicBool = AtomicBool::new(false);

/// The events come in this many rounds, and memory is measured after each. Half are the warm-up.
const ROUNDS: usize = 10;
/// How many bytes the heap may gain after the warm-up, however long the run: tables double in steps.
const HEAP_SLACK: usize = 128 << 10;

/// How many names of ids a debug build of egui keeps.
const ID_NAMES: usize = 10_000;
const LARGEST: Vec2 = vec2(940.0, 740.0);

const KEYS: &[Key] = {
    use Key::*;
    &[
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Space, Escape, Escape, Escape, Tab, Home,
        End, PageUp, PageDown, F1, F2, F10, F11, Backspace, O, Z,
    ]
};
const LETTERS: &[u8] = b"   fffnpuiiioxbytvrgmcez[]?+-0hjkl12%";

fn number(name: &str, usual: usize) -> usize {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

fn pick<T: Copy>(rng: &mut Rng, from: &[T]) -> T {
    from[rng.below(from.len())]
}

fn burst(rng: &mut Rng, window: Vec2) -> Vec<Event> {
    use TouchPhase::{Cancel, End, Move, Start};
    let mut along = |side: f32| rng.below(side as usize + 20) as f32 - 10.0;
    let at = pos2(along(window.x), along(window.y));
    let which = pick(rng, &[LEFT, LEFT, LEFT, RIGHT, MIDDLE]);
    let held = [Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND];
    match rng.below(44) {
        0..14 => click(at, which).into(),
        14..17 => vec![Event::PointerMoved(at)],
        17..20 => vec![Event::PointerMoved(at), button(at, which, rng.chance(0.5))],
        20..27 => stroke(pick(rng, KEYS), pick(rng, &held)).into(),
        27..34 => vec![Event::Text(char::from(pick(rng, LETTERS)).into())],
        34..37 => vec![touch(0, Start, at), touch(0, End, at)],
        37..39 => vec![touch(pick(rng, &[0, 1]), pick(rng, &[Start, Move, Move, End, Cancel]), at)],
        39 => vec![wheel(at.to_vec2() - window / 2.0)],
        40 => vec![Event::Zoom(pick(rng, &[0.1, 0.9, 1.1, 1.5]))],
        41 => vec![Event::WindowFocused(rng.chance(0.5))],
        42 => vec![Event::PointerGone],
        _ => vec![Event::Paste(pick(rng, &["SF-", "X 1\n1 1", "\u{1b}[31m雷\u{0}"]).into())],
    }
}

/// Makes a debug build of egui forget the names of old ids, by making `count` more.
fn overflow_id_names(count: usize) {
    (0..count).for_each(|nth| _ = (Id::unique(nth), IdSalt::new(nth)));
}

/// What the window holds on to.
#[derive(Debug, Clone, Copy)]
struct Memory {
    /// Bytes on the heap, of every thread.
    heap: usize,
    /// Bytes of texture.
    textures: usize,
    /// How many states of widgets egui remembers.
    states: usize,
}

/// A window with no display, which a screen reader listens to.
struct Rig {
    window: Window,
    ctx: Context,
    size: Vec2,
    maximised: bool,
}

impl Rig {
    fn new(home: &Path, entropy: u64) -> Self {
        let driver = Driver::start_in(home, entropy, Platform::Window, Launch::default(), || ());
        let window = Window::new(driver, |_| Picked::Cancelled, surefoot_play::System::Other);
        let ctx = Context::default();
        Window::install(&ctx);
        ctx.enable_accesskit();
        Self { size: window.natural_size(), window, ctx, maximised: false }
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let mut input = RawInput { screen_rect, events, predicted_dt: 0.1, ..RawInput::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().maximized = Some(self.maximised);
        let output = self.ctx.run_ui(input, |ui| {
            self.window.show(ui);
        });
        output.drop_without_applying_deltas();
    }

    fn command(&mut self, command: Command) {
        self.window.driver().input(Input::Command(command));
    }

    fn settle(&mut self) {
        for _ in 0..4 {
            self.window.driver().settle();
            self.frame(Vec::new());
        }
    }

    /// Starts a game on a board that scrolls.
    fn deal_large(&mut self) {
        self.command(Command::Show(Page::Custom));
        for (field, text) in
            [(Field::Rows, "90"), (Field::Cols, "120"), (Field::Mines, "15%"), (Field::Seed, "")]
        {
            self.window.driver().input(Input::Text(field, text.to_owned()));
        }
        self.command(Command::PlayCustom);
    }

    /// Draws the busiest frames that there are, since egui's tables keep their greatest size.
    fn crowd(&mut self) {
        overflow_id_names(3 * ID_NAMES);
        self.deal_large();
        self.size = LARGEST;
        self.window.driver().input(Input::Zoomed(*CELL_SIZES.start()));
        for command in [Command::Open, Command::Odds, Command::Show(Page::Settings)] {
            self.command(command);
            self.settle();
        }
        self.command(Command::Odds);
    }

    /// Sends at least `count` events, and returns how many frames opened a cell.
    fn storm(&mut self, rng: &mut Rng, count: usize) -> usize {
        let (mut sent, mut openings) = (0, 0);
        while sent < count {
            if rng.below(30) == 0 {
                let mut up_to = |side: f32| 1.0 + rng.below(side as usize) as f32;
                self.size = vec2(up_to(LARGEST.x), up_to(LARGEST.y));
                self.maximised = rng.chance(0.2);
                sent += 1;
            }
            let events: Vec<_> = (0..=rng.below(3)).flat_map(|_| burst(rng, self.size)).collect();
            sent += events.len();
            let before = self.window.driver().app().game().open_cells();
            self.frame(events);
            openings += usize::from(self.window.driver().app().game().open_cells() > before);
        }
        openings
    }

    /// Returns to a new, bare Mini game, which also lets go of the last game's replay.
    fn rest(&mut self) {
        (self.size, self.maximised) = (vec2(500.0, 500.0), false);
        self.frame(vec![Event::WindowFocused(false), Event::WindowFocused(true)]);
        for _ in 0..10 {
            if self.window.driver().app().page().is_some() {
                self.frame(stroke(Key::Escape, Modifiers::NONE).into());
            }
        }
        assert_eq!(self.window.driver().app().page(), None, "Esc does not close this page");
        self.command(Command::Level(Level::Mini));
        self.command(Command::ZoomReset);
        for item in self.window.driver().app().menu(Menu::Assist) {
            if let Item::Toggle(Button { command, selected: Some(true), .. }) = item
                && matches!(command, Command::Odds | Command::Xray)
            {
                self.command(command);
            }
        }
        self.settle();
    }

    /// Shows every page and menu: what is kept once for each is no growth, but what is kept for each
    /// showing is.
    fn tour(&mut self) {
        use Page::*;
        for page in [Menu, Custom, Settings, Help, Records, History, HandOver, Open, About]
            .into_iter()
            .chain([Speed, Keys, Language, Daily, Learn, Analyse])
        {
            self.command(Command::Show(page));
            self.settle();
            self.command(Command::Back);
        }
        self.frame(stroke(Key::F10, Modifiers::NONE).into());
        for _ in surefoot_play::Menu::ALL {
            self.frame(Vec::new());
            self.frame(stroke(Key::ArrowRight, Modifiers::NONE).into());
        }
        self.rest();
    }

    fn assert_it_still_plays(&mut self) {
        let middle = pos2(250.0, 220.0);
        self.frame(click(middle, RIGHT).into());
        let game = self.window.driver().app().game();
        assert_eq!(game.cover(game.grid().centre()), Cover::Flag, "the mouse is stuck");
        self.frame(vec![Event::Text("n".into())]);
        assert_eq!(self.window.driver().app().game().flags(), 0, "the keyboard is stuck");
    }

    /// Measures with the caches, which hold whatever was drawn lately, in the same state each time.
    fn memory(&mut self) -> Memory {
        overflow_id_names(ID_NAMES);
        // Sprites and glyphs start afresh when the theme changes.
        for theme in [Theme::Dark, Theme::Light] {
            self.command(Command::Set(Setting::Theme(theme)));
            self.settle();
        }
        let textures = self.ctx.tex_manager().read().allocated().map(|it| it.1.bytes_used()).sum();
        Memory { heap: HEAP.allocated(), textures, states: self.ctx.data(|data| data.len()) }
    }
}

#[test]
fn random_events_leave_a_window_that_still_plays_and_has_not_grown() {
    // A panic on the worker's or the store's thread would otherwise pass unseen.
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        PANICKED.store(true, Ordering::Relaxed);
    }));
    surefoot_text::Words::parse_all();
    let mut rng = Rng::new(Seed::new(number("SUREFOOT_SEED", 1) as u64).unwrap());
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::new(home.path(), rng.bits());
    rig.crowd();
    let (mut openings, mut measured) = (0, Vec::with_capacity(ROUNDS));
    for round in 1..=ROUNDS {
        match Level::ALL.get(round % (Level::ALL.len() + 1)) {
            Some(&level) => rig.command(Command::Level(level)),
            None => rig.deal_large(),
        }
        openings += rig.storm(&mut rng, number("SUREFOOT_EVENTS", 2000) / ROUNDS);
        rig.rest();
        rig.tour();
        rig.assert_it_still_plays();
        measured.push(rig.memory());
        println!("round {round}: {:?}, {openings} openings", measured[round - 1]);
    }
    assert!(!PANICKED.load(Ordering::Relaxed), "another thread panicked");
    assert!(openings > 0, "the events never reached the board");

    let (warm_up, later) = measured.split_at(ROUNDS / 2);
    let growth = |of: fn(&Memory) -> usize| {
        // A leak lifts every late round, while a passing peak lifts one.
        let most = warm_up.iter().map(of).max().unwrap();
        later[later.len() - 2..].iter().map(of).min().unwrap().saturating_sub(most)
    };
    assert!(growth(|it| it.heap) <= HEAP_SLACK, "the heap grew");
    assert_eq!(growth(|it| it.textures), 0, "the textures grew");
    // A rare widget may first show late, but a leak gains a state in every round.
    assert!(growth(|it| it.states) < ROUNDS / 2 - 1, "egui remembers more");
}
