//! The bottom line: the keys that matter now, each of which can be clicked.

use ratatui::layout::Rect;
use ratatui::style::Style;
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
        let label =
            canvas.skin.ink(if unoffered(key) || !key.enabled { Ink::Quiet } else { Ink::Text });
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
    let mut x = centred(area, width("Tab More  ? Help"));
    for (name, label, ink, target) in
        [("Tab", "More", Ink::Text, Target::ReadOn), ("?", "Help", Ink::Quiet, help)]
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
