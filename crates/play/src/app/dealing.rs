//! Placing the mines at the first opening, which for a no-guess board takes time and may fail.

use surefoot_deal::{DealError, Dealt};
use surefoot_rules::{Cell, Error, Move};

use super::App;
use crate::job::Question;
use crate::session::Dealing;

impl App {
    pub(super) fn deal(&mut self, first: Cell) {
        self.board_changed();
        if self.session.kind().no_guess {
            match self.session.begin_deal(first) {
                Ok(request) => self.outbox.ask(Question::Deal(request), self.now),
                Err(error) => self.complain(error),
            }
        } else {
            let dealt = self.session.deal_ordinary(Some(first));
            self.open_dealt(first, dealt);
        }
    }

    fn open_dealt(&mut self, first: Cell, dealt: Result<(), Error>) {
        match dealt {
            Ok(()) => self.play(Move::Open(first)),
            Err(error) => self.complain(error),
        }
    }

    pub(super) fn on_dealt(&mut self, dealt: Result<Dealt, DealError>) {
        let Some(Dealing::Running { first, .. }) = self.session.dealing.take() else { return };
        match dealt {
            Ok(dealt) => {
                self.said.push(format!("This no-guess board is {}.", dealt.grade));
                let dealt = self.session.accept(dealt);
                self.open_dealt(first, dealt);
            }
            Err(error) => {
                self.bot = None;
                self.session.dealing = Some(Dealing::Failed { first, error });
            }
        }
    }

    /// Takes up one of the two offers that follow a failed deal.
    pub(super) fn deal_again(&mut self, with_fewer_mines: bool) {
        let Some(Dealing::Failed { first, error }) = &self.session.dealing else { return };
        let first = *first;
        match error.fewer_mines() {
            Some(count) if with_fewer_mines => {
                self.session.set_mines(count);
                self.deal(first);
            }
            None if with_fewer_mines => {}
            _ => {
                let dealt = self.session.deal_ordinary(Some(first));
                self.open_dealt(first, dealt);
            }
        }
    }
}
