//! The Web Worker's side of a job. It needs no way to cancel: the page ends the whole worker.

use surefoot_play::{Job, Qr};
use surefoot_records::{Entry, read_entries, read_learning};
use surefoot_solver::Budget;
use wasm_bindgen::prelude::*;

/// Progress is reported in steps of at least this much, so that reports never flood the page.
const PROGRESS_STEP: f32 = 0.01;

#[wasm_bindgen]
extern "C" {
    /// Whoever waits for a job.
    #[wasm_bindgen(typescript_type = "{ progress(done: number): void }")]
    pub type Watcher;

    #[wasm_bindgen(method)]
    fn progress(this: &Watcher, done: f32);
}

/// Encodes the games of a file for an import, or why it cannot be read. A board is dated `unix_ms`.
#[wasm_bindgen]
pub fn read_games(file: &[u8], unix_ms: f64) -> Vec<u8> {
    let stored = |entry: &Entry| (entry.summary().to_bytes(), entry.game().map(<[u8]>::to_vec));
    let read = read_entries(file, unix_ms as u64);
    let read = read.map(|(games, notes)| (games.iter().map(stored).collect(), notes));
    let games: crate::Games = (read, read_learning(file));
    postcard::to_allocvec(&games).unwrap_or_default()
}

/// The modules of the square QR code of `text`, row by row: 1 for dark.
#[wasm_bindgen]
pub fn qr_modules(text: &str) -> Vec<u8> {
    Qr::of(text).map_or_else(Vec::new, |qr| qr.dark.iter().map(|&dark| dark.into()).collect())
}

/// Runs a job that the page encoded, and encodes the answer.
///
/// # Errors
/// If the page is of another version.
#[wasm_bindgen]
pub fn run(job: &[u8], watcher: &Watcher) -> Result<Vec<u8>, JsError> {
    answer(job, |done| watcher.progress(done)).map_err(|_| JsError::new(crate::MISMATCH))
}

fn answer(job: &[u8], mut report: impl FnMut(f32)) -> postcard::Result<Vec<u8>> {
    let mut reported = 0.0;
    let answer = postcard::from_bytes::<Job>(job)?.run(&Budget::default(), |done| {
        if done - reported >= PROGRESS_STEP {
            reported = done;
            report(done);
        }
    });
    postcard::to_allocvec(&answer)
}

#[cfg(test)]
mod tests {
    use surefoot_play::{
        App, Command, Input, Launch, Platform, Reply, Request, Setting, Startup, Tone,
    };
    use surefoot_rules::{Cell, Level, Move, Status};

    use super::*;

    /// Gives `app` an input, and answers its jobs by way of their encoded form.
    fn send(app: &mut App, input: Input) {
        app.handle(input, 0);
        for request in app.take_requests() {
            if let Request::Work(ticket, job) = request {
                let bytes = answer(&postcard::to_allocvec(&job).unwrap(), |_| ()).unwrap();
                let reply = Reply::Answer(ticket, postcard::from_bytes(&bytes).unwrap());
                send(app, Input::Reply(reply));
            }
        }
    }

    #[test]
    fn deals_hints_odds_and_reviews_survive_the_encoding() {
        let mut app = App::new(Startup::new(Platform::Phone, Launch::default(), 1, 0));
        send(&mut app, Input::Command(Command::Level(Level::Intermediate)));
        send(&mut app, Input::Command(Command::Set(Setting::NoGuess(true))));
        send(&mut app, Input::Play(Move::Open(Cell::new(8, 8))));
        assert_eq!(app.game().status(), Status::Playing);

        send(&mut app, Input::Command(Command::Hint));
        assert_eq!(app.scene(0).message.unwrap().tone, Tone::Hint);

        let layout = app.game().layout().unwrap().clone();
        let mine = layout.grid().cells().find(|&cell| layout.is_mine(cell)).unwrap();
        send(&mut app, Input::Command(Command::Odds));
        assert!(app.scene(0).tile(mine).odds.is_some());

        send(&mut app, Input::Play(Move::Open(mine)));
        assert!(!app.scene(0).figures.is_empty());
    }

    #[test]
    fn bytes_that_are_no_job_are_refused() {
        assert!(answer(&[], |_| ()).is_err());
        assert!(answer(&[0xff; 40], |_| ()).is_err());
    }
}
