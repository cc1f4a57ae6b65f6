//! The game on the page: events in, requests and frames out.

mod board;
mod buttons;
mod edges;
mod events;
mod frame;
mod glide;
mod host;
mod launch;
mod pictures;
mod sheet;
mod stored;
mod viewport;

use surefoot_play::{App, Input, Platform, Reply, Request, Startup};
use wasm_bindgen::prelude::*;

pub use host::{Host, refusal};
pub use stored::{Fault, Import, StoredGame, Unsaved, export_line};

use buttons::Commands;
use pictures::Pictures;
use viewport::Viewport;

/// One page's game.
#[wasm_bindgen]
pub struct Session {
    app: App,
    viewport: Viewport,
    commands: Commands,
    pictures: Pictures,
    /// What the host has yet to be asked.
    requests: Vec<Request>,
    now: u64,
}

#[wasm_bindgen]
impl Session {
    /// Starts the game that the address's `query` names, or resumes `unfinished`, or starts anew.
    /// `unix_ms` is the time when the page's own clock was 0.
    #[wasm_bindgen(constructor)]
    pub fn new(
        query: &str,
        settings: Option<String>,
        unfinished: Option<StoredGame>,
        entropy: u64,
        unix_ms: f64,
    ) -> Self {
        let launch = launch::from_query(query);
        let mut startup = Startup::new(Platform::Phone, launch, entropy, unix_ms as u64);
        startup.settings = settings;
        startup.unfinished = unfinished.and_then(|game| game.record().ok());
        let mut app = App::new(startup);
        Self {
            requests: app.take_requests(),
            viewport: Viewport::new(app.game().grid()),
            app,
            commands: Commands::default(),
            pictures: Pictures::default(),
            now: 0,
        }
    }

    /// Sets the page's clock, in milliseconds, for the calls that follow. It never goes back.
    pub fn advance(&mut self, now: f64) {
        self.now = self.now.max(now as u64);
    }

    /// What to draw, as the JSON that `types/view.d.ts` describes.
    pub fn frame(&mut self) -> String {
        let turned = self.viewport.camera().is_turned();
        let scene = self.app.scene(self.now);
        self.viewport.follow(&scene);
        self.commands = Commands::default();
        let frame = frame::Frame::new(
            &self.app,
            &scene,
            &self.viewport,
            &mut self.commands,
            &mut self.pictures,
            self.now,
        );
        let json = serde_json::to_string(&frame).unwrap_or_default();
        if self.viewport.camera().is_turned() != turned {
            self.send(Input::Turned(!turned));
        }
        json
    }

    /// One of a frame's pictures, as an SVG document.
    pub fn picture(&self, number: usize, dark: bool) -> String {
        self.pictures.svg(number, dark, self.app.settings().colourful)
    }

    /// The pictures that nearly every game needs.
    pub fn common_pictures(&mut self) -> Vec<usize> {
        self.pictures.common()
    }
}

impl Session {
    fn send(&mut self, input: Input) {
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

    fn reply(&mut self, reply: Reply) {
        self.send(Input::Reply(reply));
    }
}

/// The place of `item` in `list`, to which it is added if it is new. The lists here are short.
fn number_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

#[cfg(test)]
mod tests;
