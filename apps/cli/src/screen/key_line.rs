//! The bottom line: the keys that matter now, each of which can be clicked.

use ratatui::layout::Rect;
use surefoot_play::look::Ink;
use surefoot_play::{Button, Command, Direction, Page, Scene};

use super::canvas::{Canvas, Target, centred};
use crate::text::width;

/// The gap between two keys.
const GAP: u16 = 2;

/// What the game offers now. An offer that has no key of its own gets a digit.
pub(super) fn offers<'a>(scene: &'a Scene) -> impl Iterator<Item = Button> + 'a {
    let mut digits = ["1", "2", "3", "4"].into_iter();
    let keyed = move |offer: &Button| offer.clone().key(offer.key.or_else(|| digits.next()));
    scene.offers.iter().map(keyed)
}

/// Draws what the game offers now, then as many of the usual ones as fit.
pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let mut keys: Vec<Button> = Vec::new();
    if !scene.status.is_over() && !scene.paused && scene.timeline.is_none() {
        keys.extend([Button::new("Open", Command::Open), Button::new("Flag", Command::Flag)]);
    }
    if scene.timeline.is_some() {
        keys.push(Button::new("Step", Command::Step(Direction::Right)).key(Some("◂▸")));
    }
    keys.extend(offers(scene));
    let leading = keys.len();
    let usual = [
        Button::new("Pause", Command::Pause),
        Button::new("New", Command::NewGame),
        Button::new("Quit", Command::Quit),
        Button::new("Menu", Command::Show(Page::Menu)),
        Button::new("Help", Command::Show(Page::Help)),
    ];
    let unoffered = |key: &Button| scene.offers.iter().all(|offer| offer.command != key.command);
    let has_no_clock = scene.status.is_over() || scene.timeline.is_some();
    keys.extend(usual.into_iter().skip(usize::from(has_no_clock)).filter(unoffered));

    // Help lists every key, so it is the last to go.
    let size = |key: &Button| key.key.map_or(0, |it| width(it) + 1) + width(&key.label) + GAP;
    let total = |keys: &[Button]| keys.iter().map(size).sum::<u16>().saturating_sub(GAP);
    while total(&keys) > area.width && keys.len() > 1 {
        keys.remove(leading.min(keys.len() - 2));
    }
    let mut x = centred(area, total(&keys));
    for key in &keys {
        let start = x;
        if let Some(name) = key.key {
            x = canvas.put(x, area.y, name, canvas.skin.ink(Ink::Accent).bold()) + 1;
        }
        let label =
            canvas.skin.ink(if unoffered(key) || !key.enabled { Ink::Quiet } else { Ink::Text });
        let label = if key.selected == Some(true) { label.underlined() } else { label };
        x = canvas.put(x, area.y, &key.label, label);
        // A click must not open or flag at a cursor that the mouse's user cannot see.
        if key.enabled && !matches!(key.command, Command::Open | Command::Flag) {
            canvas.spot(Rect::new(start, area.y, x - start, 1), Target::Command(key.command));
        }
        x += GAP;
    }
}

/// Draws the key that reads on in a message, of whose `parts` the one numbered `part` shows.
pub(super) fn draw_read_on(canvas: &mut Canvas, area: Rect, part: usize, parts: usize) {
    let label = format!(" More ({part} of {parts})");
    let start = centred(area, width("Tab") + width(&label));
    let x = canvas.put(start, area.y, "Tab", canvas.skin.ink(Ink::Accent).bold());
    let end = canvas.put(x, area.y, &label, canvas.skin.ink(Ink::Text));
    canvas.spot(Rect::new(start, area.y, end - start, 1), Target::ReadOn);
}
