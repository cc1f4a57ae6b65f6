//! The bottom line: the keys that matter now, each of which can be clicked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use surefoot_play::look::Ink;
use surefoot_play::{Button, Command, Direction, Page, Scene};
use surefoot_text::{msg, say};

use super::canvas::{Canvas, Target, centred};
use crate::text::width;

/// The gap between two keys.
const GAP: u16 = 2;

/// What the game offers now. An offer that has no key of its own gets a digit.
pub(super) fn offers<'a>(scene: &'a Scene) -> impl Iterator<Item = Button> + 'a {
    let mut digits = ["1", "2", "3", "4", "5"].into_iter();
    let keyed =
        move |offer: &Button| Button { key: offer.key.or_else(|| digits.next()), ..offer.clone() };
    scene.offers.iter().map(keyed)
}

/// Draws what the game offers now, then as many of the usual ones as fit. Offers that do not fit
/// take the last row of `spare`, if it has one.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect, spare: &mut Rect) {
    let mut keys: Vec<Button> = Vec::new();
    let named = |label, command| Button::new(scene.words, label, command);
    if scene.live {
        keys.extend([named(msg!(key_open), Command::Open), named(msg!(flag), Command::Flag)]);
    }
    if scene.timeline.is_some() {
        keys.push(Button {
            key: Some("◂▸"),
            ..named(msg!(key_step), Command::Step(Direction::Right))
        });
    }
    keys.extend(offers(scene));
    let mut leading = keys.len();
    let usual = [
        scene.pause.clone(),
        named(msg!(key_new), Command::NewGame),
        named(msg!(quit), Command::Quit),
        named(msg!(menu), Command::Show(Page::Menu)),
        named(msg!(menu_help), Command::Show(Page::Help)),
    ];
    keys.extend(usual.into_iter().filter(|key| key.enabled && !is_offered(key, scene)));

    let help = keys.last().map_or(0, size);
    if total(&keys[..leading]) + help > area.width && !spare.is_empty() {
        let fitting =
            (1..=leading).rfind(|&count| total(&keys[..count]) <= area.width).unwrap_or(0);
        draw_row(canvas, scene, &keys[..fitting], Rect { y: area.y - 1, ..area });
        keys.drain(..fitting);
        (leading, spare.height) = (leading - fitting, spare.height - 1);
    }
    // Help lists every key, so it is the last to go.
    while total(&keys) > area.width && keys.len() > 1 {
        keys.remove(leading.min(keys.len() - 2));
    }
    draw_row(canvas, scene, &keys, area);
}

/// The width of a key, with the gap after it.
fn size(key: &Button) -> u16 {
    key.key.map_or(0, |it| width(it) + 1) + width(&key.label) + GAP
}

fn total(keys: &[Button]) -> u16 {
    keys.iter().map(size).sum::<u16>().saturating_sub(GAP)
}

fn is_offered(key: &Button, scene: &Scene) -> bool {
    scene.offers.iter().any(|offer| offer.command == key.command)
}

fn draw_row(canvas: &mut Canvas, scene: &Scene, keys: &[Button], area: Rect) {
    let mut x = centred(area, total(keys));
    for key in keys {
        let label = canvas.skin.ink(if key.enabled && is_offered(key, scene) {
            Ink::Text
        } else {
            Ink::Quiet
        });
        let label = if key.selected == Some(true) { label.underlined() } else { label };
        let drawn = draw_key(canvas, x, area.y, key.key, &key.label, label);
        // A click must not open or flag at a cursor that the mouse's user cannot see.
        if key.enabled && !matches!(key.command, Command::Open | Command::Flag) {
            canvas.spot(drawn, Target::Command(key.command));
        }
        x = drawn.right() + GAP;
    }
}

/// Draws the line as it is while more of a message waits.
pub(super) fn draw_read_on(canvas: &mut Canvas, area: Rect) {
    let help = Target::Command(Command::Show(Page::Help));
    let labels = [say!(canvas.words, key_more), say!(canvas.words, menu_help)];
    let mut x = centred(area, width("Tab ? ") + GAP + width(&labels.concat()));
    for (name, label, ink, target) in
        [("Tab", &labels[0], Ink::Text, Target::ReadOn), ("?", &labels[1], Ink::Quiet, help)]
    {
        let drawn = draw_key(canvas, x, area.y, Some(name), label, canvas.skin.ink(ink));
        canvas.spot(drawn, target);
        x = drawn.right() + GAP;
    }
}

/// Draws a key's name and its label, and returns what they cover.
fn draw_key(
    canvas: &mut Canvas,
    x: u16,
    y: u16,
    name: Option<&str>,
    label: &str,
    style: Style,
) -> Rect {
    let accent = canvas.skin.ink(Ink::Accent).bold();
    let after_name = name.map_or(x, |name| canvas.put(x, y, name, accent) + 1);
    Rect::new(x, y, canvas.put(after_name, y, label, style) - x, 1)
}
