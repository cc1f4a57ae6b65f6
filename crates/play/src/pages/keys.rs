//! Which key does what, for the player to change.

use surefoot_text::{Phrase, msg};

use super::settings::toggle;
use crate::bindings::{self, BINDINGS};
use crate::command::{Command, Field};
use crate::context::Context;
use crate::key_map::sign_of;
use crate::scene::panel::Item;
use crate::settings::Setting;

/// The usual key and the label of each command whose key can be changed.
fn changeable(cx: &Context) -> impl Iterator<Item = (&'static str, fn() -> Phrase)> + use<> {
    let profile = cx.profile;
    let present = BINDINGS.iter().filter(move |it| bindings::has_key(it.0, &profile));
    present.filter_map(|&(_, key, _, label)| Some((key.filter(|it| sign_of(it).is_some())?, label)))
}

pub(super) fn items(cx: &Context) -> Vec<Item> {
    let keys = &cx.settings.keys;
    let mut items =
        vec![toggle(cx, msg!(setting_letter_keys), !keys.letters_off, Setting::LetterKeys)];
    if !keys.letters_off {
        items.push(cx.text(msg!(keys_use)));
        items.extend((0..).zip(changeable(cx)).map(|(nth, (usual, label))| {
            cx.entry(Field::Key(nth), label(), keys.name(usual).unwrap_or_default(), None)
        }));
    }
    items.push(Item::Actions(vec![cx.button(msg!(keys_reset), Command::Set(Setting::UsualKeys))]));
    items
}

pub(super) fn type_in(nth: u8, typed: &str, cx: &mut Context) {
    if let Some((usual, _)) = changeable(cx).nth(nth.into()) {
        cx.settings.keys.type_over(usual, typed);
        cx.save_settings();
    }
}
