//! Requests on their way to the browser, and its answers on their way back.

use surefoot_play::{FileTask, Reply, Request, Sound};
use surefoot_records::{Entry, GameFile, Recovered};
use surefoot_text::{Phrase, msg, store};
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::search::Search;
use super::stored::{GameUpdate, Overview, StoredGame, Summaries, Unsaved};
use super::transfer::{Caught, Export, Import};

#[wasm_bindgen]
extern "C" {
    /// The class in `host.js`. It answers later, never from within a call.
    #[wasm_bindgen(typescript_type = "import('../static/host.js').Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn work(this: &Host, ticket: u32, job: Vec<u8>);
    #[wasm_bindgen(method, js_name = cancelWork)]
    fn cancel_work(this: &Host);
    #[wasm_bindgen(method)]
    fn save(this: &Host, update: GameUpdate);
    #[wasm_bindgen(method, js_name = saveSettings)]
    fn save_settings(this: &Host, settings: &str);
    #[wasm_bindgen(method)]
    fn merge(this: &Host, game: StoredGame);
    #[wasm_bindgen(method)]
    fn load(this: &Host, id: &str);
    #[wasm_bindgen(method)]
    fn overview(this: &Host);
    #[wasm_bindgen(method)]
    fn history(this: &Host, offset: usize, limit: usize);
    #[wasm_bindgen(method)]
    fn search(this: &Host, search: Search);
    #[wasm_bindgen(method, js_name = phoneAddress)]
    fn phone_address(this: &Host);
    #[wasm_bindgen(method, js_name = openFile)]
    fn open_file(this: &Host);
    #[wasm_bindgen(method, js_name = importFiles)]
    fn import_files(this: &Host);
    #[wasm_bindgen(method, js_name = exportGames)]
    fn export_games(this: &Host, name: &str);
    #[wasm_bindgen(method, js_name = writeFile)]
    fn write_file(this: &Host, name: &str, bytes: Vec<u8>, is_code: bool);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn paste(this: &Host);
    #[wasm_bindgen(method)]
    fn haptic(this: &Host);
    #[wasm_bindgen(method)]
    fn sound(this: &Host, pitches: Vec<u16>);
}

/// What the browser was asked to do.
#[wasm_bindgen]
#[derive(Debug, Clone, Copy)]
pub enum Task {
    /// To fetch one game, from the store or a file.
    Load,
    /// To list the stored games.
    List,
    /// To import.
    Import,
    /// To export.
    Export,
    /// To copy a game code.
    Copy,
    /// To read the clipboard.
    Paste,
    /// To read a picture.
    Picture,
}

/// What was found damaged.
#[wasm_bindgen]
#[derive(Debug, Clone, Copy)]
pub enum Damage {
    /// One game, which is set aside.
    Game,
    /// A database, which is set aside.
    Database,
    /// The browser's own files, which it has erased.
    Erased,
}

