//! The words around the board: title, warning, message and figures.

use ratatui::layout::Rect;
use surefoot_advice::Chance;
use surefoot_play::look::Ink;
use surefoot_play::{Message, Scene};
use surefoot_text::{Phrase, msg};

use super::canvas::{Canvas, centred};
use super::layout::Layout;
use super::{key_line, race};
use crate::text::{cut, to_u16, width, wrap};

/// The gap between two figures.
const GAP: u16 = 2;

/// How far the player has read in a message that shows a part at a time.
#[derive(Default)]
pub(super) struct Reading {
    message: Option<Message>,
    turns: usize,
}

impl Reading {
    /// Starts from the top of each new message.
    pub(super) fn follow(&mut self, scene: &Scene) {
        if self.message != scene.message {
            *self = Self { message: scene.message.clone(), turns: 0 };
        }
    }

    /// Goes to the next part, or from the last to the first.
    pub(super) fn read_on(&mut self) {
        self.turns += 1;
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &Scene,
    layout: &Layout,
    reading: &Reading,
    legend: Option<Phrase>,
) {
    if let Some(warning) = &scene.warning {
        canvas.paragraph(layout.warning, warning, canvas.skin.ink(Ink::Bad).bold());
    }
    let mut rest = layout.status;
    if let Some(race) = &scene.race {
        race::draw(canvas, race, take(&mut rest, 2));
    }
    let keys_have_room =
        scene.message.as_ref().is_none_or(|it| draw_message(canvas, it, reading, &mut rest));
    if keys_have_room {
        key_line::draw(canvas, scene, layout.keys, &mut rest);
    }
    let figured = scene.figures.is_empty()
        || draw_figure_table(canvas, scene, layout.side)
        || draw_figure_row(canvas, scene, take(&mut rest, 1));
    if figured || legend.is_some() {
        draw_title(canvas, scene, layout.title, legend);
    } else {
        draw_figure_row(canvas, scene, layout.title);
    }
}

/// Takes the message's rows from `room`, and says whether it left the line below to the keys.
fn draw_message(
    canvas: &mut Canvas,
    message: &Message,
    reading: &Reading,
    room: &mut Rect,
) -> bool {
    let lines = wrap(&message.text, room.width);
    let below = Rect { y: room.bottom(), height: 1, ..*room };
    // The whole of a message matters more than the keys.
    let overflows = to_u16(lines.len()) == room.height + 1;
    room.height += u16::from(overflows);
    let area = take(room, to_u16(lines.len()));
    let parts: Vec<_> = lines.chunks(area.height.max(1).into()).collect();
    let Some(part) = reading.turns.checked_rem(parts.len()) else { return true };
    let style = canvas.skin.ink(Ink::of_tone(message.tone));
    area.rows().zip(parts[part]).for_each(|(row, line)| canvas.paragraph(row, line, style));
    let is_last = part + 1 == parts.len();
    if !is_last {
        key_line::draw_read_on(canvas, below);
    }
    is_last && !overflows
}

/// Splits up to `rows` off the top of `area`.
fn take(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

fn draw_title(canvas: &mut Canvas, scene: &Scene, area: Rect, legend: Option<Phrase>) {
    if area.is_empty() {
        return;
    }
    let (quiet, explains) = (canvas.skin.ink(Ink::Quiet), legend.is_some());
    let note = scene.words.say(&legend.or_else(|| place(scene)).unwrap_or_default());
    let fits = |beside| width(&scene.title) + beside <= area.width;
    let name = 8 + GAP;
    if explains && !fits(GAP + width(&note)) {
        return canvas.paragraph(area, &note, quiet);
    }
    let mut x = area.x;
    if fits(name + if explains { GAP + width(&note) } else { 0 }) {
        x = canvas.put(x, area.y, "Surefoot", canvas.skin.ink(Ink::Accent).bold()) + GAP;
    }
    x = canvas.put(x, area.y, &cut(&scene.title, area.width), quiet);
    if x + GAP + width(&note) <= area.right() {
        canvas.put(area.right() - width(&note), area.y, &note, quiet);
    }
}

/// Where the replay or the cursor is. A small tile has no room to write its odds in full.
fn place(scene: &Scene) -> Option<Phrase> {
    let (cell, tile) = (scene.cursor, scene.tile(scene.cursor));
    match (&scene.timeline, tile.odds) {
        (Some(timeline), _) => {
            Some(msg!(replay_step, step = timeline.step, steps = timeline.steps))
        }
        _ if !scene.cursor_visible => None,
        (_, Some(Chance::Percent(percent))) => {
            Some(msg!(cell_with_odds, cell, percent, estimated = tile.estimated))
        }
        _ => Some(cell.into()),
    }
}

/// The figures, without the details that `surefoot review` has room for.
fn figures<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a str, &'a str)> {
    scene.figures.iter().map(|figure| (&*figure.name, &*figure.value))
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
