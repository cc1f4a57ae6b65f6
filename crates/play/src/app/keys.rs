//! Where each key goes, and which key a button shows.

use super::App;
use crate::bindings;
use crate::command::{Command, Page};
use crate::controls::keys;
use crate::input::Key;
use crate::intent::Intent;
use crate::scene::button::Button;
use crate::stage::interface::Kind;

impl App {
    #[inline(never)]
    pub(super) fn key(&mut self, pressed: Key) {
        let own = self.stages.shown().own_key(pressed).filter(|_| !self.cx.page_open);
        let Some(key) = self.usual_key(pressed).or(own.map(|_| pressed)) else { return };
        let Some(command) = own.or(keys::command(key, self.cx.turned)) else { return };
        match self.pages.top() {
            _ if !bindings::has_key(command, &self.cx.profile) => {}
            Some(page) if command == Command::Show(page) => {
                self.command(Command::Back, Intent::Key)
            }
            // The menu shows its entries' keys, so they work there.
            Some(Page::Menu) if !command.is_at_cursor() => self.command(command, Intent::Key),
            Some(_) if matches!(command, Command::Back | Command::Show(_) | Command::Quit) => {
                self.command(command, Intent::Key);
            }
            Some(_) => {}
            None => self.key_on_stage(key, command),
        }
    }

    fn key_on_stage(&mut self, key: Key, command: Command) {
        let is_move = matches!(command, Command::Open | Command::Flag);
        let follows_mouse = !self.controls.by_keys && self.stages.shown().kind() == Kind::Live;
        match self.controls.hover.filter(|_| is_move && follows_mouse) {
            Some(cell) => _ = self.tell(Some(Intent::Focus(cell))),
            None => self.controls.by_keys |= command.is_at_cursor() || command == Command::Hint,
        }
        // An offer may take over a key.
        let offers = self.stages.shown().offers(&self.cx).into_iter();
        let mut offered =
            offers.filter(|it| matches!(key, Key::Char(c) if keys::is_named(c, it.key)));
        match offered.find(|offer| offer.command != command) {
            Some(offer) => self.command(offer.command, Intent::Command),
            None => self.command(command, Intent::Key),
        }
    }

    fn usual_key(&self, pressed: Key) -> Option<Key> {
        if self.cx.profile.is_graphical {
            self.cx.settings.keys.usual(pressed)
        } else {
            Some(pressed)
        }
    }

    /// Gives `button` the key that the player has chosen in place of its usual one.
    pub(super) fn name_key(&self, button: &mut Button) {
        button.key = button.key.and_then(|usual| self.cx.key_name(button.command, usual));
    }
}
