//! A window to play in, with a store of its own.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use surefoot_host::Driver;
use surefoot_play::{Board, Launch, Page, Platform, Scene};
use surefoot_rules::{Cell, Cover, Game, Grid, Level, Mines, Seed};
use surefoot_window::{Picked, Picker, Window};
use tempfile::TempDir;

use crate::events::{LEFT, click, stroke};

pub(crate) struct Table {
    pub(crate) ui: Harness<'static, Window>,
    pub(crate) home: TempDir,
}

impl Table {
    pub(crate) fn with(board: Board, picker: Picker) -> Self {
        let (home, mut launch) = (tempfile::tempdir().unwrap(), Launch::default());
        (launch.board, launch.seed) = (Some(board), Some(Seed::new(7).unwrap()));
        let window =
            Window::new(Driver::start_in(home.path(), 1, Platform::Window, launch, || ()), picker);
        let frame = |ui: &mut eframe::egui::Ui, window: &mut Window| {
            window.update(ui.ctx());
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
        Self::with(Board::Level(level), |_| Picked::Cancelled)
    }

    pub(crate) fn custom(rows: usize, cols: usize, mines: usize) -> Self {
        let board = Board::Custom(Grid::new(rows, cols).unwrap(), Mines::Count(mines));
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
        self.ui.get_by_label_contains(&format!("{cell}, ")).rect()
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

    pub(crate) fn key(&mut self, key: Key) {
        self.frame(stroke(key, Modifiers::NONE));
        self.settle();
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        self.frame(text.chars().map(|typed| Event::Text(typed.into())));
        self.settle();
    }
}
