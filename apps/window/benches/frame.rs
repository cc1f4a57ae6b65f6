//! The app's own work for one frame: events, scene, layout and tessellation. What is left, the
//! upload and the drawing of the triangles, is the graphics driver's.

use std::error::Error;

use divan::Bencher;
use egui::{Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, RawInput};
use egui::{Rect, TouchPhase, Vec2, vec2};
use surefoot_host::Driver;
use surefoot_play::{BoardSize, Command, Input, Launch, Platform, System};
use surefoot_rules::{Grid, Level, Mines, Move, Seed};
use surefoot_window::{Picked, Window};

const FULL_HD: Vec2 = vec2(1920.0, 1080.0);

fn main() {
    divan::main();
}

struct Rig {
    window: Window,
    ctx: Context,
    size: Vec2,
    frames: u32,
    _home: tempfile::TempDir,
}

impl Rig {
    /// A game in which every safe cell of a checkerboard around the middle has been opened.
    fn new(board: BoardSize, cell_size: f32, size: Option<Vec2>) -> Result<Self, Box<dyn Error>> {
        let (home, mut launch) = (tempfile::tempdir()?, Launch::default());
        (launch.board, launch.seed) = (Some(board), Some(Seed::new(1)?));
        let mut driver = Driver::start_in(home.path(), 1, Platform::Window, launch, || ());
        let grid = driver.scene().grid;
        driver.input(Input::Zoomed(cell_size));
        driver.input(Input::Play(Move::Open(grid.centre())));
        driver.settle();
        let layout = driver.app().game().layout().ok_or("the board was not dealt")?.clone();
        let near = grid.cells().filter(|cell| cell.distance(grid.centre()) < 64);
        for cell in near.filter(|&cell| (cell.row() + cell.col()) % 2 == 0 && !layout.is_mine(cell))
        {
            driver.input(Input::Play(Move::Open(cell)));
        }
        driver.settle();
        let window = Window::new(driver, |_| Picked::Cancelled, System::Other);
        let ctx = Context::default();
        Window::install(&ctx);
        let size = size.unwrap_or_else(|| window.natural_size());
        Ok(Self { window, ctx, size, frames: 0, _home: home })
    }

    fn frame(&mut self, event: Option<Event>) -> usize {
        self.frames += 1;
        let screen = Rect::from_min_size(Pos2::ZERO, self.size);
        let events = [Event::PointerMoved(screen.center())].into_iter().chain(event).collect();
        let input = RawInput { screen_rect: Some(screen), events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.window.show(ui);
        });
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();
        self.ctx.tessellate(shapes, 1.0).len()
    }

    /// Swings between 1 and -1 every `period` frames.
    fn swing(&self, period: u32) -> f32 {
        if (self.frames / period).is_multiple_of(2) { 1.0 } else { -1.0 }
    }
}

#[expect(clippy::expect_used, reason = "a benchmark that cannot start has nothing to report")]
fn rig(board: Option<BoardSize>, cell_size: f32, size: Option<Vec2>) -> Rig {
    let board = board.expect("a legal board");
    let mut rig = Rig::new(board, cell_size, size).expect("a game to draw");
    (0..3).for_each(|_| _ = rig.frame(None));
    rig
}

fn huge() -> Option<BoardSize> {
    Some(BoardSize::Custom(Grid::new(2000, 2000).ok()?, Mines::Count(800_000)))
}

#[divan::bench(args = [false, true], sample_count = 500)]
fn expert_with_odds(bencher: Bencher, odds: bool) {
    let mut rig = rig(Some(BoardSize::Level(Level::Expert)), 36.0, None);
    if odds {
        rig.window.driver().input(Input::Command(Command::Odds));
        rig.window.driver().settle();
    }
    bencher.bench_local(|| rig.frame(None));
}

#[divan::bench(args = [36.0, 16.0], sample_count = 300)]
fn huge_panning_at_cell_size(bencher: Bencher, cell_size: f32) {
    let mut rig = rig(huge(), cell_size, Some(FULL_HD));
    bencher.bench_local(|| {
        rig.frame(Some(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: Vec2::splat(5.0 * rig.swing(20)),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Trackpad,
            modifiers: Modifiers::NONE,
        }))
    });
}

#[divan::bench(sample_count = 300)]
fn huge_zooming(bencher: Bencher) {
    let mut rig = rig(huge(), 16.0, Some(FULL_HD));
    bencher.bench_local(|| rig.frame(Some(Event::Zoom(1.04f32.powf(rig.swing(45))))));
}
