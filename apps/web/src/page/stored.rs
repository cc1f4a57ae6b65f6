//! Games as IndexedDB keeps them. `database.js` moves the bytes; `surefoot_records` decides.

use surefoot_records::{
    Entry, Error, NewGame, Origin, Placement, Record, Row, Stamps, Summary, Update,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// One transaction, as `database.js` has it.
    #[wasm_bindgen(typescript_type = "import('../static/database.js').Tables")]
    pub type Tables;

    #[wasm_bindgen(method, catch)]
    fn write(
        this: &Tables,
        id: &str,
        summary: Vec<u8>,
        game: Option<Vec<u8>>,
        listed: Option<f64>,
        resumable: Option<f64>,
    ) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = keepNewGame)]
    fn keep_new_game(this: &Tables, game: Option<Vec<u8>>) -> Result<(), JsValue>;
}

/// A game to save, or a change to it.
#[wasm_bindgen]
pub struct GameUpdate(pub(super) Update);

/// What the database has yet to take.
#[wasm_bindgen]
#[derive(Default)]
pub struct Unsaved(pub(super) surefoot_records::Unsaved);

#[wasm_bindgen]
impl Unsaved {
    /// Nothing, so far.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a game, or a change to it. Encoding is put off until it is asked for.
    pub fn push(&mut self, update: GameUpdate) {
        self.0.push(update.0);
    }

    /// Takes in a game that [`StoredGame::bytes`] gave, unless it cannot be read.
    pub fn push_bytes(&mut self, game: &[u8]) {
        Record::from_bytes(game).into_iter().for_each(|game| self.0.push(game.into()));
    }

    /// Takes in changes to the settings.
    pub fn push_settings(&mut self, changes: &str) {
        self.0.push_settings(changes);
    }

    /// Whether the database has everything.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The game to write next.
    pub fn first(&mut self) -> Option<StoredGame> {
        self.0.first().map(StoredGame::from)
    }

    /// Notes that the database has what [`Unsaved::first`] gave.
    pub fn first_is_stored(&mut self) {
        self.0.first_is_stored();
    }

    /// The changes to the settings that are to be written.
    pub fn settings(&self) -> Option<String> {
        self.0.settings()
    }

    /// Notes that the database has these changes.
    pub fn settings_are_stored(&mut self, changes: &str) {
        self.0.settings_are_stored(changes);
    }

    /// Every game that the database lacks.
    pub fn games(&mut self) -> Vec<StoredGame> {
        self.0.entries().into_iter().map(StoredGame::from).collect()
    }

    /// The game with this id, if the database lacks its latest version.
    pub fn find(&mut self, id: &str) -> Option<StoredGame> {
        self.0.find(id.parse().ok()?).map(StoredGame::from)
    }

    /// The offset and the limit to ask the database for, to make this page of the history.
    pub fn history_range(&self, offset: usize, limit: usize) -> Vec<usize> {
        <[usize; 2]>::from(self.0.history_range(offset, limit)).into()
    }
}

/// The `stored` settings with `changes` made to them.
#[wasm_bindgen]
pub fn merge_settings(stored: Option<String>, changes: &str) -> String {
    surefoot_records::merge_settings(stored.as_deref(), changes)
}

/// A game's summary and, unless it was a quick restart, the whole game.
#[wasm_bindgen]
pub struct StoredGame {
    pub(super) entry: Entry,
    /// What [`StoredGame::put`] decided last.
    pub(super) placement: Placement,
}

impl From<Entry> for StoredGame {
    fn from(entry: Entry) -> Self {
        Self { entry, placement: Placement::New }
    }
}

#[wasm_bindgen]
impl StoredGame {
    /// The game that has these stored bytes, unless it is lost. A whole game needs no summary.
    pub fn read(summary: &[u8], game: Option<Vec<u8>>) -> Option<Self> {
        let whole = Entry::from_stored(summary, game.clone());
        whole.or_else(|_| Entry::recover(summary, game)).ok().map(Self::from)
    }

    /// Whether what [`StoredGame::read`] cannot read comes from a newer version.
    pub fn is_newer(summary: &[u8], game: Option<Vec<u8>>) -> bool {
        matches!(Entry::recover(summary, game), Err(Error::Newer(_)))
    }

    /// Its key.
    pub fn id(&self) -> String {
        self.entry.id().to_string()
    }

