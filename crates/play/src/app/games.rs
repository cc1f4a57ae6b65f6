//! Starting a game, and leaving one for another.

use surefoot_records::{GameId, Record};
use surefoot_rules::{Assist, Error, Level, Seed};

use super::{App, Derived};
use crate::session::Session;
use crate::{Board, Launch, words};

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
            self.complain(error);
        } else {
            self.pass_on(&launch.notes);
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
            self.complain(error);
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
                self.complain(error);
            }
        }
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
}
