//! The keys that the player has moved or switched off.

use serde::{Deserialize, Serialize};

use crate::input::Key;

/// Every key that can be chosen, but for the space bar.
const SIGNS: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`{|}~"##;
const SPACE: &str = "Space";

/// Which key stands for each of the game's usual ones. Letters are capitals.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyMap {
    /// Whether no key that types a sign is a shortcut.
    pub(crate) letters_off: bool,
    /// Each usual key that has been changed, and the key in its place, if any.
    changed: Vec<(char, Option<char>)>,
}

impl KeyMap {
    /// The usual key that `pressed` stands for, if it stands for any.
    pub fn usual(&self, pressed: Key) -> Option<Key> {
        let Key::Char(typed) = pressed else { return Some(pressed) };
        let sign = typed.to_ascii_uppercase();
        match self.changed.iter().find(|it| it.1 == Some(sign)) {
            _ if self.letters_off && sign != ' ' => None,
            Some(&(usual, _)) => Some(Key::Char(usual)),
            None => self.changed.iter().all(|it| it.0 != sign).then_some(pressed),
        }
    }

    /// The name of the key to press in place of the `usual` one, if there is one.
    pub(crate) fn name(&self, usual: &'static str) -> Option<&'static str> {
        let Some(sign) = sign_of(usual) else { return Some(usual) };
        let chosen = self.changed.iter().find(|it| it.0 == sign).map_or(Some(sign), |it| it.1)?;
        let works = self.usual(Key::Char(chosen)) == Some(Key::Char(sign));
        let name = SIGNS.find(chosen).map_or(SPACE, |at| &SIGNS[at..=at]);
        works.then_some(name)
    }

    /// Takes what was typed over the name of the key for `usual`: its last sign, or none if the name
    /// was cut. Whatever had that key loses it.
    pub(crate) fn type_over(&mut self, usual: &'static str, typed: &str) {
        let (Some(sign), name) = (sign_of(usual), self.name(usual).unwrap_or_default()) else {
            return;
        };
        let is_cut =
            typed.is_empty() || name == SPACE && typed.len() > 1 && name.starts_with(typed);
        let chosen = typed.chars().last().filter(|_| !is_cut).map(|it| it.to_ascii_uppercase());
        if typed == name || chosen.is_some_and(|it| it != ' ' && !SIGNS.contains(it)) {
            return;
        }
        self.changed.retain(|it| it.0 != sign);
        self.changed.iter_mut().filter(|it| it.1 == chosen).for_each(|it| it.1 = None);
        self.changed.extend((chosen != Some(sign)).then_some((sign, chosen)));
    }
}

/// What the key of this name types, if it types anything.
pub(crate) fn sign_of(name: &str) -> Option<char> {
    if name == SPACE { Some(' ') } else { name.parse().ok() }
}
