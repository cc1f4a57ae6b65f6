//! Games that arrive from the store, a file or a code.

use surefoot_records::Record;
use surefoot_rules::{Assist, Error, Status};

use super::App;
use crate::job::{Arrival, Question};
use crate::session::Session;
use crate::{Board, Tone, words};

impl App {
    /// Goes on with a game from the store, or with one from a file or a code.
    pub(super) fn take_up(&mut self, record: Record, stored: bool) -> Result<(), Error> {
        let (grid, kind) = (record.replay.grid, record.kind);
        let clock_ms = record.clock_ms;
        self.switch_to(Session::new(record)?);
        self.plan.board = kind.level.map_or(Board::Custom(grid, kind.mines), Board::Level);
        (self.session.stored, self.session.waiting) = (stored, stored);
        if !stored {
            self.session.recorder.assist(Assist::Chosen, self.now);
            // A board whose first cell is merely opened for the player has no clock to protect.
            if clock_ms == 0 {
                self.session.recorder.resume(self.now);
            }
        }
        if self.game().status() == Status::Playing {
            self.save();
        }
        Ok(())
    }

    /// Shows the notes on a game that has just been opened, without hiding its result.
    pub(super) fn pass_on(&mut self, notes: &[String]) {
        if notes.is_empty() {
            return;
        }
        let text = notes.iter().map(words::sentence).collect::<Vec<_>>().join(" ");
        if self.viewer.is_some() || self.game().status().is_over() {
            self.footnote = Some(surefoot_formats::printable(&text));
        } else {
            self.notify(Tone::Plain, text);
        }
    }

    /// Resumes an unfinished game of our own; shows any other in the viewer.
    pub(super) fn open_record(&mut self, record: Record, stored: bool) {
        self.close_pages();
        let in_hand = record.id == self.session.header().id;
        let outcome = record.replay.game().and_then(|game| {
            if game.status().is_over() || record.source.is_some() {
                self.view(record)
            } else if in_hand {
                self.leave_viewer();
                Ok(())
            } else {
                self.leave_viewer();
                self.take_up(record, stored)
            }
        });
        if let Err(error) = outcome {
            self.complain(error);
        }
    }

    pub(super) fn open_bytes(&mut self, bytes: Vec<u8>) {
        let question = Question::Read { bytes, id: self.new_id(), unix_ms: self.unix_ms() };
        self.outbox.ask(question, self.now);
    }

    pub(super) fn open_typed_code(&mut self) {
        let code = self.pages.form.code.trim();
        if code.is_empty() {
            self.notify(Tone::Bad, "Type or paste a game code first.");
        } else if code.starts_with(['/', '~']) && !code.contains('#') {
            self.notify(Tone::Bad, "That is a file's name: choose \"Open a file\" for it.");
        } else {
            self.open_bytes(code.into());
        }
    }

    pub(super) fn on_read(&mut self, read: Result<Arrival, String>) {
        let unpack = |Arrival { record, notes }| match Record::from_bytes(&record) {
            Ok(record) => Ok((record, notes)),
            Err(error) => Err(error.to_string()),
        };
        match read.and_then(unpack) {
            Ok((record, notes)) => {
                self.notice = None;
                self.open_record(record, false);
                if self.notice.is_none() {
                    self.pass_on(&notes);
                }
            }
            Err(error) => self.complain(error),
        }
    }
}
