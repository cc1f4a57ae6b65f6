//! Saving the game in hand, and learning how it ranks.

use surefoot_records::{Category, Group, Overview};
use surefoot_rules::Status;

use super::App;
use crate::Request;

impl App {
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
}