#[wasm_bindgen]
impl Engine {
    /// Hands `host` every request so far, in order.
    pub fn dispatch(&mut self, host: &Host) {
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Work(ticket, job) => {
                    host.work(ticket, postcard::to_allocvec(&job).unwrap_or_default());
                }
                Request::CancelWork => host.cancel_work(),
                Request::Save(update) => host.save(GameUpdate(*update)),
                Request::Merge(game) => host.merge(Entry::of(&game).into()),
                Request::SaveSettings(settings) => host.save_settings(&settings),
                Request::Load(id) => host.load(&id.to_string()),
                Request::Overview => host.overview(),
                Request::History { offset, limit } => host.history(offset, limit),
                Request::Games(wanted) => host.search(wanted.into()),
                Request::PhoneAddress => host.phone_address(),
                Request::PickFile(task) => {
                    let name = task.suggested_name().unwrap_or_default();
                    match task {
                        FileTask::Open => host.open_file(),
                        FileTask::Import => host.import_files(),
                        FileTask::Export => host.export_games(name),
                        FileTask::Write(format, bytes) => {
                            host.write_file(name, bytes, format == GameFile::Code)
                        }
                    }
                }
                Request::Copy(text) => host.copy(&text),
                Request::Paste => host.paste(),
                Request::Haptic => host.haptic(),
                Request::Sound(sound) => host.sound(match sound {
                    Sound::Open => vec![660],
                    Sound::Flag => vec![990],
                    Sound::Win => vec![523, 659, 784, 1047],
                    Sound::Loss => vec![196, 147, 98],
                }),
                // The view has moved already, and a phone has no typed paths and no way to quit.
                Request::View { .. } | Request::UseFile(..) | Request::Quit => {}
            }
        }
    }

    /// The worker has answered.
    ///
    /// # Errors
    /// If it is of another version.
    pub fn answer(&mut self, ticket: u32, answer: &[u8]) -> Result<(), JsError> {
        let answer = postcard::from_bytes(answer).map_err(|_| JsError::new(crate::MISMATCH))?;
        self.reply(Reply::Answer(ticket, answer));
        Ok(())
    }

    /// The worker is gone, and its jobs with it.
    pub fn work_failed(&mut self, error: &Caught) {
        self.reply(Reply::WorkFailed(msg!(worker_stopped_because, cause = error.cause())));
    }

    /// The worker has come this far.
    pub fn progress(&mut self, ticket: u32, done: f32) {
        self.reply(Reply::Progress(ticket, done));
    }

    /// The game that was asked for has been read.
    pub fn loaded(&mut self, game: StoredGame) {
        self.reply(match game.record() {
            Ok(record) => Reply::Loaded(Box::new(record)),
            Err(error) => Reply::Failed(store::error(&error)),
        });
    }

    /// Every game has been read, in brief.
    pub fn overview(&mut self, overview: Overview) {
        self.reply(Reply::Overview(overview.0));
    }

    /// The games that make a page of the history have been read, beginning at `from`.
    pub fn history(
        &mut self,
        stored: Summaries,
        unsaved: &mut Unsaved,
        from: usize,
        offset: usize,
        limit: usize,
    ) {
        self.reply(Reply::History(unsaved.0.history(stored.0, from, offset, limit)));
    }

    /// The app is served at this address.
    pub fn served_at(&mut self, address: String) {
        self.reply(Reply::PhoneAddress(address));
    }

    /// A file was picked or dropped, or a link was followed.
    pub fn opened(&mut self, bytes: Vec<u8>) {
        self.reply(Reply::Opened(bytes));
    }

    /// An import has ended.
    pub fn imported(&mut self, import: Import) {
        self.reply(store::imported(&import.0).map_or_else(Reply::Failed, Reply::Done));
    }

    /// An export is on its way to `file`.
    pub fn exported(&mut self, export: Export, file: &str) {
        let lost = (export.lost > 0).then(|| msg!(store_lost, games = export.lost));
        let told = [store::exported(export.done, file)].into_iter().chain(lost);
        self.reply(Reply::Done(Phrase::sentences(told)));
    }

    /// A game code, or else a replay, is on its way to `file`.
    pub fn written(&mut self, file: &str, is_code: bool) {
        self.reply(Reply::Done(store::written(
            if is_code { GameFile::Code } else { GameFile::Evf },
            file,
        )));
    }

    /// The browser has failed at `task`.
    pub fn failed(&mut self, task: Task, error: &Caught) {
        let cause = error.cause();
        self.reply(Reply::Failed(match task {
            Task::Load => msg!(game_not_opened, cause),
            Task::List => msg!(games_not_read, cause),
            Task::Import => msg!(import_nothing, cause),
            Task::Export => msg!(export_nothing, cause),
            Task::Copy => msg!(code_not_copied),
            Task::Paste => msg!(browser_not_pasted),
            Task::Picture => msg!(browser_picture_not_read, cause),
        }));
    }

    /// Games are not being saved.
    pub fn warn_not_saving(&mut self, error: &Caught) {
        self.reply(Reply::Warning(Some(msg!(store_not_saving, cause = error.cause()))));
    }

    /// Something was damaged, and lies at `aside`. Of a database, so many `games` were recovered.
    pub fn warn_of_damage(&mut self, damage: Damage, aside: &str, games: usize, lost: usize) {
        let recovered = store::recovered(&Recovered { games, lost, ..Recovered::default() });
        self.reply(Reply::Warning(Some(match damage {
            Damage::Game => msg!(browser_game_set_aside, aside),
            Damage::Database => {
                Phrase::sentences([msg!(browser_store_set_aside, aside), recovered])
            }
            Damage::Erased => msg!(browser_store_erased),
        })));
    }

    /// There is nothing to warn of.
    pub fn clear_warning(&mut self) {
        self.reply(Reply::Warning(None));
    }
}
