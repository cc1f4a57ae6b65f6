//! Games as IndexedDB keeps them. `store.js` moves the bytes; every decision is made here.

use std::cell::RefCell;

use surefoot_records::{Entry, Error, Placement, Record, Report, Scribe, Summary};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Remembers the game that was saved last, so that the next save replays only its new moves.
    static SCRIBE: RefCell<Scribe> = RefCell::default();
}

/// A game that waits to be saved. Encoding it is put off until its frame has been drawn.
#[wasm_bindgen]
pub struct Unsaved(Box<Record>);

impl Unsaved {
    pub(super) fn new(record: Box<Record>) -> Self {
        Self(record)
    }
}

#[wasm_bindgen]
impl Unsaved {
    /// Its stored form.
    pub fn encode(&self) -> StoredGame {
        StoredGame::from(SCRIBE.with_borrow_mut(|scribe| scribe.entry(&self.0)))
    }
}

/// Why stored bytes cannot be read.
#[wasm_bindgen]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// They are damaged.
    Damaged,
    /// A newer version wrote them.
    Newer,
}

/// A game's summary and, where it is needed and kept, the whole game.
#[wasm_bindgen]
pub struct StoredGame {
    entry: Entry,
    /// What [`StoredGame::place`] decided last.
    placement: Placement,
}

impl From<Entry> for StoredGame {
    fn from(entry: Entry) -> Self {
        Self { entry, placement: Placement::New }
    }
}

#[wasm_bindgen]
impl StoredGame {
    /// The game that has these stored bytes, unless its summary cannot be read.
    pub fn read(summary: &[u8], game: Option<Vec<u8>>) -> Option<Self> {
        Entry::from_stored(summary, game).ok().map(Self::from)
    }

    /// What keeps the game with these stored bytes from being opened, if anything does.
    pub fn fault(summary: &[u8], game: Option<Vec<u8>>) -> Option<Fault> {
        let check =
            || Entry::from_stored(summary, game)?.record()?.replay.game().map_err(Error::from);
        check().err().map(|error| match error {
            Error::Newer(_) => Fault::Newer,
            _ => Fault::Damaged,
        })
    }

    /// Its key.
    pub fn id(&self) -> String {
        self.entry.id().to_string()
    }

    /// The bytes of its summary.
    pub fn summary(&self) -> Vec<u8> {
        self.entry.summary().to_bytes()
    }

    /// The bytes of the whole game, unless it counts only in the statistics.
    pub fn game(&self) -> Option<Vec<u8>> {
        self.entry.game().map(<[u8]>::to_vec)
    }

    /// When it began, if the history lists it.
    pub fn listed_at(&self) -> Option<f64> {
        let summary = self.entry.summary();
        summary.listed.then_some(summary.started_unix_ms as f64)
    }

    /// Whether the next start may take it up.
    pub fn is_resumable(&self) -> bool {
        self.entry.summary().is_resumable()
    }

    /// Compares it with the game that is `stored` under its key. Says whether that settles it;
    /// if not, it has taken another key, which is to be looked up in turn.
    pub fn place(&mut self, stored: Option<Self>) -> bool {
        self.placement = self.entry.place(stored.as_ref().map(|stored| &stored.entry));
        self.placement != Placement::Forked
    }

    /// Whether, once placed, it is to be written.
    pub fn is_news(&self) -> bool {
        self.placement != Placement::Known
    }
}

impl StoredGame {
    pub(super) fn record(&self) -> Result<Record, Error> {
        self.entry.record()
    }

    pub(super) fn summaries(games: Vec<Self>) -> Vec<Summary> {
        games.iter().map(|game| game.entry.summary().clone()).collect()
    }
}

/// An import under way.
#[wasm_bindgen]
#[derive(Default)]
pub struct Import(Report);

#[wasm_bindgen]
impl Import {
    /// One that has done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The games that the worker has read from a file.
    pub fn games(encoded: &[u8]) -> Vec<StoredGame> {
        let games: crate::Games = postcard::from_bytes(encoded).unwrap_or_default();
        games.into_iter().filter_map(|(summary, game)| StoredGame::read(&summary, game)).collect()
    }

    /// Counts a game that has been placed.
    pub fn count(&mut self, game: &StoredGame) {
        self.0.count(game.placement);
    }

    /// What it did, in a sentence.
    pub fn report(&self) -> String {
        self.0.to_string()
    }
}

/// A game's line of an export.
#[wasm_bindgen]
pub fn export_line(game: StoredGame) -> String {
    game.entry.export_line() + "\n"
}
