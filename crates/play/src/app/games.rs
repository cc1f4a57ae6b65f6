//! Starting, resuming, opening and saving games.

use surefoot_records::{Category, GameId, Group, Overview, Record};
use surefoot_rules::{Assist, Error, Level, Seed, Status};

use super::{App, Derived};
use crate::job::{Arrival, Question};
use crate::session::Session;
use crate::{Board, Launch, Request, Setting, Tone, words};

impl App {
    pub(super) fn launch(&mut self, launch: Launch, unfinished: Option<Record>) {
        if launch.no_guess.is_some() || launch.grade.is_some() {
            (self.settings.no_guess, self.settings.grade) = (self.plan.no_guess, self.plan.grade);
            self.save_settings();
        }
        let outcome = match (launch.game, unfinished) {
            (Some(record), _) => self.take_up(record, false),
            (None, Some(record)) => self.take_up(record, true),
            (None, None) => self.deal_game(launch.seed),
        };
        if let Err(error) = outcome {
            self.new_game();
            self.notify(Tone::Bad, words::sentence(error));
        } else {
            self.pass_on(&launch.notes);
        }
    }

    /// Shows the notes on a game that has just been opened, without hiding its result.
    fn pass_on(&mut self, notes: &[String]) {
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

    pub(super) fn new_id(&mut self) -> GameId {
        GameId::new(self.unix_ms(), self.seeds.bits())
    }

    /// Starts another game by the plan. One that cannot be played is reported, and gives way to
    /// the game in hand, or at the start to a beginner's board.
    pub(super) fn new_game(&mut self) {
        if let Err(error) = self.deal_game(None) {
            if self.board_id == 0 {
                self.plan.board = Board::Level(Level::Beginner);
                _ = self.deal_game(None);
            }
            self.notify(Tone::Bad, words::sentence(error));
        }
    }

    pub(super) fn deal_game(&mut self, chosen: Option<Seed>) -> Result<(), Error> {
        let seed = chosen.unwrap_or_else(|| Seed::from_entropy(self.seeds.bits()));
        let (replay, kind) = self.plan.game(seed, self.xray)?;
        let mut record = Record::new(self.new_id(), self.unix_ms(), replay, kind);
        record.seed = Some(seed);
        self.switch_to(Session::new(record)?);
        if chosen.is_some() {
            self.session.recorder.assist(Assist::Chosen, self.now);
        }
        self.said.push(format!("New game: {}.", words::kind(self.game().grid(), kind)));
        Ok(())
    }

    /// Starts a game on a board picked from the menu, which becomes the usual one.
    pub(super) fn pick_board(&mut self, board: Board, seed: Option<Seed>) {
        self.leave_viewer();
        let before = std::mem::replace(&mut self.plan.board, board);
        match self.deal_game(seed) {
            Ok(()) => {
                self.settings.board = Some(board);
                self.save_settings();
            }
            Err(error) => {
                self.plan.board = before;
                self.notify(Tone::Bad, words::sentence(error));
            }
        }
    }

    /// Goes on with a game from the store, or with one from a file or a code.
    fn take_up(&mut self, record: Record, stored: bool) -> Result<(), Error> {
        let (grid, kind) = (record.replay.grid, record.kind);
        let clock_ms = record.clock_ms;
        self.switch_to(Session::new(record)?);
        self.plan.board = kind.level.map_or(Board::Custom(grid, kind.mines), Board::Level);
        self.session.stored = stored;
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

    /// Leaves the game in hand in the history, and puts `session` in its place.
    pub(super) fn switch_to(&mut self, session: Session) {
        let same = session.header().id == self.session.header().id;
        if self.session.stored && !self.session.game().status().is_over() && !same {
            self.session.set_left(true);
            self.save();
        }
        self.session = session;
        self.session.set_left(false);
        (self.viewer, self.odds, self.bot, self.notice) = (None, None, None, None);
        self.pages.paused_game = false;
        self.show_another_board();
        self.follow_settings();
        self.note_assists();
    }

    /// Forgets everything that belonged to the board that was on show.
    pub(super) fn show_another_board(&mut self) {
        self.board_id += 1;
        self.footnote = None;
        (self.last_move, self.opened_at, self.review) = (None, None, Derived::default());
        self.odds = self.odds.take().map(|_| Derived::default());
        self.cursor.go(self.game().grid().centre());
        self.drop_presses();
        self.board_changed();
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
            self.notify(Tone::Bad, words::sentence(error));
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
            Err(error) => self.notify(Tone::Bad, words::sentence(error)),
        }
    }

    /// Stores the game in hand, once a cell of it has been opened.
    pub(super) fn save(&mut self) {
        self.session.stored |= self.session.game().status() != Status::Ready;
        if self.session.stored {
            self.outbox.send(Request::Save(Box::new(self.session.record(self.now))));
        }
    }

    /// After a win that counts, asks the store how it ranks.
    pub(super) fn rank_a_win(&mut self) {
        let fair = self.session.recorder.replay().assisted_from().is_none();
        if self.session.game().status() == Status::Won && fair {
            self.outbox.send(Request::Overview);
        }
    }

    pub(super) fn on_overview(&mut self, overview: Overview) {
        let id = self.session.header().id;
        self.session.best_time = overview.groups.iter().any(|group| {
            let leads = group.best.first().is_some_and(|best| best.id == id);
            leads && group.won > 1 && group.category == Category::Unassisted
        });
        let (level, grid) = (self.session.kind().level, self.session.game().grid());
        let in_hand =
            |group: &Group| group.kind.level == level && (level.is_some() || group.grid == grid);
        let group = self.pages.records_group.or_else(|| overview.groups.iter().position(in_hand));
        (self.pages.overview, self.pages.records_group) = (Some(overview), group);
    }

    pub(super) fn save_settings(&mut self) {
        self.outbox.send(Request::SaveSettings(self.settings.to_json()));
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.settings.set(setting);
        self.save_settings();
        self.follow_settings();
        let untouched = self.session.game().status() == Status::Ready && !self.session.stored;
        let chosen = [Assist::Chosen, Assist::Retry].map(|it| self.session.has_had(it));
        let replaceable = untouched && !chosen.contains(&true);
        if self.plan.set(setting) {
            if replaceable && self.viewer.is_none() {
                self.new_game();
            } else {
                self.notify(Tone::Plain, "That applies from the next game.");
            }
        }
    }

    /// Gives the game in hand the two rules that may change in mid-game.
    pub(super) fn follow_settings(&mut self) {
        let pocket = self.session.kind().level == Some(Level::Pocket);
        let chording = if pocket { self.settings.pocket_chording } else { self.settings.chording };
        if !self.session.game().status().is_over() {
            self.session.recorder.set_options(chording, self.settings.question_marks, self.now);
        }
    }

    pub(super) fn zoom_to(&mut self, size: f32) {
        let before = self.settings.cell_size;
        self.settings.set_cell_size(size);
        if self.settings.cell_size != before {
            self.save_settings();
        }
    }
}
