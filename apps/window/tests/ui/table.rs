//! A window to play in, with a store of its own.

use std::time::{Duration, Instant};

use egui::epaint::ClippedShape;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::{By, Queryable};
use surefoot_host::Driver;
use surefoot_play::{BoardSize, Command, Input, Launch, Page, Platform, Scene, System};
use surefoot_rules::{Cell, Cover, Game, Grid, Level, Mines, Seed};
use surefoot_window::{Picked, Picker, Window};
use tempfile::TempDir;

use crate::events::{LEFT, click, stroke};

pub(crate) struct Table {
    pub(crate) ui: Harness<'static, Window>,
    pub(crate) home: TempDir,
}

impl Table {
    pub(crate) fn with(board: BoardSize, picker: Picker) -> Self {
        Self::on(System::Other, board, picker)
    }

    pub(crate) fn on(system: System, board: BoardSize, picker: Picker) -> Self {
        let (home, seed) = (tempfile::tempdir().unwrap(), Seed::new(7).ok());
        let launch = Launch { board: Some(board), seed, ..Launch::default() };
        let driver = Driver::start_in(home.path(), 1, Platform::Window, launch, || ());
        let window = Window::new(driver, picker, system);
        let frame = |ui: &mut egui::Ui, window: &mut Window| {
            window.show(ui);
        };
        let ui = Harness::builder()
            .with_size(window.natural_size())
            .with_context_setup(Window::install)
            .allow_missing_glyphs()
            .build_ui_state(frame, window);
        Self { ui, home }
    }

    pub(crate) fn level(level: Level) -> Self {
        Self::with(BoardSize::Level(level), |_| Picked::Cancelled)
    }

    pub(crate) fn custom(rows: usize, cols: usize, mines: usize) -> Self {
        let board = BoardSize::Custom(Grid::new(rows, cols).unwrap(), Mines::Count(mines));
        Self::with(board, |_| Picked::Cancelled)
    }

    /// A dense 9 by 9 game, opened in the middle.
    pub(crate) fn begun() -> Self {
        let mut table = Self::custom(9, 9, 20);
        table.click(Cell::new(4, 4), LEFT);
        table
    }

    /// Draws one frame in which all of `events` happen.
    pub(crate) fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.ui.input_mut().events.extend(events);
        self.ui.step();
    }

    /// Draws until the worker and the store have answered, and their answers show.
    pub(crate) fn settle(&mut self) {
        for _ in 0..3 {
            self.ui.step();
            self.ui.state_mut().driver().settle();
        }
        self.ui.step();
    }

    pub(crate) fn wait_for(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            self.settle();
        }
    }

    pub(crate) fn game(&mut self) -> &Game {
        self.ui.state_mut().driver().app().game()
    }

    pub(crate) fn scene(&mut self) -> Scene<'_> {
        self.ui.state_mut().driver().scene()
    }

    pub(crate) fn page(&mut self) -> Option<Page> {
        self.scene().panel.map(|panel| panel.page)
    }

    pub(crate) fn is_open(&mut self, cell: Cell) -> bool {
        self.game().cover(cell) == Cover::Open
    }

    /// The cells that are not open and are mines, or are not.
    pub(crate) fn hidden(&mut self, mined: bool) -> Vec<Cell> {
        let game = self.game();
        let wanted = |&cell: &Cell| game.layout().unwrap().is_mine(cell) == mined;
        game.grid().cells().filter(|&cell| game.cover(cell) != Cover::Open).filter(wanted).collect()
    }

    /// Hidden safe cells that open alone.
    pub(crate) fn lone(&mut self) -> Vec<Cell> {
        let mut cells = self.hidden(false);
        cells.retain(|&cell| self.game().layout().unwrap().count(cell) != Some(0));
        cells
    }

    pub(crate) fn rect(&self, cell: Cell) -> Rect {
        self.ui.get(By::new().role(Role::GridCell).label_contains(&format!("{cell}, "))).rect()
    }

    pub(crate) fn at(&self, cell: Cell) -> Pos2 {
        self.rect(cell).center()
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        self.ui.query_all_by_label_contains(words).next().is_some()
    }

    pub(crate) fn click(&mut self, cell: Cell, button: PointerButton) {
        self.frame(click(self.at(cell), button));
        self.ui.state_mut().driver().settle();
    }

    /// Clicks a control with the mouse, a frame for each step.
    pub(crate) fn press(&mut self, role: Role, name: &str) {
        self.ui.get_by_role_and_label(role, name).click();
        self.settle();
    }

    /// Clicks twice at one place, 150 ms apart, and lets the first click show in between.
    pub(crate) fn double_click(&mut self, at: Pos2) {
        let start = self.ui.ctx.time();
        let [hover, down, up] = click(at, LEFT).map(Some);
        let frames = [&hover, &down, &up, &None, &None, &None, &None, &down, &up];
        for (nth, event) in frames.into_iter().enumerate() {
            self.ui.input_mut().time = Some(start + 0.03 * nth as f64);
            self.frame(event.clone());
            self.ui.state_mut().driver().settle();
        }
        self.settle();
    }

    /// Clicks where the pointer is put, a frame for each step.
    pub(crate) fn click_at(&mut self, at: Pos2) {
        click(at, LEFT).into_iter().for_each(|event| self.frame([event]));
        self.settle();
    }

    pub(crate) fn button(&self, name: &str) -> Rect {
        self.ui.get_by_role_and_label(Role::Button, name).rect()
    }

    pub(crate) fn resize(&mut self, width: f32, height: f32) {
        self.ui.set_size(egui::vec2(width, height));
        self.settle();
    }

    pub(crate) fn command(&mut self, command: Command) {
        self.ui.state_mut().driver().input(Input::Command(command));
        self.settle();
    }

    /// Every text that is painted, and where.
    pub(crate) fn texts(&self) -> Vec<(String, Rect)> {
        let text = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(it) => {
                Some((it.galley.text().into(), it.galley.rect.translate(it.pos.to_vec2())))
            }
            _ => None,
        };
        self.ui.output().shapes.iter().filter_map(text).collect()
    }

    pub(crate) fn lose(&mut self) -> Cell {
        let fatal = self.hidden(true)[0];
        self.click(fatal, LEFT);
        self.settle();
        fatal
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.frame(stroke(key, Modifiers::NONE));
        self.settle();
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        self.frame(text.chars().map(|typed| Event::Text(typed.into())));
        self.settle();
    }
}