    /// The bytes of the whole game, even of a quick restart that has not been stored yet.
    pub fn bytes(&self) -> Vec<u8> {
        self.entry.bytes().to_vec()
    }

    /// Whether it is won or lost.
    pub fn is_over(&self) -> bool {
        self.entry.summary().progress.is_over()
    }

    /// Writes what there is to write, given the game that is `stored` under its key and when that
    /// was `played`. Says whether that settles it; if not, it has taken another key, which is to
    /// be looked up in turn. `latest` is the last time that any game was played.
    ///
    /// # Errors
    /// Whatever `tables` throws.
    pub fn put(
        &mut self,
        tables: &Tables,
        stored: Option<Self>,
        played: Option<f64>,
        now: f64,
        latest: f64,
    ) -> Result<bool, JsValue> {
        let stamps = Stamps { now: now as u64, latest: latest as u64 };
        let put = self.entry.put(stored.map(|stored| stored.entry), stamps);
        self.placement = put.placement;
        if let Some(Row { entry, played: anew }) = put.row {
            Self::from(entry).write(tables, anew.map(|stamp| stamp as f64).or(played), now)?;
        }
        match put.new_game {
            NewGame::Keep => {}
            NewGame::Set(game) => tables.keep_new_game(Some(game))?,
            NewGame::Clear => tables.keep_new_game(None)?,
        }
        Ok(put.placement != Placement::Forked)
    }

    /// Writes it as it is, as last `played` then, or else as near as can be told.
    ///
    /// # Errors
    /// Whatever `tables` throws.
    pub fn write(&self, tables: &Tables, played: Option<f64>, now: f64) -> Result<(), JsValue> {
        let summary = self.entry.summary();
        let played = played.unwrap_or_else(|| self.entry.ended(now as u64) as f64);
        tables.write(
            &self.id(),
            summary.to_bytes(),
            self.entry.game().map(<[u8]>::to_vec),
            summary.listed.then_some(summary.started_unix_ms as f64),
            (summary.is_resumable() && summary.origin == Origin::Player).then_some(played),
        )
    }

    /// Adds what an earlier release left out, and says whether it must be written back.
    pub fn complete(&mut self) -> bool {
        self.entry.complete()
    }

    /// Notes that its mines are about to be shown, and says whether it must be written back.
    pub fn show_mines(&mut self) -> bool {
        self.entry.show_mines()
    }
}

impl StoredGame {
    pub(super) fn record(&self) -> Result<Record, Error> {
        self.entry.record()
    }
}

/// Stored games in brief.
#[wasm_bindgen]
#[derive(Default)]
pub struct Summaries(pub(super) Vec<Summary>);

#[wasm_bindgen]
impl Summaries {
    /// None, so far.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds one by its stored bytes, and says whether they could be read.
    pub fn add(&mut self, summary: &[u8]) -> bool {
        Summary::from_bytes(summary).map(|summary| self.0.push(summary)).is_ok()
    }

    /// Adds that of a whole game.
    pub fn add_game(&mut self, game: StoredGame) {
        self.0.push(game.entry.summary().clone());
    }

    /// The keys of the games that showing their mines would cost their place in the records.
    pub fn with_secret_mines(&self) -> Vec<String> {
        self.0.iter().filter(|it| it.has_secret_mines()).map(|it| it.id.to_string()).collect()
    }
}

/// The statistics of every game, saved or not.
#[wasm_bindgen]
pub struct Overview(pub(super) surefoot_records::Overview);

#[wasm_bindgen]
impl Overview {
    /// Those of the `stored` games and the `unsaved`.
    #[wasm_bindgen(constructor)]
    pub fn new(stored: Summaries, unsaved: &mut Unsaved) -> Self {
        Self(surefoot_records::Overview::of(&unsaved.0.over(stored.0)))
    }

    /// The keys of the games that [`StoredGame::complete`] would add to.
    pub fn incomplete(&self) -> Vec<String> {
        self.0.incomplete.iter().map(ToString::to_string).collect()
    }

    /// The keys of the games to pass to [`Overview::note_pause`].
    pub fn best_games(&self) -> Vec<String> {
        self.0.best_games().iter().map(ToString::to_string).collect()
    }

    /// Marks one of the fastest wins if it had a pause.
    pub fn note_pause(&mut self, game: StoredGame) {
        self.0.note_pause(&game.entry);
    }
}
