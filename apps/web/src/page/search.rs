//! Games on their way from the database to the coach.

use surefoot_play::{Games, Reply, WantedGames};
use surefoot_records::Learning;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::stored::{StoredGame, Summaries, Unsaved};

/// The games that are wanted, and those found so far.
#[wasm_bindgen]
pub struct Search {
    wanted: WantedGames,
    found: Games,
}

impl From<WantedGames> for Search {
    fn from(wanted: WantedGames) -> Self {
        Self { found: Games { number: wanted.number, ..Games::default() }, wanted }
    }
}

#[wasm_bindgen]
impl Search {
    /// The offset and the limit of the part of the history that is wanted.
    pub fn range(&self) -> Vec<usize> {
        vec![self.wanted.latest.start, self.wanted.latest.len()]
    }

    /// The games to add, given that part of the history, which begins at `from`.
    pub fn ids(&mut self, stored: Summaries, unsaved: &mut Unsaved, from: usize) -> Vec<String> {
        let latest = &self.wanted.latest;
        let listed = unsaved.0.history(stored.0, from, latest.start, latest.len());
        self.found.listed = listed.len();
        self.wanted.ids(listed.iter().map(|game| game.id)).iter().map(ToString::to_string).collect()
    }

    /// Takes in the next of those games.
    pub fn add(&mut self, game: StoredGame) {
        self.found.games.extend(game.entry.game().map(<[u8]>::to_vec));
    }
}

#[wasm_bindgen]
impl Engine {
    /// The games of a search have been read, and the settings.
    pub fn searched(&mut self, search: Search, settings: Option<String>) {
        let learning = Learning::in_settings(settings.as_deref());
        self.reply(Reply::Games(Games { learning, ..search.found }));
    }
}
