//! Requests on their way to the browser, and its answers on their way back.

use surefoot_play::{FileTask, Reply, Request};
use surefoot_records::Overview;
use wasm_bindgen::prelude::*;

use super::{Session, StoredGame, Unsaved};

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
    fn save(this: &Host, id: &str, game: Unsaved);
    #[wasm_bindgen(method, js_name = saveSettings)]
    fn save_settings(this: &Host, settings: &str);
    #[wasm_bindgen(method)]
    fn load(this: &Host, id: &str);
    #[wasm_bindgen(method)]
    fn overview(this: &Host);
    #[wasm_bindgen(method)]
    fn history(this: &Host, offset: usize, limit: usize);
    #[wasm_bindgen(method, js_name = phoneAddress)]
    fn phone_address(this: &Host);
    #[wasm_bindgen(method, js_name = openFile)]
    fn open_file(this: &Host);
    #[wasm_bindgen(method, js_name = importFiles)]
    fn import_files(this: &Host);
    #[wasm_bindgen(method, js_name = exportGames)]
    fn export_games(this: &Host, name: &str);
    #[wasm_bindgen(method, js_name = writeFile)]
    fn write_file(this: &Host, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn copy(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn haptic(this: &Host);
}

/// Why a file of `size` bytes is refused unread, if it is.
#[wasm_bindgen]
pub fn refusal(size: f64) -> Option<String> {
    let too_large = size > surefoot_formats::MAX_FILE_BYTES as f64;
    too_large.then(|| surefoot_formats::Error::too_large().to_string())
}

#[wasm_bindgen]
impl Session {
    /// Hands `host` every request so far, in order.
    #[warn(clippy::wildcard_enum_match_arm, reason = "a new kind must be handled")]
    pub fn dispatch(&mut self, host: &Host) {
        for request in std::mem::take(&mut self.requests) {
            match request {
                Request::Work(ticket, job) => {
                    host.work(ticket, postcard::to_allocvec(&job).unwrap_or_default());
                }
                Request::CancelWork => host.cancel_work(),
                Request::Save(record) => host.save(&record.id.to_string(), Unsaved::new(record)),
                Request::SaveSettings(settings) => host.save_settings(&settings),
                Request::Load(id) => host.load(&id.to_string()),
                Request::Overview => host.overview(),
                Request::History { offset, limit } => host.history(offset, limit),
                Request::PhoneAddress => host.phone_address(),
                Request::PickFile(task) => {
                    let name = task.suggested_name().unwrap_or_default();
                    match task {
                        FileTask::Open => host.open_file(),
                        FileTask::Import => host.import_files(),
                        FileTask::Export => host.export_games(name),
                        FileTask::Write(text) => host.write_file(name, &text),
                        _ => {}
                    }
                }
                Request::Copy(text) => host.copy(&text),
                Request::Haptic => host.haptic(),
                // The view has moved already, and a phone has no typed paths and no way to quit.
                Request::View { .. } | Request::UseFile(..) | Request::Quit => {}
                _ => {}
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
    pub fn work_failed(&mut self, sentence: String) {
        self.reply(Reply::WorkFailed(sentence));
    }

    /// The worker has come this far.
    pub fn progress(&mut self, ticket: u32, done: f32) {
        self.reply(Reply::Progress(ticket, done));
    }

    /// The game that was asked for has been read.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn loaded(&mut self, game: StoredGame) -> Result<(), JsError> {
        self.reply(Reply::Loaded(Box::new(game.record()?)));
        Ok(())
    }

    /// Every stored game has been read, in brief.
    pub fn overview(&mut self, games: Vec<StoredGame>) {
        self.reply(Reply::Overview(Overview::of(&StoredGame::summaries(games))));
    }

    /// The games of a page of the history have been read, in brief.
    pub fn history(&mut self, games: Vec<StoredGame>) {
        self.reply(Reply::History(StoredGame::summaries(games)));
    }

    /// The app is served at this address.
    pub fn served_at(&mut self, address: String) {
        self.reply(Reply::PhoneAddress(address));
    }

    /// A file was picked or dropped, or a link was followed.
    pub fn opened(&mut self, bytes: Vec<u8>) {
        self.reply(Reply::Opened(bytes));
    }

    /// Something worked.
    pub fn done(&mut self, sentence: String) {
        self.reply(Reply::Done(sentence));
    }

    /// Something failed.
    pub fn failed(&mut self, sentence: String) {
        self.reply(Reply::Failed(sentence));
    }

    /// Games are not being kept, or some were set aside.
    pub fn warn(&mut self, sentence: String) {
        self.reply(Reply::Warning(sentence));
    }
}
