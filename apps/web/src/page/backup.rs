//! Tells a player on an iPhone how to keep their games, once they have one to lose.

use surefoot_play::{Button, Command, Item, Page, Panel, Scene};
use surefoot_rules::Status;
use surefoot_text::{Words, msg, say};

use super::browser::Storage;

#[derive(Debug)]
pub(super) struct BackupAdvice {
    storage: Storage,
    pub(super) has_played: bool,
    pub(super) has_read: bool,
    is_reading: bool,
}

impl BackupAdvice {
    pub(super) fn new(storage: Storage, has_played: bool, has_read: bool) -> Self {
        Self { storage, has_played, has_read, is_reading: false }
    }

    pub(super) fn follow(&mut self, scene: &Scene) {
        let is_reading = scene.panel.as_ref().is_some_and(|panel| panel.page == Page::Records);
        self.has_played |= scene.status != Status::Ready;
        self.has_read |= self.is_reading && !is_reading;
        self.is_reading = is_reading;
    }

    /// The line under a board whose clock has not started.
    pub(super) fn reminder(&self, scene: &Scene) -> Option<Button> {
        let (label, command) = match self.storage {
            _ if self.has_read || scene.status != Status::Ready || !scene.live => return None,
            Storage::Safari { .. } if self.has_played => {
                (msg!(backup_reminder), Command::Show(Page::Records))
            }
            Storage::HomeScreen if !self.has_played => (msg!(backup_bring), Command::Import),
            _ => return None,
        };
        Some(Button::new(scene.words, label, command))
    }

    /// Adds the advice to a page: at its top until it has been read.
    pub(super) fn add_to(&self, panel: &mut Panel, words: &Words) {
        let items = &mut panel.items;
        match (self.storage, panel.page) {
            (Storage::Safari { mac }, Page::Records) => {
                let notices = usize::from(matches!(items.first(), Some(Item::Notice(_))));
                let at = if self.has_read { items.len() } else { notices };
                let advice = [
                    Item::Text(say!(words, backup_how, mac)),
                    Item::Actions(vec![Button::new(words, msg!(backup_now), Command::Export)]),
                    Item::Text(say!(words, backup_why)),
                    Item::Heading(say!(words, backup_title)),
                ];
                advice.into_iter().for_each(|item| items.insert(at, item));
            }
            (Storage::HomeScreen, Page::Records | Page::Open) => {
                items.push(Item::Text(say!(words, backup_apart, links = panel.page == Page::Open)));
            }
            _ => {}
        }
    }
}
