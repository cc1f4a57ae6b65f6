//! Imports and exports, and the words for what the browser refuses.

use surefoot_records::{Entry, Exported, Learning, Remark, Report};
use surefoot_text::{Phrase, msg};
use wasm_bindgen::prelude::*;

use super::stored::{StoredGame, Unsaved};

#[wasm_bindgen]
extern "C" {
    /// What a script has caught.
    #[wasm_bindgen(typescript_type = "Error")]
    pub type Caught;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Caught) -> String;
    #[wasm_bindgen(method, getter)]
    fn message(this: &Caught) -> String;
}

impl Caught {
    /// Why something failed, as a clause. The names without `Error` are the scripts' own.
    pub(super) fn cause(&self) -> Phrase {
        match (self.name().as_str(), self.message()) {
            ("VersionError", _) => msg!(browser_store_newer),
            ("QuotaExceededError", _) => msg!(browser_store_full),
            ("SecurityError" | "Denied", _) => msg!(browser_store_denied),
            ("Silent", _) => msg!(browser_store_silent),
            ("Missing", _) => msg!(store_no_such_game),
            ("NotLoaded", _) => msg!(browser_part_missing),
            ("TooLarge", _) => surefoot_formats::Error::too_large().into(),
            (_, message) if message == crate::MISMATCH => msg!(browser_new_version),
            (_, message) => message.trim_end_matches('.').into(),
        }
    }
}

/// Whether a file of `size` bytes is refused unread.
#[wasm_bindgen]
pub fn is_too_large(size: f64) -> bool {
    size > surefoot_formats::MAX_FILE_BYTES as f64
}

/// An import under way.
#[wasm_bindgen]
#[derive(Default)]
pub struct Import(pub(super) Report<Phrase>, Learning);

#[wasm_bindgen]
impl Import {
    /// One that has done nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The games that the worker has read from `file`. If there are none, the report will say why.
    pub fn games(&mut self, file: &str, encoded: &[u8]) -> Vec<StoredGame> {
        let remark = |text| Remark { file: surefoot_formats::printable(file), text };
        let cause = match postcard::from_bytes::<crate::Games>(encoded) {
            Ok((Ok((games, notes)), learning)) if !games.is_empty() || !learning.is_empty() => {
                self.0.has_learning |= !learning.is_empty();
                self.1.merge(learning);
                self.0.notes.extend(notes.into_iter().map(remark));
                let read = |(summary, game): (Vec<u8>, _)| StoredGame::read(&summary, game);
                return games.into_iter().filter_map(read).collect();
            }
            Ok((Ok(_), _)) => msg!(file_empty),
            Ok((Err(error), _)) => surefoot_text::store::cause(&error),
            Err(_) => msg!(browser_new_version),
        };
        self.0.skipped.push(remark(cause));
        Vec::new()
    }

    /// Notes a file that could not be read.
    pub fn skip(&mut self, file: &str, error: &Caught) {
        self.0
            .skipped
            .push(Remark { file: surefoot_formats::printable(file), text: error.cause() });
    }

    /// The change to the settings that takes in the files' progress in the course, if they had any.
    pub fn learning(&self) -> Option<String> {
        self.0.has_learning.then(|| self.1.clone().into_change())
    }

    /// Counts a game that has been put.
    pub fn count(&mut self, game: StoredGame) {
        self.0.count(game.placement);
    }
}

/// An export under way.
#[wasm_bindgen]
pub struct Export {
    unsaved: Vec<Entry>,
    /// Progress in the course, until the first line has taken it.
    learning: Learning,
    pub(super) done: Exported,
    /// Games that could not be read.
    pub(super) lost: usize,
}

#[wasm_bindgen]
impl Export {
    /// One that is to hold the `unsaved` games too, and that has cost `shown` stored games their
    /// place in the records.
    #[wasm_bindgen(constructor)]
    pub fn new(unsaved: &mut Unsaved, shown: usize, settings: Option<String>) -> Self {
        let mut learning = Learning::in_settings(settings.as_deref());
        learning.merge(Learning::in_settings(unsaved.0.settings().as_deref()));
        let (unsaved, also_shown) = unsaved.0.for_export();
        Self {
            done: Exported { games: unsaved.len(), shown: shown.max(also_shown) },
            unsaved,
            learning,
            lost: 0,
        }
    }

    /// The line of a stored game, or nothing if it is lost or has gone on since it was stored.
    pub fn line(&mut self, game: Option<StoredGame>) -> String {
        self.lost += usize::from(game.is_none());
        let is_latest = |game: &Entry| !self.unsaved.iter().any(|it| game.is_within(it));
        let Some(mut game) = game.map(|it| it.entry).filter(is_latest) else {
            return String::new();
        };
        game.show_mines();
        self.done.games += 1;
        self.whole(Some(game.export_line()))
    }

    /// The lines of the unsaved games.
    pub fn rest(&mut self) -> String {
        let lines = Vec::from_iter(self.unsaved.iter().map(|game| Some(game.export_line())));
        lines.into_iter().chain([None]).map(|line| self.whole(line)).collect()
    }

    fn whole(&mut self, line: Option<String>) -> String {
        std::mem::take(&mut self.learning).added_to(line).map_or_else(String::new, |it| it + "\n")
    }
}
