//! Starts the game, passes it inputs, and makes its frames.

use surefoot_play::look::Palette;
use surefoot_play::{
    App, Command, Input, Page, Platform, Reply, Request, Source, Startup, unbroken,
};
use wasm_bindgen::prelude::*;

use super::backup::BackupAdvice;
use super::board::BoardView;
use super::browser::Browser;
use super::buttons::CommandNumbers;
use super::frame::Frame;
use super::labels::Labels;
use super::launch;
use super::pictures::Pictures;
use super::presses::Presses;
use super::stored::StoredGame;
use super::viewport::Viewport;

/// The game, as the scripts call it.
#[wasm_bindgen]
pub struct Engine {
    pub(super) app: App,
    pub(super) viewport: Viewport,
    pub(super) commands: CommandNumbers,
    pub(super) browser: Browser,
    pub(super) presses: Presses,
    /// Whether the last mouse button went down as a Mac's Ctrl+click.
    pub(super) ctrl_click: bool,
    /// The cell that the mouse was last over.
    pub(super) hovered: Option<surefoot_rules::Cell>,
    pictures: Pictures,
    backup: BackupAdvice,
    /// The open pages, from the bottom.
    pages: Vec<Page>,
    /// What the host has yet to be asked.
    pub(super) requests: Vec<Request>,
    pub(super) now: u64,
}

#[wasm_bindgen]
impl Engine {
    /// Starts the game that the address's `query` names, or resumes `unfinished`, or starts anew.
    /// `unix_ms` is the time when the page's own clock was 0, and `memory` is the last
    /// [`Engine::memory`].
    #[wasm_bindgen(constructor)]
    pub fn new(
        query: &str,
        settings: Option<String>,
        unfinished: Option<StoredGame>,
        entropy: u64,
        unix_ms: f64,
        browser: Browser,
        memory: &[f32],
    ) -> Self {
        let launch = launch::from_query(query);
        let mut startup = Startup::new(Platform::Phone, launch, entropy, unix_ms as u64);
        (startup.system, startup.settings) = (browser.system, settings);
        startup.system_language = browser.language;
        startup.unfinished = unfinished.and_then(|game| game.record().ok());
        let resumes = startup.resumes() && startup.unfinished.is_some();
        let mut app = App::new(startup);
        if launch::analyses(query) {
            app.handle(Input::Command(Command::Analyse(Source::Empty)), 0);
        }
        let grid = app.game().grid();
        let [has_played, has_read, rows, cols, row, col] = memory.try_into().unwrap_or_default();
        let same_board = resumes && (rows as usize, cols as usize) == (grid.rows(), grid.cols());
        Self {
            requests: app.take_requests(),
            viewport: Viewport::new(grid, same_board.then_some([row, col])),
            app,
            commands: CommandNumbers::default(),
            browser,
            presses: Presses::default(),
            ctrl_click: false,
            hovered: None,
            pictures: Pictures::default(),
            backup: BackupAdvice::new(browser.storage, has_played > 0.0, has_read > 0.0),
            pages: Vec::new(),
            now: 0,
        }
    }

    /// What the next start should know: what the player has been told, and where they were looking.
    pub fn memory(&self) -> Vec<f32> {
        let (grid, [row, col]) = (self.app.game().grid(), self.viewport.middle());
        let (has_played, has_read) = (self.backup.has_played.into(), self.backup.has_read.into());
        vec![has_played, has_read, grid.rows() as f32, grid.cols() as f32, row, col]
    }

    /// Sets the page's clock, in milliseconds, for the calls that follow. It never goes back.
    pub fn advance(&mut self, now: f64) {
        self.now = self.now.max(now as u64);
    }

    /// The tag of the language whose catalogue its words need.
    pub fn language(&self) -> String {
        self.app.language().tag().into()
    }

    /// The page's fixed words, as the JSON of `View.Labels`.
    pub fn labels(&self) -> String {
        serde_json::to_string(&Labels::new(self.app.scene(self.now).words)).unwrap_or_default()
    }

    /// What to draw, as the JSON of `View.Frame`.
    pub fn frame(&mut self) -> String {
        let turned = self.viewport.camera().is_turned();
        let mut scene = self.app.scene(self.now);
        self.viewport.follow(&scene, self.app.is_learning());
        if self.viewport.camera().is_turned() != turned {
            // The words follow the board.
            self.send(Input::Turned(!turned));
            scene = self.app.scene(self.now);
        }
        self.backup.follow(&scene);
        self.presses.follow(&scene, self.viewport.origin());
        follow_pages(&mut self.pages, self.app.page());
        if let Some(panel) = &mut scene.panel {
            self.browser.adapt(panel, scene.words);
            self.backup.add_to(panel, scene.words);
        }
        scene.message.iter_mut().for_each(|message| message.text = unbroken(&message.text));

        self.commands = CommandNumbers::default();
        let board = BoardView::new(&scene, &self.viewport, &mut self.pictures);
        let reminder = self.backup.reminder(&scene).filter(|_| self.app.stages_above() == 0);
        let (commands, pictures) = (&mut self.commands, &mut self.pictures);
        let frame = Frame {
            depth: self.app.stages_above() + self.pages.len(),
            learning: self.app.is_learning(),
            wake_at: self.app.wake_at(self.now),
            gliding: self.viewport.is_gliding(),
            ..Frame::new(&scene, self.app.settings(), board, reminder, commands, pictures)
        };
        serde_json::to_string(&frame).unwrap_or_default()
    }

    /// Closes pages, and then stages, until no more than `depth` lie over the game.
    pub fn back_to(&mut self, depth: usize) {
        // A stage may have a proof to close first.
        for _ in 0..self.pages.len() + 2 * self.app.stages_above() {
            if self.app.stages_above() + self.pages.len() > depth {
                self.send(Input::Command(Command::Back));
                self.pages.pop();
            }
        }
    }

    /// One of a frame's pictures, as an SVG document.
    pub fn picture(&self, number: usize, dark: bool) -> String {
        let (settings, theme) =
            (self.app.settings(), if dark { Palette::DARK } else { Palette::LIGHT });
        self.pictures.svg(number, theme.in_skin(settings.skin).colourful(settings.colourful))
    }

    /// The pictures that nearly every game needs.
    pub fn common_pictures(&mut self) -> Vec<usize> {
        self.pictures.common()
    }
}

impl Engine {
    pub(super) fn send(&mut self, input: Input) {
        self.app.handle(input, self.now);
        for request in self.app.take_requests() {
            match request {
                Request::View { by, zoom, around } => {
                    self.viewport.drag(by, zoom, around, self.now)
                }
                other => self.requests.push(other),
            }
        }
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        self.send(Input::Reply(reply));
    }
}

fn follow_pages(pages: &mut Vec<Page>, top: Option<Page>) {
    pages.truncate(top.map_or(0, |top| pages.iter().take_while(|&&below| below != top).count()));
    pages.extend(top);
}
