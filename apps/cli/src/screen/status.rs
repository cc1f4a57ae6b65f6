//! The words around the board: title, warning, message, figures, buttons and keys.

use ratatui::layout::Rect;
use surefoot_play::look::Ink;
use surefoot_play::{Button, Command, Direction, Page, Scene};

use super::canvas::{Canvas, Target, centred, cut, narrow, width, wrap};
use super::layout::Layout;

/// The gap between two keys, or two figures.
const GAP: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let skin = canvas.skin;
    if let Some(warning) = scene.warning {
        canvas.paragraph(layout.warning, warning, skin.ink(Ink::Bad).bold());
    }
    let mut rest = layout.status;
    let mut keys = layout.keys;
    let lines = scene.message.as_ref().map_or(0, |it| narrow(wrap(&it.text, rest.width).len()));
    if lines > rest.height {
        // The whole of a message matters more than the keys.
        (rest.height, keys.height) = (rest.height + 1, 0);
    }
    let area = take(&mut rest, lines);
    if let Some(message) = &scene.message {
        canvas.paragraph(area, &message.text, skin.ink(Ink::of_tone(message.tone)));
    }

    let figured = scene.figures.is_empty()
        || draw_figure_table(canvas, scene, layout.side)
        || draw_figure_row(canvas, scene, take(&mut rest, 1));
    if figured {
        draw_title(canvas, scene, layout.title);
    } else {
        draw_figure_row(canvas, scene, layout.title);
    }
    draw_keys(canvas, scene, keys);
}

/// Splits up to `rows` off the top of `area`.
fn take(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    if area.is_empty() {
        return;
    }
    let quiet = canvas.skin.ink(Ink::Quiet);
    let mut x = area.x;
    if width(&scene.title) + 10 <= area.width {
        x = canvas.put(x, area.y, "Surefoot", canvas.skin.ink(Ink::Accent).bold()) + GAP;
    }
    x = canvas.put(x, area.y, &cut(&scene.title, area.width), quiet);
    let place = match &scene.timeline {
        Some(timeline) => format!("step {} of {}", timeline.step, timeline.steps),
        None if scene.cursor_visible => scene.cursor.to_string(),
        None => return,
    };
    if x + GAP + width(&place) <= area.right() {
        canvas.put(area.right() - width(&place), area.y, &place, quiet);
    }
}

/// The figures, without the details in brackets that `surefoot review` has room for.
fn figures<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a str, &'a str)> {
    scene.figures.iter().map(|(name, value)| (*name, value.split(" (").next().unwrap_or(value)))
}

/// Lists the figures beside the board, if there is room.
fn draw_figure_table(canvas: &mut Canvas, scene: &Scene, side: Rect) -> bool {
    let figures: Vec<_> = figures(scene).take(usize::from(side.height / 3)).collect();
    let needed = figures.iter().map(|(name, value)| width(name).max(width(value))).max();
    if figures.len() < 5 || needed.unwrap_or(0) + GAP > side.width {
        return false;
    }
    for (y, (name, value)) in (side.y + 1..).step_by(3).zip(figures) {
        canvas.put(side.x + GAP, y, name, canvas.skin.ink(Ink::Quiet));
        canvas.put(side.x + GAP, y + 1, value, canvas.skin.ink(Ink::Text).bold());
    }
    true
}

fn draw_figure_row(canvas: &mut Canvas, scene: &Scene, area: Rect) -> bool {
    if area.is_empty() {
        return false;
    }
    let widths = figures(scene).map(|(name, value)| width(name) + 1 + width(value) + GAP);
    let (count, used) = fitting(widths, area.width + GAP);
    let mut x = centred(area, used.saturating_sub(GAP));
    for (name, value) in figures(scene).take(count) {
        x = canvas.put(x, area.y, name, canvas.skin.ink(Ink::Quiet)) + 1;
        x = canvas.put(x, area.y, value, canvas.skin.ink(Ink::Text).bold()) + GAP;
    }
    true
}

/// How many of `widths` fit in `room`, from the first, and how much of it they use.
fn fitting(widths: impl Iterator<Item = u16>, room: u16) -> (usize, u16) {
    let totals = widths.scan(0, |total: &mut u16, width| {
        *total = total.saturating_add(width);
        Some(*total)
    });
    (1..).zip(totals).take_while(|&(_, total)| total <= room).last().unwrap_or((0, 0))
}

/// What the game offers now. An offer that has no key of its own gets a digit.
pub(super) fn offers<'a>(scene: &'a Scene) -> impl Iterator<Item = Button> + 'a {
    let mut digits = ["1", "2", "3", "4"].into_iter();
    let keyed = move |offer: &Button| offer.clone().key(offer.key.or_else(|| digits.next()));
    scene.offers.iter().map(keyed)
}

/// The line of keys: what the game offers now, then as many of the usual ones as fit.
fn draw_keys(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    if area.is_empty() {
        return;
    }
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
